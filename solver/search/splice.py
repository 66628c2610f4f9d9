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

MAX_MODELS = 2000  # that are tried, which bounds the clauses
TOUR_WORK_PER_STONE = 16
RANDOM_DETOURS_PER_TOUR = 3  # on average, in each tour after the first
FLIPPED_STONES = 3  # that are assumed to change from one model to the next
ALL_LINES = -1  # as a mask


class Splicing:
    """The search for a puzzle of two stones or more.

    It assumes that every stone lies on a run, since a tour then cannot miss it, and relaxes that
    where it must. What a tour leaves behind gives more assumptions for the next model.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.parity = Parity(puzzle)
        self.sat = self.parity.sat
        self.random = Random(0)

    def search(self) -> Search:
        """Yield at most one route, and withdraw. End as exhausted only if there is no model."""
        sat, stones = self.sat, self.puzzle.stones
        if not (yield from self.parity.build()):
            return Outcome.EXHAUSTED
        on_a_run = {stone: self._on_a_run(stone) for stone in stones}
        lasting = list(on_a_run.values())  # assumptions that stay until a core relaxes them
        flips: list[Literal] = []  # assumptions for one model only
        for attempt in range(MAX_MODELS):
            assumptions = flips + lasting
            # This finds a model: every clause added since `build` has a selector to turn it off.
            yield from sat.solve_relaxing(assumptions, self.random)
            tour = self._tour_of_the_model()
            detour_chance = RANDOM_DETOURS_PER_TOUR / len(stones) if attempt > 0 else 0
            route = tour.take(self.random, detour_chance)
            yield TOUR_WORK_PER_STONE * len(stones)
            if len(route) == len(stones):
                yield route
                break
            missed = tour.pond.stones_in(ALL_LINES)
            lasting = [literal for literal in assumptions if literal not in flips]
            lasting += [on_a_run[stone] for stone in missed]
            lasting = list(dict.fromkeys(lasting))  # without repeats
            lasting += [self._new_turn_into(lines) for lines in _linked_lines(tour.ends)]
            flips = self._flips_near(route, missed)
        return Outcome.WITHDRAWN

    def _tour_of_the_model(self) -> Tour:
        """Return a tour over the run ends of the latest model, from its first stone."""
        holds, height = self.sat.holds, self.puzzle.height
        ends = [0] * (height + self.puzzle.width)
        for (row, col), (row_end, col_end) in self.parity.run_end.items():
            if holds(row_end):
                ends[row] |= 1 << (height + col)
            if holds(col_end):
                ends[height + col] |= 1 << row
        first = next(stone for stone, is_first in self.parity.first.items() if holds(is_first))
        return Tour(self.puzzle, ends, first)

    def _on_a_run(self, stone: Cell) -> Literal:
        """Return a selector for: if the stone is passed through, it is between paired run ends."""
        selector = self.sat.variable()
        for axis in ROW, COLUMN:
            self.sat.add(-selector, -self.parity.through[stone][axis], self.parity.odd[stone][axis])
        return selector

    def _new_turn_into(self, lines: set[int]) -> Literal:
        """Return a selector for: some stone that joins these lines to the rest becomes a turn."""
        sat, height = self.sat, self.puzzle.height
        turns = []
        for (row, col), (row_end, _) in self.parity.run_end.items():
            joins_the_rest = (row in lines) != ((height + col) in lines)
            if joins_the_rest and not sat.holds(row_end):
                turns.append(row_end)
        selector = sat.variable()
        sat.add(-selector, *turns)
        return selector

    def _flips_near(self, route: Route, missed: list[Cell]) -> list[Literal]:
        """Return assumptions that change a few stones, in lines with visited and missed stones."""
        rows = {row for row, _ in route} & {row for row, _ in missed}
        cols = {col for _, col in route} & {col for _, col in missed}
        near = [(row, col) for row, col in self.puzzle.stones if row in rows or col in cols]
        chosen = self.random.sample(near, min(FLIPPED_STONES, len(near)))
        ends = [self.parity.run_end[stone][ROW] for stone in chosen]
        return [-end if self.sat.holds(end) else end for end in ends]


def _linked_lines(ends: Masks) -> Iterator[set[int]]:
    """Yield the connected components of the lines that have run ends. A turn joins two lines."""
    unseen = {line for line, places in enumerate(ends) if places}
    while unseen:
        component = [unseen.pop()]
        for line in component:
            crossing = {other for other in unseen if (ends[line] >> other) & 1}
            component += crossing
            unseen -= crossing
        yield set(component)
