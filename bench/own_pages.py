"""Takes pictures of our own pages, for bench.pictures: python -m bench.own_pages FOLDER [SEED]"""

import json
import re
import shutil
import sys
from collections.abc import Iterator
from dataclasses import asdict
from itertools import product
from pathlib import Path
from subprocess import PIPE, Popen

from playwright.sync_api import sync_playwright

from kaeru.solver import Puzzle, generate_game, generate_puzzles, solve, write_puzzle
from kaeru.solver.puzzle import draw_rows, heading
from kaeru.solver.rules import directions

from .worker import KAERU

SCREENS = {"laptop": (1280, 800, 1), "phone": (375, 667, 2), "paper": (794, 1123, 1.5)}


def query(puzzle: Puzzle) -> str:
    return write_puzzle(puzzle, "link").partition("?")[2]


def pages(seed: int) -> Iterator[tuple[str, str, list[str], Puzzle]]:
    """A name, an address, keys to press there, and the puzzle that is then to be seen."""
    levels, [free] = generate_game(seed), generate_puzzles(18, seed=seed)
    level = levels[2 + seed % 8]
    route, first = solve(level).route or (), (solve(free).route or ())[:2]
    yield "board", f"?{query(level)}", [], level
    yield "answer", f"?{query(level)}&solve=1", [], level
    yield "free", f"?{query(free)}", [], free
    yield "free answer", f"?{query(free)}&solve=1", [], Puzzle(free.rows, first[0], heading(*first))
    keys = [f"Arrow{way.title()}" for way in directions(route[:5])]
    left = Puzzle(draw_rows(8, 8, route[4:]), route[4], heading(*route[3:5]))
    yield "game", f"play?{query(level)}", keys, left


def main(folder: Path, seed: int) -> None:
    folder.mkdir(exist_ok=True)
    lines = []
    with Popen([*KAERU, "--port=0"], stdout=PIPE, text=True) as server, sync_playwright() as tools:
        try:
            assert server.stdout
            url = re.findall(r"http\S+", server.stdout.readline())[0]
            browser = tools.chromium.launch(executable_path=shutil.which("chromium"))
            for number, (screen, is_dark) in enumerate([*product(SCREENS, [False, True])][:-1]):
                width, height, scale = SCREENS[screen]
                page = browser.new_page(
                    viewport={"width": width, "height": height},
                    device_scale_factor=scale,
                    color_scheme="dark" if is_dark else "light",
                )
                page.emulate_media(media="print" if screen == "paper" else "screen")
                for name, address, keys, puzzle in [*pages(seed + number)][
                    : 5 - (screen == "paper")
                ]:
                    page.goto(url + address, wait_until="networkidle")
                    for key in keys:
                        page.keyboard.press(key)
                    file = f"{screen}{' dark' * is_dark} {name}.png"
                    page.screenshot(path=folder / file, animations="disabled")
                    lines.append(json.dumps({"file": file, "kind": "own page", **asdict(puzzle)}))
        finally:
            server.terminate()
    (folder / "index.jsonl").write_text("\n".join(lines))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0)
