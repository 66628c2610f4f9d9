"""The search that people watch is the plain one, jump for jump."""

import pytest

from kaeru.solver import Puzzle
from kaeru.solver.lesson import trace
from kaeru.web.watch.recording import Recording
from testkit import plain
from tests.helpers import plain_routes, shared, small_puzzles


def jumps_of_plain_backtracking(puzzle):
    paths = plain.paths(puzzle.rows, puzzle.start, puzzle.facing)
    count = 0
    for path in paths:
        count += len(path) > 1
        if len(path) == len(puzzle.stones):
            break
    return count


def check(puzzle):
    plainly, wisely = (Recording(puzzle, on, trace(puzzle, look_ahead=on)) for on in (False, True))
    assert wisely.tried <= plainly.tried == jumps_of_plain_backtracking(puzzle), puzzle
    assert wisely.events[-1].kind == plainly.events[-1].kind, puzzle
    assert wisely.at(wisely.last).path == plainly.at(plainly.last).path, puzzle
    return plainly, wisely


def test_the_trace_is_plain_backtracking_and_every_cut_is_true():
    cuts = 0
    for puzzle in small_puzzles(5, 600):
        (plainly, wisely), routes = check(puzzle), plain_routes(puzzle)
        assert plainly.events[-1].kind == ("solved" if routes else "unsolvable")
        assert not routes or tuple(plainly.at(plainly.last).path) == routes[0]
        for step, event in enumerate(wisely.events):
            if event.kind in ("cut_off", "dead_ends"):
                cuts, path = cuts + 1, tuple(wisely.at(step).path)
                assert not any(route[: len(path)] == path for route in routes), puzzle
                assert event.stones
                assert set(event.stones) <= set(puzzle.stones) - set(path[:-1]), puzzle
    assert cuts > 100


@pytest.mark.parametrize("name", ["original", "rules"])
def test_reference_boards(name):
    cases = shared(f"boards/{name}")
    totals = [check(Puzzle(case["rows"], case["start"], case["facing"])) for case in cases]
    if name == "original":
        assert max(plainly.tried for plainly, _ in totals) == 8033
        assert max(wisely.tried for _, wisely in totals) < 250
