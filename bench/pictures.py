"""How well and how fast pictures are read: python -m bench.pictures [FOLDER] [--drawn N]

Each `index.jsonl` in or under FOLDER lists pictures by `file`, `kind`, `rows`, `start` and
`facing`. A picture with no `rows` shows no board, and should be refused.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import BytesIO
from itertools import chain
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

BASELINE_FILE = "game-43.png"  # the time to decode it is a measure of the machine's speed
OUTCOMES = "right", "right, flagged", "wrong, flagged", "wrong", "refused"


class Case(NamedTuple):
    name: str
    kind: str
    data: bytes
    puzzle: Puzzle | None  # None if there is no board


@dataclass
class Tally:
    """The results for one kind of picture."""

    outcomes: Counter[str] = field(default_factory=Counter)
    seconds: list[float] = field(default_factory=list)
    facings_shown: int = 0
    facings_read: int = 0


def from_folder(folder: Path) -> Iterator[Case]:
    """Yield the pictures of every index under a folder. A kind begins with its subfolder."""
    for index in sorted(folder.rglob("index.jsonl")):
        subfolders = index.parent.relative_to(folder).parts
        for line in read_boards(index):
            puzzle = Puzzle(line["rows"], line["start"], line["facing"]) if "rows" in line else None
            kind = line["kind"] if puzzle else "none"
            data = (index.parent / line["file"]).read_bytes()
            yield Case(line["file"], " ".join([*subfolders, kind]), data, puzzle)


def drawn(seeds: range) -> Iterator[Case]:
    """Yield, for each seed, a random board in every treatment and a page with no board."""
    for seed in seeds:
        for treatment in TREATMENTS:
            puzzle, data = random_picture(seed, treatment)
            yield Case(f"{treatment}-{seed}", f"drawn, {treatment}", data, puzzle)
        yield Case(f"prose-{seed}", "drawn, none", saved(prose(Random(seed), (1280, 800))), None)


def outcome(reading: Reading | None, puzzle: Puzzle | None) -> str:
    """Return which of OUTCOMES a reading is, given the puzzle that the picture shows.

    No reading means a refusal. A facing that is left open is not wrong, but one that differs is.
    """
    if not reading:
        return "refused"
    is_flagged = reading.doubts or any(note.code == "photo" for note in reading.notes)
    read = squeezed(reading.puzzle)
    is_right = False
    if puzzle:
        facing = puzzle.facing if read.facing else None
        is_right = read == squeezed(Puzzle(puzzle.rows, puzzle.start, facing))
    verdict = "right" if is_right else "wrong"
    return f"{verdict}, flagged" if is_flagged else verdict


def measure(case: Case, tally: Tally) -> None:
    """Read a picture and add it to the tally. Print its name unless the outcome is the best."""
    began = perf_counter()
    try:
        reading = read_with_notes(case.data)
    except PuzzleError:
        reading = None
    tally.seconds.append(perf_counter() - began)
    verdict = outcome(reading, case.puzzle)
    tally.outcomes[verdict] += 1
    if case.puzzle and case.puzzle.facing:
        tally.facings_shown += 1
        if reading and reading.puzzle.facing == case.puzzle.facing:
            tally.facings_read += 1
    best = "right" if case.puzzle else "refused"
    if verdict != best:
        print(f"{case.name}: {verdict}")


def print_table(tallies: dict[str, Tally]) -> None:
    print("| Pictures |", " | ".join(OUTCOMES), "| facings | median ms | worst ms |")
    for kind, tally in tallies.items():
        counts = " | ".join(str(tally.outcomes[name]) for name in OUTCOMES)
        facings = f"{tally.facings_read} of {tally.facings_shown}"
        speed = f"{median(tally.seconds) * 1000:.0f} | {max(tally.seconds) * 1000:.0f}"
        print(f"| {kind} | {counts} | {facings} | {speed} |")


def print_relative_speed(tallies: dict[str, Tally], baseline: Path) -> None:
    """Print the median time for the folder's pictures, as a multiple of decoding `baseline`."""
    data = baseline.read_bytes()
    decode_seconds = median(repeat(lambda: Image.open(BytesIO(data)).load(), number=1, repeat=9))
    from_files = [tally.seconds for kind, tally in tallies.items() if "drawn" not in kind]
    read_seconds = median(chain.from_iterable(from_files))
    ratio = read_seconds / decode_seconds
    print(f"The median, {read_seconds * 1000:.0f} ms, is {ratio:.1f} x decoding {baseline.name}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--drawn", type=int, default=0, help="boards to draw for each treatment")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    folder_cases = from_folder(args.folder) if args.folder else ()
    drawn_cases = drawn(range(args.seed, args.seed + args.drawn))
    tallies: dict[str, Tally] = defaultdict(Tally)
    for case in chain(folder_cases, drawn_cases):
        measure(case, tallies[case.kind])
    print_table(tallies)
    if args.folder and (args.folder / BASELINE_FILE).exists():
        print_relative_speed(tallies, args.folder / BASELINE_FILE)


if __name__ == "__main__":
    main()
