"""Fixes are ranked by the stated weights, worked out here from whole boards and plain routes."""

from math import log2

import pytest

from kaeru.solver import Fix, Puzzle, solve
from kaeru.solver.analysis import FixFinder
from kaeru.solver.search import Clock
from tests.helpers import plain_routes, small_puzzles


def shape_bits(puzzle):
    """Half a bit for each pair of stones that touch, less three for each that touches none."""
    stones = set(puzzle.stones)
    bits = 0
    for row, col in stones:
        touching = stones & {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
        bits += len(touching) / 4 if touching else -3
    return bits


def expected_score(puzzle, fix):
    fixed = fix.apply(puzzle)
    prior = {"add": 0, "remove": -0.5, "facing": -0.5, "start": -2}[fix.kind]
    routes = min(len(plain_routes(fixed)), 4)
    return prior + shape_bits(fixed) - shape_bits(puzzle) - 1.5 * log2(routes)


def test_fixes_are_ranked_by_kind_shape_and_number_of_routes():
    kinds = set()
    for puzzle in small_puzzles(3, 200, most=9):
        if plain_routes(puzzle):
            continue
        finder = FixFinder(puzzle, set())
        assert Clock(60).run(finder.search())
        expected = {fix: expected_score(puzzle, fix) for fix in finder.ranked}
        assert finder.scores == pytest.approx(expected), puzzle
        in_ranked_order = [round(score, 6) for score in expected.values()]
        assert in_ranked_order == sorted(in_ranked_order, reverse=True), puzzle
        kinds.update(fix.kind for fix in finder.ranked)
    assert kinds == {"add", "remove", "facing", "start"}


def test_turning_the_frog_ranks_above_moving_it():
    # By hand: the frog faces off the end of the row. Turning it costs half a bit, and moving it
    # to the other end costs two.
    result = solve(Puzzle(["###"], (0, 2), "right"), explain=True)
    turns = {Fix("facing", way) for way in ("up", "down", "left")}
    assert set(result.fixes[:3]) == turns
    assert result.fixes[3:] == (Fix("start", (0, 0)),)
