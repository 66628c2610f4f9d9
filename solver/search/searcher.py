"""Who searches when.

A small board gets a glance from plain backtracking, which is usually enough, and always is for a
single stone. After that, backtracking with pruning has a go, for longer the more crowded the board
is, and then splicing, which finds most routes at once. What is left is hard or has no route, so
both take turns with a complete SAT search, `Jumps`, if its clauses fit.
"""

from functools import cached_property

from ..puzzle import Puzzle, Route
from ..rules import check_route
from .backtrack import Backtracker, classic, following, least_connected_first
from .bounded import BoundedResult, bounded_search
from .jumps import Jumps, fits
from .parity import Steering
from .splice import Splicing
from .work import (
    SLICE_WORK,
    Entrant,
    Outcome,
    Search,
    Work,
    advance,
    next_route,
    take_turns,
    within_search,
)

SMALL_BOARD_STONES = (
    40  # stones; up to here, classic order goes first, and gives the original page's own route
)
GLANCE = 1500  # jumps
CLASSIC_PASS = 15 * SLICE_WORK  # work
DESCENT = 200  # work per stone for a few runs of backtracking, mistakes included
EVEN_DENSITY = 6  # stones a line at which backtracking and SAT do about as well
MOST_SHARE = 4  # times as much work as the other, for either


class Searcher:
    """Finds, lists and counts the routes of one puzzle, in the default or the classic order."""

    def __init__(self, puzzle: Puzzle, *, in_classic_order: bool = False) -> None:
        self.puzzle = puzzle
        self.in_classic_order = in_classic_order
        self.head_start = DESCENT * len(puzzle.stones)
        self.routes: list[Route] = []  # different routes, in the order found
        self.complete = False  # whether `found` is known to be all of them
        self._seen: set[Route] = set()
        self._counted = 0
        self._worth_a_glance = len(puzzle.stones) <= SMALL_BOARD_STONES

    @property
    def found(self) -> int:
        return max(len(self.routes), self._counted)

    @cached_property
    def backtracker(self) -> Backtracker:
        return Backtracker(self.puzzle)

    def find(self, wanted: int = 1) -> Work[None]:
        """Search until `routes` holds this many, or all that there are."""
        if self._worth_a_glance and len(self.routes) < wanted and not self.complete:
            yield self._glance(wanted)
        while len(self.routes) < wanted and not self.complete:
            item = advance(self._search)
            if item is Outcome.WITHDRAWN:  # not while a whole walk takes part, as one always does
                return
            if item is Outcome.EXHAUSTED:
                self.complete = True
            elif isinstance(item, int):
                yield item
            else:
                self._keep(item)

    def count(self, limit: int) -> Work[None]:
        """Search until `found` reaches the limit, or is all that there are."""
        yield from self.find(min(limit, 2))
        if self._worth_a_glance and self.found < limit and not self.complete:
            seen = self._look(limit)
            self._counted, self.complete = len(seen.routes), seen.complete
            yield seen.jumps
        if self.complete or self.found >= limit or not self.routes:
            return
        for item in self.backtracker.walk(following(self.routes[0]), counting=True):
            self._counted = max(self._counted, self.backtracker.counted)
            if self.found >= limit:
                return
            if isinstance(item, int):
                yield item
        self._counted, self.complete = self.backtracker.counted, True

    def forget(self) -> None:
        """Free the memory of remembered positions, before some other search needs as much."""
        self.backtracker.routes_from.clear()

    def _keep(self, route: Route) -> None:
        if route not in self._seen:
            check_route(self.puzzle, route)
            self._seen.add(route)
            self.routes.append(route)

    def _look(self, wanted: int) -> BoundedResult:
        return bounded_search(
            self.puzzle.stones, self.puzzle.start, self.puzzle.facing, wanted, GLANCE
        )

    def _glance(self, wanted: int) -> int:
        seen = self._look(wanted)
        for route in seen.routes:
            self._keep(route)
        self.complete = seen.complete
        self._worth_a_glance = len(seen.routes) == wanted
        return seen.jumps

    @cached_property
    def _search(self) -> Search:
        return self._classic() if self.in_classic_order else self._fastest()

    def _fastest(self) -> Search:
        sat = self._sat()
        first = yield from next_route(self._any_route(sat))
        if isinstance(first, Outcome):
            return first
        yield first
        others = self.backtracker.walk(following(first))
        return (yield from take_turns(Entrant(others), Entrant(sat, self.head_start)))

    def _any_route(self, sat: Search) -> Search:
        """Only its first route is of use, since later ones may repeat."""
        stones = self.puzzle.stones
        if len(stones) <= SMALL_BOARD_STONES:
            outcome = yield from within_search(CLASSIC_PASS, self.backtracker.walk(classic))
            if outcome is Outcome.EXHAUSTED:
                return outcome
        density = 2 * len(stones) / sum(len(set(lines)) for lines in zip(*stones, strict=True))
        walk = self.backtracker.walk(least_connected_first(), retreating=True)
        splicing = Splicing(self.puzzle).search()
        for alone, work in (walk, len(stones) * density**2), (splicing, self.head_start):
            outcome = yield from within_search(min(work, self.head_start), alone)
            if outcome is Outcome.EXHAUSTED:
                return outcome
        sat_share = min(MOST_SHARE, max(1 / MOST_SHARE, (EVEN_DENSITY / density) ** 3))
        return (
            yield from take_turns(Entrant(walk), Entrant(splicing), Entrant(sat, share=sat_share))
        )

    def _sat(self) -> Search:
        return (yield from Jumps(self.puzzle).search()) if fits(self.puzzle) else Outcome.WITHDRAWN

    def _classic(self) -> Search:
        """Both walks meet the routes in the same order, so it does not matter which is ahead."""
        return take_turns(
            Entrant(self.backtracker.walk(classic)),
            Entrant(Steering(self.backtracker).search(), self.head_start),
            Entrant(self._refutation(), self.head_start),
        )

    def _refutation(self) -> Search:
        """Proves that there is no route in any order. If it meets one, it withdraws."""
        route = yield from next_route(self._any_route(self._sat()))
        return route if isinstance(route, Outcome) else Outcome.WITHDRAWN
