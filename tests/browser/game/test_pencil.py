"""The pencil: a player's own marks, with Undo, hints and the frog's run."""

import json
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from kaeru.solver import Puzzle, solve
from kaeru.solver.marks import Mark
from kaeru.solver.puzzle import heading
from tests.browser.hands import (
    alone,
    cell,
    drag,
    eventually,
    go_back,
    jump,
    marks_on,
    middle,
    press,
    take_hint,
    touch,
)
from tests.helpers import link_to

HIROIMONO = Puzzle([".#..###", "..##.##", "...#..#", "...#.##", "#.#...."])
BLOCK = Puzzle(["###", "###"])
HOOK = Puzzle(["###", "..#"], (0, 0))


def tap(page, *stones):
    for stone in stones:
        cell(page, *stone).click()


def by_finger(page, one, other):
    if one < other:
        touch(page, (one, other))
    else:
        cell(page, *one).tap()
        cell(page, *other).tap()


def by_mouse(page, one, other):
    (drag if one < other else tap)(page, one, other)


def by_keyboard(page, one, other):
    while not cell(page, *one).evaluate("stone => stone === document.activeElement"):
        is_before = cell(page, *one).evaluate(
            "stone => stone.compareDocumentPosition(document.activeElement) & 2"
        )
        page.keyboard.press("Tab" if is_before else "Shift+Tab")
    page.keyboard.press("Enter")
    in_line = [stone for stone in HIROIMONO.stones if stone[0] == one[0] or stone[1] == one[1]]
    passed = [stone for stone in in_line if min(one, other) < stone < max(one, other)]
    way = heading(one, other)
    jump(page, [way] * (1 + sum(stone != one and heading(one, stone) == way for stone in passed)))
    page.keyboard.press("Space")


def with_pencil(open_page, puzzle, **options):
    page = open_page(alone(puzzle), **options)
    press(page, "Pencil")
    return page


def expect_marks(page, *marks):
    expect(page.locator(".rough")).to_have_count(0)
    eventually(lambda: marks_on(page), sorted(marks))


@pytest.mark.parametrize(
    ("draw", "motion"),
    [(by_finger, "no-preference"), (by_mouse, "reduce"), (by_keyboard, "reduce")],
)
def test_a_hiroimono_is_solved_from_the_middle_outwards(open_page, draw, motion):
    page = with_pencil(open_page, HIROIMONO, phone=draw is by_finger, reduced_motion=motion)
    links = list(pairwise(solve(HIROIMONO).route))
    for link in sorted(links, key=lambda link: abs(links.index(link) - len(links) / 2)):
        draw(page, *link)
    expect_marks(page, *(str(Mark.on_pair("link", link)) for link in links))
    expect(page.locator("#run-links")).to_be_in_viewport()
    page.get_by_role("button", name="Run it").press("Enter")
    expect(page.locator("#finish")).to_be_visible()
    expect(page.locator("#total")).not_to_contain_text("help")
    expect(page.locator("#total")).not_to_have_text("0:00.0")


def test_undo_and_redo_go_through_marks_and_jumps_in_order(open_page):
    page = with_pencil(open_page, HOOK)
    tap(page, (0, 2), (1, 2))
    press(page, "Pencil")
    jump(page, ["right"])
    press(page, "Pencil")
    tap(page, (1, 2), (0, 2), (0, 2), (1, 2))
    link, cross = "link 1,3 2,3", "cross 1,3 2,3"
    states = [([], 0), ([link], 0), ([link], 1), ([cross], 1), ([], 1)]
    for button, expected in ("Undo", states[-2::-1]), ("Redo", states[1:]):
        for marks, sunk in expected:
            press(page, button)
            expect_marks(page, *marks)
            expect(page.locator(".sunk")).to_have_count(sunk)
    expect(page.locator("#redo")).to_be_hidden()


def test_restart_takes_back_the_jumps_and_then_the_marks(open_page):
    page = open_page(alone(HOOK))
    jump(page, ["right"])
    press(page, "Pencil")
    tap(page, (0, 2), (1, 2))
    presses = [("Restart", 1, 0), ("Redo", 1, 1), ("Undo", 0, 1), ("Redo", 1, 1)]
    presses += [("Restart", 1, 0), ("Restart", 0, 0), ("Undo", 1, 0)]
    for button, marks, sunk in presses:
        press(page, button)
        expect(page.locator("[data-mark]")).to_have_count(marks)
        expect(page.locator(".sunk")).to_have_count(sunk)


def test_marks_outlast_a_reload_a_second_window_and_a_change_of_language(open_page):
    page = with_pencil(open_page, BLOCK)
    tap(page, (0, 0), (1, 1))
    expect(page.locator("#message")).to_contain_text("one row or column")
    tap(page, (0, 0), (0, 1))
    second = open_page(alone(BLOCK), beside=page)
    press(second, "Pencil")
    tap(second, (1, 0), (1, 2))
    expect_marks(page, "link 1,1 1,2", "link 2,1 2,3")
    page.get_by_role("link", name="Español").click()
    expect(page.locator("#undo")).to_have_text("Deshacer")
    expect_marks(page, "link 1,1 1,2", "link 2,1 2,3")
    press(page, "Deshacer")
    page.reload()
    expect_marks(page, "link 1,1 1,2")
    expect(page.locator("#pencil")).to_have_attribute("aria-pressed", "true")


