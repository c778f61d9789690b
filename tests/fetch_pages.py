"""Fetches a server's first page and its assets. The argument is what `serve --json` printed."""

import json
import re
import sys
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

address = json.loads(sys.argv[1])["address"]
opener = build_opener(ProxyHandler({}))
page = opener.open(address).read().decode()
assets = re.findall(r'"(/[^"]+\.(?:css|js)[^"]*)"', page)
assert "<textarea" in page and len(assets) >= 2
assert all(opener.open(urljoin(address, asset)).read() for asset in assets)
