"""The oldest browsers that work, and what an older one is told."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import check_page

FRONTEND = Path(__file__).parents[2] / "frontend"

LACKING = """{
  const supports = CSS.supports;
  CSS.supports = (...asked) => !asked.join().includes("%s") && supports(...asked);
}"""


def too_new(css):
    """What today's browsers take, and Safari 16.5 drops without a word."""
    around, previous = [], ""
    for text, end in re.findall(r"\s*([^{};]*)([{};])", re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)):
        if end == "{":
            if any(not outer.startswith("@") for outer in around) and re.match("[a-z]", text):
                yield f"Start this nested rule with &: {text}"
            around.append(text)
        elif end == "}":
            around.pop()
        elif text.startswith(("user-select:", "backdrop-filter:")) and previous != f"-webkit-{text}":
            yield f"Put -webkit-{text} before {text}"
        elif re.match(r"text-decoration: \S+ ", text):
            yield f"Use the longhands in place of {text}"
        elif re.search(r"light-dark\(|\(from ", text):
            yield f"Use a plain colour or color-mix in {text}"
        previous = text


def test_no_style_sheet_has_what_safari_would_drop():
    sheets = list(FRONTEND.rglob("*.css"))
    faults = [f"{sheet}: {fault}" for sheet in sheets for fault in too_new(sheet.read_text("utf-8"))]
    assert sheets
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    "css",
    [
        ".a { b { top: 0; } }",
        "@media print { .a { & i { top: 0; } b:hover { top: 0; } } }",
        ".a { user-select: none; }",
        ".a { backdrop-filter: blur(1px); }",
        ".a { text-decoration: underline dotted; }",
        ".a { color: light-dark(red, blue); }",
    ],
)
def test_each_of_those_is_noticed(css):
    assert len(list(too_new(css))) == 1


@pytest.mark.parametrize(
    ("lacking", "locale", "heading"),
    [
        ("selector(&)", "es-MX", "demasiado antiguo"),
        (":has", "en-GB", "too old"),
        ("subgrid", "fr-FR", "too old"),
    ],
)
def test_an_older_browser_is_told_so_and_shown_no_table(new_page, lacking, locale, heading):
    page = new_page(locale=locale)
    page.add_init_script(LACKING % lacking)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("join/FIG-OWL-48")
    page.evaluate(
        "import(new URL('static/main.js', document.baseURI)).then(() => {})"
    )  # It has run to its end.
    expect(page.get_by_role("heading")).to_contain_text(heading)
    expect(page.get_by_text("iOS 16.5").filter(visible=True)).to_have_count(1)
    assert not [url for url in asked if "/api/" in url or "/locales/" in url]
    if locale == "es-MX":
        check_page(page)
