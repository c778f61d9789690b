"""Files on the page of documents, and screenshots in the paste box."""

import os

import pytest
from checks import check, every_screen
from playwright.sync_api import expect

SHIP = "وصلت السفينة محملة بالخشب"
BOAT = "غرق القارب الصغير وضاع الصندوق"
TABLE = f"الأول,الثاني\n{BOAT} في الصباح,{SHIP} في المساء\n"
LINE = "The ship came into the harbour laden with timber"
both_ways = pytest.mark.parametrize("script", [True, False])
GIVE = """([kind, files]) => {
    const given = new DataTransfer();
    for (const [name, bytes] of files) {
        given.items.add(new File([Uint8Array.from(bytes)], name));
    }
    const options = {bubbles: true, cancelable: true, dataTransfer: given, clipboardData: given};
    const event = new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, options);
    document.querySelector("textarea").dispatchEvent(event);
}"""


@pytest.fixture
def open_page(visit, serve, town):
    server = serve(*town, "--offline")

    def start(path="/audit", width=1280, script=True, **options):
        page = visit(width, server.address, java_script_enabled=script, **options)
        page.goto(path)
        return page

    start.server = server
    return start


@pytest.fixture
def endless_pdf(tmp_path, monkeypatch):
    """For the servers that start after it, the reading of a PDF never ends."""
    (tmp_path / "pdftotext").write_text("#!/bin/sh\nexec sleep 600\n")
    (tmp_path / "pdftotext").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    return b"%PDF-1.4"


@pytest.fixture(scope="module")
def screenshot(browser):
    page = browser.new_page()
    page.set_content(f"<p style='font: 28px Noto Sans; padding: 20px'>{LINE}</p>")
    yield page.locator("p").screenshot()
    page.close()


def said(words):
    return f"قال زيد: «{words}» رواه البخاري".encode()


def choose(page, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)


def give(page, kind, files):
    """Drops or pastes them."""
    page.evaluate(GIVE, [kind, [[name, list(content)] for name, content in files.items()]])


def press(page, button="button.primary"):
    with page.expect_navigation():
        page.locator(button).click()


def shows(page, words):
    expect(page.locator(".finding .pasted")).to_contain_text([words])


def saved(page, form="csv"):
    with page.expect_download() as saving:
        page.locator(f"button[name=format][value={form}]").click()
    return saving.value.suggested_filename, saving.value.path().read_text(encoding="utf-8")


def switch(page, code):
    page.locator(f"header [lang={code}]").click()
    expect(page.locator("html")).to_have_attribute("lang", code)


@both_ways
def test_what_is_saved_is_what_the_page_shows(open_page, script):
    page = open_page(script=script)
    page.locator("textarea").fill(said(BOAT).decode())
    press(page)
    shows(page, BOAT)
    choose(page, "خطبة الميناء.txt", said(SHIP))
    press(page, "button[value=file]" if script else "button.primary")
    shows(page, SHIP)
    page.locator("textarea").fill(said(BOAT).decode())
    for form in ("html", "csv"):
        name, text = saved(page, form)
        assert name == f"خطبة الميناء-audit.{form}" and SHIP in text and BOAT not in text

    press(page, "button[value=text]" if script else "button.primary")
    shows(page, BOAT)
    name, text = saved(page)
    assert name == "audit.csv" and BOAT in text and "خطبة" not in text
    page.go_back()
    shows(page, SHIP)
    page.locator(".finding a[href^='/report/']").first.click()
    page.wait_for_url("**/report/**")
    page.go_back()
    assert saved(page)[0] == "خطبة الميناء-audit.csv"
    press(page, "nav a[href='/audit']")
    expect(page.locator("h1")).to_have_text("Check a whole document")


@both_ways
def test_a_column_and_a_language_are_chosen_without_losing_the_file(open_page, script):
    page = open_page(script=script)
    page.locator("textarea").fill("an earlier text")
    choose(page, "table.csv", TABLE.encode())
    press(page, "button[value=file]" if script else "button.primary")
    expect(page.get_by_role("alert")).to_contain_text("which column")
    expect(page.locator("textarea")).to_have_value("an earlier text")
    switch(page, "ar")
    page.locator("[name=each_paragraph][type=checkbox]").check()
    for column, words in (("الأول", BOAT), ("2", SHIP)):
        page.locator("[name=column][type=text]").fill(column)
        with page.expect_navigation():
            page.keyboard.press("Enter")
        shows(page, words)
    switch(page, "en")
    shows(page, SHIP)
    assert BOAT not in saved(page)[1]


