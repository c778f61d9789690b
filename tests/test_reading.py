"""A work's contents and chapters, the search box, and a narrator's page."""

import re
from urllib.parse import quote, unquote

import checks
from checks import every_screen
from playwright.sync_api import expect

# What an Arabic page may have in Latin letters: the names of sites, repositories and licences.
NAMES = r"""/[\w-]+[./][\w./-]*[a-z\d]|OpenITI|CC BY[\w-]*|A?GPL|ISC|MIT|doi|https|hadith-db/gi"""
WITHOUT_NAMES = f"""() => {{
    const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) texts.currentNode.data = texts.currentNode.data.replace({NAMES}, "_");
}}"""


def check(page):
    if page.locator("html").get_attribute("lang") == "ar":
        page.evaluate(WITHOUT_NAMES)
    checks.check(page)


def follow(page, link):
    with page.expect_navigation():
        link.first.click()


def search(page, query):
    page.goto("/search")
    page.locator("[name=q]").fill(query)
    follow(page, page.locator("button.primary"))


@every_screen
def test_a_work_is_read_a_chapter_at_a_time(visit, language, width):
    page = visit(width, locale=language)
    page.goto("/work/0273IbnMaja.Sunan")
    expect(page.locator(".contents > li")).to_have_count(38)
    check(page)
    book = page.locator(".contents a", has_text="كتاب الصيام")
    assert ("Fasting" in book.inner_text()) == (language == "en")
    follow(page, book)
    check(page)
    follow(page, page.locator(".contents a"))
    check(page)
    assert ("virtues of fasting" in page.locator("h1").inner_text().lower()) == (language == "en")
    expect(page.locator(".passages .place").first).to_contain_text("1638")
    assert (page.locator(".passages blockquote[lang=en]").count() > 0) == (language == "en")

    here, title = page.url, page.title()
    expect(page.locator("a[rel=next]")).to_have_count(2)
    expect(page.locator("a[rel=next]").first).to_be_in_viewport()
    follow(page, page.locator("a[rel=next]"))
    assert page.title() != title
    follow(page, page.locator("a[rel=prev]").last)
    assert page.url == here
    follow(page, page.locator(".passages .place a"))
    expect(page).to_have_url(re.compile("/report/"))


@every_screen
def test_a_work_without_headings_opens_and_the_kafi_reaches_its_end(visit, language, width):
    page = visit(width, locale=language)
    for work in ["0235IbnAbiShayba.Musannaf", "0560AbuMansurTabarsi.Ihtijaj"]:
        page.goto(f"/work/{work}")
        assert page.locator(".landmarks a").count() > 20
        check(page)
        follow(page, page.locator("a.start"))
        expect(page.locator("a[rel=prev]")).to_have_count(0)
        expect(page.locator(".passages .arabic").first).to_be_in_viewport()
    assert (page.locator("details.meaning").count() > 0) == (language == "en")
    expect(page.locator("details.meaning[open]")).to_have_count(0)
    check(page)

    page.goto("/work/0329IbnYacqubKulayni.Kafi")
    page.locator("main summary").first.click()
    check(page)
    follow(page, page.locator(".contents a").last)
    check(page)
    follow(page, page.locator("a.start"))
    expect(page.locator(".passages .place").first).to_contain_text(re.compile(r"(vol\.|ج) 8"))
    check(page)


@every_screen
def test_a_gloss_of_headings_is_labelled_once(visit, language, width):
    page = visit(width, locale=language)
    page.goto("/work/0275AbuDawudSijistani.Sunan")
    follow(page, page.locator(".contents a", has_text="كتاب الصوم"))
    assert (page.locator(".glossed").count() > 40) == (language == "en")
    expect(page.get_by_text("marks a machine gloss")).to_have_count(int(language == "en"))
    expect(page.locator(".glossed", has_text="the door")).to_have_count(0)
    check(page)


