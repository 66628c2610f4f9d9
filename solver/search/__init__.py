"""Who searches when.

Backtracking wins on small and on crowded boards, so it goes first. If it has not finished after a
few descents, a SAT search joins it, with more of the work the thinner the board is: `Links` where
its clauses fit, and backtracking steered by parity where they do not.
"""

from collections.abc import Iterator

from ..puzzle import Puzzle, Route
from ..rules import check_route
from ..work import Search, Work, next_route, take_turns
from .backtrack import Backtracker, classic, following, loneliest_first
from .links import Links, fits
from .parity import Steering

SMALL = 40  # stones; up to here, a short classic pass gives the original page's own route
CLASSIC_SLICES = 15
DESCENT = 200  # work per stone for a few runs of backtracking, mistakes included
EVEN_DENSITY = 6  # stones a line at which the two methods do about as well


class Searcher:
    """Finds, lists and counts the routes of one puzzle, in the default or the classic order."""

    def __init__(self, puzzle: Puzzle, *, in_classic_order: bool = False) -> None:
        self.puzzle = puzzle
        self.in_classic_order = in_classic_order
        self.backtracker = Backtracker(puzzle)
        self.head_start = DESCENT * len(puzzle.stones)
        self.routes: list[Route] = []  # different routes, in the order found
        self.complete = False  # whether `found` is known to be all of them
        self._seen: set[Route] = set()
        self._counted = 0
        self._search = self._classic() if in_classic_order else self._fastest()

    @property
    def found(self) -> int:
        return max(len(self.routes), self._counted)

    def find(self, wanted: int = 1) -> Work[None]:
        """Search until `routes` holds this many, or all that there are."""
        while len(self.routes) < wanted and not self.complete:
            item = next(self._search, None)
            if item is None:
                self.complete = True
            elif isinstance(item, int):
                yield item
            elif item not in self._seen:
                check_route(self.puzzle, item)
                self._seen.add(item)
                self.routes.append(item)

    def count(self, limit: int) -> Work[None]:
        """Search until `found` reaches the limit, or is all that there are."""
        yield from self.find(min(limit, 2))
        if self.complete or self.found >= limit:
            return
        for item in self.backtracker.walk(following(self.routes[0]), counting=True):
            self._counted = self.backtracker.counted
            if self.found >= limit:
                return
            if isinstance(item, int):
                yield item
        self._counted, self.complete = self.backtracker.counted, True

    def forget(self) -> None:
        """Free the memory of remembered positions, before some other search needs as much."""
        self.backtracker.routes_from.clear()

    def _fastest(self) -> Search:
        sat = self._sat()
        first = yield from next_route(self._first(sat))
        if first:
            yield first
            others = self.backtracker.walk(following(first))
            yield from take_turns((others, 0, 1), (sat, self.head_start, 1))

    def _first(self, sat: Search) -> Search:
        if len(self.puzzle.stones) <= SMALL:
            for number, item in enumerate(self.backtracker.walk(classic)):
                yield item
                if number == CLASSIC_SLICES:
                    break
            else:
                return
        retreats = self.backtracker.walk(loneliest_first(), retreating=True)
        stones = self.puzzle.stones
        density = 2 * len(stones) / sum(len(set(lines)) for lines in zip(*stones, strict=True))
        share = min(4, max(0.25, (EVEN_DENSITY / density) ** 3))
        yield from take_turns((retreats, 0, 1), (sat, self.head_start, share))

    def _sat(self) -> Search:
        if fits(self.puzzle):
            yield from Links(self.puzzle).search()
        else:
            yield from Steering(self.backtracker).search(loneliest_first(1), retreating=True)

    def _classic(self) -> Search:
        """Both walks meet the routes in the same order, so it does not matter which is ahead."""
        yield from take_turns(
            (self.backtracker.walk(classic), 0, 1),
            (self._steered_classic(), self.head_start, 1),
            (self._refutation(), self.head_start, 1),
        )

    def _steered_classic(self) -> Search:
        yield from Steering(self.backtracker).search(classic)

    def _refutation(self) -> Iterator[int]:
        """Ends if there is no route in any order. Otherwise it steps aside for good."""
        if (yield from next_route(self._first(self._sat()))):
            while True:
                yield 10**15
