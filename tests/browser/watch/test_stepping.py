"""Stepping through the backtracking."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect

from kaeru.solver import Puzzle
from kaeru.solver.lesson import trace
from tests.browser.hands import eventually, press
from tests.helpers import LEVEL, STRANDED, link_to, released, shared

SHOWN = """() => [
    [...document.querySelectorAll("#sentence, #steps dd")].map((part) => part.textContent),
    [...document.querySelectorAll("#cells span")].map((cell) => cell.className).join(),
    [...document.querySelectorAll("#listing span")].map((line) => line.ariaCurrent === "step"),
    document.querySelectorAll(".at-fault").length,
    document.querySelectorAll("#board .numbers text").length,
]"""


@pytest.mark.parametrize(
    "path", ["/watch?prune=1", "/watch?board=goishi/2/2/0&step=1", "/watch?step=12"]
)
def test_scripts_and_plain_links_show_the_same_steps_both_ways(open_page, path):
    page, plain, seen = open_page(path), open_page(path, java_script_enabled=False), []
    for _ in range(10):
        seen.append(plain.evaluate(SHOWN))
        eventually(lambda: page.evaluate(SHOWN), seen[-1])
        if not plain.get_by_role("link", name="Next", exact=True).count():
            break
        press(page, "Next")
        with plain.expect_navigation():
            plain.get_by_role("link", name="Next", exact=True).press("Enter")
    else:
        page.keyboard.press("ArrowLeft")
    assert len(set(map(str, seen))) == len(seen) > 4
    for earlier in seen[-2::-1]:
        press(page, "Previous")
        eventually(lambda: page.evaluate(SHOWN), earlier)


def test_a_dead_end_is_greyed_in_the_tree_and_a_click_goes_there(open_page):
    page = open_page("/watch", phone=True)
    press(page, "Next dead end")
    expect(page.locator("#sentence")).to_contain_text("stuck")
    press(page, "Next")
    dead = page.locator("#tree g.dead")
    step = dead.get_attribute("data-step")
    dead.click()
    expect(page).to_have_url(re.compile("step=4$"))
    page.reload()
    expect(page.locator("#tree .present")).to_have_attribute("data-step", step)


def test_a_return_has_a_link_and_climbs_the_tree_with_or_without_looking_ahead(open_page):
    page = open_page("/watch?step=999")
    press(page, "Next")
    press(page, "Next")
    expect(page).to_have_url(re.compile(r"step=59&then=2$"))
    page.get_by_label("Look ahead").check()
    expect(page).to_have_url(re.compile(r"prune=1&step=15&then=2$"))
    page.reload()
    expect(page.locator("#sentence")).to_contain_text("the call at row 2, column 4")
    expect(page.locator("#tree g.live").nth(6)).to_contain_class("present")


def test_the_switch_cuts_the_search_and_marks_the_stones(open_page):
    page = open_page("/watch" + link_to(STRANDED)[1:])
    assert int(page.locator("[data-tried]").get_attribute("data-tried")) > 0
    page.get_by_label("Look ahead").check()
    expect(page.locator("[data-tried]")).to_have_attribute("data-tried", "0")
    press(page, "Next")
    expect(page.locator("#sentence")).to_contain_text("The marked stones are cut off")
    expect(page.locator(".at-fault")).to_have_count(1)


def test_a_large_tree_is_folded_and_play_reaches_the_route(open_page):
    levels = (Puzzle(**level) for level in released("games")[0]["levels"])
    level = next(level for level in levels if len(trace(level)) > 1000)
    page = open_page("/watch" + link_to(level)[1:])
    page.get_by_role("slider").fill(str(int(page.locator("#slider").get_attribute("max")) - 30))
    nodes, folded = page.locator("#tree g"), page.locator("#tree .folded")
    eventually(lambda: 0 < folded.count() < nodes.count() < 300)
    nodes_before, step = nodes.count(), page.locator("#slider").input_value()
    folded.first.click()
    eventually(lambda: nodes.count() > nodes_before)
    expect(page.locator("#slider")).to_have_value(step)
    page.get_by_label("Speed").select_option(label="Fastest")
    press(page, "Run")
    expect(page.locator("#sentence")).to_contain_text("This is the route")


@pytest.mark.parametrize(("width", "height"), [(375, 553), (740, 340)])
def test_a_phone_has_the_board_the_controls_and_the_reason_in_view(open_page, width, height):
    path = "/watch?board=goishi/8/8/vvvv1oe3gs7vu&row=7&col=1&dir=right&prune=1&step=6"
    page = open_page(path, phone=True, viewport={"width": width, "height": height}, locale="es")
    bar = page.locator("#next").bounding_box()["y"]
    counters = ["#tried", "#taken-back", "#depth"] if height > width else []
    for part in "#board", "#sentence", "#slider", "#prune", *counters:
        box = page.locator(part).bounding_box()
        assert 0 < box["y"] < box["y"] + box["height"] < bar, part


def test_the_switch_keeps_the_position(open_page):
    page = open_page("/watch" + link_to(LEVEL)[1:])
    page.keyboard.press("End")
    for _ in range(2):
        tried = page.locator("#lesson").get_attribute("data-tried")
        page.get_by_label("Look ahead").click()
        expect(page.locator("#lesson")).not_to_have_attribute("data-tried", tried)
        expect(page.locator("#sentence")).to_contain_text("This is the route")


# The lines, as [parent's x, parent's y, drop, x, y], and the places of the nodes.
TREE = """() => [
    [...document.querySelectorAll("#tree path")]
        .map((path) => path.getAttribute("d").match(/[\\d.]+/g).map(Number)),
    [...document.querySelectorAll("#tree g")].map((node) => node.getAttribute("transform")),
]"""


@pytest.mark.parametrize("name", ["ours", "original"])
def test_every_node_of_the_tree_has_one_place_and_one_parent(open_page, address, name):
    cases = shared("boards/original") if name == "original" else released("games")[0]["levels"]
    page = open_page("/watch", viewport={"width": 1100, "height": 700})
    for case in cases:
        puzzle = Puzzle(case["rows"], case["start"], case["facing"])
        page.goto(f"{address}/watch{link_to(puzzle, step=999)[1:]}")
        expect(page.locator("#tree .present")).to_be_attached()
        lines, places = page.evaluate(TREE)
        assert len(set(places)) == len(places) == len(lines) + 1
        for (x, y, _, to, _), (other, its_y, *_) in product(lines, repeat=2):
            assert not (y == its_y and x < other <= to), case  # it would run into the other's stem
