"""From a screenshot to the route, and screenshots of our own pages."""

import re
from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from kaeru.solver import Fix, Note, Puzzle, Reading, read_with_notes, solve
from kaeru.solver.puzzle import draw_rows
from kaeru.solver.rules import directions
from kaeru.web.editor import views
from testkit.drawn import Style, draw, saved, squeezed
from tests.browser.hands import (
    cell,
    drag,
    eventually,
    expect_in_address,
    expect_moves,
    expect_ticks,
    in_address,
    press,
    start_editing,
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


def open_with_a_doubt(open_page, path="/"):
    """The page after a picture in which the stone at (1, 2) is half hidden."""
    image = draw(LEVEL, Style())
    ImageDraw.Draw(image).rectangle([122, 120, 143, 158], Style().water)
    page = open_page(path)
    paste_picture(page, saved(image))
    expect(cell(page, 1, 2)).to_have_class("doubted")
    return page


@pytest.mark.parametrize("how", ["click", "key", "stroke"])
def test_a_doubt_clears_once_its_cell_is_pressed_and_undo_brings_it_back(open_page, how):
    page = open_with_a_doubt(open_page)
    note = page.locator("[data-note=doubts]")
    cell(page, 7, 7).click()
    expect(note).to_contain_text("hard to read: 1.")
    if how == "click":
        cell(page, 1, 2).click()
    elif how == "key":
        cell(page, 1, 2).press("Space")
    else:
        drag(page, (1, 0), (1, 6))
    expect(page.locator(".doubted")).to_have_count(0)
    expect(note).to_be_hidden()
    press(page, "Undo")
    expect(cell(page, 1, 2)).to_have_class("doubted")
    expect(note).to_be_visible()


def test_the_notes_follow_the_doubts_that_are_left_and_the_start(open_page, client, monkeypatch):
    notes = Note("doubts", {"count": 2}), Note("no_frog")
    reading = Reading(Puzzle(LEVEL.rows), notes, ((0, 0), (0, 1)), view=SHOT)
    monkeypatch.setattr(views, "read_upload", lambda *_, **__: reading)
    reply = client.post("/", data={"action": "import", "file": (BytesIO(SHOT), "shot.png")})
    page = open_page()
    hold_upload(page, SHOT).fulfill(body=reply.text, content_type="text/html")
    page.locator(".doubted").first.click()
    expect(page.locator("[data-note=doubts]")).to_contain_text("hard to read: 1.")
    expect(page.locator("[data-note=no_frog]")).to_be_visible()
    cell(page, *LEVEL.start).press("f")
    expect(page.locator("[data-note=no_frog]")).to_be_hidden()


def cells_under_picture(page):
    """The picture's top row, left column, height and width, in cells of the board."""
    view, corner = page.locator("#view").bounding_box(), cell(page, 0, 0).bounding_box()
    pixels = view["y"] - corner["y"], view["x"] - corner["x"], view["height"], view["width"]
    return tuple(round(length / corner["width"], 1) for length in pixels)


def test_the_picture_and_its_doubt_stay_with_their_stones_through_any_resize(open_page):
    page = open_with_a_doubt(open_page)
    unfold(page, "New board")

    def expect_picture_at(row, col):
        eventually(lambda: cells_under_picture(page), (row, col, 8, 8))
        expect(cell(page, 1 + row, 2 + col)).to_have_class("doubted")

    for edge, button, row, col in [
        ("up", "Add", 1, 0),
        ("down", "Remove", 1, 0),
        ("left", "Remove", 1, -1),
        ("right", "Add", 1, -1),
        (None, "Undo", 1, -1),
        (None, "Undo", 1, 0),
        (None, "Redo", 1, -1),
    ]:
        if edge:
            page.get_by_label("Edge").select_option(edge)
        press(page, button)
        expect_picture_at(row, col)
    page.get_by_label("Rows", exact=True).fill("12")
    press(page, "Resize")
    expect(page.locator("#cells > div")).to_have_count(12)
    expect_picture_at(1, -1)


def test_a_reload_keeps_the_picture_and_what_is_left_to_check(open_page):
    page = open_with_a_doubt(open_page)
    unfold(page, "New board")
    press(page, "Add")
    page.reload()
    eventually(lambda: page.locator("#view").is_visible())
    assert cells_under_picture(page) == (1, 0, 8, 8)
    expect(cell(page, 2, 2)).to_have_class("doubted")
    press(page, "Undo")
    expect(cell(page, 1, 2)).to_have_class("doubted")
    expect(page.locator("[data-note=doubts]")).to_be_visible()


def test_the_picture_moves_with_a_proposal_that_adds_a_column(open_page, client, monkeypatch):
    ring = Puzzle(["####", "#..#", "#..#", "####"], (0, 3))
    monkeypatch.setattr(views, "read_upload", lambda *_, **__: Reading(ring, (), (), SHOT))
    reply = client.post("/", data={"action": "import", "file": (BytesIO(SHOT), "shot.png")})
    page = open_page()
    hold_upload(page, SHOT).fulfill(body=reply.text, content_type="text/html")
    press(page, "Solve")
    for name in "Make it unique", "Apply":
        page.get_by_role("link", name=name).click()
    expect(page.locator("#moves")).to_be_visible()
    press(page, "Edit")
    row, col = in_address(page).start
    assert (row, col) != ring.start
    assert cells_under_picture(page) == (row, col - 3, 4, 4)


def test_a_doubt_holds_up_only_its_own_screenshot(open_page):
    page = open_with_a_doubt(open_page, link_to(Puzzle(["##"]), solve=1))
    assert "solve" not in page.evaluate("location.search")
    clean = Fix("remove", solve(LEVEL).route[-1]).apply(LEVEL)
    paste_picture(page, saved(draw(clean, Style())))
    expect_moves(page, solve(clean).moves)


def test_a_refused_picture_says_that_the_answer_is_for_the_earlier_board(open_page):
    page = open_page(link_to(LEVEL, solve=1))
    paste_picture(page, saved(Image.new("RGB", (200, 200), "white")))
    expect(page.locator("#verdict")).to_contain_text(
        re.compile("No board was found.*still the earlier board.*Solved", re.DOTALL)
    )
    too_large = "() => new File([new Uint8Array(21 * 2 ** 20)], 'level.txt')"
    carried = page.evaluate_handle("() => new DataTransfer()")
    carried.evaluate("(data, file) => data.items.add(file)", page.evaluate_handle(too_large))
    page.locator("h1").dispatch_event("drop", {"dataTransfer": carried})
    expect(page.locator("#toast")).to_contain_text("still the earlier board")


def hold_upload(page, data):
    """Pastes a picture, and returns its request, which waits until the test lets it go."""
    held = []
    page.route(lambda url: url.endswith("/"), lambda route: held.append(route), times=1)
    paste_picture(page, data)
    expect(page.locator("#working")).to_be_visible()
    return held[0]


@pytest.mark.parametrize(("button", "list_id"), [("Solve", "#moves"), ("Hint", "#reasons")])
def test_a_question_during_an_upload_is_about_the_picture(open_page, button, list_id):
    page = open_page(link_to(STRANDED))
    upload = hold_upload(page, SHOT)
    press(page, button)
    upload.continue_()
    expect(page.locator(list_id)).to_be_visible()
    expect_in_address(page, LEVEL)
    expect(page.locator("#picture-title")).to_be_visible()


def test_solve_does_not_hide_that_the_upload_was_refused(open_page):
    page = open_page(link_to(STRANDED))
    upload = hold_upload(page, saved(Image.new("RGB", (200, 200), "white")))
    press(page, "Solve")
    upload.continue_()
    expect(page.locator("#verdict")).to_contain_text("No board was found")
    assert "solve" not in page.evaluate("location.search")


def test_an_edit_during_an_upload_says_that_the_file_was_dropped(open_page):
    page = start_editing(open_page(link_to(STRANDED)))
    hold_upload(page, SHOT)
    cell(page, 2, 0).click()
    expect(page.locator("#toast")).to_contain_text("was not loaded")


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
