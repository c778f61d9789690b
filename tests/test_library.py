"""The library's page. Whatever changes a library is done to a small invented one."""

import socket
import subprocess

import pytest
from checks import check, every_screen
from playwright.sync_api import expect

POTTER = "1 - حدثنا سعد عن خالد قال: صنع الخزاف جرة من الطين وأحرقها في الفرن يومين."


def titles(page):
    return page.locator("#shelves li a")


@every_screen
def test_titles_are_in_view_and_are_filtered_as_one_types(visit, language, width):
    page = visit(width, locale=language)
    page.goto("/library")
    assert titles(page).count() > 200
    expect(titles(page).first).to_be_in_viewport()
    expect(titles(page).last).to_be_visible()
    check(page)
    page.get_by_role("searchbox").press_sequentially("bihar" if language == "en" else "بحار")
    expect(titles(page)).to_have_text(["Bihar al-Anwar" if language == "en" else "بحار الأنوار"])
    page.locator("select[name=school]").select_option("zaydi")
    expect(titles(page)).to_have_count(0)
    expect(page.locator("#shown")).not_to_be_empty()
    page.reload()
    expect(page.locator("select[name=school]")).to_have_value("zaydi")
    check(page)


def test_the_filter_needs_no_script(visit):
    page = visit(java_script_enabled=False)
    page.goto("/library")
    page.get_by_role("searchbox").fill("kulayni")
    page.get_by_role("button", name="Filter").click()
    expect(titles(page)).to_have_text(["al-Kafi"])


@every_screen
def test_an_add_says_what_came_and_what_did_not(visit, serve, town, tmp_path, language, width):
    (tmp_path / "mirror/town/books/Raha").unlink()
    page = visit(width, locale=language, at=serve(*town, "--offline").address)
    page.goto("/library")
    page.locator("button[value=core]").click()
    outcome, at = page.locator(".outcome"), ["en", "ar"].index(language)
    expect(outcome).to_contain_text(["Only 1 of 2 books", "إلا 1 من 2"][at])
    came, lacking = outcome.locator(".titles").all()
    expect(came).to_have_text(["Kitab al-Bustan", "كتاب البستان"][at])
    expect(lacking).to_have_text(["Kitab al-Raha", "كتاب الرحى"][at])
    expect(outcome).to_contain_text(["started offline", "بلا اتصال"][at])
    expect(outcome).to_be_in_viewport(ratio=1)
    check(page)


@every_screen
def test_a_language_and_an_own_book_are_added(visit, serve, town, language, width):
    page = visit(width, locale=language, at=serve(*town, "--offline").address)
    page.goto("/library")
    page.locator("#languages summary").click()
    page.locator("#languages select").select_option("fr")
    page.locator("#languages button").click()
    expect(page.locator(".outcome .titles a")).to_have_count(1)
    expect(page.locator("#languages select")).to_have_count(0)

    def send(text):
        file = {"name": "صنائع", "mimeType": "text/plain", "buffer": text.encode()}
        page.locator("#own input[type=file]").set_input_files(file)
        page.locator("#own button").click()

    page.locator("#own > summary").click()
    page.locator("#own input[name=title]").fill("كتاب الصنائع")
    send("Only English words are here.")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    check(page)
    send(POTTER + "\nThe end")
    expect(page.locator(".outcome .titles")).to_contain_text("كتاب الصنائع")
    expect(page.locator(".outcome dd").first).to_have_text("1")
    check(page)


@pytest.mark.parametrize("language", ["en", "ar"])
def test_a_page_outlives_a_killed_server_and_tells_of_the_add(visit, serve, town, language):
    at = ["en", "ar"].index(language)
    without_mirror = [option for option in town if not option.startswith("--mirror")]
    # A source that takes the connection, and never answers.
    with socket.create_server(("127.0.0.1", 0)) as silent:
        first = serve(*without_mirror, upstream=f"http://127.0.0.1:{silent.getsockname()[1]}")
        page = visit(360, locale=language, at=first.address)
        page.goto("/library")
        page.locator("button[value=core]").click()
        expect(page.locator("#stage")).to_contain_text(["Fetching", "جلب"][at])
        first.kill()
    expect(page.locator("#stage")).to_contain_text(["stopped answering", "انقطع جواب"][at])
    serve(*town, "--offline", port=first.address.strip("/").rsplit(":", 1)[1])
    expect(page.get_by_role("alert")).to_contain_text(["was interrupted", "انقطعت إضافة"][at])
    check(page)
    page.get_by_role("button", name=["Go on with it", "أكملها"][at]).click()
    expect(page.locator(".outcome .titles a")).to_have_count(2)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_removal_from_the_filtered_list_is_asked_about_first(browser, serve, town, takhrij):
    subprocess.run([*takhrij, *town, "library", "add", "core"], check=True, capture_output=True)
    with browser.new_context(base_url=serve(*town, "--offline").address) as context:
        page, asked = context.new_page(), []
        page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept()))
        page.goto("/library")
        page.get_by_role("searchbox").fill("raha")
        expect(titles(page)).to_have_count(1)
        page.get_by_role("button", name="Remove Kitab al-Raha").click()
        expect(page.get_by_text("Kitab al-Raha was removed.")).to_be_visible()
        expect(page.locator("#more a")).to_have_text(["Kitab al-Raha"])
    assert asked == ["Remove Kitab al-Raha from the library?"]
