"""Why a choice loses, in reasons that a person can check by eye; and the grade that those give.

    choice   a beginning of a route, whose last stone has just been chosen: a start, or a jump
    line     a way to go on from a wrong choice, as far as the first place where it is plainly lost

A choice is refuted by all its lines. The further a person has to follow them, the harder it is.
"""

from bisect import bisect
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from .explain import plain_reason
from .puzzle import Puzzle, Route, draw_rows, heading
from .result import Grade, Line, Reason
from .search import Searcher
from .search.pond import Frog, Pond
from .work import Clock, Work

MOST_STONES = 64  # for a whole proof, or a grade
MOST_POSITIONS = 5000  # on the lines of one proof
LOOKING_AHEAD = 4, 20, 80  # jumps in all, at which medium, hard and expert begin


class OutOfTimeError(Exception):
    pass


def choices(puzzle: Puzzle, route: Route) -> list[Route]:
    """Each way to make the route one stone longer."""
    pond = _pond_after(puzzle, route)
    frogs = pond.jumps(_frog_after(pond, route)) if route else pond.starts()
    return [(*route, pond.cell(frog)) for frog in frogs]


def other_choices(puzzle: Puzzle, route: Route) -> Iterator[Route]:
    """All that a whole route passes by."""
    for length, stone in enumerate(route):
        yield from (choice for choice in choices(puzzle, route[:length]) if choice[-1] != stone)


def onward(puzzle: Puzzle, route: Route, clock: Clock) -> Route | None:
    """A whole route that begins so, if there is one."""
    if route:
        rows = draw_rows(puzzle.height, puzzle.width, set(puzzle.stones) - set(route[:-1]))
        puzzle = Puzzle(rows, route[-1], heading(*route[-2:]) if route[1:] else puzzle.facing)
    searcher = Searcher(puzzle)
    clock.run(searcher.find())
    if not (searcher.routes or searcher.complete):
        raise OutOfTimeError
    return route[:-1] + searcher.routes[0] if searcher.routes else None


def refute(puzzle: Puzzle, wrong: Iterable[Route], clock: Clock) -> tuple[list[Line], bool]:
    """The lines of choices that are known to be wrong, and whether those are all of them."""
    lines = []
    positions = chain.from_iterable(_follow(puzzle, choice) for choice in wrong)

    def collect() -> Work[None]:
        for route, reason in islice(positions, MOST_POSITIONS):
            if reason:
                lines.append(Line(route, reason.code, reason.stones))
            yield 1

    clock.run(collect())
    return lines, next(positions, None) is None


def grade(puzzle: Puzzle, wrong: Iterable[Route]) -> Grade:
    """By the jumps that have to be tried, beyond the wrong choices themselves, to refute them."""
    beyond = chain.from_iterable(islice(_follow(puzzle, choice), 1, None) for choice in wrong)
    return list(Grade)[bisect(LOOKING_AHEAD, len([*islice(beyond, LOOKING_AHEAD[-1])]))]


def _follow(puzzle: Puzzle, wrong: Route) -> Iterator[tuple[Route, Reason | None]]:
    """Every position on the lines of a wrong choice, with the reason where a line ends."""
    pond = _pond_after(puzzle, wrong)
    waiting = [(wrong, _frog_after(pond, wrong), pond.lines)]
    while waiting:
        route, frog, pond.lines = waiting.pop()
        yield route, (reason := plain_reason(pond, frog))
        if not reason:
            pond.toggle(frog)
            waiting += [
                ((*route, pond.cell(to)), to, [*pond.lines]) for to in pond.jumps(frog)[::-1]
            ]


def _pond_after(puzzle: Puzzle, route: Route) -> Pond:
    pond = Pond(puzzle)
    for stone in route[:-1]:
        pond.toggle(pond.frog(stone, None))
    return pond


def _frog_after(pond: Pond, route: Route) -> Frog:
    return pond.frog(route[-1], heading(*route[-2:]) if route[1:] else pond.puzzle.facing)
