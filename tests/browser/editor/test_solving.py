"""Asking for a route, and following it."""

import pytest
from playwright.sync_api import expect

from kaeru.solver import solve
from tests.browser.hands import (
    cell,
    expect_in_address,
    expect_moves,
    expect_ticks,
    press,
    start_editing,
    unfold,
)
from tests.helpers import ENDLESS, LEVEL, STRANDED, link_to

MOVES = solve(LEVEL).moves
SOLVED = link_to(LEVEL, solve=1)


@pytest.mark.parametrize("scripts", [True, False])
def test_tick_solve_share_and_reopen(open_page, address, scripts):
    page = open_page(java_script_enabled=scripts)
    page.get_by_label("Start row").fill("6")
    page.get_by_label("Start column").fill("4")
    page.get_by_label("Direction").select_option("right")
    for stone in LEVEL.stones:
        cell(page, *stone).check()
    press(page, "Solve")
    expect_moves(page, MOVES)

    unfold(page, "Share")
    board, answer = address + link_to(LEVEL), address + SOLVED
    expect(page.get_by_label("Link to")).to_have_value(board)
    expect(page.get_by_label("Link with")).to_have_value(answer)
    page.goto(board)
    expect(page.locator("#cells :checked")).to_have_count(len(LEVEL.stones))
    expect(page.locator("#moves")).to_have_count(0)
    page.goto(answer)
    expect_moves(page, MOVES)


@pytest.mark.parametrize("scripts", [True, False])
def test_a_bad_field_keeps_the_ticks(open_page, scripts):
    page = open_page(link_to(LEVEL), java_script_enabled=scripts)
    page.get_by_label("Start row").fill("six")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Start row")).to_have_accessible_description(
        "“six” is not a whole number."
    )
    expect(page.locator("#cells :checked")).to_have_count(len(LEVEL.stones))


def test_stepping_by_button_key_and_list(open_page):
    page = open_page(SOLVED)
    present, sunk = page.locator("#present"), page.locator(".sunk")
    press(page, "Next")
    expect(present).to_have_text("Jump 1 of 9: Up to row 5, column 4")
    page.keyboard.press("ArrowRight")
    expect(sunk).to_have_count(2)
    page.locator("#moves li").nth(6).click()
    expect(sunk).to_have_count(7)
    press(page, "Previous")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#moves li").nth(4)).to_have_attribute("aria-current", "step")
    expect(page.locator("#moves [aria-current]")).to_have_count(1)
    start_editing(page)
    cell(page, 0, 0).click()
    expect(page.locator(".sunk, #moves, .route")).to_have_count(0)


def test_play_and_pause(open_page):
    page = open_page(SOLVED)
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    label = page.locator("#play").text_content()
    page.locator("#play").click()
    page.clock.run_for(1500)
    press(page, "Pause")
    page.clock.run_for(5000)
    expect(page.locator(".sunk")).to_have_count(3)
    page.locator("#headline").press("Space")
    page.clock.run_for(60_000)
    expect(page.locator(".sunk")).to_have_count(len(MOVES))
    expect(page.locator("#play")).to_have_text(label)


@pytest.mark.parametrize(("motion", "hops"), [("no-preference", 1), ("reduce", 0)])
def test_the_frog_hops_unless_motion_is_reduced(open_page, motion, hops):
    page = open_page(SOLVED, reduced_motion=motion)
    step = "document.querySelector('#next').click(), frog.getAnimations().length"
    assert page.evaluate(step) == hops


def test_a_fix_is_one_click_and_can_be_undone(open_page):
    page = open_page(link_to(STRANDED, solve=1))
    page.locator(".fixes a").first.click()
    expect(page.locator("#moves li").first).to_be_visible()
    press(page, "Undo")
    expect_in_address(page, STRANDED)


def test_a_long_search_can_be_cancelled(open_page):
    page = open_page(link_to(ENDLESS, time=60), phone=True)
    page.route(lambda url: "solve=1" in url, lambda route: None)  # the answer never comes
    press(page, "Solve")
    expect(page.locator("#working")).to_be_in_viewport(ratio=1)
    with page.expect_event("requestfailed"):
        press(page, "Cancel")
    expect(page.locator("#working")).to_be_hidden()
    expect_ticks(page, ENDLESS.stones)


def test_with_no_server_the_board_stays(open_page):
    page = open_page(link_to(LEVEL))
    page.context.set_offline(True)
    press(page, "Solve")
    expect(page.locator("#toast")).to_contain_text("did not answer")
    expect_ticks(page, LEVEL.stones)


def test_printing_with_and_without_the_answer(open_page):
    page = open_page(link_to(LEVEL), script="print = () => (document.body.dataset.printed = 1)")
    unfold(page, "Share and print")
    for button, shown in ("Print with the answer", True), ("Print the board", False):
        page.emulate_media(media="screen")
        press(page, button)
        expect(page.locator("body")).to_have_attribute("data-printed", "1")
        page.emulate_media(media="print")
        expect(page.locator("#board")).to_be_visible()
        for part in "#moves", ".route":
            expect(page.locator(part)).to_be_visible(visible=shown)


def test_spanish_by_preference_and_the_switch_keeps_the_board(open_page):
    page = start_editing(open_page(link_to(LEVEL), locale="es-ES"))
    press(page, "Resolver")
    press(page, "Siguiente")
    expect(page.locator("#present")).to_contain_text("Salto 1 de 9: Arriba")
    page.get_by_label("Fila 1, columna 1").click()
    page.get_by_role("link", name="English").click()
    expect(cell(page, 0, 0)).to_be_checked()
    press(page, "Solve")
    expect(page.locator("#headline")).to_have_text("No solution")
