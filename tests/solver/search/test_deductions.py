"""The rules of the hints, as a part of the search."""

from itertools import pairwise

import pytest

from kaeru.solver import Puzzle, solve
from kaeru.solver.deduction.plans import deduce_all, pairings, plain_deductions
from kaeru.solver.deduction.sketch import Sketch
from kaeru.solver.search import Searcher, jumps, within_budget
from tests.helpers import generated, plain_routes, shared, small_puzzles


@pytest.mark.parametrize("work", [-1, 400])
def test_every_route_is_found_once_whenever_the_rules_and_the_order_come_in(monkeypatch, work):
    monkeypatch.setattr(jumps, "WORK_BEFORE_ORDER", work)
    for puzzle in small_puzzles(33, 400):
        found = [item for item in jumps.Jumps(puzzle).search() if isinstance(item, tuple)]
        assert sorted(found) == sorted(plain_routes(puzzle)), puzzle


def test_the_rules_keep_the_routes_of_large_thin_boards():
    ruled_out = 0
    for seed in range(60):
        puzzle = generated("thin-16-48", seed)
        routes = solve(puzzle, routes=5, time_limit=600).routes
        if routes:
            sketch = Sketch(puzzle)
            open_before = sum(len(sketch.open_links(stone)) for stone in puzzle.stones)
            list(deduce_all(sketch, plain_deductions(sketch) + pairings(sketch)))
            ruled_out += open_before - sum(len(sketch.open_links(s)) for s in puzzle.stones)
            for a, b in (jump for route in routes for jump in pairwise(route)):
                assert b in sketch.linked[a] or (a, b) in sketch.open_links(a), puzzle
    assert ruled_out


def test_most_bred_boards_take_little_work():
    decided = 0
    for board in shared("boards/bred"):
        searcher = Searcher(Puzzle(board["rows"], board["start"], board["facing"]))
        list(within_budget(400_000, searcher.find()))
        if searcher.routes or searcher.complete:
            decided += 1
            assert board["solvable"] in (None, bool(searcher.routes))
    assert decided > 8
