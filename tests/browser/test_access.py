import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from kaeru.solver import Puzzle
from tests.browser.hands import alone, cell, eventually
from tests.helpers import LEVEL, STRANDED, link_to, released

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
PAGES = {
    "empty": "/",
    "solved": link_to(LEVEL, solve=1),
    "unsolvable": link_to(STRANDED, solve=1),
    "refused": link_to(LEVEL, time="soon"),
    "watch": "/watch?prune=1&step=4",
    "sheet": "/sheet?boards=3-2-gg_3-2-gg-2-1-right",
    "missing": "/missing",
    "game": released("games")[0]["link"],
}


@pytest.mark.parametrize("name", PAGES)
@pytest.mark.parametrize(
    ("theme", "width", "locale"),
    [("light", 1366, "en"), ("dark", 320, "es")],
    ids=["light", "dark"],
)
def test_axe_finds_nothing_and_nothing_overflows(open_page, name, theme, width, locale):
    size = {"width": width, "height": 700}
    page = open_page(PAGES[name], color_scheme=theme, viewport=size, locale=locale)
    page.locator("details").evaluate_all("folds => folds.forEach(fold => fold.open = true)")
    found = Axe().run(page, options={"runOnly": TAGS, "resultTypes": ["violations"]})
    assert found.violations_count == 0, found.generate_report()
    eventually(lambda: page.evaluate("document.documentElement.scrollWidth") <= width)


# Returns the controls that leave the window, spill their label or lie on another. A bar that is
# fixed to the window may pass over the page, so its controls are compared only with each other.
CROWDED_CONTROLS = """() => {
    const isFixed = (part) => part !== null
        && (getComputedStyle(part).position === "fixed" || isFixed(part.parentElement));
    const controls = [...document.querySelectorAll("main :is(button, .button, select, input)")]
        .filter((part) => part.checkVisibility() && !part.matches(".spare, .stone"));
    const overlap = (one, other) => {
        const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
        return Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
            && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    };
    return controls.filter((part) => {
        const { left, right } = part.getBoundingClientRect();
        const spills = part.matches("button") && part.scrollWidth > part.clientWidth + 1;
        const others = controls.filter((one) => one !== part && isFixed(one) === isFixed(part));
        return left < 0 || right > innerWidth || spills || others.some((one) => overlap(part, one));
    }).map((part) => part.id || part.textContent);
}"""


@pytest.fixture
def open_large(open_page, address):
    """Opens a path in a browser whose text is at 200%."""

    def open_large(path, **options):
        page = open_page("/robots.txt", **options)  # the size must be set before the page loads
        sizes = {"standard": 32, "fixed": 26}
        page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": sizes})
        page.goto(address + path)
        expect(page.locator("html")).to_have_css("font-size", "32px")
        return page

    return open_large


@pytest.mark.parametrize("asked", [{"solve": 1}, {"deduce": 2}], ids=["route", "hints"])
def test_no_button_of_the_bar_covers_another_in_any_window(open_large, asked):
    page = open_large(link_to(LEVEL, **asked), locale="es")
    phones = [(320, 553), (375, 553), (667, 320)]
    small_windows = [(640, 1100), (1040, 880), (1040, 1100), (1136, 560)]
    laptops = [(1024, 768), (1280, 720), (1366, 768), (1440, 800)]
    for width, height in phones + small_windows + laptops:
        page.set_viewport_size({"width": width, "height": height})
        eventually(lambda: page.evaluate(CROWDED_CONTROLS), [])
        assert page.locator("#frame").bounding_box()["width"] > 200


@pytest.mark.parametrize("locale", ["en", "es"])
@pytest.mark.parametrize("name", ["watch", "sheet", "game"])
def test_with_large_text_buttons_wrap(open_large, name, locale):
    page = open_large(PAGES[name], viewport={"width": 390, "height": 844}, locale=locale)
    page.locator("details").evaluate_all("folds => folds.forEach(fold => fold.open = true)")
    eventually(lambda: page.evaluate(CROWDED_CONTROLS), [])
    eventually(
        lambda: page.locator("main").evaluate("main => main.scrollWidth <= main.clientWidth")
    )


def expect_begins_in_view(locator):
    is_on_top = """part => {
        const { left, right, top } = part.getBoundingClientRect();
        const isShownAt = (y) => part.contains(document.elementFromPoint((left + right) / 2, y));
        return isShownAt(top + 2) && isShownAt(top + 25);
    }"""
    eventually(lambda: locator.evaluate(is_on_top))


@pytest.mark.parametrize(("width", "height"), [(375, 553), (667, 320)])
def test_with_large_text_solve_and_hint_show_their_result_and_stay_put(open_large, width, height):
    size = {"width": width, "height": height}
    page = open_large(link_to(LEVEL), phone=True, viewport=size, locale="es")
    hint = page.locator("#hint")
    expect(hint).to_be_in_viewport(ratio=1)
    place = hint.bounding_box()
    for number in 1, 2:
        hint.tap()
        expect(page.locator("#headline")).to_have_text(f"Pista {number}")
        expect_begins_in_view(page.locator("#reasons"))
        assert hint.bounding_box() == place
        page.evaluate("scrollTo(0, document.body.scrollHeight)")
    page.locator("#solve").tap()
    expect(page.locator("#moves")).to_be_attached()
    expect_begins_in_view(page.locator("#headline"))


def test_with_large_text_the_game_shows_a_hint_a_mistake_and_run_it(open_large):
    page = open_large(alone(Puzzle(["###", "..#"])), phone=True)
    page.keyboard.press("h")
    expect_begins_in_view(page.locator("#reasons"))

    cell(page, 0, 1).tap()
    page.evaluate("scrollTo(0, 0)")
    page.keyboard.press("h")
    expect(page.locator("#to-mistake")).to_be_visible()
    expect(page.locator("#message")).to_be_in_viewport(ratio=0.99)

    page = open_large(alone(Puzzle(["##"])), phone=True)
    page.keyboard.press("p")
    cell(page, 0, 0).tap()
    cell(page, 0, 1).tap()
    expect(page.locator("#run-links")).to_be_in_viewport(ratio=0.99)


def test_forced_colours_mark_the_present_level_and_show_the_stones(open_page):
    page = open_page(PAGES["game"], forced_colors="active")
    expect(page.locator("#cells .stone").first).to_have_css(
        "background-image", re.compile("gradient")
    )
    expect(page.locator("#pips .present")).to_have_css("outline-style", "solid")
    expect(page.locator("#pips span").last).to_have_css("outline-style", "none")


def test_forced_colours_mark_the_present_line_of_code(open_page):
    page = open_page(PAGES["watch"], forced_colors="active")
    expect(page.locator("#listing [aria-current=step]")).to_have_css("outline-style", "solid")
