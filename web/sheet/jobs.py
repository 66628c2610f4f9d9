"""The sheet's heavy work. Worker processes import this, so it has no Flask."""

from ...solver import Puzzle, Result, solve
from ...solver.formats import Attempt, read_each


def solve_all(puzzles: list[Puzzle], seconds: float) -> list[Result]:
    """Solve and grade the puzzles, which share one time limit."""
    return [
        solve(puzzle, count=2, why=True, time_limit=seconds / len(puzzles)) for puzzle in puzzles
    ]


def read_all(text: str, max_puzzles: int) -> list[tuple[int | None, Attempt]]:
    """Return all that `read_each` yields."""
    return list(read_each(text, most=max_puzzles))
