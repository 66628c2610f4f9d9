"""How hard a puzzle is for somebody who only guesses."""

from collections.abc import Sequence
from itertools import pairwise
from math import log2

from ..puzzle import Cell, Puzzle, heading
from ..rules import check_route, legal_jumps


def difficulty(puzzle: Puzzle, route: Sequence[Cell]) -> float:
    """In bits: -log2 of the chance that a frog choosing evenly among its jumps takes this route."""
    check_route(puzzle, route)
    stones, facing = set(puzzle.stones), puzzle.facing
    bits = 0.0 if puzzle.start else log2(len(stones))
    for frog, target in pairwise(route):
        stones.remove(frog)
        bits += log2(len(legal_jumps(stones, frog, facing)))
        facing = heading(frog, target)
    return bits
