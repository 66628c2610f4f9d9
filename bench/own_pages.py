"""Takes screenshots of our pages, for bench.pictures: python -m bench.own_pages FOLDER [SEED]"""

import json
import shutil
import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from kaeru.solver import Puzzle, generate_game, generate_puzzles, solve, write_puzzle
from kaeru.solver.puzzle import draw_rows, heading
from kaeru.solver.rules import directions

from .server import running_server


class Screen(NamedTuple):
    name: str
    width_px: int
    height_px: int
    pixel_ratio: float
    is_dark: bool = False
    is_printed: bool = False


SCREENS = [
    Screen("laptop", 1280, 800, 1),
    Screen("laptop dark", 1280, 800, 1, is_dark=True),
    Screen("phone", 375, 667, 2),
    Screen("phone dark", 375, 667, 2, is_dark=True),
    Screen("paper", 794, 1123, 1.5, is_printed=True),
]
JUMPS_PLAYED = 4  # before the screenshot of the game


class Shot(NamedTuple):
    name: str
    path: str
    puzzle: Puzzle  # what the screenshot shows
    keys: Sequence[str] = ()  # to press first


def query(puzzle: Puzzle) -> str:
    """Return the query string of a link to the puzzle."""
    return write_puzzle(puzzle, "link").partition("?")[2]


def shots(seed: int, screen: Screen) -> list[Shot]:
    """Return a level and a free-start puzzle, bare and solved, and a game unless on paper."""
    level = generate_game(seed)[2 + seed % 8]  # any but the first two
    [free] = generate_puzzles(18, seed=seed)
    first, second, *_ = solve(free).route or ()
    free_solved = Puzzle(free.rows, first, heading(first, second))
    in_editor = [
        Shot("board", f"?{query(level)}", level),
        Shot("answer", f"?{query(level)}&solve=1", level),
        Shot("free", f"?{query(free)}", free),
        Shot("free answer", f"?{query(free)}&solve=1", free_solved),
    ]
    if screen.is_printed:
        return in_editor
    route = solve(level).route or ()
    played = route[: JUMPS_PLAYED + 1]
    keys = [f"Arrow{direction.title()}" for direction in directions(played)]
    remaining = Puzzle(draw_rows(8, 8, route[JUMPS_PLAYED:]), played[-1], heading(*played[-2:]))
    return [*in_editor, Shot("game", f"play?{query(level)}", remaining, keys)]


def main(folder: Path, seed: int) -> None:
    """Write the screenshots, and an `index.jsonl` that says what each shows."""
    folder.mkdir(exist_ok=True)
    index = []
    with running_server() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for screen_seed, screen in enumerate(SCREENS, seed):
            page = browser.new_page(
                viewport={"width": screen.width_px, "height": screen.height_px},
                device_scale_factor=screen.pixel_ratio,
                color_scheme="dark" if screen.is_dark else "light",
            )
            page.emulate_media(media="print" if screen.is_printed else "screen")
            for shot in shots(screen_seed, screen):
                page.goto(server.url + shot.path, wait_until="networkidle")
                for key in shot.keys:
                    page.keyboard.press(key)
                file = f"{screen.name} {shot.name}.png"
                page.screenshot(path=folder / file, animations="disabled")
                index.append({"file": file, "kind": "own page", **asdict(shot.puzzle)})
    (folder / "index.jsonl").write_text("\n".join(map(json.dumps, index)))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0)