def test_a_file_that_is_only_chosen_outlasts_a_change_of_language(open_page):
    page = open_page()
    choose(page, "ship.txt", said(SHIP))
    page.locator("textarea").fill(BOAT)
    switch(page, "ar")
    expect(page.locator("textarea")).to_have_value(BOAT)
    press(page, "button[value=file]")
    shows(page, SHIP)


def test_every_dropped_file_is_checked(open_page):
    page = open_page()
    give(page, "drop", {"boat.txt": said(BOAT)})
    shows(page, BOAT)
    give(page, "drop", {"ship.txt": said(SHIP), "empty.txt": b"", "raft.txt": said(BOAT)})
    shows(page, SHIP)
    page.get_by_role("button", name="empty.txt").click()
    expect(page.get_by_role("alert")).to_contain_text("empty")
    page.get_by_role("button", name="raft.txt").click()
    shows(page, BOAT)
    assert saved(page)[0] == "raft-audit.csv"


@both_ways
def test_a_file_that_is_too_large_leaves_what_was_typed(open_page, tmp_path, script):
    page = open_page(script=script)
    for mebibytes in (33, 257):
        with (tmp_path / "large.pdf").open("wb") as file:
            file.truncate(mebibytes << 20)
        page.goto("/audit")
        page.locator("textarea").fill(BOAT)
        page.locator("input[type=file]").set_input_files(tmp_path / "large.pdf")
        page.locator("button[value=file]" if script else "button.primary").click()
        expect(page.get_by_role("alert")).to_contain_text("the limit is 32 MiB")
        expect(page.locator("textarea")).to_have_value(BOAT)


@every_screen
def test_long_work_shows_its_progress_and_is_cancelled(endless_pdf, open_page, language, width):
    page = open_page(width=width, locale=language)
    reading = {"en": "Reading the document", "ar": "قراءة المستند"}[language]
    page.locator("textarea").fill(BOAT)
    choose(page, "طويل", endless_pdf)
    with page.expect_request("**/audit/progress*") as asking:
        page.locator("button[value=file]").click()
    expect(page.locator(".working")).to_contain_text(reading)
    check(page)
    page.locator(".working button").click()
    expect(page.get_by_role("alert")).to_be_focused()
    expect(page.locator(".working")).to_be_hidden()
    expect(page.locator("textarea")).to_have_value(BOAT)
    assert any(page.request.get(asking.value.url).json() is None for _ in range(5000))

    # Files that are dropped during the work take its place.
    page.locator("button[value=file]").click()
    expect(page.locator(".working")).to_be_visible()
    give(page, "drop", {"سفينة": said(SHIP), "قارب": said(BOAT)})
    shows(page, SHIP)
    check(page)


def test_a_server_that_has_stopped_loses_nothing(open_page):
    page = open_page()
    page.locator("textarea").fill(BOAT)
    open_page.server.terminate()
    open_page.server.wait()
    page.locator("button.primary").click()
    expect(page.get_by_role("alert")).to_contain_text("got no answer")
    expect(page.locator("textarea")).to_have_value(BOAT)


@pytest.mark.parametrize("way", ["paste", "drop", "choose", "choose without a script"])
def test_a_screenshots_text_goes_into_the_paste_box(open_page, screenshot, way):
    page = open_page("/", 360, script="script" not in way)
    page.locator("textarea").fill("From the port:")
    with page.expect_navigation():
        if way in ("paste", "drop"):
            give(page, way, {"image.png": screenshot})
        else:
            choose(page, "shot.png", screenshot)
        if "script" in way:
            page.locator("button.primary").click()
    expect(page.locator("main")).to_contain_text("A machine read this text")
    switch(page, "ar")
    expect(page.locator("main")).to_contain_text("قرأت الآلة هذا النص")
    expect(page.locator("textarea")).to_have_value(f"From the port:\n{LINE}")
    page.locator("textarea").fill(SHIP)
    press(page)
    expect(page.locator("textarea")).to_have_value(SHIP)
    expect(page.locator("main")).not_to_contain_text("قرأت الآلة")


def test_a_screenshot_is_checked_and_its_text_can_be_corrected(open_page, screenshot):
    page = open_page(width=360)
    give(page, "paste", {"image.png": screenshot})
    expect(page.locator("textarea")).to_have_value(LINE)
    expect(page.locator("main")).to_contain_text("A machine read the text below")
    check(page)
    page.get_by_role("link", name="correct the text").click()
    page.reload()
    expect(page.locator("textarea")).to_have_value(LINE)
    page.locator("textarea").fill(said(SHIP).decode())
    assert saved(page, "html")[0] == "image-audit.html"
    press(page)
    shows(page, SHIP)
