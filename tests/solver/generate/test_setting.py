"""Generated Hiroimono, boards made unique, and pictures for paper."""

from xml.etree import ElementTree

import pytest

from kaeru.solver import Puzzle, PuzzleError, generate_puzzles, solve, write_puzzle
from kaeru.solver.analysis import find_forks
from kaeru.solver.generate import propose
from kaeru.solver.search import Clock
from tests.helpers import ENDLESS, LEVEL, plain_routes, shared, small_puzzles


@pytest.mark.parametrize("stones", [8, 11, 15, 19])
def test_a_generated_puzzle_has_one_route_from_any_start(stones):
    for puzzle in generate_puzzles(stones, 3, seed=1):
        assert (len(puzzle.stones), puzzle.start, len(plain_routes(puzzle))) == (stones, None, 1)


def test_the_largest_is_compact_and_a_seed_gives_the_same():
    (puzzle,) = generate_puzzles(36, seed=2)
    assert max(puzzle.height, puzzle.width) <= 12
    assert solve(puzzle, count=2, time_limit=60).solutions.found == 1
    assert (
        generate_puzzles(12, 2, seed=5) == generate_puzzles(12, 2, 5) != generate_puzzles(12, 2, 6)
    )


@pytest.mark.parametrize("asked", [(7,), (37,), (12.0,), (12, 0)])
def test_a_bad_argument_is_refused(asked):
    with pytest.raises(PuzzleError, match="from"):
        generate_puzzles(*asked)


def check_unique(puzzle):
    unique, changed = solve(puzzle, unique=True, time_limit=120).unique, puzzle
    if unique:
        for change in unique.changes:
            changed = change.apply(changed)
        assert changed == Puzzle(unique.rows, puzzle.start, puzzle.facing)
        assert len(plain_routes(changed)) == 1, puzzle
        assert len(set(changed.stones) & set(puzzle.stones)) >= 0.75 * len(puzzle.stones)
        assert bool(unique.changes) == (len(plain_routes(puzzle)) != 1)
    return unique


def test_changes_leave_one_route_whether_there_were_several_or_none():
    made = [check_unique(puzzle) for puzzle in small_puzzles(7, 16, most=9)]
    assert sum(map(bool, made)) >= 10


def test_reference_shapes():
    made = [check_unique(Puzzle(case["rows"])) for case in shared("boards/shapes")]
    assert all(made)
    assert sum(len(unique.changes) for unique in made) <= 2.5 * len(made)


COLUMN = Puzzle(["#"] * 5)
RING = ["####", "#..#", "#..#", "####"]


@pytest.mark.parametrize("drawn", [COLUMN, Puzzle(["###", "##.", "..."])])
def test_a_small_board_with_no_room_is_not_cut_down_to_one_stone(drawn):
    assert solve(drawn, unique=True).unique is None


@pytest.mark.parametrize("drawn", [COLUMN, Puzzle(RING, (0, 0)), Puzzle(["##"], (0, 0), "left")])
def test_each_proposal_is_another_graded_puzzle_that_keeps_the_shape(drawn):
    proposals = [propose(drawn, number, Clock(120)) for number in (1, 2, 3)]
    assert len({proposal.puzzle for proposal in proposals}) == 3
    assert propose(drawn, 2, Clock(120)) == proposals[1]
    for proposal in proposals:
        puzzle = proposal.puzzle
        assert len(plain_routes(puzzle)) == 1
        assert proposal.grade == solve(puzzle, why=True).grade
        assert len(proposal.removed) <= len(drawn.stones) / 4

        before = sorted(set(puzzle.stones) - set(proposal.added) | set(proposal.removed))
        assert before == list(proposal.before.stones)
        down, right = (new - old for new, old in zip(before[0], drawn.stones[0], strict=True))
        assert before == [(row + down, col + right) for row, col in drawn.stones]
        start = drawn.start and (drawn.start[0] + down, drawn.start[1] + right)
        assert (proposal.before.start, proposal.before.facing) == (start, drawn.facing)
    for proposal in proposals[1:]:
        assert proposal.frog_changes == []


def test_a_column_gains_three_stones_and_no_empty_margin():
    proposal = propose(COLUMN, 2, Clock(120))
    rows = proposal.puzzle.rows
    columns = list(zip(*rows, strict=True))
    assert (len(proposal.changes), proposal.has_grown) == (3, True)
    assert all("#" in side for side in (rows[0], rows[-1], columns[0], columns[-1]))


def test_the_widest_board_gets_no_margin_that_would_not_fit():
    drawn = Puzzle(["#" + "." * 62 + "#"], (0, 0), "right")
    assert propose(drawn, 1, Clock(120)).puzzle == drawn


def fork_between(route, other):
    shared_stones = max(count for count in range(len(route)) if route[:count] == other[:count])
    return route[shared_stones - 1] if shared_stones else other[0]


def test_forks_are_where_the_routes_of_plain_backtracking_part():
    with_forks = 0
    for puzzle in small_puzzles(11, 150, most=9):
        routes = [tuple(route) for route in plain_routes(puzzle)]
        for route in routes[:2]:
            others = [other for other in routes if other != route]
            expected = {fork_between(route, other) for other in others}
            assert find_forks(puzzle, route, [], Clock(120)) == expected, puzzle
            assert find_forks(puzzle, route, routes, Clock(0)) == expected, puzzle
            with_forks += bool(expected)
    assert with_forks > 30


def test_nothing_found_in_time_is_null(client):
    request = {"rows": ENDLESS.rows, "unique": True, "time_limit": 0.05}
    assert client.post("/api/solve", json=request).json["unique"] is None


def test_svg_has_every_stone_and_the_start():
    picture = ElementTree.fromstring(write_puzzle(LEVEL, "svg"))
    assert len(picture.findall(".//{*}circle")) == len(LEVEL.stones)
    assert picture.find("{*}path[@transform]").get("transform") == "translate(140 220) rotate(90)"
