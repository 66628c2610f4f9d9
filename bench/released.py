"""Runs each release's importer beside ours: python -m bench.released [BOARDS] [-n TEXTS]

It needs the project's git history. It lists the texts that a release read correctly and this
checkout does not, and exits with 1 if there are any.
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

from .worker import THIS_CHECKOUT, read_boards

RELEASES = {"1.0": "1ea4b7d", "1.1": "dfef01a", "1.2": "3c8f0eb"}
TINY_PUZZLES = [
    Puzzle(rows, (1, 0), "right") for rows in (["##", "##"], [".##", "##."], ["###"] * 3)
]
# Runs in every release, so it uses only the public API. A file comes as a line of hex.
READER_SCRIPT = """
import json, sys
from solver import PuzzleError, read_puzzle
for line in sys.stdin:
    try:
        puzzle = read_puzzle(bytes.fromhex(line))
        print(json.dumps([puzzle.rows, puzzle.start, puzzle.facing]))
    except PuzzleError as error:
        print(json.dumps(str(error)))
"""


Outcome = Puzzle | str  # what was read, or the message of the refusal


def read_in_checkout(checkout: str | Path, files: list[bytes]) -> list[Outcome]:
    """Return what a checkout's importer makes of each file."""
    lines = "\n".join(file.hex() for file in files)
    command = [sys.executable, "-c", READER_SCRIPT]
    output = subprocess.check_output(command, input=lines, cwd=checkout, text=True)
    replies = map(json.loads, output.splitlines())
    return [reply if isinstance(reply, str) else Puzzle(*reply) for reply in replies]


def read_at_commit(commit: str, files: list[bytes]) -> list[Outcome]:
    """Return what the importer of an earlier commit makes of each file."""
    with TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit, "solver"], cwd=THIS_CHECKOUT)
        subprocess.run(["tar", "x"], input=archive, cwd=folder, check=True)
        return read_in_checkout(folder, files)


def is_right(outcome: Outcome, meant: Puzzle) -> bool:
    """Tell whether the puzzle was read. A margin of water changes no route, so it is ignored."""
    if isinstance(outcome, str) or not outcome.stones:
        return False
    return cropped(outcome) == cropped(meant)


def spelt_puzzles(levels: list[Puzzle], count: int, seed: int) -> tuple[list[bytes], list[Puzzle]]:
    """Return `count` files as people might type them, and the puzzle that each one means."""
    random = Random(seed)
    files, meant = [], []
    for _ in range(count):
        source = random.choice([levels, levels, TINY_PUZZLES])
        file, puzzle = spell(random.choice(source), random)
        files.append(file)
        meant.append(puzzle)
    return files, meant


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("boards", nargs="?", type=Path)
    parser.add_argument("-n", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    levels = generate_game(args.seed)
    if args.boards:
        boards = read_boards(args.boards)
        levels = [Puzzle(board["rows"], board["start"], board["facing"]) for board in boards]
    files, meant = spelt_puzzles(levels, args.n, args.seed)
    now = read_in_checkout(THIS_CHECKOUT, files)
    released = {name: read_at_commit(commit, files) for name, commit in RELEASES.items()}

    def is_still_right(index: int) -> bool:
        """Right now, and with a margin that was meant or that some release gave."""
        accepted = [meant[index], *(outcomes[index] for outcomes in released.values())]
        return now[index] in accepted and is_right(now[index], meant[index])

    print("| Release | Right | Wrong | Refused | Right then, and not now |")
    all_lost: set[int] = set()
    for name, outcomes in (released | {"Now": now}).items():
        right = [index for index in range(args.n) if is_right(outcomes[index], meant[index])]
        refusals = [outcome for outcome in outcomes if isinstance(outcome, str)]
        wrong = args.n - len(right) - len(refusals)
        lost = [index for index in right if name in released and not is_still_right(index)]
        all_lost.update(lost)
        print(f"| {name} | {len(right)} | {wrong} | {len(refusals)} | {len(lost)} |")
    for index in sorted(all_lost, key=lambda index: len(files[index])):
        print(repr(decode(files[index])), now[index])
    sys.exit(1 if all_lost else 0)


if __name__ == "__main__":
    main()
