"""From a screenshot to the route, and screenshots of our own pages."""

from base64 import b64encode

import pytest
from PIL import ImageDraw
from playwright.sync_api import expect

from kaeru.solver import Fix, Puzzle, read_with_notes, solve
from kaeru.solver.puzzle import draw_rows
from kaeru.solver.rules import directions
from testkit.drawn import Style, draw, saved, squeezed
from tests.browser.hands import (
    cell,
    expect_in_address,
    expect_moves,
    expect_ticks,
    press,
    unfold,
)
from tests.helpers import LEVEL, STRANDED, link_to

SHOT = saved(draw(LEVEL, Style()))


def paste_picture(page, data, text=None):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate(
        """([data, text]) => {
            const bytes = Uint8Array.from(atob(data), (char) => char.charCodeAt(0));
            const parts = { "image/png": new Blob([bytes], { type: "image/png" }) };
            if (text) parts["text/plain"] = new Blob([text], { type: "text/plain" });
            return navigator.clipboard.write([new ClipboardItem(parts)]);
        }""",
        [b64encode(data).decode(), text],
    )
    page.keyboard.press("ControlOrMeta+v")


def test_paste_compare_solve_dismiss_and_undo(open_page):
    page = open_page(link_to(STRANDED))
    paste_picture(page, SHOT)
    expect(page.locator("#view")).to_be_in_viewport()
    expect_in_address(page, LEVEL)
    expect(page.locator("#headline")).to_have_count(0)
    press(page, "Solve")
    expect_moves(page, solve(LEVEL).moves)
    expect(page.get_by_text("Each stone has a ring")).to_be_hidden()
    page.get_by_role("link", name="Dismiss").click()
    expect(page.locator("#view")).to_be_hidden()
    press(page, "Undo")
    expect_in_address(page, STRANDED)


def test_an_example_takes_the_picture_away(open_page):
    page = open_page()
    paste_picture(page, SHOT)
    expect(page.locator("#view")).to_be_visible()
    unfold(page, "New board")
    page.get_by_role("link", name="Hard").click()
    expect(page.locator("#view")).to_be_hidden()


def test_the_picture_goes_and_comes_back_with_its_board(open_page):
    page = open_page()
    paste_picture(page, SHOT)
    for button, shown in ("Undo", False), ("Redo", True):
        expect(page.locator("#view")).to_be_visible(visible=not shown)
        press(page, button)
        expect(page.locator("#view")).to_be_visible(visible=shown)


def test_a_doubt_stays_marked_while_the_board_is_mended(open_page):
    image = draw(LEVEL, Style())
    ImageDraw.Draw(image).rectangle([122, 120, 143, 158], Style().water)
    page = open_page()
    paste_picture(page, saved(image))
    expect(cell(page, 1, 2)).to_have_class("doubted")
    cell(page, 1, 2).check()
    press(page, "Solve")
    expect_moves(page, solve(LEVEL).moves)
    expect(page.locator(".doubted")).to_have_count(1)


def test_a_tap_on_the_picture_mends_a_cell_and_undo_takes_that_back(open_page):
    page = open_page(phone=True)
    paste_picture(page, SHOT)
    expect(page.locator("#view")).to_be_visible()
    view = page.locator("#view").bounding_box()
    page.touchscreen.tap(view["x"] + view["width"] * 3 / 16, view["y"] + view["height"] / 16)
    expect_ticks(page, ((0, 1), *LEVEL.stones))
    press(page, "Undo")
    expect_in_address(page, LEVEL)
    expect(page.locator("#view")).to_be_visible()


@pytest.mark.parametrize(("text", "stones"), [("x\tx\r\n\tx\r\n", 3), ("shot.png", 10)])
def test_cells_are_read_as_text_but_the_name_of_a_file_is_not(open_page, text, stones):
    page = open_page()
    paste_picture(page, SHOT, text)
    expect(page.locator("#cells :checked")).to_have_count(stones)


def test_a_picture_through_the_plain_form(open_page, tmp_path):
    (tmp_path / "shot.png").write_bytes(SHOT)
    page = open_page(java_script_enabled=False)
    unfold(page, "New board")
    page.get_by_label("choose a file").set_input_files(tmp_path / "shot.png")
    press(page, "Load board")
    expect(page.locator("#view")).to_be_visible()
    expect_ticks(page, LEVEL.stones)
    press(page, "Solve")
    expect_moves(page, solve(LEVEL).moves)


def read_back(page):
    reading = read_with_notes(page.screenshot(animations="disabled"))
    assert not reading.doubts
    return squeezed(reading.puzzle)


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("phone", [True, False])
def test_our_own_pages_read_back(open_page, theme, phone):
    look = {"phone": phone, "color_scheme": theme, "device_scale_factor": 2 if phone else 1}
    for puzzle, asked in [
        (LEVEL, {}),
        (LEVEL, {"solve": 1}),
        (Fix("facing", LEVEL.facing.opposite).apply(LEVEL), {}),
        (Puzzle(LEVEL.rows, LEVEL.start), {}),
    ]:
        assert read_back(open_page(link_to(puzzle, **asked), **look)) == squeezed(puzzle)

    page, route = open_page("/play" + link_to(LEVEL)[1:], **look), solve(LEVEL).route
    for way in (ways := directions(route)[:4]):
        page.keyboard.press(f"Arrow{way.title()}")
    assert read_back(page) == squeezed(Puzzle(draw_rows(8, 8, route[4:]), route[4], ways[-1]))
