"""The one source of hints, for the solver page and the game. It keeps nothing between calls."""

from contextlib import suppress
from dataclasses import dataclass

from ..marks import Mark, Marks, joined, marks_of_jumps
from ..puzzle import Puzzle, Route
from ..search import Clock
from ..step import Step
from .fitting import fitting_route
from .mistakes import Mistake, find_mistake
from .refutations import OutOfTimeError, complete_route, position_after
from .steps import MAX_DEDUCED_STONES, missing_mark, next_step, told
from .wrong_marks import WrongMark, find_wrong_mark, marks_ahead


@dataclass(frozen=True)
class Finished:
    """The marks and the jumps leave nothing to find."""

    route: Route


def next_hint(
    puzzle: Puzzle, jumps: Route, marks: Marks, clock: Clock, towards: Route = ()
) -> Step | Finished | Mistake | WrongMark | None:
    """Return the simplest deduction that is not yet among the marks, or say what has gone wrong.

    Args:
        jumps: The stones that the frog has been on, which must be legal. It may be empty.
        towards: A route that is known to fit the jumps and the marks. Where several routes win,
            the hint follows this one.

    Returns:
        None if the puzzle has no route. With more than MAX_DEDUCED_STONES left, or with no time
        to reason, a Step just gives the next link.

    Raises:
        OutOfTimeError: It could not be told in time whether any route fits.
    """
    route = towards or fitting_route(puzzle, jumps, marks, clock)
    if not route:
        if complete_route(puzzle, jumps, clock):
            return find_wrong_mark(puzzle, jumps, marks, clock)
        return find_mistake(puzzle, jumps, clock)

    missing = missing_mark(puzzle, route, joined(marks_of_jumps(jumps), marks))
    if not missing:
        return Finished(route)
    remaining = route[max(0, len(jumps) - 1) :]  # from the frog's stone on
    if len(remaining) <= MAX_DEDUCED_STONES:
        with suppress(OutOfTimeError):
            position = position_after(puzzle, jumps)
            return next_step(position, remaining, marks_ahead(jumps, marks), clock)
    return told("search", _as_far_as(route, missing))


def next_jump(puzzle: Puzzle, jumps: Route, marks: Marks, clock: Clock) -> Route | Mistake | None:
    """Return `jumps` with one more, and with the start if that was not chosen. Or else the mistake.

    The jump fits the marks, if any does. Returns None and raises as `next_hint` does.
    """
    route = fitting_route(puzzle, jumps, marks, clock) or complete_route(puzzle, jumps, clock)
    if not route:
        return find_mistake(puzzle, jumps, clock)
    return route[: max(len(jumps), 1) + 1]


def _as_far_as(route: Route, mark: Mark) -> Route:
    """Return the beginning of the route that ends with this start or link."""
    return route[: max(map(route.index, mark.stones)) + 1]
