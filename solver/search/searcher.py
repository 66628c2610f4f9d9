"""Which method runs when.

1. A small board gets a bounded depth-first search. That is usually enough, and always is for a
   single stone. If not, backtracking with pruning has a short pass in classic order.
2. Backtracking with pruning runs alone, for longer the more crowded the board is.
3. Splicing runs alone, and finds most routes at once.
4. What is left is hard or has no route. Both go on in round robin with the complete SAT search,
   `Jumps`, if its clauses fit.

When classic order is asked for, `_classic` takes the place of steps 2 to 4.

Each method is a generator (see work.py). It yields an int for the work that it has done, or a
route, and ends by returning an Outcome.
"""

from functools import cached_property

from ..puzzle import Puzzle, Route
from ..rules import check_route
from .backtrack import Backtracker, classic, following, least_connected_first
from .bounded import BoundedResult, bounded_search
from .jumps import Jumps, fits
from .portfolio import Member, advance, next_route, round_robin, run_for
from .splice import Splicing
from .steering import Steering
from .work import SLICE_WORK, Outcome, Search, Work

SMALL_BOARD_STONES = 40  # up to here, classic order goes first, and gives the original page's route
BOUNDED_SEARCH_JUMPS = 1500
CLASSIC_PASS_WORK = 15 * SLICE_WORK  # for a small board that the bounded search leaves undecided
HEAD_START_WORK_PER_STONE = 200  # enough for a few descents of backtracking, mistakes included
EVEN_STONES_PER_LINE = 6  # the density at which backtracking and SAT do about as well
MAX_SHARE = 4  # neither of them gets more than this many times the work of the other


