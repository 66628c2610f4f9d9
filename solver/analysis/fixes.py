"""Single changes that make a puzzle solvable, ranked by how likely each is the true level.

An unsolvable puzzle is usually a real level that was copied wrongly. In real levels nearly every
stone touches another, and most have one route. A fix scores for leaving the board that way.
Scores are rough log odds, in bits: they add up, and the highest is the likeliest.
"""

from collections.abc import Iterator
from itertools import product
from math import log2

from ..puzzle import Cell, Direction, Puzzle, neighbours
from ..result import Fix
from ..search import Searcher, Work, within_budget

# Missing a stone is the easiest slip to make; the frog is hard to overlook.
PRIOR_BITS = {"add": 0.0, "remove": -0.5, "facing": -0.5, "start": -2.0}
ISOLATED_STONE_BITS = -3.0  # for each stone that touches no other
TOUCHING_PAIR_BITS = 0.5  # for each pair of stones side by side
ROUTE_DOUBLING_BITS = -1.5  # each time the number of routes doubles
MAX_COUNTED_ROUTES = 4  # any more score the same

# In the units of `search.work`.
SCORING_WORK = 20  # to score one change
SETUP_WORK_PER_STONE = 6  # to set up the search of a changed puzzle
FIRST_ROUND_WORK = 60_000  # the budget for searching one changed puzzle
BUDGET_GROWTH = 4  # from one round to the next

ScoredFix = tuple[float, Fix]


class FixFinder:
    """Searches for every single change that makes an unsolvable puzzle solvable.

    `suspects` are the stones thought to be at fault. They decide what is tried first, and have
    no effect on the scores.
    """

    def __init__(self, puzzle: Puzzle, suspects: set[Cell]) -> None:
        self.puzzle = puzzle
        self.stones = set(puzzle.stones)
        self.suspects = suspects
        self.scores: dict[Fix, float] = {}

    @property
    def ranked(self) -> tuple[Fix, ...]:
        """The fixes found so far, the likeliest first."""
        return tuple(sorted(self.scores, key=lambda fix: -self.scores[fix]))

    def search(self) -> Work[None]:
        """Try every change, in rounds with a growing budget so that no hard one blocks the rest."""
        undecided = yield from self._candidates()
        budget = FIRST_ROUND_WORK
        while undecided:
            undecided = yield from self._try_each(undecided, budget)
            budget *= BUDGET_GROWTH

    def _candidates(self) -> Work[list[ScoredFix]]:
        """Return every change with its `plausibility`, in the order in which to try them.

        First come changes of facing, and changes in the row or column of a suspect.
        """
        suspect_rows = {row for row, _ in self.suspects}
        suspect_cols = {col for _, col in self.suspects}
        first: list[ScoredFix] = []
        later: list[ScoredFix] = []
        for fix in single_changes(self.puzzle):
            if isinstance(fix.value, Direction):
                is_promising = True
            else:
                row, col = fix.value
                is_promising = row in suspect_rows or col in suspect_cols
            group = first if is_promising else later
            group.append((plausibility(fix, self.stones), fix))
            yield SCORING_WORK
        for group in (first, later):
            group.sort(key=lambda scored: scored[0], reverse=True)
        return first + later

    def _try_each(self, candidates: list[ScoredFix], budget: int) -> Work[list[ScoredFix]]:
        """Record the changes that give a route. Return those that `budget` left undecided."""
        undecided = []
        for score, fix in candidates:
            searcher = Searcher(fix.apply(self.puzzle))
            yield SETUP_WORK_PER_STONE * len(self.stones)
            yield from within_budget(budget, searcher.count(MAX_COUNTED_ROUTES))
            if searcher.found:
                routes = searcher.found if searcher.complete else MAX_COUNTED_ROUTES
                self.scores[fix] = score + ROUTE_DOUBLING_BITS * log2(routes)
            elif not searcher.complete:
                undecided.append((score, fix))
        return undecided


def single_changes(puzzle: Puzzle) -> Iterator[Fix]:
    """Yield every way to turn the frog, move it, or add or remove a stone other than its own.

    A facing or a start that the puzzle leaves free stays free.
    """
    stones = set(puzzle.stones)
    if puzzle.facing:
        yield from (Fix("facing", way) for way in Direction if way != puzzle.facing)
    for cell in product(range(puzzle.height), range(puzzle.width)):
        if cell not in stones:
            yield Fix("add", cell)
        elif cell != puzzle.start:
            yield Fix("remove", cell)
            if puzzle.start:
                yield Fix("start", cell)


def plausibility(fix: Fix, stones: set[Cell]) -> float:
    """Return the score in bits of a change to these stones, before its routes are counted."""
    prior = PRIOR_BITS[fix.kind]
    if isinstance(fix.value, Direction) or fix.kind == "start":
        return prior
    stone_bits = _stone_bits(fix.value, stones)
    return prior + stone_bits if fix.kind == "add" else prior - stone_bits


def _stone_bits(cell: Cell, stones: set[Cell]) -> float:
    """Return how much more the board scores with a stone on `cell` than without one."""
    touching = stones.intersection(neighbours(cell))
    if not touching:
        return ISOLATED_STONE_BITS
    bits = TOUCHING_PAIR_BITS * len(touching)
    for stone in touching:
        is_isolated_without_it = stones.intersection(neighbours(stone)) <= {cell}
        if is_isolated_without_it:
            bits -= ISOLATED_STONE_BITS
    return bits
