"""Works out the puzzles that have one route: python -m bench.steps FILE... [--generated N]"""

import argparse
from collections import Counter
from pathlib import Path
from statistics import median
from time import process_time

from kaeru.solver import Puzzle, Solutions, generate_game, generate_puzzles, solve

from .worker import read_boards

TIME_LIMIT_SECONDS = 60
HEADER = """\
| Puzzles with one route | Worked out | With no trial | Most trials | Median steps | Median ms | Worst ms |
|---|--:|--:|--:|--:|--:|--:|"""  # noqa: E501


def table_row(name: str, puzzles: list[Puzzle]) -> str:
    """Return the figures for those of the puzzles that have exactly one route."""
    rules: list[Counter[str]] = []
    milliseconds = []
    unique = [one for one in puzzles if solve(one, count=2).solutions == Solutions(1, True)]
    for puzzle in unique:
        began = process_time()
        steps = solve(puzzle, steps=True, time_limit=TIME_LIMIT_SECONDS).steps
        milliseconds.append(1000 * (process_time() - began))
        if steps is not None:
            rules.append(Counter(step.rule for step in steps))
    worked_out = [counts for counts in rules if not counts["search"]]
    figures = [
        f"{name} ({len(unique)})",
        len(worked_out),
        len([counts for counts in worked_out if not counts["trial"]]),
        max(counts["trial"] for counts in rules),
        median(counts.total() for counts in rules),
        round(median(milliseconds)),
        round(max(milliseconds)),
    ]
    return f"| {' | '.join(map(str, figures))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--generated", type=int, default=0, metavar="N", help="games to add")
    args = parser.parse_args()
    print(HEADER)
    boards = [board for path in args.files for board in read_boards(path)]
    if boards:
        puzzles = [Puzzle(board["rows"], board["start"], board["facing"]) for board in boards]
        print(table_row(", ".join(path.stem for path in args.files), puzzles), flush=True)
    if args.generated:
        levels = [level for seed in range(args.generated) for level in generate_game(seed)]
        print(table_row("Our levels", levels), flush=True)
        sizes = 12, 18, 24
        made = [one for size in sizes for one in generate_puzzles(size, 2 * args.generated, size)]
        print(table_row("Our Hiroimono", made))


if __name__ == "__main__":
    main()