@every_screen
def test_a_citation_gives_every_report_or_the_reason(visit, language, width):
    page = visit(width, locale=language)
    search(page, "Kafi vol 1 p 30" if language == "en" else "الكافي ج1 ص30")
    shown = page.request.post("/api/show", data={"text": "Kafi vol 1 p 30"}).json()
    assert shown["total"] > 4
    expect(page.locator(".passages > li > .arabic")).to_have_count(shown["total"])
    assert "30" in page.title()
    check(page)
    follow(page, page.locator("a[href$='#here']").last)
    expect(page.locator("#here")).to_be_in_viewport()

    search(page, "سورة الكهف")
    follow(page, page.locator("a[rel=next]"))
    expect(page.locator(".passages .citation").first).to_contain_text("18:21")
    for query, english, arabic in [
        ("Bukhari 7564", "the highest is 7563", "7563"),
        ("Bihar al-Anwar vol 3 p 40", "Bihar al-Anwar is not in the library", "بحار الأنوار"),
        ("Musnad Ahmad 3/14", "has page numbers", "مسند أحمد"),
    ]:
        search(page, query)
        expect(page.locator(".cited .notice").first).to_contain_text(
            english if language == "en" else arabic
        )
        expect(page.locator("main h2")).to_have_count(1)


@every_screen
def test_the_box_takes_a_title_a_narrator_and_words_with_a_number(visit, language, width):
    page = visit(width, locale=language)
    search(page, "Tirmizi" if language == "en" else "جامع الترمذي")
    check(page)
    follow(page, page.locator(".named a"))
    expect(page).to_have_url(re.compile("/work/0279Tirmidhi.Sunan"))
    for name, arabic in [("abu huraira", "أبو هريرة"), ("Zuhri", "الزهري"), ("زرارة", "زرارة")]:
        search(page, name)
        follow(page, page.locator(".named a[href^='/narrator/']"))
        expect(page.locator("h1")).to_contain_text(arabic)
    for words in ["40 days", "love of Allah", "salt", "حسن الخلق"]:
        search(page, words)
        expect(page.locator(".cited, .named, .aside")).to_have_count(0)
        expect(page.locator("ol.rows > li")).to_have_count(10)


@every_screen
def test_the_filters_mean_one_author_and_one_language(visit, language, width):
    page = visit(width, locale=language)
    search(page, "الحسين")
    page.locator("main summary").first.click()
    for author, is_his in [("Sibt ibn al-Jawzi", True), ("Ibn al-Jawzi", False)]:
        page.locator("[name=author]").select_option(author)
        follow(page, page.locator("button.primary"))
        bylines = page.locator("ol.rows > li > .citation + .faint").all_inner_texts()
        assert bylines and all(("654" in byline) == is_his for byline in bylines)
    check(page)
    page.goto("/search?q=islam&language=fr")
    expect(page.locator("[name=language]")).to_have_value("fr")
    expect(page.locator("ol.rows blockquote[lang=fr]")).to_have_count(10)
    page.evaluate("document.title = document.title.replace('islam', '')")
    check(page)


@every_screen
def test_a_narrators_link_opens_that_person(visit, language, width):
    page = visit(width, locale=language)

    def opens_him(links):
        addresses = set(links.evaluate_all("all => all.map(it => it.getAttribute('href'))"))
        titles = set()
        for address in sorted(addresses)[:3]:
            asked = {"text": unquote(address.split("/")[-1])}
            [person] = page.request.post("/api/narrator", data=asked).json()["people"]
            page.goto(address)
            expect(page.locator("h1")).to_contain_text(person["name"])
            expect(page.locator(".person")).to_have_count(0)
            assert page.title().startswith(person["latin" if language == "en" else "name"])
            titles.add(page.title())
        assert len(titles) == 3

    identified = "a[href^='/narrator/'][href*='@']"
    for start, part in [("/family/Bukhari 1/chains", ".graph"), ("/report/Bukhari 1", ".route")]:
        page.goto(start)
        opens_him(page.locator(f"{part} {identified}"))
    opens_him(page.locator(f".halves {identified}"))
    check(page)

    # A name alone, which is all that is known of some links, puts no namesake in his place.
    page.goto("/narrator/" + quote("سلام"))
    expect(page.locator("h1")).to_have_text("سلام")
    expect(page.locator(".halves, .verdicts")).to_have_count(0)
    check(page)
    follow(page, page.locator(".person a"))
    expect(page.locator(".verdicts")).to_be_visible()
