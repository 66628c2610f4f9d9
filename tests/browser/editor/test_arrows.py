"""The route as arrows, which a player types from."""

from itertools import combinations, groupby

import pytest
from playwright.sync_api import expect

from kaeru.web.editor.examples import EXAMPLES
from tests.browser.hands import BARE_PAGE, eventually
from tests.helpers import LEVEL, STRANDED, generated, link_to

HARD = link_to(EXAMPLES["Hard"], solve=1)


def boxes(locator):
    return locator.evaluate_all("parts => parts.map(part => part.getBoundingClientRect().toJSON())")


def style(locator, name):
    return locator.evaluate("(part, name) => getComputedStyle(part)[name]", name)


@pytest.mark.parametrize(
    ("width", "scripts"), [(1366, True), (960, False), (683, True), (375, True)]
)
def test_arrows_are_large_and_in_fives(open_page, width, scripts):
    page = open_page(HARD, viewport={"width": width, "height": 700}, java_script_enabled=scripts)
    expect(page.locator("#moves")).to_be_visible()
    arrows = boxes(page.locator("#moves li"))
    (strip,) = boxes(page.locator("#strip"))
    assert min(arrow["width"] for arrow in arrows) >= 30
    assert max(arrow["right"] for arrow in arrows) <= strip["right"]
    for _, row in groupby(arrows, key=lambda arrow: arrow["top"]):
        assert len(list(row)) % 5 == 0
    for index in range(1, len(arrows)):
        touches = abs(arrows[index]["left"] - arrows[index - 1]["right"]) < 1
        assert touches == (index % 5 != 0)


@pytest.mark.parametrize("width", [683, 960])
def test_in_half_a_window_all_the_arrows_are_beside_the_board(open_page, width):
    page = open_page(HARD, viewport={"width": width, "height": 700})
    expect(page.locator("#moves li").last).to_be_in_viewport(ratio=0.99)
    (board,), (strip,) = boxes(page.locator("#board")), boxes(page.locator("#strip"))
    assert strip["left"] > board["right"]


def test_a_small_phone_shows_the_verdict_the_board_and_two_rows_of_arrows(open_page):
    page = open_page(HARD, phone=True, locale="es")
    for part in "#board", "#headline", "#next":
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    [arrow] = boxes(page.locator("#moves li").nth(19))
    [player] = boxes(page.locator(".player", has=page.locator("#next")))
    assert arrow["bottom"] <= player["top"]


def test_each_arrow_points_the_way_that_its_words_say(open_page):
    arrows = open_page(HARD).locator("#moves li")
    turns = arrows.evaluate_all(
        "items => items.map(item => [item.textContent, getComputedStyle(item, '::before').rotate])"
    )
    found = {(words.split()[0], turn) for words, turn in turns}
    assert found == {("Up", "none"), ("Right", "90deg"), ("Down", "180deg"), ("Left", "270deg")}


@pytest.mark.parametrize("forced_colors", ["none", "active"])
def test_past_present_and_future_arrows_differ(open_page, forced_colors):
    page = open_page(HARD, forced_colors=forced_colors)
    arrows = page.locator("#moves li")
    for clicked in 7, 2:
        arrows.nth(clicked).click()
        expect(page.locator("#moves .past")).to_have_count(clicked)
    past, present, future = arrows.nth(1), arrows.nth(2), arrows.nth(3)
    assert style(past, "color") != style(future, "color")
    assert style(present, "backgroundColor") != style(future, "backgroundColor")


def test_a_long_list_follows_the_frog_and_the_page_stays(open_page):
    page = open_page(link_to(generated("planted-30-400"), solve=1))
    expect(page.locator("#present")).to_contain_text("Start")
    arrows = page.locator("#moves li")
    page.keyboard.press("End")
    expect(arrows.last).to_be_in_viewport()
    page.keyboard.press("Home")
    expect(arrows.first).to_be_in_viewport()
    expect(arrows.last).not_to_be_in_viewport()
    assert page.evaluate("scrollY") == 0


def test_the_arrows_of_a_closest_route_are_folded_away_and_dotted(open_page):
    page = open_page(link_to(STRANDED, solve=1))
    arrow = page.locator("#closest li").first
    expect(arrow).to_be_hidden()
    page.get_by_text("Jumps of the closest route").click()
    expect(arrow).to_have_css("border-bottom-style", "dotted")
    expect(page.locator("#moves")).to_have_count(0)


def test_the_start_is_named_once_and_paper_has_the_jumps_in_words(open_page):
    page = open_page(link_to(LEVEL, solve=1))
    expect(page.locator("#present")).to_contain_text("row 6, column 4")
    starts = page.locator("#present, #answer p").filter(has_text="row 6, column 4", visible=True)
    expect(starts).to_have_count(1)
    page.emulate_media(media="print")
    expect(starts).to_have_count(1)
    first = page.locator("#moves li").first
    expect(first).to_have_text("Up to row 5, column 4")
    expect(first).to_have_css("text-indent", "0px")
    expect(first).to_have_css("list-style-type", "decimal")


@pytest.mark.parametrize("path", [HARD, "/watch?step=5"], ids=["solver", "watch"])
def test_with_large_text_the_buttons_wrap(open_page, address, path):
    page = open_page(BARE_PAGE, viewport={"width": 390, "height": 664}, locale="es")
    session = page.context.new_cdp_session(page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    page.goto(address + path)
    expect(page.locator("html")).to_have_css("font-size", "32px")
    expect(page.locator("#next")).to_be_visible()
    buttons = page.locator(".player button:visible, .bar button:visible")
    eventually(lambda: all(0 <= box["left"] < box["right"] <= 390 for box in boxes(buttons)))
    for one, other in combinations(boxes(buttons), 2):
        shared_width = min(one["right"], other["right"]) - max(one["left"], other["left"])
        shared_height = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
        assert shared_width <= 0 or shared_height <= 0
