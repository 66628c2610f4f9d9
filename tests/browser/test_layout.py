"""What is in view, on small screens and on paper."""

from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from kaeru.solver import Puzzle
from kaeru.web.editor.examples import EXAMPLES
from tests.browser.hands import (
    alone,
    cell,
    eventually,
    expect_in_address,
    expect_ticks,
    in_address,
    middle,
    press,
    ticks,
    touch,
    unfold,
)
from tests.helpers import LEVEL, STRANDED, generated, link_to, released

SIZES = [(1366, 768), (683, 768), (390, 664), (375, 553)]
UNSOLVABLE = "/?board=goishi/8/8/vvvv1ou3gs7vu&row=7&col=1&dir=right"
HARD = EXAMPLES["Hard"]
GREEN = "rgb(30, 107, 58)"


def sized(open_page, path, size, **options):
    viewport = {"width": size[0], "height": size[1]}
    return open_page(path, phone=min(size) < 500, viewport=viewport, **options)


def expect_uncovered(locator):
    is_uncovered = """part => {
        const { left, right, bottom } = part.getBoundingClientRect();
        return part.contains(document.elementFromPoint((left + right) / 2, bottom - 2));
    }"""
    eventually(lambda: locator.evaluate(is_uncovered))


def expect_one_row(locator):
    share_a_row = """parts => {
        const boxes = parts.map(part => part.getBoundingClientRect());
        return boxes.length > 1 && boxes.every(one => boxes.every(other => one.top < other.bottom));
    }"""
    eventually(lambda: locator.evaluate_all(share_a_row))


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize(
    ("puzzle", "locale", "place"),
    [(HARD, "es", "#strip"), (STRANDED, "en", "#present")],
    ids=["solved", "unsolvable"],
)
def test_the_verdict_the_board_and_the_next_press_are_in_view(
    open_page, size, puzzle, locale, place
):
    page = sized(open_page, link_to(puzzle), size, locale=locale)
    expect(page.locator("#dir")).to_be_in_viewport(ratio=1)
    fixed_parts = [page.locator(part) for part in ("#board", "#solve", "#hint")]
    before = [part.bounding_box() for part in fixed_parts]
    page.locator("#solve").click()
    page.locator("#next").click()
    for part in "#board", "#headline", place, "#next", "#solve":
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        if part != "#board":
            expect_uncovered(page.locator(part))
    eventually(lambda: [part.bounding_box() for part in fixed_parts], before)


@pytest.mark.parametrize("locale", ["en", "es"])
def test_on_a_phone_the_header_is_one_row_and_the_game_fits(open_page, address, locale):
    page = open_page(phone=True, locale=locale)
    games = [alone(HARD), released("games")[0]["link"]]
    for path in "/", "/watch", "/sheet?boards=3-2-gg", "/missing", *games:
        page.goto(address + path)
        expect_one_row(page.locator("h1, nav a:visible"))
        if path in games:
            expect(page.locator("#board")).to_be_visible()
            expect(page.locator("#elsewhere")).to_be_in_viewport(ratio=1)


def test_on_a_phone_the_pond_is_centred_and_a_wide_one_has_the_whole_width(open_page, address):
    page = open_page(link_to(HARD), phone=True)
    pond = page.locator(".pond").bounding_box()
    assert pond["x"] + pond["width"] / 2 == pytest.approx(375 / 2, abs=1)
    page.goto(address + link_to(Puzzle(["#" * 20] * 2)))
    frame, main = (page.locator(part).bounding_box() for part in ("#frame", "main"))
    assert (frame["x"], frame["width"]) == pytest.approx((main["x"], main["width"]), abs=1)


def test_a_proposal_keeps_edit_beside_its_headline_and_has_one_green_button(open_page):
    page = open_page("/?board=goishi/6/5/gds5bh&unique=1", phone=True)
    expect_one_row(page.locator("#headline, #verdict .badge, #edit"))
    expect(page.get_by_role("link", name="Apply")).to_have_css("background-color", GREEN)
    expect(page.locator("#solve")).not_to_have_css("background-color", GREEN)


def test_a_closest_route_does_not_look_like_a_solution(open_page):
    page = open_page(link_to(STRANDED, solve=1), phone=True)
    expect(page.locator("#present")).to_contain_text("Not a solution")
    expect(page.locator(".shafts").first).not_to_have_css("stroke-dasharray", "none")


def test_two_taps_on_hint_are_two_hints(open_page):
    page = open_page(link_to(HARD), phone=True)
    box = page.locator("#hint").bounding_box()
    for taps, total in (1, 1), (1, 2), (2, 4):
        for _ in range(taps):
            page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
        expect(page.locator("#headline")).to_have_text(f"Hint {total}")
    expect_in_address(page, HARD)


def test_once_the_page_has_moved_a_tap_counts_but_the_rest_of_a_double_one_does_not(open_page):
    page = open_page(phone=True)
    unfold(page, "New board")
    press(page, "Medium")
    expect(page.locator("#cells :checked").first).to_be_in_viewport()
    level = in_address(page)
    water = next(col for col in range(8) if (0, col) not in level.stones)
    page.mouse.move(**middle(page, 0, water))
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    expect_in_address(page, level)
    expect_ticks(page, level.stones)
    page.touchscreen.tap(**middle(page, 0, water))
    eventually(lambda: (0, water) in in_address(page).stones)


