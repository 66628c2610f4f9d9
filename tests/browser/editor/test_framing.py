"""Dragging a frame round one board in a picture."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import ExifTags, Image
from playwright.sync_api import expect

from kaeru.solver import read_puzzle
from kaeru.solver.formats import MAX_PICTURE_BYTES
from testkit.drawn import Style, draw, saved, squeezed
from tests.browser.hands import eventually, expect_in_address, in_address, press
from tests.helpers import LEVEL, STRANDED, link_to

OTHER = read_puzzle("""
    >###.
    .#.##
    .####
""")
# Two opposite corners, as fractions of the width and the height of `two_boards()`.
AROUND_LEVEL = (0.06, 0.08), (0.45, 0.92)
AROUND_OTHER = (0.94, 0.75), (0.6, 0.15)


def two_boards():
    image = Image.new("RGB", (1100, 520), "white")
    image.paste(draw(LEVEL, Style()), (60, 40))
    image.paste(draw(OTHER, Style()), (720, 120))
    return image


def choose(page, data):
    page.locator("#file").set_input_files({"name": "shot", "mimeType": "", "buffer": data})


def open_dialog(page):
    press(page, "Frame the board")
    expect(page.get_by_role("dialog")).to_be_visible()


def drag_over(page, source, target, *, finger=False):
    """Drags between two points, which are fractions of the picture's width and height."""
    box = page.locator("#framing canvas").bounding_box()
    start, end = (
        {"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]}
        for x, y in (source, target)
    )
    if finger:
        session = page.context.new_cdp_session(page)
        middle = {axis: (start[axis] + end[axis]) / 2 for axis in "xy"}
        for kind, points in ("Start", [start]), ("Move", [middle]), ("Move", [end]), ("End", []):
            event = {"type": f"touch{kind}", "touchPoints": points}
            session.send("Input.dispatchTouchEvent", event)
    else:
        page.mouse.move(**start)
        page.mouse.down()
        page.mouse.move(**end, steps=2)
        page.mouse.up()


def expect_frame(page, *edges):
    """Waits for the frame's left, top, right and bottom to be at these fractions of the picture."""

    def drawn_edges():
        picture = page.locator("#framing canvas").bounding_box()
        frame = page.locator("#framed").bounding_box()
        left = (frame["x"] - picture["x"]) / picture["width"]
        top = (frame["y"] - picture["y"]) / picture["height"]
        right = left + frame["width"] / picture["width"]
        return left, top, right, top + frame["height"] / picture["height"]

    eventually(drawn_edges, pytest.approx(edges, abs=0.005))


def expect_board(page, puzzle):
    eventually(lambda: squeezed(in_address(page)), squeezed(puzzle))


@pytest.mark.parametrize("phone", [False, True])
def test_each_board_of_a_picture_is_framed_and_read(open_page, phone):
    page = open_page(link_to(STRANDED), phone=phone)
    choose(page, saved(two_boards()))
    for corners, puzzle in (AROUND_OTHER, OTHER), (AROUND_LEVEL, LEVEL):
        open_dialog(page)
        expect_frame(page, 0, 0, 1, 1)
        drag_over(page, *corners, finger=phone)
        expect(page.get_by_role("button", name="Read this part")).to_be_in_viewport(ratio=1)
        press(page, "Read this part")
        expect_board(page, puzzle)
        expect(page.locator("#view")).to_be_visible()


def test_a_frame_is_moved_and_resized_within_the_picture(open_page):
    page = open_page()
    choose(page, saved(two_boards()))
    open_dialog(page)
    for source, target, edges in [
        ((0.2, 0.2), (0.5, 0.6), (0.2, 0.2, 0.5, 0.6)),  # drawn
        ((0.8, 0.8), (0.8, 0.8), (0.2, 0.2, 0.5, 0.6)),  # a click changes nothing
        ((0.4, 0.4), (0.1, 0.5), (0, 0.3, 0.3, 0.7)),  # moved, as far as the edge
        ((0.3, 0.7), (0.6, 1.05), (0, 0.3, 0.6, 1)),  # resized, as far as the edge
    ]:
        drag_over(page, source, target)
        expect_frame(page, *edges)


def test_framing_by_keyboard(open_page):
    page = open_page()
    choose(page, saved(two_boards()))
    page.get_by_role("button", name="Frame the board").press("Enter")
    expect(page.get_by_label("Top left corner")).to_be_focused()
    for key in [*["Shift+ArrowRight"] * 6, "ArrowDown", "Tab", "Shift+ArrowUp"]:
        page.keyboard.press(key)
    expect_frame(page, 0.6, 0.01, 1, 0.9)
    page.keyboard.press("Enter")
    expect_board(page, OTHER)


def test_escape_cancels_and_no_key_reaches_the_page_behind(open_page):
    page = open_page(link_to(STRANDED))
    choose(page, saved(draw(LEVEL, Style())))
    open_dialog(page)
    found = Axe().run(page)
    assert found.violations_count == 0, found.generate_report()
    drag_over(page, (0.2, 0.2), (0.5, 0.6))
    page.keyboard.press("ControlOrMeta+z")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect_in_address(page, LEVEL)
    expect(page.locator("#view")).to_be_visible()


def test_a_photo_is_framed_the_way_up_that_it_was_taken(open_page, tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6  # to be turned clockwise
    two_boards().rotate(90, expand=True).save(tmp_path / "photo.jpg", exif=exif, quality=95)
    page = open_page()
    choose(page, (tmp_path / "photo.jpg").read_bytes())
    open_dialog(page)
    drag_over(page, *AROUND_OTHER)
    press(page, "Read this part")
    expect_board(page, OTHER)


@pytest.mark.parametrize("reason", ["too large", "pixels"])
def test_a_picture_past_a_limit_can_be_framed(open_page, tmp_path, reason):
    if reason == "pixels":
        data = saved(two_boards().resize((7400, 3500)), "WEBP", method=0)
    else:
        data = saved(two_boards()) + bytes(MAX_PICTURE_BYTES)
    (tmp_path / "shot.png").write_bytes(data)
    page = open_page(link_to(STRANDED), phone=True)
    page.locator("#file").set_input_files(tmp_path / "shot.png")
    expect(page.locator(".error")).to_contain_text(reason)
    expect(page.get_by_role("button", name="Frame the board")).to_be_in_viewport()
    open_dialog(page)
    drag_over(page, *AROUND_LEVEL)
    press(page, "Read this part")
    expect_board(page, LEVEL)
    expect(page.locator(".error")).to_have_count(0)


def test_after_a_frame_with_no_board_the_whole_picture_is_offered_again(open_page):
    page = open_page()
    choose(page, saved(two_boards()))
    open_dialog(page)
    drag_over(page, (0.52, 0.1), (0.62, 0.9))
    press(page, "Read this part")
    expect(page.locator("#verdict")).to_contain_text("No board was found")
    open_dialog(page)
    drag_over(page, *AROUND_OTHER)
    press(page, "Read this part")
    expect_board(page, OTHER)


def test_no_frame_is_offered_for_a_file_that_the_browser_cannot_decode(open_page):
    page = open_page()
    choose(page, saved(Image.new("RGB", (200, 200), "white")))
    expect(page.get_by_role("button", name="Frame the board")).to_be_visible()
    choose(page, b"%PDF-1.4")
    expect(page.locator("#verdict")).to_contain_text("PDF")
    expect(page.get_by_role("button", name="Frame the board")).to_be_hidden()


def test_a_part_of_a_photo_is_still_called_a_photo(open_page):
    exif = Image.Exif()
    exif[ExifTags.Base.Make] = "A camera"  # which nothing but the whole file tells
    page = open_page()
    choose(page, saved(two_boards(), exif=exif))
    expect(page.locator("[data-note=photo]")).to_be_visible()
    open_dialog(page)
    drag_over(page, *AROUND_OTHER)
    press(page, "Read this part")
    expect_board(page, OTHER)
    expect(page.locator("[data-note=photo]")).to_be_visible()
