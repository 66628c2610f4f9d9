"""Stepping through the backtracking."""

import json
import re
from dataclasses import asdict
from html import unescape
from itertools import pairwise, product

import pytest
from playwright.sync_api import expect

from kaeru.solver import Puzzle
from kaeru.solver.lesson import trace
from kaeru.solver.search import Clock
from kaeru.web.watch import recording
from tests.browser.hands import eventually, press
from tests.helpers import LEVEL, STRANDED, link_to, released, shared

# What the page shows, or with an argument, what that HTML would show without scripts.
SHOWN = """(html) => {
    const page = html ? new DOMParser().parseFromString(html, "text/html") : document;
    const all = (selector) => [...page.querySelectorAll(selector)];
    return [
        all("#sentence, #steps dd").map((part) => part.textContent),
        all("#cells span").map((cell) => cell.className).join(),
        all("#listing span").map((line) => line.getAttribute("aria-current") === "step"),
        all(".at-fault").length,
        all("#board .numbers text").length,
    ];
}"""


def plain_link(html, name):
    found = re.search(f'href="([^"]*)" rel="nofollow">{name}</a>', html)
    return found and unescape(found[1])


@pytest.mark.parametrize(
    "path", ["/watch?prune=1", "/watch?board=goishi/3/2/08&step=5", "/watch?step=10"]
)
def test_scripts_and_plain_links_show_the_same_steps_both_ways(open_page, client, path):
    page = open_page(path)
    plain_pages = [client.get(path).text]
    while len(plain_pages) < 12 and plain_link(plain_pages[-1], "Next"):
        plain_pages.append(client.get(plain_link(plain_pages[-1], "Next")).text)
    for earlier, later in pairwise(plain_pages):
        back = client.get(plain_link(later, "Previous")).text
        assert plain_link(back, "Next") == plain_link(earlier, "Next")
    seen = [page.evaluate(SHOWN, html) for html in plain_pages]
    assert len(set(map(str, seen))) == len(seen) > 4

    eventually(lambda: page.evaluate(SHOWN), seen[0])
    for button, expected in ("Next", seen[1:]), ("Previous", seen[-2::-1]):
        page.get_by_role("button", name=button, exact=True).focus()
        for shown in expected:
            page.keyboard.press("Enter")
            eventually(lambda: page.evaluate(SHOWN), shown)


def test_without_scripts_the_links_step(open_page):
    page = open_page("/watch?step=1", java_script_enabled=False)
    page.get_by_role("link", name="Next", exact=True).click()
    expect(page.locator("#listing [aria-current=step]")).to_contain_text("if solve")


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
    for key in "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft":
        page.keyboard.press(key)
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


# Draws each search at its last stop, with the page's own modules. Of each tree it gives the lines,
# as [parent's x, parent's y, drop, x, y], the places of the nodes, and how many are present.
TREES = """async (searches) => {
    const main = document.querySelector("script[src*='watch/main.js']").src;
    const { pathTo, replay } = await import(new URL("search.js", main));
    const { drawTree } = await import(new URL("tree.js", main));
    const all = (selector) => [...document.querySelectorAll(selector)];
    return JSON.stringify(JSON.parse(searches).map(([puzzle, stops]) => {
        const snapshots = replay(stops, puzzle);
        const maxDepth = Math.max(...snapshots.map(({ node }) => node.depth));
        drawTree(pathTo(snapshots.at(-1).call), snapshots.length - 1, maxDepth, false);
        return [
            all("#tree path").map((path) => path.getAttribute("d").match(/[\\d.]+/g).map(Number)),
            all("#tree g").map((node) => node.getAttribute("transform")),
            all("#tree .present").length,
        ];
    }));
}"""


@pytest.mark.parametrize("name", ["ours", "original"])
def test_every_node_of_the_tree_has_one_place_and_one_parent(open_page, monkeypatch, name):
    monkeypatch.setattr(recording, "MAX_STEPS", 999)
    cases = shared("boards/original") if name == "original" else released("games")[0]["levels"]
    searches = []
    for case in cases:
        puzzle = Puzzle(case["rows"], case["start"], case["facing"])
        search = recording.record(puzzle, Clock(60), look_ahead=False)
        searches.append([asdict(puzzle), list(search.for_scripts())])

    page = open_page("/watch", viewport={"width": 1100, "height": 700})
    trees = json.loads(page.evaluate(TREES, json.dumps(searches)))
    for case, (lines, places, present) in zip(cases, trees, strict=True):
        assert present == 1
        assert len(set(places)) == len(places) == len(lines) + 1
        for (x, y, _, to, _), (other, its_y, *_) in product(lines, repeat=2):
            assert not (y == its_y and x < other <= to), case  # it would run into the other's stem
