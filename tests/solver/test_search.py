"""Each method, alone, must find exactly the routes that plain backtracking finds."""

import pytest

from bench import plain
from solver import Puzzle, Solutions, Status, check_route, solve
from solver.rules import directions
from solver.search import backtrack
from solver.search.backtrack import Backtracker, classic, loneliest_first
from solver.search.links import Links
from solver.search.parity import Steering
from solver.search.pond import Pond
from tests.helpers import generated, plain_routes, small_puzzles

METHODS = {
    "classic": lambda p: Backtracker(p).walk(classic),
    "loneliest": lambda p: Backtracker(p).walk(loneliest_first()),
    "steered": lambda p: Steering(Backtracker(p)).search(loneliest_first()),
    "links": lambda p: Links(p).search(),
}


@pytest.fixture(scope="module")
def cases():
    cases = [(puzzle, plain_routes(puzzle)) for puzzle in small_puzzles(1, 3000)]
    assert 1000 < sum(bool(routes) for _, routes in cases) < 2500
    return cases


def routes_of(search):
    return [item for item in search if not isinstance(item, int)]


@pytest.mark.parametrize("method", METHODS)
def test_each_method_finds_every_route_once(cases, method):
    for puzzle, routes in cases:
        if len(routes) < 200:
            assert sorted(routes_of(METHODS[method](puzzle))) == sorted(routes), puzzle


def test_retreats_and_a_forgetful_table_lose_no_route(cases, monkeypatch):
    monkeypatch.setattr(backtrack, "RETREAT", 2)
    monkeypatch.setattr(backtrack, "MEMORY", 20_000)
    for puzzle, routes in cases:
        if len(routes) < 8:
            found = routes_of(Backtracker(puzzle).walk(loneliest_first(), retreating=True))
            assert set(found) == set(routes), puzzle


def test_no_position_on_a_route_is_called_hopeless(cases):
    for puzzle, routes in cases:
        for route in routes[:5]:
            pond = Pond(puzzle)
            for cell, facing in zip(route, [puzzle.facing, *directions(route)], strict=True):
                frog = pond.frog(cell, facing)
                assert not pond.hopeless(frog), puzzle
                pond.toggle(frog)


@pytest.mark.parametrize("rows", [["##.", "##.", "..#"], ["####", ".##.", ".#.."]])
def test_stones_cut_off_and_two_dead_ends_are_hopeless(rows):
    pond = Pond(Puzzle(rows))
    assert pond.hopeless(pond.frog((1, 1), None))


def test_counts_starts_and_classic_order_are_exact(cases):
    for puzzle, routes in cases[:1500]:
        result = solve(puzzle, order="classic", count=10**9, time_limit=60)
        assert result.solutions == Solutions(len(routes), complete=True), puzzle
        assert result.route == (routes[0] if routes else None), puzzle
    for puzzle, _ in cases[:300]:
        starts = {route[0] for route in plain.routes(puzzle.rows, None, puzzle.facing)}
        assert set(solve(puzzle, starts=True, time_limit=60).starts.stones) == starts, puzzle


@pytest.mark.parametrize("name", ["planted-12-60", "planted-30-150", "planted-64-1500"])
def test_a_planted_route_is_never_denied(name):
    for seed in range(3):
        puzzle = generated(name, seed)
        result = solve(puzzle, time_limit=60)
        assert result.status is Status.SOLVED
        check_route(puzzle, result.route)


def test_both_sat_methods_agree_beyond_the_reach_of_plain_backtracking():
    verdicts = []
    for seed in range(40):
        puzzle = generated("thin-14-42", seed)
        found = {
            any(not isinstance(item, int) for item in search(puzzle)) for search in METHODS.values()
        }
        assert len(found) == 1, puzzle
        verdicts += found
    assert set(verdicts) == {True, False}
