"""Finds a route by asking turn parity for models, and trying a tour of each.

A tour needs no backtracking, however long the route, and the first one is usually whole. But tours
pass over real routes, so only a board with no model at all is proved to have no route.
"""

from collections.abc import Iterator
from random import Random

from ..puzzle import Cell, Puzzle, Route
from .parity import COLUMN, ROW, Parity
from .sat import Literal
from .tour import Masks, Tour
from .work import Outcome, Search

MODELS = 2000  # that are tried, which bounds the clauses
TOUR_WORK = 16  # for each stone
WHIMS = 3  # needless detours in each tour after the first, on average
SHAKES = 3  # stones that are to change from one model to the next


class Splicing:
    """The search for a puzzle of two stones or more.

    It *wishes* that every stone lay on a run, since a tour then cannot miss it. What a tour leaves
    behind gives more wishes for the next model.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.parity = Parity(puzzle)
        self.sat = self.parity.sat
        self.random = Random(0)

    def search(self) -> Search:
        sat, stones = self.sat, self.puzzle.stones
        if not (yield from self.parity.build()):
            return Outcome.EXHAUSTED
        on_a_run = {stone: self._wish_on_a_run(stone) for stone in stones}
        wishes = list(on_a_run.values())
        shakes: list[Literal] = []  # wishes for one model only
        for tried in range(MODELS):
            granted = shakes + wishes
            yield from sat.grant(granted, self.random)  # only wishes were added, so a model exists
            tour = self._tour_of_the_model()
            route = tour.take(self.random, WHIMS / len(stones) if tried else 0)
            yield TOUR_WORK * len(stones)
            if len(route) == len(stones):
                yield route
                break
            missed = tour.pond.stones_in(-1)
            kept = (wish for wish in granted if wish not in shakes)
            wishes = list(dict.fromkeys([*kept, *map(on_a_run.__getitem__, missed)]))
            wishes += map(self._wish_a_way_into, _linked_lines(tour.ends))
            shakes = self._shakes(route, missed)
        return Outcome.WITHDRAWN

    def _tour_of_the_model(self) -> Tour:
        holds, height, first = self.sat.holds, self.puzzle.height, self.parity.first
        ends = [0] * (height + self.puzzle.width)
        for (row, col), (in_row, in_col) in self.parity.run_end.items():
            ends[row] |= holds(in_row) << height + col
            ends[height + col] |= holds(in_col) << row
        return Tour(self.puzzle, ends, next(stone for stone in first if holds(first[stone])))

    def _wish_on_a_run(self, stone: Cell) -> Literal:
        wish = self.sat.variable()
        for axis in ROW, COLUMN:
            self.sat.add(-wish, -self.parity.through[stone][axis], self.parity.odd[stone][axis])
        return wish

    def _wish_a_way_into(self, lines: set[int]) -> Literal:
        """That one more stone is a turn, between one of these lines and the rest."""
        sat, height = self.sat, self.puzzle.height
        turns = [
            in_row
            for (row, col), (in_row, _) in self.parity.run_end.items()
            if (row in lines) != (height + col in lines) and not sat.holds(in_row)
        ]
        sat.add(-(wish := sat.variable()), *turns)
        return wish

    def _shakes(self, route: Route, missed: list[Cell]) -> list[Literal]:
        """That a few stones change, in the lines where the frog went past what it missed."""
        rows, cols = ({a[n] for a in route} & {b[n] for b in missed} for n in (ROW, COLUMN))
        near = [stone for stone in self.puzzle.stones if stone[0] in rows or stone[1] in cols]
        chosen = self.random.sample(near, min(SHAKES, len(near)))
        ends = (self.parity.run_end[stone][ROW] for stone in chosen)
        return [-end if self.sat.holds(end) else end for end in ends]


def _linked_lines(ends: Masks) -> Iterator[set[int]]:
    """The lines that have run ends, in groups that no turn joins."""
    left = {line for line, places in enumerate(ends) if places}
    while left:
        group = [left.pop()]
        for line in group:
            crossing = {other for other in left if ends[line] >> other & 1}
            group += crossing
            left -= crossing
        yield set(group)
