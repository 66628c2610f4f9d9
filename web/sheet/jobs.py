"""The sheet's heavy work. Worker processes import this, so it has no Flask."""

from ...solver import Grade, Puzzle, Result, generate_puzzles, solve
from ...solver.formats import Attempt, read_each
from ...solver.generate import generate_level
from ...solver.symmetry import canonical_form


def new_puzzle(grade: Grade, with_frog: bool, others: list[Puzzle]) -> Puzzle:
    """Return a frog level or a Hiroimono that is none of the `others`, even turned or mirrored."""
    taken = {canonical_form(other) for other in others}
    while True:  # each grade has far more puzzles than a sheet holds
        puzzle = generate_level(grade) if with_frog else generate_puzzles(grade=grade)[0]
        if canonical_form(puzzle) not in taken:
            return puzzle


def solve_all(puzzles: list[Puzzle], seconds: float) -> list[Result]:
    """Solve and grade the puzzles, which share one time limit."""
    return [
        solve(puzzle, count=2, grade=True, time_limit=seconds / len(puzzles)) for puzzle in puzzles
    ]


def read_all(text: str, max_puzzles: int) -> list[tuple[int | None, Attempt]]:
    """Return all that `read_each` yields."""
    return list(read_each(text, most=max_puzzles))
