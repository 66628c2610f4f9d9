"""How long the largest board blocks the page: python -m bench.page [CHECKOUT ...]

Name an older checkout beside this one to compare them in one run.
"""

import sys
from collections.abc import Callable
from pathlib import Path
from shutil import which
from time import sleep
from typing import Any

from playwright.sync_api import sync_playwright

from kaeru.solver.formats.codes import write_code
from testkit.browsers import missing, started

from .server import running_server
from .worker import THIS_CHECKOUT

FULL_BOARD = ["." + "#" * 63, *["#" * 64] * 63]  # but for a corner
LINK = f"?board={write_code(FULL_BOARD)}&row=1&col=2"
LOAD_SECONDS = 2  # for the page to settle before anything is timed
ACTION_SECONDS = 4  # for an action to finish

# A timer cannot fire while the page is blocked, so the longest gap between ticks is the block.
START_TIMER = """(() => {
    let lastTick = performance.now();
    window.longestGapMs = 0;
    setInterval(() => {
        window.longestGapMs = Math.max(window.longestGapMs, performance.now() - lastTick);
        lastTick = performance.now();
    }, 5);
})()"""
ACTIONS = {
    "Show the route": "document.querySelector('#solve').click()",
    "Go to its end": (
        "document.body.dispatchEvent(new KeyboardEvent('keydown', {key: 'End', bubbles: true}))"
    ),
    "First edit": "document.querySelector('#cells input').click()",
}


def measure(evaluate: Callable[[str], Any]) -> str:
    """Return table cells with the longest block, in ms, during each action.

    `evaluate` runs a JavaScript expression in the page, and returns its value.
    """
    sleep(LOAD_SECONDS)
    evaluate(START_TIMER)
    blocks_ms = []
    for name, action in ACTIONS.items():
        evaluate(f"window.longestGapMs = 0, setTimeout(() => {action})")
        sleep(ACTION_SECONDS)
        if name == "Show the route":
            while not evaluate("document.querySelector('#moves') !== null"):
                sleep(1)
        blocks_ms.append(evaluate("window.longestGapMs"))
    return " | ".join(f"{ms:.0f}" for ms in blocks_ms)


def measure_checkout(checkout: Path) -> None:
    """Print a row for Chromium, and one for WebKit if it is installed."""
    with running_server(checkout=checkout) as server, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=which("chromium")).new_page()
        page.goto(server.url + LINK)
        print(f"| {checkout} | Chromium | {measure(page.evaluate)} |")
        page.close()
        if not missing("WebKit"):
            with started("WebKit") as driver:
                driver.get(server.url + LINK)
                figures = measure(lambda code: driver.execute_script(f"return {code}"))
                print(f"| {checkout} | WebKit | {figures} |")


def main() -> None:
    print("| Checkout | Browser |", " | ".join(ACTIONS), "|")
    checkouts = [Path(name) for name in sys.argv[1:]]
    for checkout in checkouts or [THIS_CHECKOUT]:
        measure_checkout(checkout)


if __name__ == "__main__":
    main()
