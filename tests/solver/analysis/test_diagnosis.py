from itertools import product

import pytest

from kaeru.solver import Direction, Fix, Puzzle, Reason, check_route, read_puzzle, solve
from testkit import plain
from tests.helpers import LEVEL, plain_routes, shared, small_puzzles


@pytest.mark.parametrize(
    ("picture", "reason"),
    [
        ("##>", Reason("cannot_move", ((0, 2),))),
        (">#.\n##.\n..#", Reason("cut_off", ((2, 2),))),
        ("####\n.^#.", Reason("dead_ends", ((0, 0), (0, 3)))),
        ("<#.\n###", Reason("exhausted")),
    ],
)
def test_reasons(picture, reason):
    assert solve(read_puzzle(picture), explain=True).reason == reason


def every_change(puzzle):
    if puzzle.facing:
        yield from (Fix("facing", way) for way in Direction)
    for cell in product(range(puzzle.height), range(puzzle.width)):
        yield Fix("remove" if cell in puzzle.stones else "add", cell)
        if puzzle.start and cell in puzzle.stones:
            yield Fix("start", cell)


def test_the_closest_route_is_the_longest_and_the_fixes_are_all_there_are():
    unsolvable = [puzzle for puzzle in small_puzzles(2, 500, most=9) if not plain_routes(puzzle)]
    assert len(unsolvable) > 100
    for puzzle in unsolvable:
        result = solve(puzzle, explain=True, time_limit=60)
        check_route(puzzle, result.closest, whole=False)
        longest = max(map(len, plain.paths(puzzle.rows, puzzle.start, puzzle.facing)))
        assert len(result.closest) == longest, puzzle
        fixes = {fix for fix in every_change(puzzle) if plain_routes(fix.apply(puzzle))}
        assert set(result.fixes) == fixes, puzzle


def test_a_hole_in_a_level_is_among_the_likeliest_fixes():
    copied_wrongly = Fix("remove", (1, 3)).apply(LEVEL)
    assert Fix("add", (1, 3)) in solve(copied_wrongly, explain=True).fixes[:5]


def test_fixes_use_the_time_allowed():
    (case,) = (case for case in shared("boards/published") if case["id"] == "janko-30")
    result = solve(Fix("remove", (7, 9)).apply(Puzzle(case["rows"])), explain=True, time_limit=120)
    assert Fix("add", (7, 9)) in result.fixes
    assert result.fixes_complete


def test_a_solved_puzzle_has_nothing_to_explain():
    result = solve(Puzzle(["##"]), explain=True)
    assert (result.reason, result.closest, result.fixes) == (None, None, None)
