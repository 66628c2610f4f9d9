"""A lesson on backtracking, from the first step to the last."""

import re

from playwright.sync_api import expect

from kaeru.solver import Puzzle
from kaeru.solver.lesson import trace
from tests.browser.hands import press
from tests.helpers import link_to, released


def jumps(level, *, look_ahead=False):
    return [event.kind for event in trace(level, look_ahead=look_ahead)].count("jump")


def test_a_whole_lesson(open_page):
    levels = (Puzzle(**level) for level in released("games")[0]["levels"])
    level = next(level for level in levels if jumps(level) > 150)
    page = open_page("/watch" + link_to(level)[1:])
    line = page.locator("#listing [aria-current=step]")
    numbers = page.locator("#board .numbers text")
    nodes, folded = page.locator("#tree g"), page.locator("#tree .folded")

    # Choose, recurse, fail, undo.
    press(page, "Next")
    expect(line).to_contain_text("route.append")
    press(page, "Next")
    expect(line).to_contain_text("if solve")
    press(page, "Next dead end")
    expect(line).to_contain_text("return False")
    press(page, "Next")
    expect(line).to_contain_text("route.pop")
    expect(numbers).to_have_count(0)

    # The route is numbered, and the tree unfolds whole.
    page.keyboard.press("End")
    expect(numbers).to_have_count(len(level.stones) - 1)
    expect(numbers.first).to_be_visible()
    press(page, "Unfold all")
    expect(nodes).to_have_count(jumps(level) + 1)
    press(page, "Unfold all")
    expect(folded.first).to_be_attached()

    # With the server away, Look ahead loses nothing.
    switch = page.get_by_label("Look ahead")
    page.get_by_label("Speed").select_option(label="Fast")
    page.route("**/watch?*", lambda route: route.abort())
    switch.press("Space")
    expect(page.locator("#toast")).to_contain_text("The server did not answer")
    expect(switch).not_to_be_checked()
    expect(page.locator("#tried")).to_have_text(f"{jumps(level):,}")

    # With the server back, it keeps the place, the speed and the focus.
    page.unroute("**/watch?*")
    switch.press("Space")
    expect(page.locator("#tried")).to_have_text(str(jumps(level, look_ahead=True)))
    expect(page.locator("#listing")).to_contain_text("hopeless")
    expect(page.locator("#program")).to_have_value(re.compile("def hopeless"))
    expect(numbers).to_have_count(len(level.stones) - 1)
    expect(page.locator("#speed :checked")).to_have_text("Fast")
    expect(switch).to_be_focused()
    expect(page).to_have_url(re.compile(r"prune=1&step=\d+&then=\d+$"))


def test_a_long_route_unfolds_up_to_its_start(open_page):
    page = open_page("/watch" + link_to(Puzzle(["#" * 10] * 10, (0, 0)), step=999)[1:])
    expect(page.locator("#tree g")).to_have_count(80)
    press(page, "Unfold all")
    expect(page.locator("#tree g")).to_have_count(100)
