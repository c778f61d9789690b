"""What must hold of every page."""

import re
from pathlib import Path

import pytest

AXE = Path(__file__).parent.parent / "target/node/node_modules/axe-core/axe.min.js"
FORMATS = re.compile("DOCX|EPUB|HTML|mARkdown|CSV|XLSX|PDF|SVG|TEI")
# The sources' and the licences' names, and whatever is marked as in another language.
WORDS = """() => {
    const main = document.querySelector("main").cloneNode(true);
    main.querySelectorAll("#terms li, [lang]:not([lang=ar])").forEach(part => part.remove());
    const labels = [...main.querySelectorAll("[aria-label], [placeholder]")];
    return [document.title, main.textContent, ...labels.map(it => it.ariaLabel + it.placeholder)]
        .join(" ").replaceAll("undefined", "");
}"""

every_screen = pytest.mark.parametrize(
    ("language", "width"), [("en", 1280), ("en", 360), ("ar", 1280), ("ar", 360)]
)


def check(page):
    """It fits its window, axe-core finds no fault, and an Arabic page has no English."""
    width = page.viewport_size["width"]
    assert page.evaluate("document.documentElement.scrollWidth") <= width, page.url
    if page.locator("html").get_attribute("lang") == "ar":
        assert re.findall("[A-Za-z]{3,}", FORMATS.sub("", page.evaluate(WORDS))) == [], page.url
    page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    assert [(one["id"], one["nodes"][0]["html"]) for one in found] == [], page.url
