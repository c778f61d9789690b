"""Prints the milliseconds that CollateX takes to align the texts in a JSON array."""

import json
import sys
import time
from pathlib import Path

from collatex import Collation, collate


def main() -> None:
    texts: list[str] = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
    collation = Collation()
    for siglum, text in enumerate(texts):
        collation.add_plain_witness(str(siglum), text)
    start = time.perf_counter()
    collate(collation)
    print((time.perf_counter() - start) * 1000)


main()