@pytest.mark.parametrize("locale", ["en", "es"])
@pytest.mark.parametrize("size", [(375, 553), (667, 320)], ids=str)
def test_a_phone_shows_the_reason_and_a_fix_without_scrolling(open_page, size, locale):
    page = sized(open_page, UNSOLVABLE, size, locale=locale)
    page.locator("#solve").tap()
    for part in "#headline", "#answer > p", ".fixes a", "#solve", "#next":
        expect(page.locator(part).first).to_be_in_viewport(ratio=0.99)
        expect_uncovered(page.locator(part).first)
    expect(page.locator("#board")).to_be_in_viewport(ratio=0.99)


def test_a_swipe_over_an_answer_scrolls_and_changes_nothing(open_page):
    page = open_page(UNSOLVABLE + "&solve=1", phone=True)
    before = ticks(page), page.url, page.locator("#answer").inner_text()

    def swipe_scrolls():
        touch(page, ((7, 7), (5, 7)))
        return page.evaluate("scrollY > 0")

    eventually(swipe_scrolls)  # a page that has only just been drawn may miss a gesture
    touch(page, ((6, 7), (6, 1)), hold=0.5)
    eventually(lambda: (ticks(page), page.url, page.locator("#answer").inner_text()), before)


def test_solve_leaves_the_page_where_it_is_and_the_next_tap_counts(open_page):
    page = open_page(link_to(LEVEL, time=9), phone=True)
    page.evaluate("scrollTo(0, 120)")
    page.locator("#solve").tap()
    expect(page.locator("#headline")).to_be_in_viewport()
    eventually(lambda: page.evaluate("scrollY"), 120)
    page.touchscreen.tap(**middle(page, 4, 3))
    expect(page.locator("#present")).to_contain_text("Jump 1 of")
    unfold(page, "New board")
    page.get_by_label("Time limit").press("Enter")
    expect(page.locator("#board")).not_to_be_in_viewport()
    page.wait_for_function("() => document.elementFromPoint(40, 16).id === 'headline'")


def test_without_scripts_the_board_stays_under_a_larger_proposal(open_page):
    ring = Puzzle(["####", "#..#", "#..#", "####"], (0, 0))
    page = open_page(link_to(ring, unique=1), java_script_enabled=False)
    expect(page.locator("#grown .board")).to_be_visible()
    expect(page.locator("#frame")).to_be_visible()


def test_at_the_usual_size_of_text_a_hint_out_of_view_does_not_move_the_page(open_page):
    page = sized(open_page, link_to(LEVEL), (1366, 500))
    unfold(page, "New board")
    page.evaluate("scrollTo(0, 170)")
    page.locator("#hint").click()
    expect(page.locator("#reasons")).to_be_visible()
    page.evaluate("new Promise(requestAnimationFrame)")
    expect(page.locator("#headline")).not_to_be_in_viewport()


def test_a_large_link_opens_at_the_frog(open_page):
    page = open_page(link_to(Puzzle(["#" * 40] * 40, (35, 30))), phone=True)
    expect(cell(page, 35, 30)).to_be_in_viewport(ratio=0.99)


def test_nothing_is_cut_off_or_hidden(open_page):
    page = open_page(link_to(HARD, solve=1))
    expect(page.locator("#moves li").last).to_be_in_viewport(ratio=1)
    expect(page.locator("#frog .pointers")).to_be_hidden()
    page = open_page(link_to(LEVEL, starts=1, dir="left"), phone=True, locale="es")
    expect(page.locator("#frog ~ * .possible-start")).to_have_count(1)
    room = """select => {
        const pen = document.createElement("canvas").getContext("2d");
        pen.font = getComputedStyle(select).font;
        return select.clientWidth - pen.measureText("Izquierda").width;
    }"""
    assert page.locator("#dir").evaluate(room) > 36  # for the padding and the arrow


@pytest.mark.parametrize(("height", "width"), [(6, 8), (20, 12), (30, 8), (8, 30), (64, 64)])
def test_any_board_prints_on_one_page_with_its_route_on_its_stones(open_page, height, width):
    page = open_page(link_to(Puzzle(["#" * width] * height, (0, 0)), solve=1, time=60))
    for paper in "A4", "Letter":
        printout = page.pdf(format=paper, margin={"top": "1cm", "bottom": "1cm"})
        (sheet,) = PdfReader(BytesIO(printout)).pages
        text = sheet.extract_text()
        assert "Solved in" in text
        assert "Count the routes" not in text
    page.emulate_media(media="print")
    cells, drawing = page.locator("#cells"), page.locator("#drawing")
    eventually(lambda: cells.bounding_box() == pytest.approx(drawing.bounding_box(), abs=1))
    box = cells.bounding_box()
    assert box["width"] / box["height"] == pytest.approx(width / height, rel=0.02)


def test_fixes_and_the_stones_of_a_game_reach_the_paper(open_page):
    page = open_page(link_to(STRANDED, solve=1))
    page.emulate_media(media="print")
    expect(page.locator(".fixes li").first).to_be_visible()
    page = open_page(alone(LEVEL))
    page.emulate_media(media="print")
    expect(page.locator("#cells .stone").filter(visible=True)).to_have_count(len(LEVEL.stones))


def test_in_half_a_window_the_tree_is_beside_the_pond(open_page):
    page = sized(open_page, "/watch?step=5", SIZES[1])
    for part in "#board", "#tree-frame":
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_long_list_of_jumps_is_all_there_when_scrolled(open_page):
    page = open_page(link_to(generated("planted-30-400"), solve=1))
    page.locator(".jumps").evaluate("list => list.scrollBy(0, 99)")
    page.locator("#moves li").last.click()
    expect(page.locator("#present")).to_contain_text("Jump 399 of 399")
    expect(page.locator(".numbers").get_by_text("399", exact=True)).to_be_visible()
