"""Why a choice loses, in reasons that a person can check by eye; and the grade that those give.

    choice   a beginning of a route, whose last stone has just been chosen: a start, or a jump
    line     as in chess, one way to play on from a wrong choice. It ends at the first position
             that `diagnosis.visible_reason` shows to be lost

A choice is refuted by all its lines. The further a person has to follow them, the harder it is.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from math import log2

from ..puzzle import Cell, Direction, Puzzle, Route, draw_rows, heading
from ..result import Grade, Line, Reason
from ..rules import check_route
from ..search import Clock, Pond, Searcher, Work
from .diagnosis import visible_reason

MAX_REFUTED_STONES = 64  # a larger puzzle gets neither a whole proof nor a grade
MOST_POSITIONS = 5000  # that one call of `refute` visits

# The lookahead at which each grade begins, in jumps: see `grade_of`.
MIN_LOOKAHEAD_JUMPS = {Grade.EASY: 0, Grade.MEDIUM: 4, Grade.HARD: 20, Grade.EXPERT: 80}


class OutOfTimeError(Exception):
    """The clock ran out before the question was decided."""


def next_choices(puzzle: Puzzle, route: Route) -> list[Route]:
    """Return each legal way to make the route one stone longer. An empty one gives the starts."""
    stones = list(stones_to_choose_from(puzzle, route))[-1]
    return [(*route, stone) for stone in stones]


def choices_not_taken(puzzle: Puzzle, route: Route) -> Iterator[Route]:
    """Yield every choice that a complete route does not take.

    Each is the route up to that point, followed by the other stone.
    """
    for step, stones in enumerate(stones_to_choose_from(puzzle, route[:-1])):
        for stone in stones:
            if stone != route[step]:
                yield (*route[:step], stone)


def difficulty(puzzle: Puzzle, route: Sequence[Cell]) -> float:
    """Return -log2 of the chance that a frog which chooses at random takes this route, in bits.

    Raises IllegalRouteError unless the route solves the puzzle.
    """
    check_route(puzzle, route)
    cells = tuple((row, col) for row, col in route)  # a route from JSON has lists for cells
    return sum(log2(len(stones)) for stones in stones_to_choose_from(puzzle, cells[:-1]))


def complete_route(puzzle: Puzzle, route: Route, clock: Clock) -> Route | None:
    """Return a complete route that begins with the legal `route`, or None if there is none.

    Raises OutOfTimeError if the clock runs out first.
    """
    searcher = Searcher(position_after(puzzle, route))
    clock.run(searcher.find())
    if searcher.routes:
        return route[:-1] + searcher.routes[0]
    if searcher.complete:
        return None
    raise OutOfTimeError


def refute(puzzle: Puzzle, wrong: Iterable[Route], clock: Clock) -> tuple[list[Line], bool]:
    """Return the lines of choices that are known to lose, and whether those are all of them.

    Some are left out if the clock runs out, or after `MOST_POSITIONS` positions.
    """
    lines = []
    positions = chain.from_iterable(_positions_after(puzzle, choice) for choice in wrong)

    def collect_lines() -> Work[None]:
        for route, reason in islice(positions, MOST_POSITIONS):
            if reason:
                lines.append(Line(route, reason.code, reason.stones))
            yield 1

    clock.run(collect_lines())
    is_complete = next(positions, None) is None  # neither limit left a position unvisited
    return lines, is_complete


def grade_of(puzzle: Puzzle, wrong: Iterable[Route]) -> Grade:
    """Return the grade of a puzzle, given the losing choices along its route.

    It goes by the lookahead: how many jumps have to be tried, in all, to refute those choices.
    The choices themselves do not count, so one that is visibly lost at once costs nothing.
    """
    lookahead = chain.from_iterable(
        islice(_positions_after(puzzle, choice), 1, None) for choice in wrong
    )
    enough_to_decide = MIN_LOOKAHEAD_JUMPS[Grade.EXPERT]
    jumps = sum(1 for _ in islice(lookahead, enough_to_decide))
    reached = [grade for grade in Grade if jumps >= MIN_LOOKAHEAD_JUMPS[grade]]
    return reached[-1]


def grade_of_only_route(puzzle: Puzzle, route: Route) -> Grade:
    """Return the grade of a puzzle that has just this route, so that every other choice loses."""
    return grade_of(puzzle, choices_not_taken(puzzle, route))


def stones_to_choose_from(puzzle: Puzzle, route: Route) -> Iterator[list[Cell]]:
    """Yield the stones on offer before each stone of a legal route, and then after its last."""
    pond = Pond(puzzle)
    frogs = pond.starts()
    for chosen in route:
        stones = [pond.cell(frog) for frog in frogs]
        yield stones
        frog = frogs[stones.index(chosen)]
        pond.toggle(frog)
        frogs = pond.jumps(frog)
    yield [pond.cell(frog) for frog in frogs]


def _facing_after(puzzle: Puzzle, route: Route) -> Direction | None:
    """Return the way that the frog faces on the last stone of the route."""
    if len(route) < 2:
        return puzzle.facing
    return heading(route[-2], route[-1])


def position_after(puzzle: Puzzle, route: Route) -> Puzzle:
    """Return what is left to solve once the frog has followed the route."""
    if not route:
        return puzzle
    remaining = set(puzzle.stones) - set(route[:-1])
    rows = draw_rows(puzzle.height, puzzle.width, remaining)
    return Puzzle(rows, route[-1], _facing_after(puzzle, route))


def _positions_after(puzzle: Puzzle, wrong: Route) -> Iterator[tuple[Route, Reason | None]]:
    """Yield every position on the lines of a wrong choice, depth first from the choice itself.

    Each is the route to it, with the reason why it is lost if a line ends there, or else None.
    """
    pond = Pond(puzzle)
    for stone in wrong[:-1]:
        pond.toggle(pond.frog(stone, None))
    first_frog = pond.frog(wrong[-1], _facing_after(puzzle, wrong))

    # Each entry has its own copy of the remaining stones, so nothing has to be undone.
    stack = [(wrong, first_frog, pond.lines)]
    while stack:
        route, frog, remaining = stack.pop()
        pond.lines = remaining
        reason = visible_reason(pond, frog)
        yield route, reason
        if reason:
            continue
        pond.toggle(frog)
        for landed in reversed(pond.jumps(frog)):
            longer = (*route, pond.cell(landed))
            stack.append((longer, landed, pond.lines.copy()))
