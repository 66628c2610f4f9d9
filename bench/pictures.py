"""How well and how fast pictures are read: python -m bench.pictures [FOLDER] [--drawn N]

FOLDER, and any folder in it, has an `index.jsonl` with
each picture's `file`, `kind`, `rows`, `start` and `facing`.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter
from timeit import repeat
from typing import NamedTuple

from PIL import Image

from kaeru.solver import Puzzle, PuzzleError, Reading, read_with_notes
from testkit.drawn import TREATMENTS, prose, random_picture, saved, squeezed

from .worker import read_boards

YARDSTICK = "game-43.png"
OUTCOMES = "right", "right, flagged", "wrong, flagged", "wrong", "refused"


class Case(NamedTuple):
    name: str
    kind: str
    data: bytes
    puzzle: Puzzle | None  # None if there is no board


def from_folder(folder: Path) -> Iterator[Case]:
    for index in sorted(folder.rglob("index.jsonl")):
        for line in read_boards(index):
            puzzle = Puzzle(line["rows"], line["start"], line["facing"]) if "rows" in line else None
            kind = " ".join(
                [*index.parent.relative_to(folder).parts, line["kind"] if puzzle else "none"]
            )
            yield Case(line["file"], kind, (index.parent / line["file"]).read_bytes(), puzzle)


def drawn(seeds: range) -> Iterator[Case]:
    for seed in seeds:
        for treatment in TREATMENTS:
            puzzle, data = random_picture(seed, treatment)
            yield Case(f"{treatment}-{seed}", f"drawn, {treatment}", data, puzzle)
        yield Case(f"prose-{seed}", "drawn, none", saved(prose(Random(seed), (1280, 800))), None)


def outcome(reading: Reading | None, puzzle: Puzzle | None) -> str:
    """A facing that is left open is not wrong, but one that differs is."""
    if not reading:
        return "refused"
    is_flagged = reading.doubts or any(note.code == "photo" for note in reading.notes)
    read = squeezed(reading.puzzle)
    right = puzzle and read == squeezed(
        Puzzle(puzzle.rows, puzzle.start, read.facing and puzzle.facing)
    )
    return ("right" if right else "wrong") + (", flagged" if is_flagged else "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--drawn", type=int, default=0, help="boards to draw for each treatment")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    times: dict[str, list[float]] = defaultdict(list)
    seeds = range(args.seed, args.seed + args.drawn)
    for cases in from_folder(args.folder) if args.folder else (), drawn(seeds):
        for case in cases:
            began = perf_counter()
            try:
                reading = read_with_notes(case.data)
            except PuzzleError:
                reading = None
            times[case.kind].append(perf_counter() - began)
            tally, verdict = tallies[case.kind], outcome(reading, case.puzzle)
            tally[verdict] += 1
            if facing := case.puzzle and case.puzzle.facing:
                tally["frogs"] += 1
                tally["faced"] += bool(reading and reading.puzzle.facing == facing)
            if verdict != ("right" if case.puzzle else "refused"):
                print(f"{case.name}: {verdict}")
    print("| Pictures |", " | ".join(OUTCOMES), "| facings | median ms | worst ms |")
    for kind, tally in tallies.items():
        counts = " | ".join(str(tally[name]) for name in OUTCOMES)
        speed = f"{median(times[kind]) * 1000:.0f} | {max(times[kind]) * 1000:.0f}"
        print(f"| {kind} | {counts} | {tally['faced']} of {tally['frogs']} | {speed} |")
    if args.folder and (args.folder / YARDSTICK).exists():
        data = (args.folder / YARDSTICK).read_bytes()
        decoding = median(repeat(lambda: Image.open(BytesIO(data)).load(), number=1, repeat=9))
        usual = median(time for kind in times if "drawn" not in kind for time in times[kind])
        print(
            f"The median, {usual * 1000:.0f} ms, is {usual / decoding:.1f} x decoding {YARDSTICK}"
        )


if __name__ == "__main__":
    main()
