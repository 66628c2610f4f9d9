"""Hints say why, and "No solution" can be checked."""

import pytest
from playwright.sync_api import expect

from kaeru.solver import Puzzle, generate_puzzles, solve
from kaeru.solver.analysis.refutations import next_choices
from tests.browser.hands import (
    alone,
    cell,
    press,
    unfold,
)
from tests.helpers import link_to

[PUZZLE] = generate_puzzles(seed=3, grade="hard")
ROUTE = solve(PUZZLE).route
IS_CHOICE = [len(next_choices(PUZZLE, ROUTE[:n])) > 1 for n in range(len(ROUTE))]


def assert_reason(page, text, loses):
    expect(text).to_contain_text(loses)
    expect(page.locator("#signs .losing")).to_be_visible()
    expect(page.locator("#signs .at-fault")).to_be_visible()


@pytest.mark.parametrize(
    ("locale", "loses", "hint"), [("en", "lose", "Hint"), ("es", "pierde", "Pista")]
)
def test_the_game_has_a_reason_at_every_choice(open_page, locale, loses, hint):
    page = open_page(alone(PUZZLE), locale=locale)
    message = page.locator("#message")
    for is_choice in IS_CHOICE:
        press(page, hint)
        if is_choice:
            assert_reason(page, message, loses)
            while loses in message.text_content():
                assert_reason(page, message, loses)
                reason = message.text_content()
                press(page, hint)
                expect(message).not_to_have_text(reason)
        page.locator(".pointed").click()
    expect(page.locator("#finished")).to_be_visible()


def test_the_solver_has_a_reason_at_every_choice(open_page):
    page = open_page(link_to(PUZZLE))
    for number in range(1, len(ROUTE)):
        press(page, "Hint")
        expect(page.locator("#hints li")).to_have_count(number)
        if IS_CHOICE[number] or number == 1:
            assert_reason(page, page.locator("#reasons"), "lose")
        else:
            expect(page.locator("#reasons")).to_have_text("There is no other jump.")


@pytest.mark.parametrize("scripts", [True, False])
def test_no_solution_is_walked_through(open_page, scripts):
    stuck = Puzzle(["....####", "...###..", "..####..", ".####...", "####...."], (4, 0), "right")
    page = open_page(link_to(stuck, solve=1), java_script_enabled=scripts)
    unfold(page, "Check it")
    lines = solve(stuck, why=True).why
    expect(page.locator(".lines li")).to_have_count(len(lines))
    for number, line in enumerate(lines[:3], 1):
        page.locator(f"#line-{number}").click()
        expect(page.locator(f"#line-{number}")).to_have_attribute("aria-current", "true")
        expect(cell(page, *line.stones[-1])).to_have_attribute("aria-description", "At fault")
        expect(page.locator(".losing g circle")).to_have_count(len(line.route) - 2)
