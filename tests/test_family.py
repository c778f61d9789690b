"""A family's timeline, wordings and graph."""

import re
from urllib.parse import unquote

from checks import check, every_screen
from playwright.sync_api import expect


@every_screen
def test_the_timeline_is_in_date_order_across_its_pages(visit, language, width):
    page = visit(width, locale=language)
    page.goto("/family/Tirmidhi 3713")
    check(page)
    years, titles = [], set()
    while True:
        said = page.locator(".column > .timeline .year").all_inner_texts()
        years += [int(year) for year in re.findall(r"\d+", " ".join(said))]
        titles.add(page.title())
        onward = page.locator("a[rel=next]")
        if not onward.count():
            break
        expect(onward.first).to_be_in_viewport()
        with page.expect_navigation():
            onward.first.click()
    assert len(titles) > 2 and len(years) > 50 and years == sorted(years)
    page.locator(".counts a").click()
    expect(page.locator("#this-report")).to_be_in_viewport()


@every_screen
def test_the_wordings_name_what_they_leave_out_and_show_more(visit, language, width):
    page = visit(width, locale=language)
    page.goto("/family/Bukhari 13/wording")
    beyond = page.locator("#left-out details").first.locator("li")
    before = beyond.count()
    compared = page.request.post("/api/compare", data={"text": "Bukhari 13", "limit": 100}).json()
    assert before == len(compared["witnesses"]) - 4
    check(page)
    page.locator("a[href='?limit=12']").click()
    expect(beyond).to_have_count(before - 8)


@every_screen
def test_the_graph_shows_the_report_that_one_came_from(visit, language, width):
    page = visit(width, locale=language)
    page.set_viewport_size({"width": width, "height": 640})
    page.goto("/family/Tirmidhi 1647/chains")
    own = page.locator("#this-report")
    expect(own).to_contain_text("1647")
    if width > 500:
        page.locator("a[href='#this-report']").click()
    else:
        assert own.locator("rect").bounding_box()["width"] > 180
    expect(own).to_be_in_viewport(ratio=1)
    assert page.locator(".graph path.own").count() >= page.locator(".graph g.own").count() - 1 > 4
    check(page)


def test_a_large_graph_can_show_more(visit):
    page = visit()
    page.goto("/family/Tirmidhi 3713/chains")
    expect(page.locator(".graph rect.book")).to_have_count(60)
    page.get_by_role("link", name="Show 60 more").click()
    expect(page.locator(".graph rect.book")).to_have_count(120)


def test_a_narrators_box_opens_that_person(visit):
    page = visit()
    page.goto("/family/Bukhari 1/chains")
    graph = page.request.post("/api/graph", data={"text": "Bukhari 1"}).json()
    people = {node["person"] for node in graph["nodes"] if node["person"]}
    links = page.locator(".graph a.known")
    opened = links.evaluate_all("all => all.map(it => it.getAttribute('href').split('/')[2])")
    assert len(people) > 20 and {unquote(one) for one in opened} == people
    page.locator(".graph a:has(rect.common)").click()
    expect(page.locator("h1")).to_contain_text(re.compile("يحيى بن سعيد|Yahya b. Sa'id"))
