"""Getting a board into the page, and out of it."""

import pytest
from playwright.sync_api import expect

from kaeru.solver import Puzzle, generate_game, read_puzzle, solve, write_puzzle
from tests.browser.hands import (
    cell,
    drag,
    eventually,
    expect_in_address,
    expect_moves,
    expect_ticks,
    in_address,
    paste,
    press,
    start_editing,
    touch,
    unfold,
)
from tests.helpers import LEVEL, generated, link_to

TOP_ROW = tuple((0, col) for col in range(6))
SQUARE = Puzzle(["##", "##"], (0, 0), "right")


def test_a_drag_paints_or_erases_and_changes_the_address_once(open_page):
    count = "history.replaceState = (...all) => (n++, replace(...all)); window.changes = () => n"
    page = open_page(script=f"let n = 0, replace = history.replaceState.bind(history); {count}")
    before = page.evaluate("changes()")
    drag(page, (0, 0), (0, 5))
    expect_ticks(page, TOP_ROW)
    eventually(lambda: in_address(page).stones, TOP_ROW)
    eventually(lambda: page.evaluate("changes()"), before + 1)
    drag(page, (0, 5), (0, 3))
    expect_ticks(page, TOP_ROW[:3])


def test_the_frog_is_placed_turned_and_dragged_in_step_with_the_fields(open_page):
    page = open_page()
    press(page, "Place frog")
    cell(page, 2, 3).click()
    cell(page, 2, 3).click()
    eventually(lambda: in_address(page).facing, "up")
    expect_ticks(page, ((2, 3),))
    drag(page, (2, 3), (4, 4))
    expect(page.get_by_label("Start row")).to_have_value("5")
    page.get_by_label("Start column").fill("1")
    page.get_by_label("Direction").select_option("down")
    expect(page.locator("#frog")).to_have_attribute("transform", "translate(50,450) rotate(180)")
    expect(cell(page, 4, 0)).to_have_attribute("aria-description", "Frog, facing down")


def test_a_level_takes_a_click_a_stone_and_a_few_more(open_page):
    level, page = generate_game(0)[-1], open_page()
    for stone in set(level.stones) - {level.start}:
        cell(page, *stone).click()
    press(page, "Place frog")
    for _ in range(2 + ["up", "right", "down", "left"].index(level.facing)):
        cell(page, *level.start).click()
    press(page, "Solve")
    expect_moves(page, solve(level).moves)
    expect_in_address(page, level)


def test_one_finger_paints_and_two_do_not(open_page):
    page = open_page(phone=True)
    touch(page, ((0, 0), (0, 5)))
    cell(page, 7, 7).tap()
    touch(page, ((3, 3), (1, 1)), ((4, 4), (6, 6)))
    expect_ticks(page, (*TOP_ROW, (7, 7)))


def test_a_large_board_scrolls_in_its_frame_and_paints_after_a_hold(open_page):
    page = open_page("/?board=goishi/64/64", phone=True)
    touch(page, ((0, 0), (0, 5)), hold=0.5)
    expect_ticks(page, TOP_ROW)

    def swipe_scrolls():  # a page that has only just been drawn may miss a gesture
        touch(page, ((6, 6), (2, 2)))
        return page.locator("#frame").evaluate("frame => frame.scrollTop > 0")

    eventually(swipe_scrolls)
    expect_ticks(page, TOP_ROW)
    eventually(lambda: page.evaluate("document.documentElement.scrollWidth"), 375)


def test_keyboard_only_with_the_grid_as_one_tab_stop(open_page):
    page = open_page()
    page.get_by_role("button", name="Place frog").focus()
    keys = "Tab f f f ArrowRight Space ArrowDown Space Space Space Tab"
    for key in keys.split():
        page.keyboard.press(key)
    expect(page.get_by_role("link", name="Try it")).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.get_by_label("Start row")).to_be_focused()
    page.keyboard.press("Enter")
    expect_moves(page, "RD")
    eventually(lambda: in_address(page).facing, "right")
    expect(page.locator("#spoken")).to_contain_text("Solved in 2 jumps")
    expect(page.locator("#headline")).to_be_focused()


