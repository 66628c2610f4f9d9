"""Checks and times the setter's tools: python -m bench.setting [SHAPES] [-n PUZZLES]"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import mean, median
from time import perf_counter

from PIL import Image, ImageDraw, ImageFont

from kaeru.solver import Puzzle, difficulty, generate_puzzles, solve
from kaeru.solver.search.backtrack import Backtracker, classic
from testkit import plain

from .worker import read_boards

SIZES = 8, 10, 12, 14, 16, 18, 20, 22, 28, 34
PLAIN_REACH = 22  # stones; past it plain backtracking takes minutes, so it gets pruning


def has_one_route(puzzle: Puzzle) -> bool:
    if len(puzzle.stones) > PLAIN_REACH:
        found = Backtracker(puzzle).walk(classic)  # which shares no code with the generator's check
        return sum(not isinstance(item, int) for item in found) == 1
    paths = plain.paths(puzzle.rows, puzzle.start, puzzle.facing)
    return len([*islice((p for p in paths if len(p) == len(puzzle.stones)), 2)]) == 1


def glyphs() -> Iterator[Puzzle]:
    """Other shapes: small letters in Pillow's own font, with a margin of water."""
    font = ImageFont.load_default_imagefont()
    for letter in "acefhkmnrstuvxyz2457?&#%":
        ImageDraw.Draw(image := Image.new("1", (12, 14))).text((2, 1), letter, 1, font)
        left, top, right, bottom = image.getbbox() or (0, 0, 1, 1)
        rows, cols = range(top - 1, bottom + 1), range(left - 1, right + 1)
        yield Puzzle(["".join("#" if image.getpixel((x, y)) else "." for x in cols) for y in rows])


def make_unique(name: str, shapes: list[Puzzle]) -> None:
    results = [solve(shape, unique=True) for shape in shapes]
    made = [result.unique for result in results if result.unique]
    assert all(has_one_route(Puzzle(unique.rows)) for unique in made)
    changes, seconds = mean(len(one.changes) for one in made), median(r.seconds for r in results)
    print(f"{name}: {len(made)} of {len(shapes)}, {changes:.2f} changes, median {seconds:.2f} s")


def generate(count: int) -> None:
    times, bits = defaultdict(list), []
    for seed in range(count):
        began, stones = perf_counter(), SIZES[seed % len(SIZES)]
        (puzzle,) = generate_puzzles(stones, seed=seed)
        times[stones].append(perf_counter() - began)
        assert has_one_route(puzzle), puzzle
        bits.append(difficulty(puzzle, solve(puzzle).route or ()))
    print(f"{count} puzzles have one route, with {min(bits):.1f} to {max(bits):.1f} bits")
    for stones, seconds in times.items():
        print(f"{stones} stones: median {median(seconds):.2f} s, worst {max(seconds):.2f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="?", type=Path)
    parser.add_argument("-n", type=int, default=200)
    args = parser.parse_args()
    if args.shapes:
        make_unique(args.shapes.stem, [Puzzle(one["rows"]) for one in read_boards(args.shapes)])
        make_unique("glyphs", list(glyphs()))
    if args.n:
        generate(args.n)
