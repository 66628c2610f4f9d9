"""Finds a route that goes on from some jumps and fits some pencil marks."""

from ..marks import Marks, fits, marks_of_jumps
from ..puzzle import Puzzle, Route
from ..search import Clock, route_with_marks
from .refutations import OutOfTimeError, complete_route


def fitting_route(puzzle: Puzzle, jumps: Route, marks: Marks, clock: Clock) -> Route | None:
    """Return a whole route that begins with the legal `jumps` and of which every mark is true.

    Returns None if there is none. Raises OutOfTimeError.
    """
    route = complete_route(puzzle, jumps, clock)  # the usual search is quicker, and mostly enough
    if route is None or fits(route, marks):
        return route

    found: list[Route | None] = []
    clock.run(route_with_marks(puzzle, (*marks_of_jumps(jumps), *marks), found.append))
    if not found:
        raise OutOfTimeError
    return found[0]