def test_undo_and_redo_cover_everything(open_page):
    page = start_editing(open_page(link_to(LEVEL)))
    seen = [LEVEL]

    def note(width):
        expect(page.locator(".ruler.cols span")).to_have_count(width)
        eventually(lambda: in_address(page) != seen[-1])
        seen.append(in_address(page))

    unfold(page, "New board")
    page.get_by_label("Columns", exact=True).fill("11")
    page.keyboard.press("Enter")
    note(11)
    page.get_by_label("Edge").select_option("Left column")
    press(page, "Add")
    note(12)
    press(page, "Clear")
    note(12)
    paste(page, ">#\n##")
    note(2)
    assert (seen[2].start, seen[3].stones, seen[4]) == ((5, 4), (), SQUARE)
    for puzzle in seen[-2::-1]:
        page.keyboard.press("ControlOrMeta+z")
        expect_in_address(page, puzzle)
        expect_ticks(page, puzzle.stones)
    for puzzle in seen[1:]:
        press(page, "Redo")
        expect_in_address(page, puzzle)


def test_shrinking_never_cuts_a_stone_off(open_page):
    page = start_editing(open_page(link_to(LEVEL)))
    unfold(page, "New board")
    for _ in range(2):
        press(page, "Remove")
    expect(page.locator("#toast")).to_contain_text("cut off the stone at row 1, column 3")
    expect_in_address(page, Puzzle(LEVEL.rows[1:], (4, 3), "right"))


def test_reload_back_and_forward_lose_nothing(open_page):
    page = open_page()
    drag(page, (0, 0), (0, 5))
    eventually(lambda: in_address(page).stones, TOP_ROW)
    page.reload()
    press(page, "Solve")
    expect_moves(page, "RRRRR")
    page.go_back()
    expect(page.locator("#moves")).to_have_count(0)
    expect_ticks(page, TOP_ROW)
    page.go_forward()
    expect_moves(page, "RRRRR")


@pytest.mark.parametrize("name", ["uniform-3-4", "uniform-7-20", "uniform-64-2000"])
def test_the_script_writes_the_same_link_as_the_server(open_page, address, name):
    puzzle = generated(name)
    page = start_editing(open_page(link_to(puzzle)))
    press(page, "Clear")
    expect(page).not_to_have_url(address + link_to(puzzle))
    press(page, "Undo")
    expect(page).to_have_url(address + link_to(puzzle))


def test_a_damaged_paste_keeps_the_board_and_the_text(open_page):
    page = open_page(link_to(LEVEL))
    paste(page, "###\n#?#")
    expect(page.locator("#text-error")).to_contain_text("Line 2, column 2")
    expect(page.locator("#text")).to_have_value("###\n#?#")
    expect_ticks(page, LEVEL.stones)


@pytest.mark.parametrize("scripts", [True, False])
def test_a_chosen_file(open_page, tmp_path, scripts):
    (tmp_path / "board.csv").write_text(">;x\nx;x\n", "utf-16")
    page = open_page(java_script_enabled=scripts)
    unfold(page, "New board")
    page.get_by_label("choose a file").set_input_files(tmp_path / "board.csv")
    if not scripts:
        press(page, "Load board")
    expect(page.locator("#cells :checked")).to_have_count(4)


def test_a_dropped_file(open_page):
    page = open_page()
    carry = (
        "() => { const d = new DataTransfer(); d.items.add(new File(['>#\\n##'], 'a')); return d }"
    )
    page.locator("h1").dispatch_event("drop", {"dataTransfer": page.evaluate_handle(carry)})
    expect(page.locator("#cells input")).to_have_count(4)
    expect_in_address(page, SQUARE)


def test_exports_follow_edits(open_page):
    page = start_editing(open_page(link_to(SQUARE)))
    unfold(page, "Share and print")
    cell(page, 1, 0).click()
    edited = read_puzzle(">#\n.#")
    menu = page.get_by_label("Export as")
    for name in "text", "puzzlink", "pzprv3":
        menu.select_option(name)
        field = page.locator("#exports [readonly]").filter(visible=True)
        expect(field).to_have_value(write_puzzle(edited, name))
    menu.select_option("image")
    with page.expect_download() as download:
        page.get_by_role("link", name="SVG with the answer").click()
    assert download.value.url.endswith(link_to(edited, solve=1)[1:])


@pytest.mark.parametrize("secure", [True, False])
def test_copy_link_also_works_on_plain_http(open_page, address, secure):
    keep = "window.board = navigator.clipboard;"
    page = open_page(
        link_to(LEVEL, solve=1), script=keep + "delete Navigator.prototype.clipboard" * (not secure)
    )
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press(page, "Copy link")
    expect(page.locator("#toast")).to_have_text("Copied: Link to the board")
    eventually(lambda: page.evaluate("window.board.readText()"), address + link_to(LEVEL))
