"""Hints work the puzzle out, and "No solution" can be checked."""

import pytest
from playwright.sync_api import expect

from kaeru.solver import Puzzle, generate_puzzles, solve
from tests.browser.hands import cell, press
from tests.helpers import link_to

[HIROIMONO] = generate_puzzles(seed=3, grade="hard")
FROG_LEVEL = Puzzle(HIROIMONO.rows, solve(HIROIMONO).route[0])
STUCK = Puzzle(["....####", "...###..", "..####..", ".####...", "####...."], (4, 0), "right")
LONGEST_SENTENCE = " ".join(["piedra"] * 35)


def steps_of(puzzle):
    """The step that each press of Hint shows."""
    return [one for step in solve(puzzle, steps=True).steps for one in (*step.trial, step)]


def expect_hint(page, steps, number):
    expect(page.locator("#headline")).to_have_text(f"Hint {number}")
    expect(page.locator("#reasons")).to_contain_text(steps[number - 1].message)


def test_hints_leave_the_frog_and_the_buttons_where_they_are_and_end_in_the_route(open_page):
    page = open_page(link_to(FROG_LEVEL))
    steps, frog = steps_of(FROG_LEVEL), page.locator("#frog").get_attribute("transform")
    button = page.locator("#hint").bounding_box()
    for number in range(1, len(steps) + 1):
        page.mouse.click(button["x"] + button["width"] / 2, button["y"] + button["height"] / 2)
        expect_hint(page, steps, number)
        assert page.locator("#frog").get_attribute("transform").replace(",", " ") == frog.replace(
            ",", " "
        )
    assert page.locator("#reasons").bounding_box()["y"] < page.locator("#row").bounding_box()["y"]
    expect(page.locator("#next, .sunk")).to_have_count(0)
    press(page, "Hint")
    expect(page.locator("#moves li")).to_have_count(len(FROG_LEVEL.stones) - 1)
    expect(page.locator("[data-mark]")).to_have_count(0)
    expect(page.locator("#hint")).to_have_attribute("aria-disabled", "true")


@pytest.mark.parametrize("scripts", [True, False])
def test_show_jump_gives_one_jump_and_previous_goes_back(open_page, scripts):
    steps = steps_of(HIROIMONO)
    page = open_page(link_to(HIROIMONO, solve=1), java_script_enabled=scripts)
    page.get_by_role("link", name="Work it out step by step").click()
    expect_hint(page, steps, 1)
    press(page, "Hint")
    expect_hint(page, steps, 2)
    press(page, "Show jump")
    expect(page.locator("#hints li")).to_have_count(1)
    expect(page.locator(".sunk")).to_have_count(1)
    expect(page.locator("#frog")).to_be_visible()
    press(page, "Previous hint")
    expect_hint(page, steps, 2)
    expect(page.locator("#frog")).to_be_hidden()


def test_the_name_of_a_rule_opens_its_lesson_and_its_picture(open_page):
    page = open_page(link_to(HIROIMONO, deduce=1), locale="es")
    page.locator(".rule summary").click()
    expect(page.locator(".rule p")).to_contain_text("piedra")
    page.wait_for_function("() => document.querySelector('.rule img').naturalWidth > 0")


@pytest.mark.parametrize("locale", ["en", "es"])
def test_a_small_phone_shows_the_board_and_the_longest_sentence(open_page, locale):
    page = open_page(link_to(HIROIMONO, deduce=2), phone=True, locale=locale)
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
