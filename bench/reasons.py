"""Checks reasons and grades on files of boards: python -m bench.reasons FILE..."""

import sys
from pathlib import Path
from statistics import correlation, mean, median

from kaeru.solver import Grade, Puzzle, solve
from testkit.checker import accepts

from .worker import read_boards

MAX_STONES = 26  # proofs are checked on boards up to the size of the largest level


def check_file(path: Path) -> None:
    """Print how many proofs the checker accepts, and how well grades follow any `tier` given.

    Only a board with one route or none has a proof.
    """
    reason_counts, tiers, grades = [], [], []
    accepted = 0
    for board in read_boards(path):
        puzzle = Puzzle(board["rows"], board["start"], board["facing"])
        result = solve(puzzle, why=True, count=2)
        if "tier" in board:
            grade = result.grade or Grade.EXPERT
            tiers.append(board["tier"])
            grades.append(grade.rank)
        has_proof = result.solutions and result.solutions.found <= 1
        if has_proof and len(puzzle.stones) <= MAX_STONES:
            reason_counts.append(len(result.why or ()))
            if accepts(result.to_dict()):
                accepted += 1
    print(
        f"{path.stem}: {accepted} of {len(reason_counts)} proofs accepted; reasons: "
        f"mean {mean(reason_counts):.1f}, median {median(reason_counts):g}, "
        f"most {max(reason_counts)}"
    )
    if tiers:
        print(f"Grades correlate with tiers at {correlation(tiers, grades):.2f}")


if __name__ == "__main__":
    for name in sys.argv[1:]:
        check_file(Path(name))
