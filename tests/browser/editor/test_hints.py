"""Hints work the puzzle out, and "No solution" can be checked."""

import re

import pytest
from playwright.sync_api import expect

from kaeru.solver import Puzzle, generate_puzzles, solve
from kaeru.solver.analysis import hints_for
from kaeru.solver.search import Clock
from tests.browser.hands import cell, press
from tests.helpers import link_to

[HIROIMONO] = generate_puzzles(seed=3, grade="hard")
FROG_LEVEL = Puzzle(HIROIMONO.rows, solve(HIROIMONO).route[0])
STUCK = Puzzle(["....####", "...###..", "..####..", ".####...", "####...."], (4, 0), "right")
LONGEST_SENTENCE = " ".join(["piedra"] * 35)


def hints_of(puzzle):
    return list(hints_for(puzzle, solve(puzzle).route, Clock(60)))


def expect_hint(page, hints, number, scripts=True):
    """Waits for the sentence, the marks and the frog of this hint, counted from 1."""
    hint = hints[number - 1]
    expect(page.locator("#headline")).to_have_text(re.compile(rf"Hint {number}\b"))
    expect(page.locator("#reasons")).to_have_text(hint.step.sentence(str))
    expect(page.locator(".pencil > g:visible .marked:visible")).to_have_count(1)
    expect(page.locator(".pencil > g:not(.ahead)")).to_have_count(number)
    expect(page.locator(".numbers text:visible")).to_have_count(len(hint.route[1:]))
    expect(page.locator("#frog")).to_be_visible(visible=bool(hint.route))
    if hint.route:
        row, col = hint.route[-1 if scripts else 0]  # it takes a script to move the frog
        place = re.compile(rf"translate\({col * 100 + 50}[, ]{row * 100 + 50}\)")
        expect(page.locator("#frog")).to_have_attribute("transform", place)


@pytest.mark.parametrize("puzzle", [HIROIMONO, FROG_LEVEL], ids=["Hiroimono", "frog"])
def test_the_hints_lead_to_the_end_of_the_route(open_page, puzzle):
    page = open_page(link_to(puzzle))
    hints = hints_of(puzzle)
    for number in range(1, len(hints) + 1):
        press(page, "Hint")
        expect_hint(page, hints, number)
    expect(page.locator("#hints li")).to_have_count(len(puzzle.stones) - 1)
    expect(page.locator("#next")).to_have_attribute("aria-disabled", "true")
    expect(page.locator("#skip, .at-fault, .losing")).to_have_count(0)


def test_the_sentence_belongs_to_the_hint_on_show_and_reviewing_drops_none(open_page):
    hints = hints_of(HIROIMONO)
    given = len(hints) - 1
    page = open_page(link_to(HIROIMONO, deduce=given))
    for number in range(given - 1, 0, -1):
        press(page, "Previous")
        expect_hint(page, hints, number)
    press(page, "Hint")
    expect_hint(page, hints, given + 1)


def test_a_solution_is_walked_through_from_its_first_deduction(open_page):
    hints = hints_of(HIROIMONO)
    page = open_page(link_to(HIROIMONO, solve=1))
    page.get_by_role("link", name="Work it out step by step").click()
    expect_hint(page, hints, 1)
    press(page, "Next")
    expect_hint(page, hints, 2)


@pytest.mark.parametrize("scripts", [True, False])
def test_someone_in_a_hurry_skips_to_the_jump(open_page, scripts):
    hints = hints_of(HIROIMONO)
    first_jump = next(number for number, hint in enumerate(hints, 1) if hint.route[1:])
    assert first_jump > 2
    page = open_page(link_to(HIROIMONO), java_script_enabled=scripts)
    press(page, "Hint")
    expect_hint(page, hints, 1)
    page.get_by_role("link", name="Skip to the jump").click()
    expect_hint(page, hints, first_jump, scripts)


@pytest.mark.parametrize("locale", ["en", "es"])
def test_a_small_phone_shows_the_board_and_the_longest_sentence(open_page, locale):
    page = open_page(link_to(HIROIMONO, deduce=2), phone=True, locale=locale)
    page.locator("#back").click()
    sentence = page.locator("#reasons")
    sentence.evaluate("(element, text) => element.textContent = text", LONGEST_SENTENCE)
    expect(page.locator("#board")).to_be_in_viewport(ratio=0.99)
    box = sentence.bounding_box()
    assert box["y"] + box["height"] <= page.locator(".bar").bounding_box()["y"]


@pytest.mark.parametrize("scripts", [True, False])
def test_no_solution_is_stepped_through(open_page, scripts):
    lines = solve(STUCK, why=True).why
    page = open_page(link_to(STUCK, solve=1), phone=True, java_script_enabled=scripts)
    page.get_by_role("link", name="Check it").click()
    for number, line in enumerate(lines, 1):
        if number > 1:
            page.get_by_role("link", name="Next").click()
        expect(page.locator("#reasons b")).to_have_text(f"{number} of {len(lines)}:")
        expect(cell(page, *line.stones[-1])).to_have_attribute("aria-description", "At fault")
        expect(page.locator(".losing g circle")).to_have_count(len(line.route) - 2)
        for part in "#board", "#reasons":
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#next")).to_have_attribute("aria-disabled", "true")
    page.get_by_role("link", name="Previous").click()
    expect(page.locator("#reasons b")).to_have_text(f"{len(lines) - 1} of {len(lines)}:")
