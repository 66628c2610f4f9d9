"""Checks and times the tools that make puzzles: python -m bench.setting [SHAPES] [-n PUZZLES]

It gives each board in the file SHAPES exactly one route, as JSON and as the page would, and
generates new Hiroimono.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import mean, median
from time import perf_counter

from PIL import Image, ImageDraw, ImageFont

from kaeru.solver import Puzzle, difficulty, generate_puzzles, solve
from kaeru.solver.generate import propose
from kaeru.solver.search import UNLIMITED_SECONDS, Clock
from kaeru.solver.search.backtrack import Backtracker, classic
from kaeru.web.editor.examples import EXAMPLES
from testkit import plain

from .worker import read_boards

STONE_COUNTS = 8, 10, 12, 14, 16, 18, 20, 22, 28, 34
MAX_PLAIN_STONES = 22  # past this, backtracking with no pruning takes minutes
DRAWN_SHAPES = {
    "an A": Puzzle(["..#..", ".#.#.", "#...#", "#####", "#...#", "#...#"]),
    "the example heart": EXAMPLES["Free start"],
    "a heart 8 wide": Puzzle([".##..##.", *["########"] * 3, ".######.", "..####..", "...##..."]),
    "a heart of 8 x 8": Puzzle([".##..##.", *["########"] * 4, ".######.", "..####..", "...##..."]),
}


def has_one_route(puzzle: Puzzle) -> bool:
    """Tell by backtracking, which shares no code with the generator's own check."""
    if len(puzzle.stones) > MAX_PLAIN_STONES:
        routes_and_work = Backtracker(puzzle).walk(classic)
        routes = [item for item in routes_and_work if not isinstance(item, int)]
        return len(routes) == 1
    paths = plain.paths(puzzle.rows, puzzle.start, puzzle.facing)
    whole_paths = (path for path in paths if len(path) == len(puzzle.stones))
    first_two = list(islice(whole_paths, 2))
    return len(first_two) == 1


def glyphs() -> Iterator[Puzzle]:
    """Yield boards shaped like small letters in Pillow's own font, with a margin of water."""
    font = ImageFont.load_default_imagefont()
    for letter in "acefhkmnrstuvxyz2457?&#%":
        image = Image.new("1", (12, 14))
        ImageDraw.Draw(image).text((2, 1), letter, fill=1, font=font)
        left, top, right, bottom = image.getbbox() or (0, 0, 1, 1)
        rows = range(top - 1, bottom + 1)
        cols = range(left - 1, right + 1)
        yield Puzzle(["".join("#" if image.getpixel((x, y)) else "." for x in cols) for y in rows])


def measure_making_unique(name: str, shapes: list[Puzzle]) -> None:
    """Print how many shapes were given exactly one route, at what cost. Check each."""
    results = [solve(shape, unique=True) for shape in shapes]
    made = [result.unique for result in results if result.unique]
    assert all(has_one_route(Puzzle(unique.rows)) for unique in made)
    changes = mean(len(unique.changes) for unique in made)
    seconds = median(result.seconds for result in results)
    print(f"{name}: {len(made)} of {len(shapes)}, {changes:.2f} changes, median {seconds:.2f} s")


def measure_proposing(name: str, shapes: list[Puzzle]) -> None:
    """Print how many of the page's first proposals keep the outline, at what cost. Check each."""
    seconds = []
    holes = []
    for shape in shapes:
        clock = Clock(UNLIMITED_SECONDS)
        proposal = propose(shape, 1, clock)
        seconds.append(clock.elapsed)
        assert proposal, shape
        assert has_one_route(proposal.puzzle), shape
        if proposal.places_frog or not proposal.changes:
            holes.append(len(proposal.removed))
    print(
        f"{name} on the page: {len(holes)} of {len(shapes)} keep the outline, with {sum(holes)}"
        f" stones taken out in all, median {median(seconds):.2f} s, worst {max(seconds):.2f} s"
    )


def measure_generating(count: int) -> None:
    """Generate and check puzzles of each size in turn. Print their difficulty and the times."""
    seconds_by_size = defaultdict(list)
    bits = []
    for seed in range(count):
        stone_count = STONE_COUNTS[seed % len(STONE_COUNTS)]
        began = perf_counter()
        [puzzle] = generate_puzzles(stone_count, seed=seed)
        seconds_by_size[stone_count].append(perf_counter() - began)
        assert has_one_route(puzzle), puzzle
        bits.append(difficulty(puzzle, solve(puzzle).route or ()))
    print(f"{count} puzzles have one route, with {min(bits):.1f} to {max(bits):.1f} bits")
    for stone_count, seconds in seconds_by_size.items():
        print(f"{stone_count} stones: median {median(seconds):.2f} s, worst {max(seconds):.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="?", type=Path)
    parser.add_argument("-n", type=int, default=200, help="puzzles to generate")
    args = parser.parse_args()
    if args.shapes:
        shapes = [Puzzle(board["rows"]) for board in read_boards(args.shapes)]
        measure_making_unique(args.shapes.stem, shapes)
        measure_making_unique("glyphs", list(glyphs()))
        measure_proposing(args.shapes.stem, shapes)
        measure_proposing("glyphs", list(glyphs()))
        for name, shape in DRAWN_SHAPES.items():
            measure_proposing(name, [shape])
    if args.n:
        measure_generating(args.n)


if __name__ == "__main__":
    main()
