"""Every hint is checked against plain backtracking."""

from collections import Counter
from random import Random

import pytest

from kaeru.solver.analysis import refutations as why
from kaeru.solver.analysis.hints import explain_choice, first_mistake
from kaeru.solver.search.work import Clock
from testkit import plain
from tests.helpers import LEVEL, generated, plain_routes, small_puzzles


def can_win(beginning, routes):
    return any(route[: len(beginning)] == beginning for route in routes)


def test_every_other_choice_is_refuted_or_said_to_win():
    random, seen = Random(0), Counter()
    for puzzle in small_puzzles(6, 1500, most=11):
        if not (routes := plain_routes(puzzle)):
            continue
        right = random.choice(routes)[: random.randint(1, 3)]
        paths = map(tuple, plain.paths(puzzle.rows, puzzle.start, puzzle.facing))
        others = {path for path in paths if path[:-1] == right[:-1]} - {right}
        remarks = explain_choice(puzzle, right, Clock(60))
        lines = [line.route for remark in remarks for line in remark.lines]
        losing = {other for other in others if not can_win(other, routes)}
        assert {line[: len(right)] for line in lines} == losing, puzzle
        codes = {remark.code for remark in remarks}
        assert ("wins_too" in codes, "only_jump" in codes) == (others > losing, not others)
        assert all(remark.sentence().endswith(".") for remark in remarks)
        seen.update(codes)
    assert seen.keys() == {"at_once", "forced", "every_way", "starts", "wins_too", "only_jump"}


def test_the_mistake_is_the_first_jump_that_cannot_win():
    random = Random(1)
    for puzzle in small_puzzles(7, 500, most=10):
        routes = plain_routes(puzzle)
        paths = map(tuple, plain.paths(puzzle.rows, puzzle.start, puzzle.facing))
        if lost := [path for path in paths if not can_win(path, routes)]:
            wrong = first_mistake(puzzle, random.choice(lost), Clock(60))
            assert not can_win(wrong, routes)
            assert can_win(wrong[:-1], routes) if routes else wrong == ()


def test_what_is_cut_short_is_said(monkeypatch):
    puzzle = generated("planted-50-200")
    with pytest.raises(why.OutOfTimeError):
        first_mistake(puzzle, (puzzle.start,), Clock(0))
    monkeypatch.setattr(why, "MOST_POSITIONS", 0)
    [route] = plain_routes(LEVEL)
    remarks = [explain_choice(LEVEL, route[:n], Clock(60))[0].code for n in range(2, len(route))]
    assert set(remarks) == {"undecided", "only_jump"}
