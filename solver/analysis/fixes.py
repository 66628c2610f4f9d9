"""Single changes that make a puzzle solvable, ranked by how likely each is the true level.

Real levels look drawn, with nearly every stone touching another, and most have one route. A
fix scores for leaving the board that way. The weights are rough log odds, in bits.
"""

from collections.abc import Iterator
from itertools import product
from math import log2

from ..puzzle import Cell, Direction, Puzzle, neighbours
from ..result import Fix
from ..search.searcher import Searcher
from ..search.work import Work, within_budget

# Missing a stone is the easiest slip to make; the frog is hard to overlook.
PRIOR = {"add": 0.0, "remove": -0.5, "facing": -0.5, "start": -2.0}
LONE_STONE = -3.0
NEIGHBOUR = 0.5
DOUBLED_ROUTES = -1.5
ROUTES_TOLD_APART = 4
SCORING_WORK = 20
SETUP_WORK = 6  # for each stone
FIRST_PATIENCE = 60_000  # work, for each change


class FixFinder:
    """The fixes found so far. Changes in line with a `suspect` stone are tried first."""

    def __init__(self, puzzle: Puzzle, suspects: set[Cell]) -> None:
        self.puzzle = puzzle
        self.stones = set(puzzle.stones)
        self.suspects = suspects
        self.scores: dict[Fix, float] = {}

    @property
    def ranked(self) -> tuple[Fix, ...]:
        return tuple(sorted(self.scores, key=lambda fix: -self.scores[fix]))

    def search(self) -> Work[None]:
        rows, cols = {row for row, _ in self.suspects}, {col for _, col in self.suspects}
        candidates = []
        for fix in single_changes(self.puzzle):
            near = fix.value in self.suspects or fix.value[0] in rows or fix.value[1] in cols
            candidates.append((near or fix.kind == "facing", looks(fix, self.stones), fix))
            yield SCORING_WORK
        candidates.sort(key=lambda entry: entry[:2], reverse=True)
        undecided, patience = [(score, fix) for _, score, fix in candidates], FIRST_PATIENCE
        while undecided:  # in rounds, so that one hard change does not hold up the rest
            hard = []
            for score, fix in undecided:
                searcher = Searcher(fix.apply(self.puzzle))
                yield SETUP_WORK * len(self.stones)
                yield from within_budget(patience, searcher.count(ROUTES_TOLD_APART))
                if searcher.found:
                    routes = searcher.found if searcher.complete else ROUTES_TOLD_APART
                    self.scores[fix] = score + DOUBLED_ROUTES * log2(routes)
                elif not searcher.complete:
                    hard.append((score, fix))
            undecided, patience = hard, 4 * patience


def single_changes(puzzle: Puzzle) -> Iterator[Fix]:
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


def looks(fix: Fix, stones: set[Cell]) -> float:
    """The score of a change, before its routes are counted."""
    if isinstance(fix.value, Direction) or fix.kind == "start":
        return PRIOR[fix.kind]
    touching = stones.intersection(neighbours(fix.value))
    rescued = sum(stones.intersection(neighbours(other)) <= {fix.value} for other in touching)
    worth = NEIGHBOUR * len(touching) + LONE_STONE * ((not touching) - rescued)
    return PRIOR[fix.kind] + (worth if fix.kind == "add" else -worth)
