"""An answer, the place in it and the hints taken are lost only when the puzzle changes."""

import re

import pytest
from playwright.sync_api import expect

from kaeru.solver import Puzzle, solve
from kaeru.web.editor import views
from kaeru.web.messages import ServerError
from testkit.drawn import Style, draw, saved
from tests.browser.editor.test_pictures import SHOT, paste_picture
from tests.browser.hands import (
    eventually,
    expect_in_address,
    expect_moves,
    go_back,
    paste,
    press,
    start_editing,
    unfold,
)
from tests.helpers import LEVEL, link_to

OTHER = Puzzle(["##", "##"], (0, 0), "right")


def answer_on(page):
    """The headline, the jumps that are listed, and the present one."""
    return [
        page.locator(part).all_text_contents() for part in ("#headline", ".jumps li", "#present")
    ]


def ask_and_step(open_page, button, **options):
    """Returns a page at step 2: of the solution for "Solve", and of three hints for "Hint"."""
    page = start_editing(open_page(link_to(LEVEL, **options)))
    if button == "Hint":
        for number in 1, 2, 3:
            press(page, "Hint")
            expect(page.locator("#headline")).to_have_text(f"Hint {number}")
        press(page, "Previous hint")
        expect(page.locator("#headline")).to_have_text("Hint 2")
    else:
        for name in "Solve", "Next", "Next":
            press(page, name)
        expect(page.locator("#present")).to_contain_text("Jump 2")
    return page


def tick_water(page):
    page.locator("#cells input:not(:checked)").first.click()
    expect(page.locator("#headline")).to_have_count(0)


def paste_nonsense(page):
    page.locator("#solve").focus()
    paste(page, "no board here")
    expect(page.locator("#verdict .error, #text-error .error")).to_be_visible()


def choose_a_broken_picture(page):
    broken = {"name": "level.png", "mimeType": "image/png", "buffer": SHOT[:60]}
    page.locator("#file").set_input_files(broken)
    expect(page.locator("#verdict .error, #text-error .error")).to_be_visible()


def ask_for_no_rows(page):
    page.locator("#rows").evaluate("field => field.closest('details').open = true")
    page.locator("#rows").fill("0")
    page.locator("#rows").press("Enter")
    expect(page.locator("#rows-error .error")).to_be_visible()


def edit_and_resume(page):
    start_editing(page)
    page.locator("#resume").click()


def edit_tick_and_undo(page):
    start_editing(page)
    tick_water(page)
    press(page, "Undo")


def slip_and_go_back(page):
    tick_water(page)
    go_back(page)


DETOURS = {
    detour.__name__: detour
    for detour in (
        paste_nonsense,
        choose_a_broken_picture,
        ask_for_no_rows,
        edit_and_resume,
        edit_tick_and_undo,
        slip_and_go_back,
    )
}


@pytest.mark.parametrize("button", ["Solve", "Hint"])
def test_an_answer_and_the_place_in_it_outlast_each_detour(open_page, button):
    page = ask_and_step(open_page, button)
    before, address = answer_on(page), page.url
    for detour in DETOURS.values():
        detour(page)
        eventually(lambda: answer_on(page), before)
        expect(page).to_have_url(address)


@pytest.mark.parametrize("button", ["Solve", "Hint"])
def test_an_answer_and_the_place_in_it_outlast_printing(open_page, button):
    page = ask_and_step(open_page, button)
    before, address = answer_on(page), page.url
    page.evaluate("""() => {
        window.printed = [];
        window.print = () => {
            dispatchEvent(new Event("beforeprint"));
            printed.push([".jumps li", ".sunk"].map((s) => document.querySelectorAll(s).length));
            dispatchEvent(new Event("afterprint"));
        };
    }""")
    unfold(page, "Share and print")
    press(page, "Print the board")
    press(page, "Print with the answer")
    eventually(lambda: page.evaluate("printed[1]"), [9, 0])  # the whole route, and no stone sunk
    assert (answer_on(page), page.evaluate("location.href")) == (before, address)


def test_hints_outlast_a_refused_time_limit(open_page):
    page = ask_and_step(open_page, "Hint", time=9)
    before = answer_on(page)
    page.locator("#time").fill("soon")
    press(page, "Solve")
    expect(page.locator("#time-error .error")).to_be_visible()
    assert answer_on(page) == before


def test_hints_outlast_a_busy_server(open_page, client, monkeypatch):
    page = ask_and_step(open_page, "Hint")
    before = answer_on(page)

    def refuse(_search):
        raise ServerError("busy")

    monkeypatch.setattr(views, "run_search", refuse)
    busy = client.get(link_to(LEVEL, solve=1))
    page.route(re.compile("solve=1"), lambda route: route.fulfill(status=503, body=busy.text))
    press(page, "Solve")
    expect(page.locator("#verdict .error")).to_be_visible()
    assert answer_on(page) == before
    expect(page).to_have_url(re.compile("deduce=2$"))


@pytest.mark.parametrize("reloads", [False, True])
def test_hints_go_on_after_edit(open_page, reloads):
    page = start_editing(open_page(link_to(LEVEL, hint=3)))
    if reloads:
        page.reload()
    press(page, "Hint")
    expect(page.locator("#headline")).to_have_text("Hint 4")


def test_the_answer_is_kept_when_a_start_is_typed_back_as_it_was(open_page):
    page = ask_and_step(open_page, "Solve")
    before = answer_on(page)
    page.get_by_label("Start row").focus()
    for key in "End", "1", "Backspace":
        page.keyboard.press(key)
    press(page, "Back to the answer")
    eventually(lambda: answer_on(page), before)


def test_going_back_past_an_answer_keeps_it(open_page):
    page = ask_and_step(open_page, "Solve")
    before = answer_on(page)
    go_back(page)
    expect(page.locator("#headline")).to_have_count(0)
    press(page, "Back to the answer")
    eventually(lambda: answer_on(page), before)


def test_a_sure_screenshot_is_solved_at_once_while_a_solution_shows(open_page):
    page = open_page(link_to(OTHER, solve=1))
    paste_picture(page, SHOT)
    expect_moves(page, solve(LEVEL).moves)


@pytest.mark.parametrize(
    ("asked", "pictured"),
    [({"hint": 1}, LEVEL), ({"solve": 1}, Puzzle(LEVEL.rows))],
    ids=["taking hints", "no frog"],
)
def test_any_other_screenshot_waits_to_be_asked(open_page, asked, pictured):
    page = open_page(link_to(OTHER, **asked))
    paste_picture(page, saved(draw(pictured, Style())))
    expect(page.locator("#view")).to_be_visible()
    expect_in_address(page, pictured)
    assert "solve" not in page.url


def test_an_answer_is_announced_by_a_browser_without_has(open_page):
    """Firefox 115 throws on a selector with `:has`."""
    without_has = """for (const name of ["querySelector", "querySelectorAll", "matches"]) {
        const original = Element.prototype[name];
        Element.prototype[name] = function (selector) {
            if (selector.includes(":has(")) throw new SyntaxError(selector);
            return original.call(this, selector);
        };
    }"""
    page = open_page(link_to(LEVEL), script=without_has)
    press(page, "Solve")
    expect(page.locator("#spoken")).to_contain_text("Solved")
