import json
import re
from dataclasses import asdict

import pytest
from playwright.sync_api import expect

from kaeru.solver import Puzzle, read_puzzle, solve
from kaeru.solver.rules import directions
from tests.browser.hands import (
    BARE_PAGE,
    SHORT_PAUSES,
    alone,
    cell,
    eventually,
    expect_in_address,
    jump,
    marks_on,
    press,
    touch,
)
from tests.helpers import LEVEL, legal_jumps, link_to, released, small_puzzles

LEVEL_BITS = released("games")[0]
FIRST = Puzzle(**LEVEL_BITS["levels"][0])
DAY_MS = 24 * 60 * 60 * 1000


def levels_on(page):
    texts = page.locator("template").evaluate_all("all => all.map(one => one.dataset.puzzle)")
    return [Puzzle(**json.loads(text)) for text in texts]


def test_ten_levels_by_keyboard_to_the_finish_screen(open_page):
    page = open_page("/play", script=SHORT_PAUSES)
    for number, level in enumerate(levels_on(page), 1):
        expect(page.locator("#level")).to_have_text(f"Level {number} of 10")
        for letter in solve(level).moves:
            keys = "wdsa" if number % 2 else ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"]
            page.keyboard.press(keys["URDL".index(letter)])
    expect(page.locator("#finished")).to_be_focused()
    expect(page.locator("#splits li")).to_have_count(10)
    expect(page.locator("#total")).to_have_text(re.compile(r"^\d+:\d\d\.\d$"))
    total = page.locator("#total").inner_text()
    page.reload()
    expect(page.locator("#best li")).to_contain_text([total])
    expect(page.locator("#best li")).to_have_count(1)
    press(page, "Play again")
    for number, level in enumerate(levels_on(page), 1):
        expect(page.locator("#level")).to_have_text(f"Level {number} of 10")
        jump(page, directions(solve(level).route))
    expect(page.locator("#best-here li")).to_contain_text(["played again"])
    expect(page.locator("#best li")).to_have_count(1)
    single = open_page(alone(LEVEL), beside=page)
    jump(single, directions(solve(LEVEL).route))
    expect(single.locator("#best-here li")).to_be_visible()
    expect(single.locator("#records li")).to_have_count(1)


def test_swipes_and_taps(open_page):
    page = open_page(alone(LEVEL), phone=True)
    touch(page, ((6, 6), (3, 6)))
    expect(page.locator(".sunk")).to_have_count(1)
    for stone in solve(LEVEL).route[2:]:
        cell(page, *stone).tap()
    expect(page.locator("#finish")).to_be_visible()


def test_a_refused_jump_says_why_and_so_does_a_stuck_frog(open_page):
    page = open_page(alone(read_puzzle("#>##\n#...")))
    message = page.locator("#message")
    for way, reason in ("left", "cannot turn back"), ("up", "no stone that way"):
        jump(page, [way])
        expect(message).to_contain_text(reason)
    for stone, reason in ((1, 0), "only along its row or column"), ((0, 3), "in the way"):
        cell(page, *stone).click()
        expect(message).to_contain_text(reason)
    jump(page, ["right", "right"])
    expect(message).to_contain_text("is stuck")
    press(page, "Undo")
    expect(page.locator(".sunk")).to_have_count(1)
    press(page, "Restart")
    expect(page.locator(".sunk")).to_have_count(0)
    press(page, "Hint")
    expect(message).to_contain_text("no solution")


def test_a_free_start_is_chosen_on_the_board(open_page):
    page = open_page(link_to(Puzzle(["###"])))
    page.get_by_role("link", name="Try it").click()
    expect(page.locator("#message")).to_contain_text("Choose a stone")
    for key in "Tab", "Enter", "d", "d":
        page.keyboard.press(key)
    expect(page.locator("#finish")).to_be_visible()


