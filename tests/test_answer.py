"""An answer as someone with no Arabic reads it, on a phone and at a desk."""

import re

import pytest
from playwright.sync_api import expect

PHONE = {"width": 360, "height": 640}
TOPICS = ["place", "saying", "scholars", "change", "citations"]
PASTES = [
    "Seek knowledge even if you have to go as far as China",
    "Deeds are judged by what you meant, and each person gets what he intended. Bukhari 1",
    "يؤمن أحدكم حتى يحب لأخيه ما يحب لنفسه. البخاري 13",
    "Seeking knowledge is a duty on every Muslim. Ibn Majah 242",
    "حب الوطن من الإيمان",
]
TWO = 'Peace! The Prophet said: "Modesty is a branch of faith" (Muslim 35).\nHe also said: '
TWO += '"The astronaut forgot his umbrella in the elevator of the railway station" '
TWO += "(Bihar al-Anwar 77/151)"
EVERYWHERE = pytest.mark.parametrize(
    ("language", "width"), [("en", 360), ("ar", 360), ("en", 1280), ("ar", 1280)]
)


def trace(page, text):
    page.locator("textarea").fill(text)
    with page.expect_navigation():
        page.locator("button.primary").click()


@EVERYWHERE
def test_the_first_screen_tells_it_all_and_each_line_leads_on(visit, example, language, width):
    page = visit(width, locale=language)
    if width == 360:
        page.set_viewport_size(PHONE)
    for paste in [example("ibn-abbas"), example("abu-salma"), *PASTES]:
        trace(page, paste)
        lines = page.locator(".brief li")
        assert [one.get_attribute("data-topic") for one in lines.all()] == TOPICS, paste
        expect(lines.last).to_be_in_viewport(ratio=1)
        for link in page.locator(".brief a[href]").all():
            expect(page.locator(link.get_attribute("href"))).to_have_count(1)
    page.locator("[data-topic=scholars] a").click()
    expect(page.locator(".standing h2")).to_be_in_viewport()


@pytest.mark.parametrize("width", [360, 1280])
def test_what_was_dropped_is_glossed_and_labelled_for_a_reader_of_english(visit, example, width):
    page = visit(width)
    trace(page, example("ibn-abbas"))
    expect(page.locator("[data-topic=change]")).to_contain_text(re.compile("my God.*when"))
    page.locator("#change").get_by_text("Read all").click()
    dropped = page.locator("#change figure").first
    expect(dropped.locator("figcaption")).to_contain_text("not a translation")
    dropped.get_by_text("Show each phrase").click()
    arabic, english = dropped.locator(".interlinear > span").nth(1).locator("span").all()
    assert english.bounding_box()["y"] > arabic.bounding_box()["y"]

    page.get_by_role("button", name="العربية").click()
    expect(page.locator("[data-topic=change]")).to_contain_text("متى يكون ذلك")
    expect(page.locator("figure[data-source]")).to_have_count(0)


@EVERYWHERE
def test_several_quotations_get_a_card_each_under_their_tally(visit, language, width):
    page = visit(width, locale=language)
    trace(page, TWO)
    cards = page.locator(".brief[data-verdict]")
    assert [one.get_attribute("data-verdict") for one in cards.all()] == ["found", "not_found"]
    tally, lacking = {
        "en": ("1 found, 1 not found", "not checked: we do not have this book"),
        "ar": ("لم يوجد: 1", "ليس عندنا هذا الكتاب"),
    }[language]
    expect(page.get_by_text(tally)).to_be_in_viewport()
    expect(cards.last).to_contain_text(lacking)
    cards.last.locator("[data-topic=citations] a").click()
    expect(page.locator("#citations-2")).to_be_in_viewport()


@EVERYWHERE
def test_a_link_opens_the_same_answer_and_no_address_has_the_paste(visit, language, width):
    page, paste = visit(width, locale=language), "إنما الأعمال بالنيات & <b>100%</b> #1."
    trace(page, paste)
    verdict = page.locator("h1").inner_text()
    page.locator("[data-link]").click()
    expect(page.locator("#status")).not_to_be_empty()
    link = page.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(r"http://[\d.:]+/#[\w%+=&]+", link, re.ASCII)

    other, asked = visit(width, locale=language), []
    other.goto("/search")
    other.on("request", lambda sent: asked.append(sent.url))
    other.goto(link, wait_until="commit")
    expect(other.locator("h1")).to_have_text(verdict)
    expect(other.locator("textarea")).to_have_value(paste)
    assert asked and not any("%D8" in url.split("#")[0] for url in asked)

    other.goto(link[:-40], wait_until="commit")
    expect(other.get_by_role("alert")).to_be_visible()
    expect(other.locator("textarea")).to_have_value(re.compile("^إنما الأعمال"))


@pytest.mark.parametrize("language", ["en", "ar"])
def test_a_phone_stacks_the_wordings_and_hides_no_word(visit, language):
    page = visit(360, locale=language)
    page.goto("/family/Bukhari 13/wording")
    expect(page.locator("table")).to_be_hidden()
    texts = page.locator(".stacked .arabic")
    assert texts.count() == 4
    assert all(re.search("ل.?ا.? ي.?ؤ", text) for text in texts.all_inner_texts())
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    expect(page.locator(".stacked figure")).to_have_count(4 if language == "en" else 0)
    page.set_viewport_size({"width": 1280, "height": 800})
    expect(page.locator("table")).to_be_visible()


@pytest.mark.parametrize("width", [360, 1280])
def test_a_report_has_english_and_its_neighbours_near_the_top(visit, width):
    page = visit(width)
    page.goto("/report/Bukhari 3")
    expect(page.locator("a[rel=next]").first).to_be_in_viewport()
    assert page.locator(".row figure").count() > 5
    assert page.locator(".row figure").first.bounding_box()["y"] < 1200
    expect(page.locator(".row", has_text="Waraqa").first).to_contain_text("وَرَقَة")
    page.goto("/report/Musnad al-Shihab 889")
    page.locator("figcaption").get_by_role("link", name="Sahih al-Bukhari").click()
    expect(page.locator("h1")).to_contain_text("no. 13")


def test_a_critics_entry_has_a_gloss_in_his_own_terms(visit):
    page = visit(360)
    trace(page, "حب الوطن من الإيمان")
    for summary in page.locator("details.meaning > summary").all():
        summary.evaluate("summary => summary.parentElement.open = true")
    expect(page.locator("main")).to_contain_text("I have not come upon it")


def test_an_answer_saved_in_arabic_has_no_english_but_the_names_of_sites(visit):
    page = visit(360, locale="ar")
    for paste in [PASTES[2], PASTES[4], "إن مع العسر يسرا", "الدين النصيحة"]:
        saved = page.request.post("/save?lang=ar", form={"text": paste, "format": "html"}).text()
        words = re.sub("<style>.*?</style>|<[^>]*>|&\\w+;", " ", saved, flags=re.DOTALL)
        names = {"sunnah.com", "hadith-db", "OpenITI"}
        assert set(re.findall("[A-Za-z][A-Za-z.-]+[A-Za-z]", words)) <= names, paste


@pytest.mark.parametrize("language", ["en", "ar"])
def test_every_example_on_the_first_page_is_found(visit, language):
    page = visit(locale=language)
    for at in range(page.locator(".examples button").count()):
        page.locator(".examples button").nth(at).click()
        expect(page.locator(".brief")).to_have_attribute("data-verdict", "found")
        page.goto("/")
