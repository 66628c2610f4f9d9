"""Where other routes part from a given one: what a setter must change to leave only that one.

A *fork* is a stone up to which another route is the same, and from which it jumps elsewhere.
A route that begins elsewhere shares no stone to part at, so its own start is the fork.
"""

from collections.abc import Iterable
from contextlib import suppress

from ..puzzle import Cell, Puzzle, Route
from ..search import Clock
from .refutations import MAX_REFUTED_STONES, OutOfTimeError, choices_not_taken, complete_route


def find_forks(puzzle: Puzzle, route: Route, known: Iterable[Route], clock: Clock) -> set[Cell]:
    """Return the forks of a whole route. `known` are whole routes that were found already.

    Every stone returned is a fork. Some may be missing if the clock runs out, or above
    `MAX_REFUTED_STONES`, where only the known routes are compared.
    """
    forks = {_fork(_first_choice_apart(route, other)) for other in known if other != route}
    if len(puzzle.stones) > MAX_REFUTED_STONES:
        return forks
    with suppress(OutOfTimeError):
        for choice in choices_not_taken(puzzle, route):
            if _fork(choice) not in forks and complete_route(puzzle, choice, clock):
                forks.add(_fork(choice))
    return forks


def _first_choice_apart(route: Route, other: Route) -> Route:
    """Return the other route, up to and including its first stone that differs."""
    step = next(step for step, stone in enumerate(other) if stone != route[step])
    return other[: step + 1]


def _fork(choice: Route) -> Cell:
    """Return the stone that a choice jumps from, or the stone itself if it is a start."""
    return choice[-2] if len(choice) > 1 else choice[0]
