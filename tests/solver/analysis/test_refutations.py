"""Reasons are judged by a checker that knows only the rules, and by plain backtracking."""

from collections import Counter
from statistics import correlation, mean

from kaeru.solver import Grade, Puzzle, generate_puzzles, solve
from kaeru.solver.analysis import refutations as why
from testkit.checker import accepts, jumps
from tests.helpers import LEVEL, generated, plain_routes, shared, small_puzzles


def answer(puzzle):
    return solve(puzzle, why=True).to_dict()


def test_with_one_route_or_none_the_proof_is_whole():
    codes = Counter()
    for puzzle in small_puzzles(8, 1500, most=14):
        if len(plain_routes(puzzle)) < 2:
            result = answer(puzzle)
            assert accepts(result), puzzle
            assert bool(result["grade"]) == bool(result["route"])
            codes.update(line["code"] for line in result["why"])
    assert codes.keys() == {"cannot_move", "cut_off", "dead_ends"}


def test_the_checker_refuses_a_gap_and_a_false_reason():
    result = answer(generate_puzzles(16, seed=1)[0])
    for n, line in enumerate(result["why"]):
        rest = result["why"][:n] + result["why"][n + 1 :]
        assert not accepts(result | {"why": rest})
        wrong = line | {"code": "dead_ends", "stones": line["stones"][:1]}
        assert not accepts(result | {"why": [*rest, wrong]})


def test_with_several_routes_it_covers_what_loses_along_the_one_given():
    for puzzle in small_puzzles(9, 400, most=10):
        if len(routes := plain_routes(puzzle)) > 1:
            result = solve(puzzle, why=True)
            assert not any(
                r[: len(line.route)] == line.route for line in result.why for r in routes
            )
            either = [*routes, *(line.route for line in result.why)]
            for n in range(2, len(route := result.route)):
                (a, b), (row, col) = route[n - 2 : n]
                step = (row > a) - (row < a), (col > b) - (col < b)
                for to in jumps((row, col), step, set(route[n:])).values():
                    assert any(one[: n + 1] == (*route[:n], to) for one in either), puzzle


def test_a_line_stops_at_the_first_place_where_it_is_plainly_lost():
    [line] = solve("#>#\n#..\n.#.\n.#.", why=True).why
    assert (line.route, line.code) == (((0, 1),), "dead_ends")


def test_past_its_limits_there_is_no_proof(monkeypatch):
    large = solve(generated("planted-20-65"), why=True)
    assert (large.status, large.why, large.grade) == ("solved", None, None)
    monkeypatch.setattr(why, "MOST_POSITIONS", 1)
    assert (answer(LEVEL)["why"], answer(LEVEL)["grade"]) == (None, "easy")


def test_reference_boards():
    levels, sizes, grades = shared("boards/original"), [], []
    for board in levels + shared("boards/published"):
        result = answer(puzzle := Puzzle(board["rows"], board["start"], board["facing"]))
        grades.append(result["grade"])
        if board.get("solutions") == 1 and len(puzzle.stones) <= 26:
            assert accepts(result), board["id"]
            sizes.append(len(result["why"]))
    assert mean(sizes) <= 25
    ranks = [Grade(grade).rank for grade in grades[: len(levels)]]
    assert correlation(ranks, [level["tier"] for level in levels]) >= 0.6
