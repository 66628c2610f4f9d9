"""What is generated has the difficulty, grade and shape that docs/solver.md promises.

Routes and measures are worked out here by plain backtracking, apart from the generators.
"""

from functools import cache
from itertools import pairwise
from math import log2

import pytest

from kaeru.solver import Grade, PuzzleError, generate_game, generate_puzzles, solve
from kaeru.solver.generate import LEVEL_BITS, generate_level
from kaeru.solver.generate.levels import LEVEL_GRADES
from testkit import plain
from tests.helpers import plain_routes

BITS_OF_A_GAME = [2.1, 3.3, 4.5, 5.7, 6.9, 8.1, 9.3, 10.5, 11.7, 12.9]
GRADES_OF_A_GAME = [{"easy"}] + [{"easy", "medium"}] * 4 + [{"medium", "hard"}] * 2
GRADES_OF_A_GAME += [{"hard"}, {"hard", "expert"}, {"expert"}]

game = cache(generate_game)


def plain_bits(level):
    """Sum log2 of the number of legal jumps at each step of the level's only route."""
    paths = list(plain.paths(level.rows, level.start, level.facing))
    [route] = [path for path in paths if len(path) == len(level.stones)]
    beginnings = [path[:-1] for path in paths]
    return sum(log2(beginnings.count(route[:length])) for length in range(1, len(route)))


def count_long_jumps(route):
    lengths = [abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in pairwise(route)]
    return len(lengths) - lengths.count(1)


def test_a_game_aims_at_2_1_to_12_9_bits():
    assert list(LEVEL_BITS) == pytest.approx(BITS_OF_A_GAME)


def test_a_game_is_at_least_medium_from_level_6_and_hard_from_level_8():
    # Levels that hard mostly have those grades anyway, so a few games would not show a slip.
    assert list(map(set, LEVEL_GRADES)) == GRADES_OF_A_GAME


@pytest.mark.parametrize("seed", range(4))
def test_each_level_is_within_0_35_bits_of_its_aim(seed):
    bits = [plain_bits(level) for level in game(seed)]
    assert bits == pytest.approx(BITS_OF_A_GAME, abs=0.35)


@pytest.mark.parametrize("seed", range(4))
def test_the_grades_of_a_game_rise_from_easy_to_expert(seed):
    grades = [solve(level, why=True).grade for level in game(seed)]
    for grade, allowed in zip(grades, GRADES_OF_A_GAME, strict=True):
        assert grade in allowed, grades
    assert grades == sorted(grades, key=["easy", "medium", "hard", "expert"].index)


@pytest.mark.parametrize(
    ("grade", "bits"), [("easy", 3.3), ("medium", 5.7), ("hard", 9.3), ("expert", 12.9)]
)
def test_a_level_on_its_own_has_the_grade_and_its_usual_difficulty(grade, bits):
    level = generate_level(Grade(grade))
    assert solve(level, why=True).grade == grade
    assert plain_bits(level) == pytest.approx(bits, abs=0.35)


@pytest.mark.parametrize(
    ("grade", "fewest", "most"),
    [("easy", 8, 12), ("medium", 11, 17), ("hard", 15, 22), ("expert", 20, 26)],
)
def test_a_puzzle_made_for_a_grade_has_it(grade, fewest, most):
    any_size = generate_puzzles(count=5, seed=0, grade=grade)
    assert all(fewest <= len(puzzle.stones) <= most for puzzle in any_size)
    for puzzle in any_size + generate_puzzles(18, seed=0, grade=grade):
        result = solve(puzzle, why=True, count=2)
        assert (result.grade, result.solutions.found) == (grade, 1)


def test_a_grade_that_cannot_be_had_is_refused():
    with pytest.raises(PuzzleError, match="No puzzle with 8 stones"):
        generate_puzzles(8, seed=0, grade="expert")
    with pytest.raises(PuzzleError, match="easy, medium, hard, expert"):
        generate_puzzles(grade="tricky")


@pytest.mark.parametrize(("stones", "long_jumps"), [(8, 3), (10, 5), (12, 5), (14, 6)])
def test_at_least_45_in_100_jumps_are_long(stones, long_jumps):
    """That share, rounded up to whole jumps, is met and is enough. Eight stones need only 36."""
    routes = [plain_routes(puzzle)[0] for puzzle in generate_puzzles(stones, 25, seed=0)]
    fewest = min(count_long_jumps(route) for route in routes)
    assert fewest == long_jumps
