"""Undo takes back a change to the puzzle. The hints taken stay with the puzzle that they are on."""

import json

import pytest
from playwright.sync_api import expect

from kaeru.solver import Puzzle, generate_puzzles
from tests.browser.hands import (
    cell,
    eventually,
    expect_in_address,
    go_back,
    marks_on,
    press,
    start_editing,
    unfold,
)
from tests.helpers import LEVEL, link_to, released

[HIROIMONO] = generate_puzzles(seed=3, grade="hard")


def expect_hint(page, number):
    expect(page.locator("#headline")).to_have_text(f"Hint {number}")


def reload(page):
    page.reload()
    expect(page.locator("#undo")).to_have_attribute("aria-disabled", "false")  # scripts have run


def with_storage(key, value):
    """A script that stores a value before the first page opens."""
    return f"sessionStorage[{key!r}] ??= {json.dumps(json.dumps(value))}"


@pytest.mark.parametrize("reloads", [False, True])
def test_undo_after_edit_names_the_stone_that_it_takes_and_loses_no_hint(open_page, reloads):
    page = start_editing(open_page(link_to(Puzzle(["###", "##."], (0, 0)))))
    cell(page, 1, 2).click()
    for _ in range(2):
        press(page, "Hint")
    expect_hint(page, 2)
    press(page, "Edit")
    if reloads:
        reload(page)
    press(page, "Undo")
    expect(cell(page, 1, 2)).not_to_be_checked()
    expect(page.locator("#toast")).to_have_text(
        "Undo took away the stone at row 2, column 3. "
        "Redo returns to the board that has your hints."
    )
    expect(page.locator("#resume")).to_be_hidden()
    press(page, "Redo")
    expect_hint(page, 2)


def test_undo_says_what_it_took_back(open_page):
    page = start_editing(open_page(link_to(Puzzle(["#"] * 5), time=30)))
    press(page, "Clear")
    press(page, "Undo")
    expect(page.locator("#toast")).to_have_text("Undo brought back the earlier board.")
    cell(page, 0, 0).press("f")
    press(page, "Undo")
    expect(page.locator("#toast")).to_have_text("Undo took back the last change to the frog.")
    cell(page, 4, 0).click()
    press(page, "Solve")
    page.get_by_role("link", name="Make it unique").click()
    page.get_by_role("link", name="Try another").click()
    another = page.locator("#try-another[href*='unique=3']")
    expect(another).to_be_visible()
    press(page, "Undo")
    expect(page.locator("#toast")).to_have_text(
        "Undo put back the stone at row 5, column 1. "
        "Redo returns to the board that has your answer."
    )
    press(page, "Redo")
    expect(another).to_be_visible()


def solve_it(page):
    press(page, "Solve")
    expect(page.locator("#moves")).to_be_visible()


def solve_and_reload(page):
    solve_it(page)
    page.reload()


def solve_edit_and_go_back(page):
    solve_it(page)
    press(page, "Edit")
    go_back(page)
    expect(page.locator("#moves")).to_be_visible()


def print_the_answer(page):
    unfold(page, "Share and print")
    press(page, "Print with the answer")
    expect(page.locator("#moves")).to_be_visible()


def tick_and_untick(page):
    press(page, "Edit")
    water = page.locator("#cells input:not(:checked)").first.element_handle()
    for _ in range(2):
        water.click()


def test_hint_goes_on_from_where_it_was(open_page):
    page = open_page(link_to(HIROIMONO, deduce=5), script="print = () => {}")
    detours = solve_it, solve_and_reload, solve_edit_and_go_back, print_the_answer, tick_and_untick
    for number, detour in enumerate(detours, 6):
        detour(page)
        press(page, "Hint")
        expect_hint(page, number)
        expect(page.locator("#resume")).to_be_hidden()


def test_hints_that_are_put_aside_come_back_and_go_into_the_game(open_page):
    def links():
        return [mark for mark in marks_on(page) if mark.startswith("link")]

    page = open_page(link_to(HIROIMONO, deduce=3), phone=True)
    taken = links()
    assert taken
    solve_it(page)
    press(page, "Edit")
    expect(page.locator("#resume")).to_be_in_viewport(ratio=1)
    press(page, "Back to your hints")
    expect_hint(page, 3)
    press(page, "Edit")
    expect(page.locator("#undo")).to_have_attribute("aria-disabled", "true")
    page.reload()
    expect(page.locator("#resume")).to_be_visible()
    page.get_by_role("link", name="Try it").click()
    expect(page.locator("#pencil")).to_be_visible()
    eventually(links, taken)


@pytest.mark.parametrize("case", released("undo"))
def test_the_undo_history_of_every_release_opens_with_its_hints(open_page, case):
    page = open_page(script=with_storage(case["key"], case["value"]))
    reload(page)  # by now it is stored as this release stores it
    steps = [json.loads(text) for text in (*case["value"]["past"], case["value"]["present"])]
    boards = ["".join(step["rows"]) for step in reversed(steps)]
    for number, board in enumerate(board for board in boards if "#" in board):
        press(page, "Undo")
        expect(page.locator("#cells :checked")).to_have_count(board.count("#"))
        if number == 0:
            expect_in_address(page, Puzzle(case["rows"], case["start"], case["facing"]))
    if steps[0].get("asked") or steps[0].get("answered"):
        expect_hint(page, 2)
        solve_it(page)
        press(page, "Hint")
        expect_hint(page, 3)


@pytest.mark.parametrize("case", released("tabs"))
def test_a_tab_of_any_release_keeps_its_picture_and_its_hints(open_page, case):
    script = ";".join(with_storage(key, value) for key, value in case["storage"].items())
    page = open_page(case["link"], script=script)
    expect(page.locator("#cells :checked")).to_have_count(case["stones"])
    expect(page.locator("#underlay")).to_be_visible()
    expect(page.get_by_text("This looks like a photo").first).to_be_visible()
    press(page, "Back to your hints")
    expect_hint(page, case["hints"])


def test_damaged_storage_is_ignored(open_page):
    keys = "kaeru.undo.v1", "kaeru.asked.v1", "kaeru.pictures.v1"
    page = open_page(link_to(LEVEL), script=";".join(with_storage(key, [[7]]) for key in keys))
    press(page, "Hint")
    expect_hint(page, 1)
