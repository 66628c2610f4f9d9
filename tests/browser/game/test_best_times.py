"""How best times are ranked."""

import json
import re

from playwright.sync_api import expect

from kaeru.solver import Puzzle
from tests.browser.hands import alone, jump, press


def test_first_tries_rank_before_replays_then_unhelped_before_helped_then_by_time(open_page):
    page = open_page(alone(Puzzle(["###"], (0, 0))), script="performance.now = () => 0")
    board = {"id": page.locator("#game").get_attribute("data-id"), "date": "2026-01-01"}
    earlier = [
        board | {"time": 5_000, "helped": True, "replay": True},
        board | {"time": 10_000, "helped": False, "replay": True},
        board | {"time": 50_000, "helped": False, "replay": False},
        board | {"time": 40_000, "helped": False, "replay": False},
    ]
    store = "text => localStorage.setItem('kaeru.play.v1', text)"
    page.evaluate(store, json.dumps({"runs": [], "best": earlier}))

    # The clock stands still, so this first try is the fastest of all. But it has help.
    press(page, "Hint")
    expect(page.locator("#helped")).to_be_visible()
    press(page, "Restart")  # the hint moves the frog
    jump(page, ["right", "right"])
    expect(page.locator("#finish")).to_be_visible()

    ranking = [
        "0:40.0",
        "0:50.0",
        "0:00.0 (with help)",
        "0:10.0 (played again)",
        "0:05.0 (with help) (played again)",
    ]
    lines = [re.compile(f"^{re.escape(score)} · ") for score in ranking]
    expect(page.locator("#best-here li")).to_have_text(lines)
