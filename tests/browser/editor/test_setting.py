"""Setting a puzzle: draw a shape, see where its routes part, and make it unique."""

from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from kaeru.solver import Puzzle, solve
from kaeru.solver.formats import read_query
from tests.browser.hands import cell, expect_in_address, expect_ticks, press
from tests.helpers import link_to, plain_routes

PLENTY_OF_SECONDS = 30


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def proposed(page):
    """The puzzle that Apply leads to."""
    address = page.get_by_role("link", name="Apply").get_attribute("href")
    return read_query(dict(parse_qsl(urlsplit(address).query)))


def test_a_column_is_drawn_and_becomes_a_puzzle_with_one_route(open_page):
    column = Puzzle(["#"] * 5)
    page = open_page(link_to(Puzzle(["."] * 5), time=PLENTY_OF_SECONDS), phone=True)
    for count, stone in enumerate(column.stones, 1):
        cell(page, *stone).tap()
        expect(page.locator("#stone-count")).to_have_text(str(count))
    expect(page.locator("#stone-count")).to_be_in_viewport(ratio=1)

    press(page, "Solve")
    expect(page.locator("#moves")).to_be_visible()
    expect(page.locator(".fork")).to_have_count(0)

    follow(page, "Make it unique")
    expect(page.locator("#headline")).to_have_text("Placing the frog leaves one route")
    expect(page.locator(".fork")).to_be_visible()
    expect(page.locator("[aria-description*='Routes part here']")).to_have_count(1)
    first = proposed(page)
    follow(page, "Try another")
    page.locator("#try-another[href*='unique=3']").wait_for()
    second = proposed(page)
    assert second != first
    assert len(plain_routes(second)) == 1
    expect(page.locator("#verdict .badge")).to_have_text(solve(second, why=True).grade.title())
    expect(page.locator(".to-add")).to_be_visible()
    expect(page.locator("#grown .board")).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#frame")).to_be_hidden()
    expect_ticks(page, column.stones)

    follow(page, "Apply")
    expect(page.locator("#answer")).to_contain_text("This is the only route")
    expect_ticks(page, second.stones)
    expect(page.locator("#stone-count")).to_have_text(str(len(second.stones)))
    expect(page.locator(".fork")).to_have_count(0)
    press(page, "Undo")
    expect_in_address(page, column)
    expect(page.locator("#grown .board")).to_be_visible()
    press(page, "Edit")
    expect(cell(page, 0, 0)).to_be_visible()
