import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

AXE = Path(__file__).parent.parent / "target/node/node_modules/axe-core/axe.min.js"
SERMON = (
    "قال رسول الله ﷺ: «إنما الأعمال بالنيات».\n\nوقال ﷺ: «يؤمن أحدكم حتى يحب لأخيه ما يحب لنفسه»."
)
CITATION = "Mi'at Manqaba, no. 17"
# What takhrij says itself, and does not quote from a user, a translator or a source's credit.
SENTENCES = (
    "h1, h2, h3, .lead, .citation, .status, .source > .faint, .timeline p, p.notice, .grave > p,"
    ".checked p:not(:has(.written)), .finding > p"
)


def trace(page, text):
    page.locator("textarea").fill(text)
    with page.expect_navigation():
        page.locator("button.primary").click()


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()")


@pytest.mark.parametrize("width", [1280, 360])
def test_a_paste_leads_to_its_source_the_graph_and_a_narrator(visit, example, width):
    page = visit(width, has_touch=width < 500)
    trace(page, example("abu-salma"))
    expect(page.locator("h1")).to_contain_text("Found in Mi'at Manqaba")
    expect(page.locator(".source", has_text="Earliest")).to_contain_text("Muqtadab al-Athar")
    expect(page.locator("#citations .status").first).to_have_text("confirmed")
    expect(page.locator("#citations li")).to_have_count(6)
    expect(page.locator(".turn", has_text="right of the Throne")).to_contain_text("العرش")
    expect(page.locator(".verses a").first).to_have_text("2:285")
    assert page.locator(".turn").count() > 8

    word = page.locator(".ours [data-w]", has_text="Throne")
    word.tap() if width < 500 else word.hover()
    expect(page.locator(".theirs .lit")).to_have_text(re.compile("العرش"))

    page.get_by_role("button", name="Copy the citation").click()
    expect(page.get_by_role("status")).to_have_text("Copied")
    assert clipboard(page).startswith(CITATION)

    page.get_by_role("link", name="See its chains").click()
    picture = page.locator(".graph svg")
    page.get_by_role("button", name="Show all").click()
    whole = picture.bounding_box()["width"]
    assert whole < width
    page.get_by_role("button", name="Zoom in").click()
    assert picture.bounding_box()["width"] > whole
    page.locator(".graph a:has(rect.common)").first.click()
    expect(page.locator("h1")).to_contain_text("بن")
    expect(page).to_have_url(re.compile("/narrator/"))

    page.go_back()
    page.go_back()
    expect(page.locator("h1")).to_contain_text("Found in")


def test_dragging_pans_the_graph_and_follows_no_link(visit):
    page = visit()
    page.goto("/family/Bukhari 1/chains")
    frame, here = page.locator(".graph"), page.url
    page.locator(".graph a:has(rect.common)").first.hover()
    before = frame.evaluate("frame => frame.scrollLeft")
    page.mouse.down()
    page.mouse.move(100, 500, steps=5)
    page.mouse.up()
    assert frame.evaluate("frame => frame.scrollLeft") > before
    assert page.url == here


def test_the_arabic_is_copied_as_printed_and_the_answer_is_saved(visit):
    page = visit()
    trace(page, "إنما الأعمال بالنيات")
    page.get_by_role("button", name="Copy the Arabic").click()
    expect(page.get_by_role("status")).to_have_text("Copied")
    answer = page.request.post("/api/trace", data={"text": "إنما الأعمال بالنيات"}).json()
    assert clipboard(page) == answer["matches"][0]["arabic"]
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save this answer").click()
    assert answer["summary"] in Path(saved.value.path()).read_text(encoding="utf-8")


def test_the_keyboard_alone_traces_and_follows_the_words(visit):
    page = visit()

    def tab_to(selector):
        for _ in range(30):
            page.keyboard.press("Tab")
            if page.locator(f"{selector}:focus").count():
                return
        pytest.fail(f"Tab never reached {selector}")

    tab_to("textarea")
    page.keyboard.type(
        "actions are judged by their intentions, and each person gets what he intended"
    )
    tab_to("button.primary")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    tab_to("[data-topic=change] a")
    page.keyboard.press("Enter")
    tab_to(".ours [data-w]")
    first = page.locator(".theirs .lit").all_inner_texts()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    assert first and page.locator(".theirs .lit").all_inner_texts() not in ([], first)


