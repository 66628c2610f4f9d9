"""Making a board unique, and printing a sheet."""

from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from kaeru.solver import Puzzle
from tests.browser.hands import (
    eventually,
    expect_in_address,
    expect_ticks,
    press,
)
from tests.helpers import link_to

LETTER_A = Puzzle(["..#..", ".#.#.", "#...#", "#####", "#...#", "#...#"])
SHAPE = Puzzle([".....", ".###.", ".#.#.", ".###.", "....."])


def bottom_of(locator):
    box = locator.bounding_box()
    return box["y"] + box["height"]


def test_changes_are_shown_then_applied_as_one_step(open_page):
    page = open_page(link_to(LETTER_A, solve=1))
    page.get_by_role("link", name="Make it unique").click()
    expect(page.locator("#headline")).to_contain_text("one route")
    expect(page.locator("#proposed-frog")).to_be_visible()
    expect_ticks(page, LETTER_A.stones)
    page.get_by_role("link", name="Apply").click()
    expect(page.locator("#answer")).to_contain_text("This is the only route")
    frog_fields = [page.locator(f"#{name}") for name in ("row", "col", "dir")]
    for field in frog_fields:
        expect(field).not_to_have_value("")
    press(page, "Undo")
    expect_in_address(page, LETTER_A)
    for field in frog_fields:
        expect(field).to_have_value("")


@pytest.mark.parametrize(("paper", "kind"), [("A4", "hiroimono"), ("Letter", "levels")])
def test_twelve_puzzles_and_their_answers_are_three_pages(open_page, paper, kind):
    page = open_page("/sheet")
    page.get_by_label("Title").fill("The puzzles of the week " * 3)
    page.locator("#kind").select_option(kind)
    press(page, "Make a new sheet")
    expect(page.locator("figure")).to_have_count(24, timeout=120_000)
    pages = [sheet.extract_text() for sheet in PdfReader(BytesIO(page.pdf(format=paper))).pages]
    assert ["answers" in text for text in pages] == [False, False, True]
    assert "Make a new sheet" not in pages[0]


def test_on_a_phone_apply_is_in_view_with_the_changes(open_page):
    page = open_page(link_to(SHAPE, solve=1), phone=True)
    page.get_by_role("link", name="Make it unique").tap()
    for part in page.get_by_role("link", name="Apply"), page.locator("#board"):
        expect(part).to_be_in_viewport(ratio=0.99)
    apply, bar = page.get_by_role("link", name="Apply"), page.locator("#solve")
    eventually(lambda: bottom_of(apply) < bar.bounding_box()["y"])


def test_a_sheet_has_the_title_that_its_field_shows(open_page):
    page = open_page("/sheet?boards=3-2-gg&title=Old")
    page.get_by_label("Title").fill("<New>")
    expect(page.locator(".leaf h2")).to_have_text(["<New>", "<New>: answers"])
    page.goto(page.locator("#sheet-link").input_value())
    expect(page.get_by_label("Title")).to_have_value("<New>")


@pytest.mark.parametrize("scripts", [True, False])
def test_enter_keeps_a_sheet_for_a_title_and_makes_one_for_a_setting(open_page, scripts):
    page = open_page("/sheet?boards=3-2-gg_2-1-0&level=rising", java_script_enabled=scripts)
    for label, typed in ("Title", "New"), ("Puzzles", "1"):
        expect(page.locator("[name=boards]")).to_have_value("3-2-gg_2-1-0")
        page.get_by_label(label, exact=True).fill(typed)
        with page.expect_navigation():
            page.keyboard.press("Enter")
    expect(page.locator(".leaf h2")).to_have_text(["New", "New: answers"])
    expect(page.locator("figure")).to_have_count(2)
    expect(page.get_by_label("Difficulty")).to_have_value("rising")
