"""Generated Hiroimono, boards made unique, and pictures for paper."""

from xml.etree import ElementTree

import pytest

from kaeru.solver import Puzzle, PuzzleError, generate_puzzles, solve, write_puzzle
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
        assert bool(unique.changes) == (len(plain_routes(puzzle)) != 1)
    return unique


def test_changes_leave_one_route_whether_there_were_several_or_none():
    made = [check_unique(puzzle) for puzzle in small_puzzles(7, 150, most=9)]
    assert sum(map(bool, made)) > 135


def test_reference_shapes():
    made = [check_unique(Puzzle(case["rows"])) for case in shared("boards/shapes")]
    assert all(made)
    assert sum(len(unique.changes) for unique in made) <= 2.5 * len(made)


def test_nothing_found_in_time_is_null(client):
    request = {"rows": ENDLESS.rows, "unique": True, "time_limit": 0.05}
    assert client.post("/api/solve", json=request).json["unique"] is None


def test_svg_has_every_stone_and_the_start():
    picture = ElementTree.fromstring(write_puzzle(LEVEL, "svg"))
    assert len(picture.findall(".//{*}circle")) == len(LEVEL.stones)
    assert picture.find("{*}path[@transform]").get("transform") == "translate(140 220) rotate(90)"
