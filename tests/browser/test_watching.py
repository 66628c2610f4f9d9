"""Stepping through the backtracking."""

import re

import pytest
from playwright.sync_api import expect

from kaeru.solver import Puzzle
from kaeru.solver.trace import trace
from tests.browser.hands import press
from tests.helpers import STRANDED, link_to, released

SHOWN = """() => [
    [...document.querySelectorAll("#sentence, #steps dd")].map((part) => part.textContent),
    [...document.querySelectorAll("#cells span")].map((cell) => cell.className).join(),
    document.querySelector("#listing [aria-current=step]").textContent,
    document.querySelectorAll(".at-fault").length,
]"""


@pytest.mark.parametrize("path", ["/watch?prune=1", "/watch?board=goishi/3/2/08"])
def test_scripts_and_plain_links_show_the_same_steps_both_ways(open_page, path):
    page, plain, seen = open_page(path), open_page(path, java_script_enabled=False), []
    for _ in range(9):
        seen.append(page.evaluate(SHOWN))
        assert plain.evaluate(SHOWN) == seen[-1]
        if not plain.get_by_role("link", name="Next", exact=True).count():
            break
        press(page, "Next")
        with plain.expect_navigation():
            plain.get_by_role("link", name="Next", exact=True).click()
    else:
        page.keyboard.press("ArrowLeft")
    assert len(set(map(str, seen))) == len(seen) > 4
    for earlier in seen[-2::-1]:
        press(page, "Previous")
        assert page.evaluate(SHOWN) == earlier


def test_a_dead_end_is_greyed_in_the_tree_and_a_click_goes_there(open_page):
    page = open_page("/watch", phone=True)
    press(page, "Next dead end")
    expect(page.locator("#sentence")).to_contain_text("stuck")
    for part in "#board", "#sentence", "#next":
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    press(page, "Next")
    dead = page.locator("#tree g.dead")
    step = dead.get_attribute("data-step")
    dead.click()
    expect(page).to_have_url(re.compile(f"step={step}$"))
    page.reload()
    expect(page.locator("#tree .present")).to_have_attribute("data-step", step)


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
    level = next(level for level in levels if len([*trace(level)]) > 1000)
    page = open_page("/watch" + link_to(level)[1:])
    page.get_by_role("slider").fill(str(int(page.locator("#slider").get_attribute("max")) - 30))
    assert 0 < page.locator("#tree .folded").count() < page.locator("#tree g").count() < 300
    page.get_by_label("Speed").select_option(label="Flat out")
    press(page, "Play")
    expect(page.locator("#sentence")).to_contain_text("This is the route")
