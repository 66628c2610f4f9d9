"""Each method, alone, must find exactly the routes that plain backtracking finds."""

import pytest

from kaeru.solver import Direction, Puzzle, Solutions, Status, check_route, solve
from kaeru.solver.rules import directions
from kaeru.solver.search import axis, backtrack, jumps, sat, splice
from kaeru.solver.search import searcher as search
from kaeru.solver.search.backtrack import Backtracker, classic, least_connected_first
from kaeru.solver.search.bounded import bounded_search
from kaeru.solver.search.jumps import Jumps
from kaeru.solver.search.pond import Pond
from kaeru.solver.search.portfolio import Member, advance, next_route, round_robin, run_for
from kaeru.solver.search.searcher import Searcher
from kaeru.solver.search.splice import Splicing
from kaeru.solver.search.steering import Steering
from kaeru.solver.search.tour import Tour
from kaeru.solver.search.work import Clock, Outcome, within_budget
from testkit import plain
from tests.helpers import generated, legal_jumps, plain_routes, small_puzzles

METHODS = {
    "classic": lambda p: Backtracker(p).walk(classic),
    "least connected": lambda p: Backtracker(p).walk(least_connected_first()),
    "steered": lambda p: Steering(Backtracker(p)).search(),
    "jumps": lambda p: Jumps(p).search(),
}


@pytest.fixture(scope="module")
def cases():
    cases = [(puzzle, plain_routes(puzzle)) for puzzle in small_puzzles(1, 3000)]
    assert 1000 < sum(bool(routes) for _, routes in cases) < 2500
    return cases


def routes_of(items):
    return [item for item in items if not isinstance(item, int)]


def test_with_the_order_stated_no_cycle_turns_up(cases, monkeypatch):
    monkeypatch.setattr(jumps, "WORK_BEFORE_ORDER", -1)
    for puzzle, _ in cases[:1000]:
        search = Jumps(puzzle)
        finish(next_route(search.search()))
        assert not search.learned_literals, puzzle


@pytest.mark.parametrize("method", [*METHODS, "cycles"])
def test_each_method_finds_every_route_once(cases, monkeypatch, method):
    if method == "cycles":
        monkeypatch.setattr(jumps, "MAX_TRIANGLES", -1)
        method = "jumps"
    for puzzle, routes in cases:
        if len(routes) < 200:
            assert sorted(routes_of(METHODS[method](puzzle))) == sorted(routes), puzzle


def test_restarts_and_a_small_table_lose_no_route(cases, monkeypatch):
    monkeypatch.setattr(backtrack, "MIN_RESTART_JUMPS", 2)
    monkeypatch.setattr(backtrack, "MAX_TABLE_BYTES", 20_000)
    for puzzle, routes in cases:
        if len(routes) < 8:
            found = routes_of(Backtracker(puzzle).walk(least_connected_first(), restarting=True))
            assert set(found) == set(routes), puzzle


def finish(work):
    while True:
        try:
            next(work)
        except StopIteration as end:
            return end.value


def test_a_bounded_search_finds_the_routes_in_classic_order_or_says_that_it_stopped(cases):
    for puzzle, routes in cases:
        asked = puzzle.stones, puzzle.start, puzzle.facing
        assert bounded_search(*asked, 10**9, 10**9)[:2] == (routes, True), puzzle
        limited = bounded_search(*asked, 10**9, 9)
        expected = routes if limited.complete else routes[: len(limited.routes)]
        assert limited.routes == expected, puzzle


def test_no_two_positions_of_the_largest_board_share_a_key():
    pond = Pond(Puzzle(["#" * 64] * 64))
    table = backtrack.Positions(pond)
    frogs = [pond.frog(cell, way) for cell in pond.puzzle.stones for way in [*Direction, None]]
    all_visited = -1
    assert len({table.key(all_visited, frog) for frog in frogs}) == len(frogs)
    visited = {table.key(0, frog) >> backtrack.FROG_BITS for frog in frogs}
    assert visited == {1 << stone for stone in range(64 * 64)}


