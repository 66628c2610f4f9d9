"""Why a choice loses, in reasons that a person can check by eye; and the grade that those give.

    choice   a beginning of a route, whose last stone has just been chosen: a start, or a jump
    line     a way to go on from a wrong choice, as far as the first place where it is plainly lost

A choice is refuted by all its lines. The further a person has to follow them, the harder it is.
"""

from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from math import log2

from ..puzzle import Cell, Puzzle, Route, draw_rows, heading
from ..result import Grade, Line, Reason
from ..rules import check_route
from ..search.pond import Pond
from ..search.searcher import Searcher
from ..search.work import Clock, Work
from .diagnosis import visible_reason

MAX_REFUTED_STONES = 64  # for a whole proof, or a grade
MOST_POSITIONS = 5000  # on the lines of one proof
LOOKING_AHEAD = 4, 20, 80  # jumps in all, at which medium, hard and expert begin


class OutOfTimeError(Exception):
    pass


def forks(puzzle: Puzzle, route: Route) -> Iterator[list[Cell]]:
    """The stones that can be chosen at each step of a route, and then after it."""
    frogs = (pond := Pond(puzzle)).starts()
    for stone in route:
        yield (stones := [*map(pond.cell, frogs)])
        pond.toggle(frog := frogs[stones.index(stone)])
        frogs = pond.jumps(frog)
    yield [*map(pond.cell, frogs)]


def next_choices(puzzle: Puzzle, route: Route) -> list[Route]:
    """Each way to make the route one stone longer."""
    *_, stones = forks(puzzle, route)
    return [(*route, stone) for stone in stones]


def choices_not_taken(puzzle: Puzzle, route: Route) -> Iterator[Route]:
    """All that a whole route passes by."""
    for n, stones in enumerate(forks(puzzle, route[:-1])):
        yield from ((*route[:n], stone) for stone in stones if stone != route[n])


def difficulty(puzzle: Puzzle, route: Sequence[Cell]) -> float:
    """In bits: -log2 of the chance that a frog choosing evenly among its jumps takes this route."""
    check_route(puzzle, route)
    return sum(log2(len(fork)) for fork in forks(puzzle, tuple((r, c) for r, c in route)[:-1]))


def complete_route(puzzle: Puzzle, route: Route, clock: Clock) -> Route | None:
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


def grade_of(puzzle: Puzzle, wrong: Iterable[Route]) -> Grade:
    """By the jumps that have to be tried, beyond the wrong choices themselves, to refute them."""
    beyond = chain.from_iterable(islice(_follow(puzzle, choice), 1, None) for choice in wrong)
    return list(Grade)[bisect(LOOKING_AHEAD, len([*islice(beyond, LOOKING_AHEAD[-1])]))]


def _follow(puzzle: Puzzle, wrong: Route) -> Iterator[tuple[Route, Reason | None]]:
    """Every position on the lines of a wrong choice, with the reason where a line ends."""
    pond = Pond(puzzle)
    for stone in wrong[:-1]:
        pond.toggle(pond.frog(stone, None))
    facing = heading(*wrong[-2:]) if wrong[1:] else puzzle.facing
    waiting = [(wrong, pond.frog(wrong[-1], facing), pond.lines)]
    while waiting:
        route, frog, pond.lines = waiting.pop()
        yield route, (reason := visible_reason(pond, frog))
        if not reason:
            pond.toggle(frog)
            for onto in reversed(pond.jumps(frog)):
                waiting.append(((*route, pond.cell(onto)), onto, pond.lines.copy()))
