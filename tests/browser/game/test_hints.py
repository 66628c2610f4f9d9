"""Hints in the game: a sentence for each press, and marks that stay."""

import pytest
from playwright.sync_api import expect

from kaeru.solver import Puzzle, solve
from kaeru.solver.messages import ENDINGS, MISTAKES
from kaeru.solver.rules import directions
from tests.browser.hands import alone, cell, jump, marks_on, press, take_hint
from tests.helpers import LEVEL, released

FROG_LEVEL = Puzzle(**released("games")[0]["levels"][4])
HIROIMONO = Puzzle(["##...", ".###.", ".#.##", ".###."])

FITS = "box => box.scrollHeight <= box.clientHeight + 1"


@pytest.mark.parametrize(("puzzle", "locale"), [(FROG_LEVEL, "es"), (HIROIMONO, "en-GB")])
def test_hints_join_every_stone_with_sentence_and_board_in_view(open_page, puzzle, locale):
    page = open_page(alone(puzzle), phone=True, locale=locale)
    button_place = page.locator("#hint").bounding_box()
    for step in solve(puzzle, steps=True).steps:
        for _ in range(len(step.trial) + 1):
            take_hint(page)
            assert page.locator("#hint-card").evaluate(FITS)
            assert page.locator("#hint").bounding_box() == button_place
    for part in "#board", "#reasons", "#show-jump":
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    expect(page.locator("[data-mark=link]")).to_have_count(len(puzzle.stones) - 1)
    expect(page.locator(".sunk")).to_have_count(0)
    expect(page.locator("#helped")).to_be_visible()


def test_hints_outlast_a_reload_and_can_be_gone_back_through(open_page):
    page = open_page(alone(HIROIMONO))
    first, second, third = (take_hint(page) for _ in range(3))
    page.reload()
    expect(page.locator("#reasons")).to_have_text(third[0][0])
    assert marks_on(page) == third[1]
    assert [take_hint(page, "#previous-hint") for _ in range(2)] == [second, first]
    assert [take_hint(page) for _ in range(2)] == [second, third]


def test_show_jump_makes_one_jump_and_links_stay_through_the_players_own_moves(open_page):
    page = open_page(alone(FROG_LEVEL))
    route = solve(FROG_LEVEL).route
    links = page.locator("[data-mark=link]")
    while not links.count():
        take_hint(page)
    count = links.count()
    press(page, "Show jump")
    expect(cell(page, *route[0])).to_have_text("0")
    expect(page.locator(".pencil .marked")).to_have_count(0)
    expect(page.locator(".sunk")).to_have_count(1)

    press(page, "Restart")
    expect(page.locator(".sunk")).to_have_count(0)
    jump(page, directions(route)[:1])
    expect(page.locator(".sunk")).to_have_count(1)
    expect(links).to_have_count(count)


@pytest.mark.parametrize("way_back", ["Back to the mistake", "Hint", "Show jump"])
def test_a_mistake_is_explained_again_and_can_be_gone_back_to(open_page, way_back):
    page = open_page(alone(LEVEL), phone=True)
    jump(page, ["up"] * 4 + ["left"])
    agreed = len(solve(LEVEL).moves) - len(solve(LEVEL).moves.lstrip("U"))
    message = page.locator("#message")
    for button in "Hint", "Show jump":
        jump(page, ["right"])  # a refused move, whose message takes the place of any other
        expect(message).not_to_contain_text("mistake")
        press(page, button)
        expect(message).to_contain_text(f"Jump {agreed + 1}, going")
    longest = f"{MISTAKES['right']} {MISTAKES['two_ways']} {ENDINGS['dead_ends']}"
    message.evaluate("(box, text) => (box.textContent = text)", longest.format(number=10))
    assert message.evaluate(FITS)
    expect(page.locator(".losing")).to_have_count(1)
    press(page, way_back)
    expect(page.locator(".sunk")).to_have_count(agreed + (way_back == "Show jump"))


def test_a_hints_own_choice_is_not_called_wrong_when_the_player_wins_another_way(open_page):
    page = open_page(alone(Puzzle(["##", "##"], (0, 0))))
    _, [chosen] = take_hint(page)
    jump(page, ["down" if chosen == "link 1,1 1,2" else "right"])
    expect(page.locator(".sunk")).to_have_count(1)
    press(page, "Hint")
    expect(page.locator("#reasons")).to_contain_text("only one jump")
    assert chosen not in marks_on(page)
