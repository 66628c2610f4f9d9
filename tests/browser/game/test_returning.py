"""The game as a returning player meets it: nothing is lost."""

import json
import re

import pytest
from playwright.sync_api import expect

from kaeru.solver import Puzzle, read_puzzle, solve
from kaeru.solver.rules import directions
from tests.browser.hands import (
    SHORT_PAUSES,
    alone,
    cell,
    eventually,
    go_back,
    jump,
    press,
)
from tests.helpers import LEVEL, released

LEVEL_BITS = released("games")[0]
ROUTES = [solve(Puzzle(**level)).route for level in LEVEL_BITS["levels"]]


def clear(page, first, last):
    for number in range(first, last + 1):
        expect(page.locator("#level")).to_have_text(f"Level {number} of 10")
        jump(page, directions(ROUTES[number - 1]))
    expect(page.locator("#level")).to_have_text(f"Level {last + 1} of 10")


def test_game_offers_to_continue_even_after_many_single_boards(open_page):
    page = open_page(LEVEL_BITS["link"], script=SHORT_PAUSES)
    clear(page, 1, 2)
    other = open_page(alone(Puzzle(["###"], (0, 0))), beside=page)
    page.close()  # an open tab would store its game again
    jump(other, ["right"])
    expect(other.locator(".sunk")).to_have_count(1)
    other.evaluate(  # stores that run again for ten more boards, to spare ten loads of the page
        """async () => {
            const { loadRun, saveRun } = await import("/static/game/storage.js");
            const run = loadRun(document.getElementById("game").dataset.id);
            for (let copy = 0; copy < 10; copy++) saveRun({ ...run, id: `${run.id}&${copy}` });
        }"""
    )
    later = open_page("/", beside=other)
    other.close()
    later.get_by_role("link", name="Game", exact=True).click()
    later.get_by_role("link", name="Continue").click()
    expect(later.locator("#level")).to_have_text("Level 3 of 10")


def begun_game(open_page):
    page = open_page("/play", script=SHORT_PAUSES)
    level = Puzzle(**json.loads(page.locator("template").first.get_attribute("data-puzzle")))
    jump(page, directions(solve(level).route))
    expect(page.locator("#level")).to_have_text("Level 2 of 10")
    expect(page.locator("#challenged")).to_be_hidden()
    return page


def test_no_key_answers_the_offer_of_a_saved_run(open_page):
    page = open_page("/play", beside=begun_game(open_page))
    jump(page, ["up", "right", "down", "left"])
    page.keyboard.press("h")
    page.reload()
    expect(page.locator("#offer")).to_contain_text("You left a game at level 2")
    press(page, "Start a new game")
    jump(page, ["up", "right", "down", "left"])
    expect(page.locator(".sunk").first).to_be_visible()
    page.get_by_role("link", name="Continue").click()
    expect(page.locator("#level")).to_have_text("Level 2 of 10")


def test_a_challenge_is_named_and_played_and_leaves_ones_own_game_safe(open_page):
    own = begun_game(open_page)
    page = open_page(LEVEL_BITS["link"], beside=own, script=SHORT_PAUSES)
    expect(page.locator("#challenged")).to_be_visible()
    clear(page, 1, 2)
    later = open_page("/play", beside=own)
    expect(later.locator("#unfinished li")).to_have_count(2)
    later.get_by_role("link", name="Continue").click()
    expect(later).to_have_url(own.url)


def test_an_older_tab_follows_a_newer_one_and_never_overwrites_it(open_page):
    deaf = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    closed_last = open_page(LEVEL_BITS["link"], script=deaf)
    clear(closed_last, 1, 1)
    watching, newer = (open_page(LEVEL_BITS["link"], beside=closed_last) for _ in "ab")
    clear(newer, 2, 3)
    expect(watching.locator("#level")).to_have_text("Level 4 of 10")
    closed_last.evaluate("dispatchEvent(new Event('pagehide'))")
    closed_last.close()
    expect(open_page(LEVEL_BITS["link"], beside=newer).locator("#level")).to_have_text(
        "Level 4 of 10"
    )