def test_a_count_after_restarts_is_exact(cases, monkeypatch):
    monkeypatch.setattr(backtrack.Restarts, "after_failure", lambda self: next(restart_jumps, 0))
    for puzzle, routes in cases:
        if len(routes) < 50:
            restart_jumps, walker = iter([0, 0, 1] * 9), Backtracker(puzzle)
            finish(walker.walk(least_connected_first(), restarting=True))
            finish(walker.walk(classic, counting=True))
            assert walker.counted == len(routes), puzzle


@pytest.mark.parametrize("in_classic_order", [False, True])
@pytest.mark.parametrize(
    "method",
    ["splicing", "splicing that gives up", "jumps", "too large for jumps", "jumps that withdraws"],
)
def test_the_whole_searcher_with_no_head_start(cases, monkeypatch, method, in_classic_order):
    def backtracking_last(backtracking, *others):
        return round_robin(backtracking._replace(delay_work=20_000), *others)

    monkeypatch.setattr(search, "SMALL_BOARD_STONES", 0)
    monkeypatch.setattr(search, "HEAD_START_WORK_PER_STONE", -1)
    monkeypatch.setattr(search, "round_robin", backtracking_last)
    monkeypatch.setattr(backtrack, "SLICE_WORK", 8)
    monkeypatch.setattr(axis, "MAX_NARROW_SHARE", 1)
    if method.startswith("splicing"):
        monkeypatch.setattr(splice, "MAX_MODELS", 2 if method == "splicing" else 0)
        monkeypatch.setattr(Searcher, "_sat_search", lambda self: iter([]))  # or it would be first
    else:
        monkeypatch.setattr(Splicing, "search", lambda self: iter([]))
    monkeypatch.setattr(search, "fits", lambda puzzle: method != "too large for jumps")
    if method == "jumps that withdraws":
        monkeypatch.setattr(jumps, "MAX_LEARNED_LITERALS", -1)
        monkeypatch.setattr(jumps, "MODELS_PER_RESTART", 1)
    for puzzle, routes in (case for case in cases[:500] if case[0].stones[1:]):
        searcher = Searcher(puzzle, in_classic_order=in_classic_order)
        finish(searcher.find(3))
        assert len(searcher.routes) == min(3, len(routes)), puzzle
        assert searcher.complete == (len(routes) < 3), puzzle
        assert searcher.routes == routes[:3] or not in_classic_order, puzzle
        finish(searcher.count(10**9))
        assert (searcher.found, searcher.complete) == (len(routes), True), puzzle


def test_only_a_search_that_says_so_is_a_proof():
    def ending(outcome):
        yield 1
        return outcome

    withdrawn = Member(ending(None)), Member(ending(Outcome.WITHDRAWN))
    assert finish(round_robin(*withdrawn)) is Outcome.WITHDRAWN
    proved = Member(ending(None)), Member(ending(Outcome.EXHAUSTED), delay_work=99)
    assert finish(round_robin(*proved)) is Outcome.EXHAUSTED


def test_work_says_whether_it_finished():
    assert [finish(within_budget(limit, iter([5, 5]))) for limit in (9, 10)] == [False, True]
    assert [Clock(seconds).run(iter([5, 5])) for seconds in (-1, 60)] == [False, True]
    assert 0 < Clock(1000).remaining <= 1000
    route = ((0, 0),)
    assert list(run_for(9, iter([5, route, 5, route]))) == [5, route, 5]


def test_a_small_board_that_outlasts_the_quick_passes_is_still_decided(cases, monkeypatch):
    monkeypatch.setattr(search, "BOUNDED_SEARCH_JUMPS", 2)
    monkeypatch.setattr(search, "CLASSIC_PASS_WORK", 8)
    monkeypatch.setattr(backtrack, "SLICE_WORK", 8)
    for puzzle, routes in cases[:300]:
        status = solve(puzzle, time_limit=60).status
        assert status is (Status.SOLVED if routes else Status.UNSOLVABLE), puzzle


