"""What a stranger meets on the solver page."""

import pytest
from playwright.sync_api import expect

from kaeru.solver import read_puzzle, solve, write_puzzle
from kaeru.web.editor.examples import FIRST_EXAMPLE
from tests.browser.hands import cell, eventually, expect_moves, in_address, press
from tests.helpers import LEVEL, STRANDED, link_to

CONTROLS = "a, button, summary, select, textarea, input:not([name=stone])"

# Returns a description of each control that sticks out of the window, spills its text, or lies
# on another. The bar is fixed to the window, so the page may pass under it.
FIND_CLASHES = """controls => {
    const name = (control) => control.id || control.textContent.trim();
    const isInBar = (control) => control.closest(".bar") !== null;
    const clashes = [];
    controls.forEach((control, index) => {
        const box = control.getBoundingClientRect();
        const spills = control.matches("button") && control.scrollWidth > control.clientWidth + 1;
        if (box.left < 0 || box.right > innerWidth || spills) clashes.push(name(control));
        for (const other of controls.slice(index + 1)) {
            if (isInBar(control) !== isInBar(other)) continue;
            const its = other.getBoundingClientRect();
            const across = Math.min(box.right, its.right) - Math.max(box.left, its.left);
            const down = Math.min(box.bottom, its.bottom) - Math.max(box.top, its.top);
            if (across > 1 && down > 1) clashes.push(`${name(control)} on ${name(other)}`);
        }
    });
    return clashes;
}"""


def controls(page):
    return page.locator(CONTROLS).filter(visible=True)


def open_folds(page):
    page.locator(".folds details").evaluate_all("all => all.forEach(fold => fold.open = true)")


@pytest.mark.parametrize("scripts", [True, False])
def test_a_phone_names_the_product_and_shows_an_example_in_one_tap(open_page, scripts):
    page = open_page(phone=True, java_script_enabled=scripts)
    assert page.locator("h1 span").bounding_box()["width"] > 50
    expect(page.locator("#invitation")).to_contain_text("Tap", use_inner_text=True)
    expect(page.locator("main")).not_to_contain_text("Click", use_inner_text=True)
    for name in "Play the game", "See an example":
        expect(page.get_by_role("link", name=name)).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="See an example").tap()
    expect(page.locator("#headline")).to_contain_text("Solved")
    expect(page.locator("#moves li")).to_have_count(len(solve(FIRST_EXAMPLE).moves))
    expect(page.locator("#welcome")).to_be_hidden()


def test_solve_on_the_empty_pond_gives_advice_and_no_error(open_page):
    page = open_page(phone=True)
    press(page, "Solve")
    expect(page.locator("#verdict .note")).to_contain_text("see an example")
    expect(page.locator(".error")).to_have_count(0)


def test_the_first_screen_has_few_controls(open_page):
    assert controls(open_page()).count() <= 15


@pytest.mark.parametrize(("asked", "limit"), [({}, 40), ({"solve": 1}, 45)])
def test_a_board_with_every_fold_open_has_few_controls(open_page, asked, limit):
    page = open_page(link_to(LEVEL, **asked))
    open_folds(page)
    for kind in page.locator("#export-menu option").all_inner_texts():
        page.get_by_label("Export as").select_option(label=kind)
        assert controls(page).count() <= limit


def test_an_option_in_the_link_is_shown_and_can_be_cleared(open_page):
    page = open_page(link_to(LEVEL, order="classic", time=9))
    page.get_by_label("Try jumps in the order").uncheck()
    page.get_by_label("Time limit").fill("")
    eventually(lambda: page.url.endswith(link_to(LEVEL)))
    expect(page.get_by_label("Time limit")).to_be_focused()


@pytest.mark.parametrize("locale", ["en", "es"])
@pytest.mark.parametrize(
    "path",
    ["/", link_to(LEVEL, solve=1), link_to(STRANDED, solve=1)],
    ids=["empty", "solved", "unsolvable"],
)
def test_with_large_text_nothing_overlaps(open_page, path, locale):
    page = open_page(path, viewport={"width": 390, "height": 800}, locale=locale)
    session = page.context.new_cdp_session(page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    page.reload()
    expect(page.locator("html")).to_have_css("font-size", "32px")
    open_folds(page)
    eventually(lambda: controls(page).evaluate_all(FIND_CLASHES), [])
    eventually(lambda: page.evaluate("document.documentElement.scrollWidth"), 390)


def test_a_local_link_says_so_and_offers_what_a_friend_can_use(open_page):
    page = open_page()
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    for col in range(3):
        cell(page, 0, col).click()
    eventually(lambda: len(in_address(page).stones), 3)
    puzzle = in_address(page)
    press(page, "Copy link")
    card = page.get_by_role("region", name="This link works on this computer only")
    expect(card.get_by_label("puzz.link")).to_have_value(write_puzzle(puzzle, "puzzlink"))
    card.get_by_role("button", name="Copy").first.click()
    expect(page.locator("#toast")).to_contain_text("Text")
    assert read_puzzle(page.evaluate("navigator.clipboard.readText()")) == puzzle
    page.keyboard.press("Escape")
    expect(card).to_be_hidden()
    expect(page.locator("#copy-link")).to_be_focused()
    press(page, "Solve")
    expect_moves(page, "RR")
