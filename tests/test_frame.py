"""The header, and switching language."""

import pytest
from playwright.sync_api import expect

TYPED = "كلمات لم تُرسل\nand a second line"


def switch(page):
    other = {"en": "ar", "ar": "en"}[page.locator("html").get_attribute("lang")]
    with page.expect_navigation():
        page.locator("header").get_by_text("العربية" if other == "ar" else "English").click()
    expect(page.locator("html")).to_have_attribute("lang", other)


@pytest.mark.parametrize("language", ["en", "ar"])
def test_a_phones_header_is_two_short_rows(visit, language):
    assert visit(360, locale=language).locator("header.top").bounding_box()["height"] <= 80


@pytest.mark.parametrize("path", ["/", "/audit", "/search?q=ship", "/narrator", "/library"])
def test_every_field_keeps_what_was_typed_and_no_address_has_it(visit, path):
    page, asked = visit(360), []
    page.goto(path + "#here")
    page.evaluate("document.querySelectorAll('details').forEach(box => box.open = true)")
    # The library's filter is no paste, and stands in the address.
    fields = "main :is(textarea, select, input:not([type=hidden], [type=file]))"
    fields = page.locator(fields + ":not(.shelf-filter *)")
    for field in fields.all():
        match field.evaluate("field => field.type"):
            case "checkbox" | "radio":
                field.check()
            case "select-one":
                field.select_option(index=field.locator("option").count() - 1)
            case _:
                field.fill(TYPED)
    state = "all => all.map(field => [field.name, field.value, field.checked])"
    before = fields.evaluate_all(state)
    page.on("request", lambda sent: asked.append(sent.url + (sent.post_data or "")))
    for _ in range(2):
        switch(page)
        assert before and fields.evaluate_all(state) == before
    assert page.url.endswith("#here") and "second" not in " ".join(asked)
    assert page.evaluate("sessionStorage.getItem('takhrij-typed')") is None


def test_an_answer_keeps_its_paste_its_fragment_and_a_later_edit(visit):
    page = visit()
    page.locator("textarea").fill("الدين النصيحة")
    with page.expect_navigation():
        page.locator("button.primary").click()
    page.locator("textarea").fill(TYPED)
    fragment = page.evaluate("location.hash ||= '#here'")
    switch(page)
    expect(page.locator("main a[href^='/report/']").first).to_be_attached()
    expect(page.locator("textarea")).to_have_value(TYPED)
    assert page.evaluate("location.hash") == fragment
