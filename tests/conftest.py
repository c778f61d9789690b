"""The release executable on the full library, as a browser and an assistant meet it."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session")
def takhrij():
    assert "TAKHRIJ_LIBRARY" in os.environ, "set TAKHRIJ_LIBRARY to the full library"
    return [str(ROOT / "target/release/takhrij"), "--offline"]


@pytest.fixture(scope="session")
def example():
    return lambda name: (ROOT / f"../shared/examples/{name}.txt").read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def address(takhrij):
    command = [*takhrij, "serve", "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            yield json.loads(server.stdout.readline())["address"]
        finally:
            server.terminate()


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

    def open_page(width=1280, **options):
        viewport = {"width": width, "height": 800}
        context = browser.new_context(base_url=address, viewport=viewport, **options)
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda sent: sent.url.startswith(address) or faults.append(sent.url))
        page.goto("/")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
