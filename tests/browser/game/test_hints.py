"""Hints in the game: a sentence for each press, links that stay, and a frog that follows them."""

import pytest
from playwright.sync_api import expect

from kaeru.solver import Puzzle, solve
from kaeru.solver.messages import ENDINGS, MISTAKES
from kaeru.solver.rules import directions
from tests.browser.hands import alone, cell, eventually, jump, press
from tests.helpers import LEVEL, released

FROG_LEVEL = Puzzle(**released("games")[0]["levels"][4])
HIROIMONO = Puzzle(["##...", ".###.", ".#.##", ".###."])

# What the page shows of the hints: it changes with each one, even if the sentence is the same.
HINT_STATE = """() => {
  const text = document.getElementById("message").textContent;
  return text.endsWith("…") ? null : text + document.getElementById("marks").innerHTML;
}"""
FITS = "box => box.scrollHeight <= box.clientHeight + 1"


def take_hint(page, button="#hint"):
    """Presses the button, waits for a new hint, and returns its sentence."""
    before = page.evaluate(HINT_STATE)
    page.locator(button).click()
    eventually(lambda: page.evaluate(HINT_STATE) not in (None, before))
    return page.locator("#message").inner_text()


@pytest.mark.parametrize(("puzzle", "locale"), [(FROG_LEVEL, "es"), (HIROIMONO, "en-GB")])
def test_hints_lead_to_the_end_with_sentence_and_board_in_view(open_page, puzzle, locale):
    page = open_page(alone(puzzle), phone=True, locale=locale)
    button_place = page.locator("#hint").bounding_box()
    stones_left = page.locator("#cells .stone:not(.sunk)")
    for _ in range(3 * len(puzzle.stones)):
        take_hint(page)
        if stones_left.count() <= 2:  # the frog's own stone and the last
            break
        assert page.locator("#message").evaluate(FITS)
        for part in "#board", "#message", "#show-jump":
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        expect(page.locator(".at-fault, .losing")).to_have_count(0)
        assert page.locator("#hint").bounding_box() == button_place
    page.keyboard.press("h")
    expect(page.locator("#finish")).to_be_visible()
    expect(page.locator("#total")).to_contain_text("(")  # with help


def test_a_sentence_of_35_words_fits_a_small_phone(open_page):
    page = open_page(alone(LEVEL), phone=True, locale="es")
    message = page.locator("#message")
    seven_words = "Estas piedras solo tienen vecinas por arriba. "
    message.evaluate("(box, text) => (box.textContent = text)", seven_words * 5)
    assert message.evaluate(FITS)
    for part in "#board", "#message", "#hint":
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_show_jump_moves_the_frog_and_links_stay_through_the_players_own_moves(open_page):
    page = open_page(alone(FROG_LEVEL))
    route = solve(FROG_LEVEL).route
    take_hint(page, "#show-jump")
    expect(cell(page, *route[0])).to_have_text("0")
    expect(page.locator("#helped")).to_be_visible()
    links = page.locator(".pencil .link").count()
    assert links > 0

    press(page, "Restart")
    expect(page.locator(".sunk")).to_have_count(0)
    jump(page, directions(route)[:1])
    expect(page.locator(".sunk")).to_have_count(1)
    expect(page.locator(".pencil .link")).to_have_count(links)
    expect(page.locator(".pencil .shown")).to_have_count(0)
    press(page, "Undo")
    expect(page.locator(".sunk")).to_have_count(0)


def test_a_mistake_is_explained_and_can_be_gone_back_to(open_page):
    page = open_page(alone(LEVEL), phone=True)
    jump(page, ["up"] * 4 + ["left"])
    agreed = len(solve(LEVEL).moves) - len(solve(LEVEL).moves.lstrip("U"))
    assert take_hint(page).startswith(f"Jump {agreed + 1}, going")
    longest = f"{MISTAKES['start']} {MISTAKES['two_ways']} {ENDINGS['dead_ends']}"
    message = page.locator("#message")
    message.evaluate("(box, text) => (box.textContent = text)", longest.format(row=10, col=10))
    assert message.evaluate(FITS)
    expect(page.locator(".losing")).to_have_count(1)
    press(page, "Back to the mistake")
    expect(page.locator(".sunk")).to_have_count(agreed)
