"""Runs each release's importer beside ours: python -m bench.released [BOARDS] [-n TEXTS]

It needs the project's git history. It lists the texts that a release read rightly and we do not,
and fails if there are any.
"""

import json
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from kaeru.solver import Puzzle, generate_game
from kaeru.solver.formats.text import decode
from testkit.spellings import cropped, spell

from .worker import HOME, read_boards

RELEASES = {"1.0": "1ea4b7d", "1.1": "dfef01a"}
SMALL_BOARD_STONES = [
    Puzzle(rows, (1, 0), "right") for rows in (["##", "##"], [".##", "##."], ["###"] * 3)
]
READER = """
import json, sys
from solver import PuzzleError, read_puzzle
for line in sys.stdin:
    try:
        puzzle = read_puzzle(bytes.fromhex(line))
        print(json.dumps([puzzle.rows, puzzle.start, puzzle.facing]))
    except PuzzleError as error:
        print(json.dumps(str(error)))
"""


def readings(checkout: str | Path, files: list[bytes]) -> list[Puzzle | str]:
    lines = "\n".join(file.hex() for file in files)
    out = subprocess.check_output(
        [sys.executable, "-c", READER], input=lines.encode(), cwd=checkout
    )
    read = map(json.loads, out.splitlines())
    return [one if isinstance(one, str) else Puzzle(*one) for one in read]


def readings_at(commit: str, files: list[bytes]) -> list[Puzzle | str]:
    with TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit, "solver"], cwd=HOME)
        subprocess.run(["tar", "x"], input=archive, cwd=folder, check=True)
        return readings(folder, files)


def is_right(read: Puzzle | str, meant: Puzzle) -> bool:
    """A margin of water changes no route."""
    return isinstance(read, Puzzle) and bool(read.stones) and cropped(read) == cropped(meant)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("boards", nargs="?", type=Path)
    parser.add_argument("-n", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    levels = generate_game(args.seed)
    if args.boards:
        levels = [Puzzle(b["rows"], b["start"], b["facing"]) for b in read_boards(args.boards)]
    random = Random(args.seed)
    puzzles = (
        random.choice(random.choice([levels, levels, SMALL_BOARD_STONES])) for _ in range(args.n)
    )
    files, meant = map(list, zip(*(spell(puzzle, random) for puzzle in puzzles), strict=True))
    now, lost = readings(HOME, files), set[int]()
    old = [readings_at(commit, files) for commit in RELEASES.values()]

    def is_kept(n: int) -> bool:
        same = now[n] in (meant[n], *(read[n] for read in old))
        return same and is_right(now[n], meant[n])

    print("| Release | Right | Wrong | Refused | Right then, and not now |")
    for name, read in zip([*RELEASES, "Now"], [*old, now], strict=True):
        right = {n for n in range(args.n) if is_right(read[n], meant[n])}
        refused = sum(isinstance(one, str) for one in read)
        wrong = args.n - len(right) - refused
        lost |= (since := {n for n in right if read is not now and not is_kept(n)})
        print(f"| {name} | {len(right)} | {wrong} | {refused} | {len(since)} |")
    for n in sorted(lost, key=lambda n: len(files[n])):
        print(repr(decode(files[n])), now[n])
    sys.exit(bool(lost))


if __name__ == "__main__":
    main()
