"""The button for the user's own model, with a stand-in for the model."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from checks import check
from playwright.sync_api import expect

WORDS = "<i>A ship</i> came with timber."


class StandIn(BaseHTTPRequestHandler):
    def do_POST(self):
        asked = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.asked.append(asked["messages"][0]["content"])
        self.send_response(self.server.status)
        self.end_headers()
        self.wfile.write(json.dumps({"choices": [{"message": {"content": WORDS}}]}).encode())


@pytest.fixture
def model():
    with HTTPServer(("127.0.0.1", 0), StandIn) as server:
        server.asked, server.status = [], 200
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def report(visit, serve, town, model):
    def open_report(width=1280, **options):
        served = serve(*town, "--model", f"http://127.0.0.1:{model.server_port}#ناسخ")
        page = visit(width, at=served.address, **options)
        page.goto("/report/Akhbar al-Mina 1")
        return page

    return open_report


@pytest.mark.parametrize("width", [1280, 360])
def test_a_translation_comes_under_its_button_and_is_marked(report, model, width):
    page = report(width)
    here = page.url
    assert model.asked == []
    page.locator("form.translate button").click()
    expect(page.locator(".by-model blockquote")).to_have_text(WORDS)
    expect(page.locator(".by-model figcaption")).to_contain_text("ناسخ")
    assert page.url == here and model.asked[0].endswith("وصلت السفينة محملة بالخشب.")
    check(page)
    page.locator(".translated select").select_option("fr")
    page.locator(".translated button").click()
    expect(page.locator(".by-model blockquote")).to_have_attribute("lang", "fr")


def test_it_needs_no_script(report):
    page = report(java_script_enabled=False)
    page.get_by_role("button", name="Translate with your model").click()
    expect(page.locator("h1")).to_have_text("Machine translation")
    expect(page.locator(".by-model blockquote")).to_have_text(WORDS)


@pytest.mark.parametrize("width", [1280, 360])
def test_its_own_page_can_be_read_in_arabic(report, width):
    page = report(width)
    with page.expect_navigation():
        page.locator("form.translate").evaluate("form => form.submit()")
    check(page)
    page.get_by_role("button", name="العربية").click()
    expect(page.locator(".by-model figcaption")).to_contain_text("ترجمة آلية")
    check(page)


def test_a_failure_is_told_and_can_be_tried_again(report, model):
    page, model.status = report(), 503
    page.get_by_role("button", name="Translate with your model").click()
    expect(page.get_by_role("alert")).to_contain_text("still loading the model")
    model.status = 200
    page.get_by_role("button", name="Translate", exact=True).click()
    expect(page.locator(".by-model blockquote")).to_have_text(WORDS)


def test_there_is_no_button_without_a_model(visit):
    page = visit()
    page.goto("/report/Musnad al-Shihab 889")
    expect(page.locator("h1")).to_contain_text("889")
    expect(page.locator("form.translate")).to_have_count(0)
