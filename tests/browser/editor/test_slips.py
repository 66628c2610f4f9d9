"""Nothing changes the puzzle by accident, and the page never says what is not so."""

import re

import pytest
from playwright.sync_api import expect

from kaeru.solver import Puzzle, solve
from tests.browser.hands import (
    cell,
    expect_in_address,
    expect_ticks,
    go_back,
    press,
    start_editing,
    unfold,
)
from tests.helpers import LEVEL, STRANDED, link_to

FREE = Puzzle(LEVEL.rows)


@pytest.mark.parametrize("asked", [{"solve": 1}, {"hint": 3}, {"unique": 1}], ids=str)
def test_while_an_answer_shows_no_click_takes_a_stone_away(open_page, asked):
    page = open_page(link_to(FREE, **asked))
    for stone in FREE.stones:
        cell(page, *stone).click()
    expect_ticks(page, FREE.stones)
    expect_in_address(page, FREE)
    press(page, "Edit")
    cell(page, *FREE.stones[0]).click()
    expect_ticks(page, FREE.stones[1:])


def test_a_click_on_a_numbered_stone_goes_to_its_jump_and_one_on_water_is_told(open_page):
    page = start_editing(open_page(link_to(LEVEL)))
    press(page, "Solve")
    expect(page.locator("#headline")).to_be_visible()
    cell(page, *solve(LEVEL).route[4]).click()
    expect(page.locator("#present")).to_contain_text("Jump 4 of")
    cell(page, 0, 0).click()
    expect(page.locator("#toast")).to_contain_text("You changed the board")


def test_space_after_solving_with_enter_plays(open_page):
    page = open_page(link_to(LEVEL))
    cell(page, 1, 2).press("Enter")
    expect(page.locator("#moves li").first).to_be_visible()
    page.keyboard.press("Space")
    expect(page.locator("#play")).to_have_text("Pause")
    expect_ticks(page, LEVEL.stones)


@pytest.mark.parametrize("how", ["button", "fields", "plain form"])
def test_freeing_the_start_frees_the_facing(open_page, how):
    page = open_page(link_to(LEVEL), java_script_enabled=how != "plain form")
    if how == "button":
        press(start_editing(page), "Take the frog off")
    else:
        for name in "Start row", "Start column":
            page.get_by_label(name).fill("")
    press(page, "Solve")
    expect(page.locator("#moves li").first).to_be_visible()
    expect_in_address(page, FREE)


@pytest.mark.parametrize("scripts", [True, False])
def test_a_mistyped_start_leaves_no_stone(open_page, scripts):
    page = open_page(link_to(LEVEL), java_script_enabled=scripts)
    for row, verdict in ("8", "was ticked"), ("6", "only route"):
        page.get_by_label("Start row").fill(row)
        press(page, "Solve")
        expect(page.locator("#answer")).to_contain_text(verdict)
    expect_ticks(page, LEVEL.stones)


def test_a_misplaced_frog_leaves_no_stone(open_page):
    page = start_editing(open_page(link_to(FREE)))
    for place in (7, 7), LEVEL.start, (1, 2):
        press(page, "Place frog")
        cell(page, *place).click()
    expect_ticks(page, LEVEL.stones)


def test_escape_leaves_place_frog(open_page):
    page = open_page()
    press(page, "Place frog")
    page.keyboard.press("Escape")
    expect(page.locator("#place-frog")).to_have_attribute("aria-pressed", "false")
    cell(page, 0, 0).click()
    expect_ticks(page, ((0, 0),))
    expect(page.get_by_label("Start row")).to_have_value("")


@pytest.mark.parametrize("scripts", [True, False])
def test_a_refused_size_changes_nothing_and_blocks_nothing(open_page, scripts):
    puzzle = Puzzle(["#....", ".....", ".....", "#....", "....."])
    page = open_page(link_to(puzzle), java_script_enabled=scripts)
    if scripts:
        start_editing(page)
    unfold(page, "New board")
    page.get_by_label("Rows", exact=True).fill("3")
    press(page, "Resize")
    expect(page.locator("#rows-error")).to_contain_text("cut off")
    expect(page.locator("#cells input")).to_have_count(25)
    press(page, "Solve")
    expect(page.locator("#moves li").first).to_be_visible()
    expect_in_address(page, puzzle)


