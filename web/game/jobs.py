"""The game's heavy work. Worker processes import this, so it has no Flask."""

from collections.abc import Callable
from typing import NamedTuple

from ...solver import Grade, Puzzle, solve
from ...solver.analysis import Remark, complete_route, explain_choice, first_mistake, objection
from ...solver.puzzle import Route
from ...solver.search import Clock
from ..settings import EXPLAIN_SECONDS

GRADING_SECONDS = 0.1  # for each level; a real one takes a few thousandths


class Hints(NamedTuple):
    right: Route  # the route so far and its next stone, if it can still be finished
    wrong: Route  # else the route as far as its first mistake, if the puzzle has a solution
    remarks: list[Remark]


def grade_levels(levels: list[Puzzle]) -> list[Grade | None]:
    """Return each level's grade, or None if it has no route or is slow to grade."""
    return [solve(level, why=True, time_limit=GRADING_SECONDS).grade for level in levels]


def find_hints(
    puzzle: Puzzle, route: Route, seconds: float, *, cancelled: Callable[[], bool] | None
) -> Hints:
    """Return what to tell a player who has come this far. Raises OutOfTimeError."""
    clock = Clock(seconds, cancelled)
    whole = complete_route(puzzle, route, clock)
    if whole:
        right = whole[: len(route) + 1]
        return Hints(right, (), explain_choice(puzzle, right, clock.within(EXPLAIN_SECONDS)))
    wrong = first_mistake(puzzle, route, clock)
    return Hints((), wrong, [objection(puzzle, wrong, clock)] if wrong else [])