def test_tracing_reading_and_changing_language_need_no_script(visit, example):
    page = visit(java_script_enabled=False)
    trace(page, example("ibn-abbas"))
    expect(page.locator(".theirs mark.omitted").last).to_contain_text("متى يكون ذلك")
    expect(page.get_by_role("button", name="Copy the citation")).to_be_hidden()
    page.get_by_role("button", name="العربية").click()
    expect(page.locator("h1")).to_contain_text("كمال الدين")
    page.locator(".source a").first.click()
    page.locator("a[rel=next]").first.click()
    expect(page.locator("h1")).to_contain_text("رقم 2")


def test_a_document_is_dropped_or_chosen_without_a_script(visit):
    page = visit()
    page.goto("/audit")
    make = """text => {
        const dropped = new DataTransfer();
        dropped.items.add(new File([text], "sermon.txt"));
        return dropped;
    }"""
    page.dispatch_event(".drop", "drop", {"dataTransfer": page.evaluate_handle(make, SERMON)})
    expect(page.locator("h1")).to_have_text("2 quotations; 1 has something to fix.")

    page = visit(java_script_enabled=False)
    page.goto("/audit")
    file = {"name": "a.txt", "mimeType": "text/plain", "buffer": SERMON.encode("utf-16")}
    page.locator("input[type=file]").set_input_files(file)
    page.get_by_role("button", name="Check it").click()
    expect(page.locator(".finding .status")).to_have_text(["altered", "as in the book"])


def test_pasted_markup_stays_text(visit):
    page = visit()
    paste = "</textarea><script>alert(1)</script><img src=x onerror=alert(2)> الدين النصيحة"
    trace(page, paste)
    expect(page.locator("textarea")).to_have_value(paste)
    expect(page.locator("main img, main script")).to_have_count(0)


@pytest.mark.parametrize(
    ("language", "width", "scheme"), [("en", 1280, "light"), ("ar", 360, "dark")]
)
def test_every_page_fits_and_has_no_serious_violation(visit, example, language, width, scheme):
    page = visit(width, locale=language, color_scheme=scheme)

    def check():
        assert page.evaluate("document.documentElement.scrollWidth") <= width, page.url
        assert page.locator("html").get_attribute("lang") == language
        said = page.locator("main").locator(SENTENCES).all_text_contents()
        assert not re.search("takhrij [a-z]", " ".join(said)), page.url
        english = [one for one in said if language == "ar" and re.search("[A-Za-z]{3}", one)]
        assert english == [], page.url
        page.evaluate(AXE.read_text(encoding="utf-8"))
        found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        serious = [one for one in found if one["impact"] in ("serious", "critical")]
        assert [(one["id"], one["nodes"][0]["html"]) for one in serious] == [], page.url

    check()
    for name in ("ibn-abbas", "abu-salma"):
        trace(page, example(name))
        check()
    report = page.locator(".source a").first.get_attribute("href")
    family = report.replace("/report/", "/family/")
    trace(page, "Penguins juggle violins beneath the glacier on Tuesdays")
    check()
    page.goto("/audit")
    trace(page, SERMON)
    check()
    for path in (
        report,
        family,
        f"{family}/takhrij",
        "/family/Tirmidhi 3713/takhrij",
        f"{family}/wording",
        f"{family}/chains",
        "/report/Tirmidhi 1",
        "/work/0381IbnBabawayhSaduq.KamalDin",
        "/narrator/Aban b. Taghlib",
        "/narrator/أنس",
        "/report/Bukhari 99999",
        "/search?q=neighbour&tradition=sunni",
        "/library",
        "/nowhere",
    ):
        page.goto(path)
        check()
