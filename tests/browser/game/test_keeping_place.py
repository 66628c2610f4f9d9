"""A player who wanders off, switches language or slips keeps their place, and an honest time."""

import json
import re

from playwright.sync_api import expect

from kaeru.solver import Direction, Puzzle, solve
from kaeru.solver.rules import directions
from tests.browser.hands import alone, cell, eventually, go_back, in_address, jump, press
from tests.helpers import LEVEL, link_to, released

HAND_CLOCK = "window.now = 0; performance.now = () => window.now"


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def test_a_run_outlasts_a_change_of_language_a_stray_tap_and_the_solver(open_page):
    page = open_page("/play", phone=True)
    expect(page.locator("#level")).to_have_text("Level 1 of 10")
    follow(page, "Español")
    expect(page.locator("#level")).to_have_text("Nivel 1 de 10")
    expect(page.locator("#challenged")).to_be_hidden()
    follow(page, "English")
    expect(page.locator("#level")).to_have_text("Level 1 of 10")
    first, second = (
        solve(Puzzle(**json.loads(level.get_attribute("data-puzzle")))).route
        for level in page.locator("template").all()[:2]
    )
    jump(page, directions(first))
    expect(page.locator("#level")).to_have_text("Level 2 of 10")
    jump(page, directions(second)[:5])

    cell(page, *second[1]).tap()
    expect(page.locator("#message")).to_have_text("Jumps taken back: 4.")
    cell(page, *second[0]).tap()
    expect(page.locator("#message")).to_have_text("Jumps taken back: 5.")
    press(page, "Redo")
    expect(page.locator(".sunk")).to_have_count(5)
    expect(page.locator("#redo")).to_be_hidden()

    follow(page, "Open in the solver")
    press(page, "Solve")
    expect(page.locator("#moves")).to_be_visible()
    # The answer comes with the page, but a script points the link at the run.
    expect(page.locator("#to-game")).to_have_attribute("href", re.compile("levels="))
    follow(page, "Game")
    expect(page.locator("#level")).to_have_text("Level 2 of 10")
    expect(page.locator(".sunk")).to_have_count(5)
    expect(page.locator("#challenged")).to_be_hidden()
    jump(page, directions(second)[5:])
    expect(page.locator("#level")).to_have_text("Level 3 of 10")
    expect(page.locator("#pips .helped")).to_have_count(1)


def test_a_free_start_states_its_rules_stays_cleared_and_leads_to_another(open_page):
    page = open_page(alone(Puzzle(["###"], None, Direction.RIGHT)), phone=True)
    expect(page.locator("#message")).to_contain_text("Get the frog to every stone")
    expect(page.locator("#message")).to_contain_text("facing right")
    cell(page, 0, 0).tap()
    jump(page, ["right", "right"])
    expect(page.locator("#finish")).to_be_visible()
    expect(page.locator("#total")).not_to_contain_text("help")
    page.evaluate("addEventListener('unload', () => {})")  # so that Back loads the page anew

    follow(page, "Another like it")
    expect(page.locator("#message")).to_contain_text("Choose a stone")
    expect(page.locator("#grade")).to_have_text("Easy")
    assert in_address(page).start is None
    go_back(page)
    expect(page.locator("#level")).to_have_text("3 stones")
    expect(page.locator("#finish")).to_be_visible()
    follow(page, "Español")
    expect(page.locator("#level")).to_have_text("3 piedras")
    expect(page.locator("#finish")).to_be_visible()


def test_a_time_set_after_seeing_the_answer_counts_as_helped(open_page):
    page = open_page(link_to(LEVEL))
    press(page, "Solve")
    expect(page.locator("#moves")).to_be_visible()
    eventually(lambda: page.evaluate("'kaeru.help.v1' in localStorage"), True)  # a script notes it
    follow(page, "Game")
    expect(page.locator("#helped")).to_be_visible()
    jump(page, directions(solve(LEVEL).route))
    expect(page.locator("#best-here li")).to_contain_text(["with help"])


def test_a_second_window_never_sets_the_clock_back(open_page):
    ways = directions(solve(LEVEL).route)
    first = open_page(alone(LEVEL), script=HAND_CLOCK)
    jump(first, ways[:1])
    first.evaluate("window.now = 40000")
    eventually(first.locator("#level-clock").inner_text, "0:40")
    second = open_page(alone(LEVEL), script=HAND_CLOCK, beside=first)
    expect(second.locator("#level-clock")).to_have_text("0:40")
    first.evaluate("window.now = 50000")
    expect(second.locator("#level-clock")).to_have_text("0:50")
    jump(second, ways[1:2])
    expect(first.locator(".sunk")).to_have_count(2)
    expect(first.locator("#level-clock")).to_have_text("0:50")


def test_a_link_that_ends_in_new_opens_as_ones_own_game(open_page, address):
    link = released("games")[0]["link"]
    page = open_page(link + "#new")
    expect(page).to_have_url(address + link)
    page.reload()
    expect(page.locator("#level")).to_have_text("Level 1 of 10")
    expect(page.locator("#challenged")).to_be_hidden()
