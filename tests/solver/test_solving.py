import doctest
import subprocess
import sys

import pytest

from kaeru import solver
from kaeru.solver import (
    IllegalRouteError,
    Puzzle,
    PuzzleError,
    Solutions,
    Status,
    check_route,
    solve,
)
from tests.helpers import ENDLESS, HOME, LEVEL, generated, plain_routes, shared


def test_the_package_needs_no_flask():
    code = "import solver, sys; sys.exit('flask' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=HOME).returncode == 0


def test_the_example_in_the_docstring():
    assert doctest.testmod(solver)[:2] == (0, 1)


def test_one_stone_is_solved_with_no_jumps():
    result = solve(Puzzle(["."], (0, 0), "up"))
    assert (result.status, result.route, result.moves) == (Status.SOLVED, ((0, 0),), "")


def test_the_first_jump_cannot_turn_back():
    assert solve(Puzzle(["#.#"], (0, 0), "left")).status is Status.UNSOLVABLE
    assert solve(Puzzle(["#.#"], (0, 0), "up")).moves == "R"


def test_a_route_may_be_longer_than_the_recursion_limit():
    assert len(solve(Puzzle(["#" * 64] * 64, (31, 31)), time_limit=60).route) == 4096


def test_the_same_request_gives_the_same_route():
    puzzle = generated("planted-40-160")
    assert solve(puzzle, time_limit=60).route == solve(puzzle, time_limit=90).route


def test_out_of_time_is_unknown_and_has_a_closest_route():
    puzzle = generated("thin-64-240")
    result = solve(puzzle, explain=True, cancelled=lambda: True)
    assert (result.status, result.route, result.reason) == (Status.UNKNOWN, None, None)
    check_route(puzzle, result.closest, whole=False)


def test_a_count_that_is_stopped_says_so():
    assert solve(ENDLESS, count=5).solutions == Solutions(5, complete=False)
    assert not solve(ENDLESS, count=10**9, time_limit=0.2).solutions.complete


def test_a_count_is_never_below_the_routes_listed():
    result = solve(ENDLESS, routes=5, count=2)
    assert (len(result.routes), result.solutions) == (5, Solutions(5, complete=False))


def test_routes_are_listed():
    puzzle = Puzzle(["###", "###"])
    assert sorted(solve(puzzle, routes=999).routes) == sorted(plain_routes(puzzle))
    assert len(solve(puzzle, routes=3).routes) == 3


@pytest.mark.parametrize(
    ("route", "code"),
    [
        ([], "wrong_start"),
        ([(0, 0), (0, 1), (0, 2)], "wrong_start"),
        ([(0, 1), (0, 0), (0, 2)], "illegal_jump"),  # turns back
        ([(0, 1), (1, 2)], "illegal_jump"),  # slants
        ([(0, 1), (0, 3)], "illegal_jump"),  # passes a stone
        ([(0, 1), (0, 2)], "stones_left"),
        ([(0, 1), (0, 2), (0, 3), (0, 0)], "illegal_jump"),  # turns back over sunk stones
    ],
)
def test_the_checker_refuses(route, code):
    with pytest.raises(IllegalRouteError) as refusal:
        check_route(Puzzle(["####", "..#."], (0, 1)), route)
    assert refusal.value.code == code


def test_a_route_with_one_stone_left_is_not_whole():
    with pytest.raises(IllegalRouteError, match=r"\b1\b"):
        check_route(Puzzle(["###"]), [(0, 0), (0, 1)])


@pytest.mark.parametrize(
    "options",
    [
        {"time_limit": 0},
        {"time_limit": float("nan")},
        {"count": 0},
        {"count": True},
        {"order": "x"},
        {"starts": 1},
    ],
)
def test_bad_options_are_refused(options):
    with pytest.raises(PuzzleError):
        solve(LEVEL, **options)


@pytest.mark.parametrize("name", ["original", "rules", "published"])
def test_reference_counts_and_classic_routes(name):
    for case in shared(f"boards/{name}"):
        puzzle = Puzzle(case["rows"], case["start"], case["facing"])
        if case.get("solutions") is not None:
            counted = solve(puzzle, count=10**9, time_limit=120).solutions
            assert counted == Solutions(case["solutions"], complete=True), case["id"]
        if name != "published":
            assert solve(puzzle, order="classic").moves == case.get("moves"), case["id"]


@pytest.mark.parametrize("name", ["ladder", "tight", "hard", "frontier", "stubborn"])
def test_reference_verdicts(name):
    for case in shared(f"boards/{name}"):
        status = solve(Puzzle(case["rows"], case["start"], case["facing"]), time_limit=120).status
        assert status is not Status.UNKNOWN, case["id"]
        assert case["solvable"] in (None, status is Status.SOLVED), case["id"]
