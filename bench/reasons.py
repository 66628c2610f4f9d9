"""Checks reasons and grades on files of boards: python -m bench.reasons FILE..."""

import sys
from pathlib import Path
from statistics import correlation, mean, median

from kaeru.solver import Grade, Puzzle, solve
from kaeru.solver.json_api import write_result
from testkit.checker import accepts

from .worker import read_boards

MOST_STONES = 26


def main() -> None:
    for path in map(Path, sys.argv[1:]):
        counts, accepted, tiers, grades = [], 0, [], []
        for board in read_boards(path):
            puzzle = Puzzle(board["rows"], board["start"], board["facing"])
            result = solve(puzzle, why=True, count=2)
            if "tier" in board:
                tiers.append(board["tier"])
                grades.append((result.grade or Grade.EXPERT).rank)
            if (
                len(puzzle.stones) <= MOST_STONES
                and result.solutions
                and result.solutions.found < 2
            ):
                counts.append(len(result.why or ()))
                accepted += accepts(write_result(result, {"why": True}))
        print(
            f"{path.stem}: {accepted} of {len(counts)} proofs accepted;"
            f" reasons: mean {mean(counts):.1f}, median {median(counts):g}, most {max(counts)}"
        )
        if tiers:
            print(f"Grades correlate with tiers at {correlation(tiers, grades):.2f}")


if __name__ == "__main__":
    main()