def test_splicing_finds_nearly_every_route_and_never_denies_one(cases, monkeypatch):
    monkeypatch.setattr(splice, "MAX_MODELS", 20)
    missed = 0
    for puzzle, routes in cases:
        found = finish(next_route(Splicing(puzzle).search()))
        assert found in [*routes, Outcome.WITHDRAWN] or not routes, puzzle
        assert isinstance(found, Outcome) or routes, puzzle
        if routes and found is Outcome.WITHDRAWN:
            missed += 1
    assert missed < 5


def test_every_tour_is_legal_whatever_detours_it_takes(cases, monkeypatch):
    def checked(tour, random, detour_chance):
        route = take(tour, random, 0.5)
        check_route(tour.pond.puzzle, route, whole=False)
        whole.add(len(route) == len(tour.pond.puzzle.stones))
        return route

    take, whole = Tour.take, set()
    monkeypatch.setattr(Tour, "take", checked)
    monkeypatch.setattr(splice, "MAX_MODELS", 3)
    for puzzle in [*(puzzle for puzzle, _ in cases[:1000]), generated("uniform-20-200")]:
        finish(Splicing(puzzle).search())
    assert whole == {True, False}


@pytest.mark.parametrize("name", ["ring-56-2", "band-64-4", "thin-64-260", "planted-64-200"])
def test_splicing_needs_few_models_on_long_and_thin_boards(name, monkeypatch):
    monkeypatch.setattr(splice, "MAX_MODELS", 4)
    found = [finish(next_route(Splicing(generated(name, seed)).search())) for seed in range(12)]
    assert sum(isinstance(route, tuple) for route in found) >= 4
    assert found.count(Outcome.WITHDRAWN) <= 1


def test_sums_over_islands_refute_nothing_that_has_a_route():
    verdicts = set()
    for seed in range(150):
        fixed = generated("islands-9-3", seed)
        for puzzle in fixed, Puzzle(fixed.rows):
            outcome = finish(next_route(Jumps(puzzle).search()))
            solvable = not isinstance(outcome, Outcome)
            verdicts.add(solvable)
            paths = plain.paths(puzzle.rows, puzzle.start, puzzle.facing)
            assert solvable == any(len(path) == len(puzzle.stones) for path in paths), puzzle
    assert verdicts == {True, False}


def test_a_slice_ends_even_if_its_budget_is_endless(monkeypatch):
    monkeypatch.setattr(sat, "SLICE_PROPAGATIONS", 2**31 - 1)
    monkeypatch.setattr(sat, "NEEDS_TIMER", True)
    solver = sat.Sat()
    pigeons = [[solver.variable() for _ in range(12)] for _ in range(13)]
    for holes in pigeons:
        solver.add(*holes)
    for hole in zip(*pigeons, strict=True):
        solver.exactly_one(hole)
    work = solver.solve()
    assert [type(advance(work)) for _ in range(3)] == [int] * 3
    assert solver.propagations < 10**8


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
    for puzzle, routes in cases[:300]:
        for limit in 1, 2, 3:
            counted = Solutions(min(limit, len(routes)), complete=len(routes) < limit)
            assert solve(puzzle, count=limit, time_limit=60).solutions == counted, puzzle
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
            any(not isinstance(item, int) for item in method(puzzle)) for method in METHODS.values()
        }
        assert len(found) == 1, puzzle
        verdicts += found
    assert set(verdicts) == {True, False}


def test_the_jumps_of_the_rules_are_those_of_the_search(cases):
    for puzzle, _ in cases:
        pond = Pond(puzzle)
        frog = pond.starts()[0]
        pond.toggle(frog)
        jumps = legal_jumps(set(puzzle.stones), pond.cell(frog), puzzle.facing)
        assert [*jumps.values()] == [*map(pond.cell, pond.jumps(frog))], puzzle
