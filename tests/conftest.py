"""The release executable on the full library, as a browser and an assistant meet it."""

import json
import os
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

import invented
import pytest
from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).parent.parent
# A busy machine is no fault.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def takhrij():
    assert "TAKHRIJ_LIBRARY" in os.environ, "set TAKHRIJ_LIBRARY to the full library"
    return [str(ROOT / "target/release/takhrij"), "--offline"]


@pytest.fixture(scope="session")
def example():
    return lambda name: (ROOT / f"../shared/examples/{name}.txt").read_text(encoding="utf-8")


@contextmanager
def serving(command, **variables):
    """A server's process, with its `address`."""
    command, variables = [*command, "--json"], os.environ | variables
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=variables) as server:
        try:
            server.address = json.loads(server.stdout.readline())["address"]
            yield server
        finally:
            server.terminate()


@pytest.fixture(scope="session")
def address(takhrij):
    with serving([*takhrij, "serve", "--port", "0"]) as server:
        yield server.address


@pytest.fixture
def serve(takhrij):
    """Starts a server with these options. By default, its upstream is a port that refuses."""
    with ExitStack() as servers, socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        refusing = f"http://127.0.0.1:{closed.getsockname()[1]}"

        def start(*options, port="0", upstream=refusing):
            command = [takhrij[0], "serve", "--port", port, *options]
            direct = {
                "TAKHRIJ_UPSTREAM": upstream,
                "NO_PROXY": "127.0.0.1",
                "no_proxy": "127.0.0.1",
            }
            return servers.enter_context(serving(command, **direct))

        yield start


@pytest.fixture
def town(takhrij, tmp_path):
    """The options for a library of the test's own, which has the first of the invented books."""
    options = invented.make(tmp_path)
    subprocess.run([*takhrij, *options, "library", "add", "starter"], check=True)
    return options


@pytest.fixture(scope="session")
def browser():
    chromium = shutil.which("chromium")
    assert chromium, "install chromium"
    # The browser's own errands get no further than this machine.
    loopback_only = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=[loopback_only])


@pytest.fixture
def visit(browser, address):
    """Opens the app. The test fails on a script error, a refusal by the policy, or another host."""
    contexts, faults = [], []

    def open_page(width=1280, at=address, **options):
        viewport = {"width": width, "height": 800}
        context = browser.new_context(base_url=at, viewport=viewport, **options)
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda sent: sent.url.startswith(at) or faults.append(sent.url))
        page.goto("/")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