def test_no_picture_of_an_answer_that_is_not_there(open_page):
    page = open_page(link_to(STRANDED))
    unfold(page, "Share and print")
    page.get_by_label("Export as").select_option("image")
    page.get_by_role("link", name="SVG with the answer").click()
    expect(page.locator("#headline")).to_have_text("No solution")
    expect(page).not_to_have_url(re.compile(r"board\.svg"))


def test_an_export_that_has_not_come_is_not_copied(open_page):
    page = open_page(link_to(LEVEL))
    page.context.set_offline(True)
    unfold(page, "Share and print")
    expect(page.locator("#toast")).to_contain_text("did not answer")
    page.get_by_label("Export as").select_option("text")
    page.locator("[data-copy=as-text]").click()
    expect(page.locator("#toast")).to_contain_text("nothing to copy")


def test_a_dropped_folder_is_named(open_page, tmp_path):
    page = open_page()
    session, data = page.context.new_cdp_session(page), {"items": [], "dragOperationsMask": 1}
    for kind in "dragEnter", "dragOver", "drop":
        dragged = {"type": kind, "x": 300, "y": 300, "data": data | {"files": [str(tmp_path)]}}
        session.send("Input.dispatchDragEvent", dragged)
    expect(page.locator("#toast")).to_contain_text("folder")


def test_a_page_keeps_its_language_after_a_switch_elsewhere(open_page):
    page = open_page(link_to(LEVEL))
    open_page("/?lang=es", beside=page)
    press(page, "Solve")
    expect(page.locator("#headline")).to_contain_text("Solved")
    page.get_by_role("link", name="Español").click()
    expect(page.locator("#headline")).to_contain_text("Resuelto")
    go_back(page)
    page.wait_for_function(
        "() => !location.search.includes('lang') && document.querySelector('#hint')"
    )
    page.locator("#hint").click()
    english = page.locator("html").get_attribute("lang") == "en"
    expect(page.locator("#headline")).to_contain_text("Hint" if english else "Pista")


@pytest.mark.parametrize("mishap", ["offline", "cancelled"])
def test_back_keeps_the_page_and_its_address_together(open_page, mishap):
    page = open_page(link_to(STRANDED, solve=1))
    page.locator(".fixes a").first.click()
    expect(page.locator("#moves li").first).to_be_visible()
    page.reload()  # so that the page no longer has the earlier answer
    page.route(re.compile("board="), lambda route: route.abort() if mishap == "offline" else None)
    go_back(page)
    if mishap == "cancelled":
        press(page, "Cancel")
    expect(page).to_have_url(page.url.partition("/?")[0] + link_to(STRANDED))
    expect_ticks(page, STRANDED.stones)
    expect(page.locator("#headline")).to_have_count(0)
    page.unroute_all(behavior="ignoreErrors")


def test_an_error_goes_with_its_cause(open_page):
    page = open_page(link_to(LEVEL, time="soon"))
    page.get_by_label("Time limit").fill("3")
    expect(page.locator(".error, [aria-invalid]")).to_have_count(0)


def test_undo_outlasts_a_reload_and_the_game(open_page):
    page = start_editing(open_page(link_to(LEVEL)))
    press(page, "Clear")
    page.reload()
    page.get_by_role("link", name="Game", exact=True).click()
    page.get_by_role("link", name="Solver", exact=True).click()
    expect(page.locator("#undo")).to_have_attribute("aria-disabled", "false")  # scripts have run
    press(page, "Undo")  # the game's level, which came along
    press(page, "Undo")
    expect_in_address(page, LEVEL)


def test_an_option_keeps_the_hints(open_page):
    page = open_page(link_to(LEVEL, hint=2, time=5))
    page.get_by_label("Time limit").fill("9")
    expect(page).to_have_url(re.compile("&time=9&hint=2$"))
    press(page, "Hint")
    expect(page.locator("#headline")).to_have_text("Hint 3")
