"""Back, copying and saving in Debian's Firefox, which Playwright cannot drive.

The app is shared under a made-up name, so the browser takes it for a site on plain HTTP and
withholds the clipboard API. All the same, nothing but loopback is connected to.
"""

import json
import shutil
import socket
import subprocess
import time

import pytest
from marionette_driver import By, Wait, errors
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

NAME = "books.test"
PASTE = "إنما الأعمال بالنيات"
# The browser's own errands.
SWITCHED_OFF = [
    "app.normandy.enabled",
    "app.shield.optoutstudies.enabled",
    "app.update.enabled",
    "browser.newtabpage.enabled",
    "browser.region.update.enabled",
    "browser.safebrowsing.downloads.enabled",
    "browser.safebrowsing.malware.enabled",
    "browser.safebrowsing.phishing.enabled",
    "browser.search.update",
    "browser.translations.enable",
    "datareporting.healthreport.uploadEnabled",
    "datareporting.policy.dataSubmissionEnabled",
    "dom.push.connection.enabled",
    "dom.security.https_first",
    "extensions.getAddons.cache.enabled",
    "extensions.update.enabled",
    "media.gmp-manager.updateEnabled",
    "network.captive-portal-service.enabled",
    "network.connectivity-service.enabled",
    "network.proxy.allow_bypass",
    "network.proxy.failover_direct",
    "nimbus.rollouts.enabled",
]


def until(condition):
    """Waits for a file, which no page tells of."""
    for _ in range(1200):
        if found := condition():
            return found
        time.sleep(0.1)
    pytest.fail("it never came")


def preferences(downloads, closed_port):
    return dict.fromkeys(SWITCHED_OFF, False) | {
        "marionette.port": 0,
        "browser.startup.page": 0,
        "browser.region.network.url": "",
        "services.settings.server": "data:,#remote-settings-dummy/v1",
        "network.trr.mode": 5,
        "network.dns.disablePrefetch": True,
        "network.dns.localDomains": NAME,
        # Any errand that is left goes to a port of ours, on which nothing listens.
        "network.proxy.type": 1,
        "network.proxy.http": "127.0.0.1",
        "network.proxy.http_port": closed_port,
        "network.proxy.ssl": "127.0.0.1",
        "network.proxy.ssl_port": closed_port,
        "network.proxy.no_proxies_on": NAME,
        "browser.download.folderList": 2,
        "browser.download.dir": str(downloads),
        "browser.download.alwaysOpenPanel": False,
        "intl.accept_languages": "en",
    }


@pytest.fixture(scope="module")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="module")
def firefox(tmp_path_factory, downloads):
    program, profile = shutil.which("firefox-esr"), tmp_path_factory.mktemp("profile")
    assert program, "install firefox-esr"
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        chosen = preferences(downloads, closed.getsockname()[1]).items()
        lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in chosen]
        (profile / "user.js").write_text("\n".join(lines))
        command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
        # Firefox heeds the setting for its own server only with the second of these.
        variables = {"HOME": str(profile), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
        with subprocess.Popen(command, env=variables) as process:
            try:
                announced = profile / "MarionetteActivePort"
                port = until(lambda: announced.exists() and announced.read_text())
                browser = Marionette("127.0.0.1", port=int(port))
                browser.start_session()
                yield browser
                browser.delete_session()
            finally:
                process.terminate()


def wait(firefox, condition):
    changing = (errors.NoSuchElementException, errors.StaleElementException)
    return Wait(firefox, timeout=60, ignored_exceptions=changing).until(lambda _: condition())


def text(firefox, selector):
    return firefox.find_element(By.CSS_SELECTOR, selector).text


def press(firefox, name):
    def named():
        buttons = firefox.find_elements(By.CSS_SELECTOR, "button")
        return [one for one in buttons if one.is_displayed() and one.computed_label == name]

    button = wait(firefox, named)[0]
    assert button.computed_role == "button"
    button.click()


@pytest.fixture(params=["127.0.0.1", NAME])
def answer(request, firefox, serve):
    """Firefox on the answer to the paste, on loopback and as shared. It gives the heading."""
    is_shared = request.param == NAME
    served = serve("--offline", *(["--host", "127.0.0.1", "--name", NAME] if is_shared else []))
    firefox.navigate(served.address.replace("127.0.0.1", request.param))
    assert firefox.execute_script("return window.isSecureContext") is not is_shared
    home = text(firefox, "h1")
    firefox.find_element(By.CSS_SELECTOR, "textarea").send_keys(PASTE)
    press(firefox, "Trace it")
    wait(firefox, lambda: text(firefox, "h1") != home)
    return text(firefox, "h1")


def test_back_returns_to_the_answer_without_sending_the_paste_again(firefox, answer):
    links = firefox.find_elements(By.CSS_SELECTOR, "main a[href^='/report/']")
    next(link for link in links if link.is_displayed()).click()
    wait(firefox, lambda: "/report/" in firefox.get_url())
    # A second step, so that the answer is not just the page before.
    firefox.find_element(By.LINK_TEXT, "Library").click()
    wait(firefox, lambda: text(firefox, "h1") == "Library")
    firefox.go_back()
    firefox.go_back()
    wait(firefox, lambda: text(firefox, "h1") == answer)
    assert firefox.find_element(By.CSS_SELECTOR, "textarea").get_property("value") == PASTE


@pytest.mark.parametrize("name", ["Copy the citation", "Copy the Arabic"])
def test_what_is_copied_can_be_pasted(firefox, answer, name):
    buttons = firefox.find_elements(By.CSS_SELECTOR, "[data-copy]")
    copied = next(one for one in buttons if one.computed_label == name).get_attribute("data-copy")
    box = firefox.find_element(By.CSS_SELECTOR, "textarea")
    # Else the clipboard might hold the right words from the test before.
    box.send_keys(Keys.CONTROL, "a", "x")
    press(firefox, name)
    wait(firefox, lambda: firefox.find_element(By.ID, "status").get_property("textContent"))
    box.send_keys(Keys.CONTROL, "v")
    assert len(copied) > 15 and box.get_property("value") == copied


def test_the_answer_is_saved_as_a_file_that_opens(firefox, answer, downloads):
    press(firefox, "Save this answer")
    saved = downloads / "takhrij.html"
    until(lambda: saved.exists() and b"</html>" in saved.read_bytes())
    assert text(firefox, "h1") == answer
    firefox.navigate(saved.as_uri())
    assert text(firefox, "h1") == answer
    saved.unlink()


def test_a_chosen_file_outlasts_a_change_of_language_and_back(firefox, serve, downloads, tmp_path):
    served = serve("--offline", "--host", "127.0.0.1", "--name", NAME)
    firefox.navigate(served.address.replace("127.0.0.1", NAME) + "audit?lang=ar")
    (tmp_path / "خطبة.txt").write_text(f"قال رسول الله ﷺ: «{PASTE}»", encoding="utf-8")
    firefox.find_element(By.CSS_SELECTOR, "[type=file]").send_keys(str(tmp_path / "خطبة.txt"))
    firefox.find_element(By.LINK_TEXT, "English").click()
    press(firefox, "Check it")
    wait(firefox, lambda: text(firefox, ".finding .pasted") == PASTE)
    firefox.find_element(By.LINK_TEXT, "Library").click()
    wait(firefox, lambda: text(firefox, "h1") == "Library")
    firefox.go_back()
    press(firefox, "Save as a table")
    saved = downloads / "خطبة-audit.csv"
    until(lambda: saved.exists() and PASTE.encode() in saved.read_bytes())
