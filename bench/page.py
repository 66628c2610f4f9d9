"""How long the largest board blocks the page: python -m bench.page [CHECKOUT ...]

Name an older checkout beside this one to compare them in one run.
"""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from shutil import which
from subprocess import PIPE, Popen
from time import sleep
from typing import Any

from playwright.sync_api import sync_playwright

from kaeru.solver.formats.codes import write_code
from testkit.browsers import missing, started

from .worker import HOME

LINK = f"?board={write_code(['.' + '#' * 63, *['#' * 64] * 63])}&row=1&col=2"
WATCH = """() => {
    let last = performance.now();
    window.worst = 0;
    setInterval(() => {
        window.worst = Math.max(window.worst, performance.now() - last);
        last = performance.now();
    }, 5);
}"""
JOBS = {
    "Show the route": "document.querySelector('#solve').click()",
    "Go to its end": "document.body.dispatchEvent(new KeyboardEvent('keydown', {key: 'End', bubbles: true}))",  # noqa: E501
    "First edit": "document.querySelector('#cells input').click()",
}


def measure(run: Callable[[str], Any]) -> str:
    """The longest gap between two turns of a timer, in ms, for each job."""
    sleep(2)
    run(f"({WATCH})()")
    worst: list[str] = []
    for job in JOBS.values():
        run(f"window.worst = 0, setTimeout(() => {job})")
        sleep(4)
        while not worst and not run("!!document.querySelector('#moves')"):
            sleep(1)
        worst.append(f"{run('window.worst'):.0f}")
    return " | ".join(worst)


@contextmanager
def served(checkout: str) -> Iterator[str]:
    with Popen(
        [sys.executable, f"{checkout}/app.py", "--port=0"], stdout=PIPE, text=True
    ) as server:
        try:
            assert server.stdout
            yield re.findall(r"http\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


def main(checkout: str) -> None:
    with served(checkout) as address, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=which("chromium")).new_page()
        page.goto(address + LINK)
        print(f"| {checkout} | Chromium | {measure(page.evaluate)} |")
        page.close()
        if not missing("WebKit"):
            with started("WebKit") as driver:
                driver.get(address + LINK)
                figures = measure(lambda code: driver.execute_script(f"return {code}"))
                print(f"| {checkout} | WebKit | {figures} |")


if __name__ == "__main__":
    print("| Checkout | Browser |", " | ".join(JOBS), "|")
    for name in sys.argv[1:] or [str(HOME)]:
        main(name)
