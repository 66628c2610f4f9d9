"""Solve and Hint mean the board in the paste box. tests/web/editor has the same with no script."""

from playwright.sync_api import expect

from kaeru.solver import Puzzle, solve
from kaeru.web.editor.examples import FIRST_EXAMPLE
from tests.browser.hands import cell, expect_in_address, expect_moves, paste, press, unfold
from tests.helpers import LEVEL, link_to

HOOK = Puzzle(["##", ".#"], (0, 0), "right")


def test_typed_text_is_refused_with_a_reason_or_loaded_once_and_answered(open_page):
    page = open_page(link_to(LEVEL))
    unfold(page, "New board")
    box = page.locator("#text")
    box.fill("###\n#?#")
    press(page, "Solve")
    expect(page.locator("#text-error")).to_contain_text("Line 2, column 2")
    expect(box).to_have_value("###\n#?#")
    expect_in_address(page, LEVEL)
    assert "solve" not in page.evaluate("location.search")

    box.fill("My level\n>#\n.#")
    press(page, "Hint")
    expect(page.locator("#headline")).to_have_text("Hint 1")
    expect(page.locator("#verdict")).to_contain_text("Line 1 was left out")
    expect_in_address(page, HOOK)

    cell(page, 1, 0).click()
    press(page, "Solve")
    expect_moves(page, "RDL")


def test_a_stray_paste_on_the_page_holds_up_nothing_until_it_is_corrected(open_page):
    page = open_page(link_to(LEVEL))
    paste(page, "###\n#?#")
    expect(page.locator("#text-error")).to_contain_text("Line 2, column 2")
    press(page, "Solve")
    expect_moves(page, solve(LEVEL).moves)
    page.locator("#text").fill(">#\n.#")
    press(page, "Solve")
    expect_moves(page, "RD")


def test_typed_text_outlasts_an_example_and_does_not_replace_it(open_page):
    page = open_page(link_to(LEVEL))
    unfold(page, "New board")
    page.locator("#text").fill(">#\n.#")
    page.locator(".examples a").first.click()
    expect_in_address(page, FIRST_EXAMPLE)
    press(page, "Solve")
    expect_moves(page, solve(FIRST_EXAMPLE).moves)
    expect(page.locator("#text")).to_have_value(">#\n.#")