def test_a_drag_round_a_corner_links_each_stone_that_it_traces(open_page):
    page = with_pencil(open_page, BLOCK)
    page.mouse.move(**middle(page, 0, 0))
    page.mouse.down()
    for stone in (0, 1), (0, 2), (1, 2), (1, 1), (1, 2):
        page.mouse.move(**middle(page, *stone))
    page.mouse.up()
    expect_marks(page, "link 1,1 1,2", "link 1,2 1,3", "link 1,3 2,3")


def test_links_that_cannot_be_run_show_the_stone_that_is_jumped_too_soon(open_page):
    page = with_pencil(open_page, Puzzle(BLOCK.rows, (1, 0)))
    for link in pairwise([(1, 0), (0, 0), (0, 2), (1, 2), (1, 1), (0, 1)]):
        drag(page, *link)
    expect(page.locator("#message")).to_contain_text("too soon")
    expect(page.locator("#message")).to_contain_text("Row 1, column 2")
    expect(page.locator(".at-fault")).to_have_count(1)
    expect(page.locator("#run-links")).to_be_hidden()


def test_a_hint_points_to_a_wrong_mark_and_offers_to_rub_it_out(open_page):
    page = with_pencil(open_page, HOOK, phone=True)
    tap(page, (0, 0), (0, 2), (0, 2), (1, 2))
    press(page, "Hint")
    expect(page.locator("[data-mark].wrong")).to_have_attribute("data-stones", "1,1 1,3")
    press(page, "Hint")
    expect(page.locator("#reasons")).to_contain_text("Suppose the red mark were right.")
    press(page, "Rub it out")
    expect_marks(page, "link 1,3 2,3")
    _, marks = take_hint(page)
    assert "link 1,1 1,2" in marks


def test_try_it_brings_the_hints_along(open_page):
    page = open_page(link_to(HIROIMONO))
    for _ in range(3):
        _, marks = take_hint(page)
    links = [mark for mark in marks if mark.startswith("link")]
    assert links
    page.get_by_role("link", name="Try it").click()
    expect(page.locator("#pencil")).to_be_visible()
    eventually(lambda: [mark for mark in marks_on(page) if mark.startswith("link")], links)
    expect(page.locator("#helped")).to_be_visible()


def test_how_it_works_gives_the_rules_and_asks_before_it_costs_a_clean_run(open_page):
    page = open_page(alone(HOOK))
    page.get_by_role("link", name="How it works").click()
    expect(page.get_by_role("dialog")).to_contain_text("along its row or column to the nearest")
    jump(page, ["right"])
    press(page, "Back to the game")
    jump(page, ["right"])
    expect(page.locator(".sunk")).to_have_count(1)
    expect(page.locator("#helped")).to_be_hidden()

    page.get_by_role("link", name="How it works").click()
    page.get_by_role("link", name="Watch the search").click()
    expect(page.locator("#listing")).to_be_visible()
    go_back(page)
    expect(page.locator("#helped")).to_be_visible()


def test_damaged_marks_are_refused_by_name_and_the_run_is_kept(open_page):
    sketch = {"marks": ["link 2,3 1,3", "link 9,1 9,2"], "strokes": [None, {"added": 3}]}
    run = {"id": alone(HOOK).split("?")[1], "times": [], "elapsed": 5, "route": [[0, 0], [0, 1]]}
    stored = json.dumps({"runs": [run | {"sketch": sketch}]})
    page = open_page(alone(HOOK), script=f"localStorage['kaeru.play.v1'] = {json.dumps(stored)}")
    expect(page.locator("#message")).to_contain_text("link 9,1 9,2")
    expect_marks(page, "link 1,3 2,3")
    expect(page.locator(".sunk")).to_have_count(1)


def test_undo_of_rubbing_out_displaces_what_a_hint_has_marked_since(open_page):
    page = with_pencil(open_page, HOOK)
    tap(page, (0, 0), (0, 1), (0, 0), (0, 1))
    press(page, "Hint")
    press(page, "Rub it out")
    eventually(lambda: "link 1,1 1,2" in take_hint(page)[1])
    press(page, "Undo")
    eventually(lambda: [mark for mark in marks_on(page) if "1,1 1,2" in mark], ["cross 1,1 1,2"])


def test_run_it_comes_although_the_server_failed_at_first(open_page):
    page = with_pencil(open_page, Puzzle(["##"]))
    expect(page.locator("#message")).to_contain_text("Tap two stones")
    page.route("**/play/drawing", lambda route: route.fulfill(status=503), times=1)
    tap(page, (0, 0), (0, 1))
    expect(page.locator("#toast")).to_contain_text("Try again")
    expect(page.locator("[data-mark=link]")).to_have_count(1)
    expect(page.locator("#run-links")).to_be_visible()