class Searcher:
    """Finds, lists and counts the routes of one puzzle, in the default or the classic order.

    `find` and `count` may be stopped at any yield. `routes`, `found` and `complete` then say what
    is known so far. Every route in `routes` has passed `check_route`.
    """

    def __init__(self, puzzle: Puzzle, *, in_classic_order: bool = False) -> None:
        self.puzzle = puzzle
        self.in_classic_order = in_classic_order
        self.head_start_work = HEAD_START_WORK_PER_STONE * len(puzzle.stones)
        self.routes: list[Route] = []  # different routes, in the order found
        self.complete = False  # whether `found` is known to be all of them
        self._seen: set[Route] = set()
        self._counted = 0
        self._bounded_may_suffice = len(puzzle.stones) <= SMALL_BOARD_STONES

    @property
    def found(self) -> int:
        """How many routes are known to exist, whether listed or only counted."""
        return max(len(self.routes), self._counted)

    @cached_property
    def backtracker(self) -> Backtracker:
        """Made on first use, since most small boards never need it."""
        return Backtracker(self.puzzle)

    def find(self, wanted: int = 1) -> Work[None]:
        """Search until `routes` holds this many, or all that there are."""
        if self._bounded_may_suffice and len(self.routes) < wanted and not self.complete:
            yield self._find_bounded(wanted)
        while len(self.routes) < wanted and not self.complete:
            item = advance(self._search)
            if item is Outcome.WITHDRAWN:  # no proof, so `complete` stays False
                return
            if item is Outcome.EXHAUSTED:
                self.complete = True
            elif isinstance(item, int):
                yield item
            else:
                self._keep(item)

    def count(self, limit: int) -> Work[None]:
        """Search until `found` reaches the limit, or is all that there are."""
        # Every method helps to tell none, one and several apart. Only backtracking counts on.
        yield from self.find(min(limit, 2))
        if self._bounded_may_suffice and self.found < limit and not self.complete:
            result = self._run_bounded(limit)
            self._counted = len(result.routes)
            self.complete = result.complete
            yield result.jumps
        if self.complete or self.found >= limit or not self.routes:
            return
        for item in self.backtracker.walk(following(self.routes[0]), counting=True):
            self._counted = max(self._counted, self.backtracker.counted)
            if self.found >= limit:
                return
            if isinstance(item, int):
                yield item
        self._counted = self.backtracker.counted
        self.complete = True

    def forget(self) -> None:
        """Free the memory of remembered positions, before some other search needs as much."""
        self.backtracker.routes_from.clear()

    def _keep(self, route: Route) -> None:
        """Check the route and add it to `routes`, unless it is there already."""
        if route not in self._seen:
            check_route(self.puzzle, route)
            self._seen.add(route)
            self.routes.append(route)

    def _run_bounded(self, wanted: int) -> BoundedResult:
        return bounded_search(
            self.puzzle.stones, self.puzzle.start, self.puzzle.facing, wanted, BOUNDED_SEARCH_JUMPS
        )

    def _find_bounded(self, wanted: int) -> int:
        """Keep the routes that the bounded search finds, and return the work that it did."""
        result = self._run_bounded(wanted)
        for route in result.routes:
            self._keep(route)
        self.complete = result.complete
        # With fewer routes than wanted, it has run out of routes or of jumps, and would again.
        self._bounded_may_suffice = len(result.routes) == wanted
        return result.jumps

    @cached_property
    def _search(self) -> Search:
        """The one portfolio that every call of `find` resumes."""
        return self._classic() if self.in_classic_order else self._fastest()

    def _fastest(self) -> Search:
        """Yield the first route that any method finds, then every route. Some come twice."""
        sat = self._sat_search()
        first = yield from next_route(self._any_route(sat))
        if isinstance(first, Outcome):
            return first
        yield first
        others = self.backtracker.walk(following(first))
        members = Member(others), Member(sat, delay_work=self.head_start_work)
        return (yield from round_robin(*members))

    def _any_route(self, sat: Search) -> Search:
        """Run the methods. Routes may repeat, so the caller stops at the first, by `next_route`."""
        stones = self.puzzle.stones
        if len(stones) <= SMALL_BOARD_STONES:
            outcome = yield from run_for(CLASSIC_PASS_WORK, self.backtracker.walk(classic))
            if outcome is Outcome.EXHAUSTED:
                return outcome
        rows = {row for row, _ in stones}
        cols = {col for _, col in stones}
        stones_per_line = 2 * len(stones) / (len(rows) + len(cols))

        walk = self.backtracker.walk(least_connected_first(), restarting=True)
        walk_work = min(len(stones) * stones_per_line**2, self.head_start_work)
        splicing = Splicing(self.puzzle).search()
        for search, max_work in (walk, walk_work), (splicing, self.head_start_work):
            outcome = yield from run_for(max_work, search)
            if outcome is Outcome.EXHAUSTED:
                return outcome

        sat_share = (EVEN_STONES_PER_LINE / stones_per_line) ** 3  # SAT is better on thin boards
        sat_share = min(MAX_SHARE, max(1 / MAX_SHARE, sat_share))
        members = Member(walk), Member(splicing), Member(sat, share=sat_share)
        return (yield from round_robin(*members))

    def _sat_search(self) -> Search:
        """Run the complete SAT search, or withdraw at once if the board is too large for it."""
        if not fits(self.puzzle):
            return Outcome.WITHDRAWN
        return (yield from Jumps(self.puzzle).search())

    def _classic(self) -> Search:
        """Yield the routes in classic order. Both walks keep it, so either may be ahead."""
        return round_robin(
            Member(self.backtracker.walk(classic)),
            Member(Steering(self.backtracker).search(), delay_work=self.head_start_work),
            Member(self._prove_no_route(), delay_work=self.head_start_work),
        )

    def _prove_no_route(self) -> Search:
        """End as exhausted if the default methods prove that there is no route, or withdraw."""
        route_or_end = yield from next_route(self._any_route(self._sat_search()))
        return route_or_end if isinstance(route_or_end, Outcome) else Outcome.WITHDRAWN
