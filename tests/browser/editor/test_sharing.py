"""A shared link, and its puzzle's way through the pages."""

import re

import pytest
from playwright.sync_api import expect

from kaeru.solver import Puzzle, solve
from tests.browser.hands import (
    cell,
    eventually,
    expect_in_address,
    expect_ticks,
    go_back,
    in_address,
    press,
    start_editing,
    touch,
    unfold,
)
from tests.helpers import LEVEL, link_to


def go(page, name):
    with page.expect_navigation():
        page.get_by_role("link", name=name, exact=True).click()


def test_a_newcomer_on_a_phone_tries_a_link_wins_and_goes_on(open_page):
    page, route = open_page(link_to(LEVEL), phone=True), solve(LEVEL).route
    for part in "#board", "#goal p", "#goal a":
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    go(page, "Try it")
    expect(page.locator("#level")).to_have_text("10 stones")
    expect(page.locator("#message")).to_contain_text("Tap a stone, or swipe")
    for stone in route[1:]:
        cell(page, *stone).tap()
    for part in "#finished", "#board":
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    for stone, number in zip(route[1:], "123456789", strict=True):
        expect(cell(page, *stone)).to_have_text(number)
    for name in "Solver", "How it works", "Game", "Solver":
        go(page, name)
        expect_in_address(page, LEVEL)


@pytest.mark.parametrize("gesture", ["stone", "water", "frog", "swipe"])
def test_a_touch_on_a_shared_board_leads_to_playing_that_very_puzzle(open_page, gesture):
    page = open_page(link_to(LEVEL), phone=True)
    stone = solve(LEVEL).route[1]
    if gesture == "swipe":
        touch(page, (LEVEL.start, stone))
    else:
        cell(page, *{"stone": stone, "water": (0, 0), "frog": LEVEL.start}[gesture]).tap()
    expect(page.locator("#toast")).to_contain_text("Try it")
    message, button = (page.locator(part).bounding_box() for part in ("#toast", "#try-it"))
    assert message["y"] + message["height"] < button["y"]
    expect_ticks(page, LEVEL.stones)
    go(page, "Try it")
    expect_in_address(page, LEVEL)


def test_a_shared_board_is_locked_until_edit_and_never_again(open_page):
    page = open_page(link_to(LEVEL))
    page.reload()
    cell(page, 0, 0).click()
    expect_ticks(page, LEVEL.stones)
    press(page, "Edit")
    page.reload()
    cell(page, 0, 0).click()
    expect_ticks(page, ((0, 0), *LEVEL.stones))
    go(page, "Try it")
    go(page, "Solver")
    cell(page, 0, 1).click()
    expect_ticks(page, ((0, 0), (0, 1), *LEVEL.stones))
    go(page, "Try it")
    go_back(page)
    page.get_by_role("checkbox", name="Row 1, column 3", exact=True).click()
    expect_ticks(page, ((0, 0), (0, 1), (0, 2), *LEVEL.stones))


def test_no_key_or_tool_changes_a_locked_board(open_page):
    page = open_page(link_to(LEVEL))
    unfold(page, "New board")
    page.get_by_label("Rows", exact=True).fill("9")
    for key in "Delete", "f", "Space":
        cell(page, 0, 0).press(key)
        expect(page.locator("#toast")).to_contain_text("press “Edit”")
    for name in "Place frog", "Take the frog off", "Clear", "Add", "Remove", "Resize":
        press(page, name)
        expect(page.locator("#toast")).to_contain_text("press “Edit”")
    expect_in_address(page, LEVEL)
    page.get_by_label("Start row").fill("5")
    expect_in_address(page, Puzzle(LEVEL.rows, (4, 3), LEVEL.facing))


def test_a_star_asks_about_the_shared_puzzle_and_leaves_it_as_it_is(open_page, address):
    link = "/?board=goishi/6/5/gds5bh"
    page = open_page(f"{link}&starts=1")
    cell(page, 0, 5).click()
    expect(page.locator("#answer")).to_contain_text("route 1 of 1 from this start")
    expect(page.locator("#board-link")).to_have_value(address + link)
    star = "from_row=1&from_col=6"
    expect(page.locator("#answer-link")).to_have_value(f"{address}{link}&solve=1&{star}")
    page.locator("#cells input:not(:checked)").first.click()
    expect(page.locator("#toast")).to_contain_text("Try it")
    press(page, "Hint")
    expect(page).to_have_url(f"{address}{link}&deduce=1&{star}")
    press(page, "Solve")
    expect(page).to_have_url(f"{address}{link}&solve=1&{star}")


def test_a_shared_answer_outlasts_a_tap_on_the_water(open_page):
    page = open_page(link_to(LEVEL, solve=1), phone=True)
    cell(page, 0, 0).tap()
    expect(page.locator("#toast")).to_contain_text("Try it")
    expect(page.locator("#headline")).to_be_visible()
    expect_ticks(page, LEVEL.stones)


def test_an_edited_puzzle_goes_to_the_sheet_and_back(open_page):
    page = start_editing(open_page(link_to(LEVEL)))
    cell(page, 0, 0).check()
    eventually(lambda: (0, 0) in in_address(page).stones)
    edited = in_address(page)
    unfold(page, "Share and print")
    go(page, "A sheet of puzzles")
    expect(page.locator("figure").first.locator(".stone")).to_have_count(11)
    go(page, "Solver")
    expect_in_address(page, edited)
    press(page, "Clear")
    expect(page.locator("#goal")).to_be_hidden()
    go(page, "Game")
    expect(page.locator("#level")).to_have_text("Level 1 of 10")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_board_looks_the_same_on_every_page(open_page, theme):
    look = """() => [".pond", ".cells :is(:checked, .stone)"].map(
        (part) => getComputedStyle(document.querySelector(part)).backgroundImage)"""
    paths = (path + link_to(LEVEL)[1:] for path in ("/", "/play", "/watch", "/sheet"))
    first, *others = (open_page(path, color_scheme=theme).evaluate(look) for path in paths)
    assert others == [first] * 3


def test_copying_says_what_was_copied(open_page):
    page = open_page(link_to(LEVEL))
    press(page, "Copy link")
    expect(page.locator("#toast")).to_have_text("Copied: Link to the board")
    go(page, "Try it")
    press(page, "Share")
    expect(page.locator("#toast")).to_have_text(re.compile("Copied: Challenge link"))
