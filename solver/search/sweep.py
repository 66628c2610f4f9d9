"""Backtracking that clears a long, narrow board from one end to the other.

On such a board an ordinary walk runs ahead, leaves stones behind, and finds out hundreds of jumps
later. A sweep takes the hindmost stones first, and gives up as soon as it leaves a dead end behind.
That passes over real routes, so a sweep can find one but can never prove that there is none.
"""

from functools import partial
from itertools import accumulate
from math import exp
from random import Random

from ..puzzle import Puzzle
from ..work import Outcome, Search, next_route, within_search
from .axis import AXIS_WORK, NARROW, inner_widths, long_axis
from .backtrack import Backtracker, Order, luby
from .pond import Frog, Pond

BRIDGES = 2  # so few across it are the bridges between islands, where parity does better
SIGHT = 16  # lines ahead of the frog that a survey looks at
FRONT = 8  # lines at the far end, where the route is to stop
LEADS = 12, 16, 200  # how many lines the frog may get ahead of the hindmost stone
PULLS = 0.06, 0.12, 0.25  # how strongly stones further back are preferred
RETREAT = 6
ATTEMPT = 120  # work per stone, for the shortest attempt
LONGEST_ATTEMPT = 64  # times that, which bounds its table


class SweptPond(Pond):
    """A pond whose route has to stop at the far end of the axis, and which looks only so far."""

    def __init__(self, axis: list[int], puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.axis, self.survey_work = axis, 2 * SIGHT
        self.rank = {line: number for number, line in enumerate(axis)}
        self.beyond = [*accumulate((1 << line for line in reversed(axis)), initial=0)][::-1]

    def hopeless(self, frog: Frog) -> bool:
        here = max(self.rank[frog[0]], self.rank[frog[1]])
        far = self.beyond[min(here + SIGHT, len(self.axis))]
        linked, dead_ends = self.survey(frog[0], frog[1], far)
        if len(dead_ends) > 1 or (
            dead_ends and not dead_ends[0] & self.beyond[max(0, len(self.axis) - FRONT)]
        ):
            return True
        behind = self.axis[:here] if far else self.axis
        return any(self.lines[line] and not linked >> line & 1 for line in behind)


def sweep_if_narrow(puzzle: Puzzle) -> Search:
    """Sweeps each way in turn, with settings drawn afresh, until one finds a route."""
    pond, random = Pond(puzzle), Random(0)
    axis = long_axis(pond)
    yield AXIS_WORK * len(puzzle.stones)
    inner = inner_widths(pond, axis)
    if not inner or max(inner) > NARROW * len(puzzle.stones) or min(inner) <= BRIDGES:
        return Outcome.WITHDRAWN
    for length in luby():
        for lines in axis, axis[::-1]:
            walk = Backtracker(
                _with_a_start(puzzle, lines, random), partial(SweptPond, lines)
            ).walk(hindmost_first(lines, random), retreating=True, shortest_retreat=RETREAT)
            patience = ATTEMPT * len(puzzle.stones) * min(length, LONGEST_ATTEMPT)
            route = yield from next_route(within_search(patience, walk))
            if not isinstance(route, Outcome):
                yield route
                return Outcome.WITHDRAWN
            yield len(puzzle.stones)
    return Outcome.WITHDRAWN


def _with_a_start(puzzle: Puzzle, axis: list[int], random: Random) -> Puzzle:
    """A free start is put somewhere near the back. At the very back there may be no route."""
    if puzzle.start:
        return puzzle
    back = set(axis[: len(axis) // 3])
    stones = [stone for stone in puzzle.stones if {stone[0], puzzle.height + stone[1]} & back]
    return Puzzle(puzzle.rows, random.choice(stones), puzzle.facing)


def hindmost_first(axis: list[int], random: Random) -> Order:
    """Like `loneliest_first`, with a pull to the back, and with no jumps that run far ahead."""
    lead, pull, noise = random.choice(LEADS), random.choice(PULLS), random.random
    rank = {line: number for number, line in enumerate(axis)}
    weight = {line: exp(pull * number) for line, number in rank.items()}

    def order(pond: Pond, jumps: list[Frog]) -> list[Frog]:
        furthest = lead + next((rank[line] for line in axis if pond.lines[line]), 0)
        near = [
            frog
            for frog in jumps
            if min(rank[frog[0]], rank[frog[1]]) <= furthest
            or rank[frog[1]] <= rank[frog[0]] + 2
            or len(jumps) == 1
        ]
        if len(near) > 1:
            near.sort(key=lambda f: pond.company(f) * weight[f[0]] * weight[f[1]] * (3 + noise()))
        return near

    return order