def test_reloading_keeps_the_run_and_the_challenge_link_starts_afresh(open_page, address):
    page = open_page(LEVEL_BITS["link"])
    jump(page, directions(solve(FIRST).route)[:3])
    page.reload()
    expect(page.locator(".sunk")).to_have_count(3)
    friend = open_page(page.get_by_label("Challenge link").input_value().removeprefix(address))
    assert levels_on(friend) == levels_on(page)
    expect(friend.locator(".sunk")).to_have_count(0)
    page.get_by_role("link", name="Open in the solver").click()
    expect(page.locator("#solve")).to_be_visible()
    expect_in_address(page, FIRST)


def stored(value, key="kaeru.play.v1"):
    return f"localStorage.setItem('{key}', {json.dumps(value)})"


def run_with(**damage):
    run = {"id": LEVEL_BITS["link"].split("?")[1], "times": [], "elapsed": 0, "route": []}
    return stored(json.dumps({"runs": [None, run | damage], "best": [{"time": "x"}, 3]}))


@pytest.mark.parametrize(
    "script",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })",
        "Storage.prototype.setItem = () => { throw new Error('full') }",
        stored("{not json"),
        stored('{"runs": 7, "best": {}}'),
        run_with(times=[1] * 99),
        run_with(elapsed="soon"),
        run_with(route=[[9, 9], None, "x"]),
    ],
    ids=range(7),
)
def test_damaged_or_blocked_storage_never_stops_play(open_page, script):
    page = open_page(LEVEL_BITS["link"], script=SHORT_PAUSES + script)
    jump(page, directions(solve(FIRST).route))
    expect(page.locator("#level")).to_have_text("Level 2 of 10")


@pytest.mark.parametrize("case", released("storage"))
def test_storage_of_every_release_opens(open_page, case):
    stop_time = "performance.now = () => 0;"
    page = open_page(
        case["link"], script=stop_time + stored(json.dumps(case["value"]), case["key"])
    )
    expect(page.locator("#level")).to_have_text(f"Level {case['level']} of 10")
    expect(page.locator(".sunk")).to_have_count(case["sunk"])
    expect(page.locator("#run-clock")).to_have_text(case["total"])
    links = case.get("links", [])
    eventually(lambda: [mark for mark in marks_on(page) if mark.startswith("link")], links)
    page.get_by_text("Best times").click()
    expect(page.locator("#best li")).to_contain_text(case["best"], use_inner_text=True)


@pytest.mark.parametrize("case", released("help"))
def test_help_that_any_release_remembered_still_counts(open_page, case):
    set_time = f"Date.now = () => {case['now']};"
    page = open_page(case["link"], script=set_time + stored(json.dumps(case["value"]), case["key"]))
    expect(page.locator("#helped")).to_be_visible()


def test_help_is_forgotten_after_a_day(open_page):
    had_help = open_page(BARE_PAGE).evaluate(
        """async ([query, ages]) => {
            const { hadHelp, noteHelp } = await import("/static/game/help.js");
            const shownAt = Date.now();
            Date.now = () => shownAt;
            noteHelp(query);
            return ages.map((age) => {
                Date.now = () => shownAt + age;
                return hadHelp(query);
            });
        }""",
        [link_to(LEVEL).removeprefix("/?"), [0, DAY_MS - 1, DAY_MS]],
    )
    assert had_help == [True, True, False]


def test_the_jump_rule_agrees_with_python(open_page):
    positions = [puzzle for puzzle in small_puzzles(4, 4000, most=20) if puzzle.start]
    in_browser = open_page(BARE_PAGE).evaluate(
        """async (all) => {
            const { legalJumps } = await import("/static/rules.js");
            return JSON.parse(all).map((p) => legalJumps(p.rows, p.start, p.facing));
        }""",
        json.dumps(list(map(asdict, positions))),
    )
    in_python = [legal_jumps(p.stones, p.start, p.facing) for p in positions]
    assert in_browser == json.loads(json.dumps(in_python))