def test_the_clock_stands_while_the_page_is_left(open_page):
    page = open_page(
        LEVEL_BITS["link"], script="window.now = 0; performance.now = () => window.now"
    )
    jump(page, directions(ROUTES[0])[:1])
    page.evaluate("window.now = 3000; addEventListener('pagehide', () => (window.now += 20000))")
    page.get_by_role("link", name="Solver", exact=True).click()
    expect(page.locator("#solve")).to_be_visible()
    go_back(page)
    page.wait_for_function("() => window.now === 23000")  # so it came out of the cache
    page.evaluate("window.now += 1000")
    page.wait_for_function("() => document.getElementById('run-clock').textContent === '0:04'")


def test_only_the_level_that_had_a_hint_is_marked(open_page):
    page = open_page(LEVEL_BITS["link"])
    press(page, "Hint")
    expect(page.locator("#helped")).to_be_visible()
    press(page, "Restart level")  # the hint may have moved the frog
    clear(page, 1, 1)
    expect(page.locator("#helped")).to_be_hidden()
    expect(page.locator("#pips .helped")).to_have_count(1)


def test_sunk_stones_show_the_trail_and_lead_back(open_page):
    page, route = open_page(alone(LEVEL)), solve(LEVEL).route
    jump(page, directions(route)[:4])
    expect(cell(page, *route[2])).to_have_text("2")  # as a hint counts jumps
    cell(page, *route[2]).click()
    expect(page.locator(".sunk")).to_have_count(2)


@pytest.mark.parametrize(
    ("mishap", "said"),
    [("offline", "did not answer"), ("busy", "busy"), ("hangs", "did not answer")],
)
def test_a_hint_that_does_not_come_says_why(open_page, mishap, said):
    page = open_page(alone(LEVEL))
    page.evaluate("document.getElementById('game').dataset.patience = 1")
    ways = {"offline": lambda asked: asked.abort(), "busy": lambda asked: asked.fulfill(status=503)}
    page.route("**/hint", ways.get(mishap, lambda asked: None))
    press(page, "Hint")
    expect(page.locator("#message")).to_contain_text(said)
    expect(page.locator("#helped")).to_be_hidden()
    page.unroute_all(behavior="ignoreErrors")


def test_small_things(open_page):
    page = open_page(alone(LEVEL))
    page.locator("#in-solver").dispatch_event("auxclick", {"button": 2})
    expect(page.locator("#helped")).to_be_hidden()
    press(page, "Share")
    page.keyboard.press("w")
    page.locator("body").dispatch_event("keydown", {"key": "z", "code": "KeyW"})  # AZERTY
    expect(page.locator(".sunk")).to_have_count(2)
    for key in "z", "Backspace":
        page.keyboard.press(key)
    expect(page.locator(".sunk")).to_have_count(0)
    jump(page, directions(solve(LEVEL).route))
    expect(page.locator("#finish")).to_be_visible()
    expect(page.locator("#result")).to_have_value(re.compile(re.escape(page.url) + "$"))
    expect(open_page(alone(LEVEL), beside=page).locator("#playing")).to_be_visible()
    expect(open_page(alone(read_puzzle("#>"))).locator("#message")).to_contain_text(
        "cannot make a first jump"
    )


@pytest.mark.parametrize(
    ("width", "height", "motion"), [(375, 553, "no-preference"), (740, 340, "reduce")]
)
def test_a_whole_game_by_touch_with_no_scrolling(open_page, width, height, motion):
    page = open_page(
        LEVEL_BITS["link"],
        phone=True,
        script=SHORT_PAUSES,
        viewport={"width": width, "height": height},
        reduced_motion=motion,
    )
    for part in "#board", "#undo", "#hint", "#show-jump", "#level", "#in-solver":
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollHeight") <= height
    for number, route in enumerate(ROUTES, 1):
        expect(page.locator("#level")).to_have_text(f"Level {number} of 10")
        box = page.locator("#cells").bounding_box()
        for row, col in route[1:]:
            page.touchscreen.tap(
                box["x"] + (col + 0.5) * box["width"] / 8,
                box["y"] + (row + 0.5) * box["height"] / 8,
            )
    expect(page.get_by_role("button", name="Copy my result")).to_be_in_viewport(ratio=0.99)
    eventually(lambda: page.evaluate("scrollY"), 0)
