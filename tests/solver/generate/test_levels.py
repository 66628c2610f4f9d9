from itertools import islice
from random import Random

import pytest

from bench.levels import best_symmetry, broken_rules, keeps_its_word
from kaeru.solver import (
    Grade,
    Puzzle,
    difficulty,
    generate_game,
    generate_puzzles,
    read_puzzle,
    solve,
)
from kaeru.solver.generate import generate_level, symmetric
from kaeru.solver.generate.fairness import is_fair
from tests.helpers import plain_routes


@pytest.mark.parametrize("seed", range(4))
def test_a_game_meets_the_level_rules(seed):
    assert broken_rules(generate_game(seed)) == []


def test_the_judge_of_games_notices_a_bad_one():
    assert "difficulty rises strictly" in broken_rules(generate_game(0)[::-1])


def test_a_seed_gives_one_game():
    assert generate_game(7) == generate_game(7) != generate_game(8)


@pytest.mark.parametrize(("picture", "bits"), [(">##", 0), (">#\n##", 1), ("##", 1)])
def test_difficulty_counts_the_choices(picture, bits):
    puzzle = read_puzzle(picture)
    assert difficulty(puzzle, solve(puzzle).route) == bits


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (["#.#", "###", ".#."], (0, "left to right")),
        (["##..", ".##."], (0, "half turn")),
        (["##..", "#...", "####"], (2, "top to bottom")),
    ],
)
def test_the_judge_of_symmetry(rows, expected):
    assert best_symmetry(Puzzle(rows)) == expected


def levels_of_random_shapes(count):
    """Yield each level on these shapes, and a few that are grown from it."""
    random = Random(40)
    for _ in range(count):
        symmetry = random.choice(random.choice(symmetric.KINDS_OF_SYMMETRY))
        for core in symmetric.levels_on(symmetric.random_shape(11, symmetry, random), symmetry):
            yield core
            yield from islice(symmetric.grown_levels(core, symmetry, 20, random), 3)


@pytest.mark.parametrize("max_jumps", [15, 1000], ids=["searches cut short", "whole searches"])
def test_only_a_finished_search_proves_that_a_route_is_the_only_one(monkeypatch, max_jumps):
    monkeypatch.setattr(symmetric, "MAX_CORE_JUMPS", max_jumps)
    monkeypatch.setattr(symmetric, "MAX_GROWN_JUMPS", max_jumps)
    levels = list(levels_of_random_shapes(150))
    assert any(level.astray for level in levels)
    for level in levels:
        puzzle = symmetric.puzzle_of(level.route, level.facing)
        assert plain_routes(puzzle) == [level.route]
        assert level.bits == pytest.approx(difficulty(puzzle, level.route))


def test_an_easy_puzzle_is_fair_exactly_when_its_hints_have_no_trial():
    verdicts = set()
    for level in islice(levels_of_random_shapes(150), 0, None, 5):
        puzzle = symmetric.puzzle_of(level.route, level.facing)
        rules = {step.rule for step in solve(puzzle, steps=True, time_limit=600).steps}
        verdicts.add(is_fair(puzzle, level.route, Grade.EASY))
        assert is_fair(puzzle, level.route, Grade.EASY) == rules.isdisjoint({"trial", "line"})
        assert is_fair(puzzle, level.route, Grade.HARD)
    assert verdicts == {True, False}


def test_a_route_that_the_rules_cannot_find_is_not_fair():
    two_routes = Puzzle(["##", "##"], (0, 0))
    assert not is_fair(two_routes, solve(two_routes).route, Grade.EXPERT)


@pytest.mark.parametrize("grade", [Grade.EASY, Grade.MEDIUM, Grade.HARD])
def test_a_single_puzzle_keeps_its_grades_word(grade):
    for puzzle in generate_level(grade), *generate_puzzles(count=12, seed=1, grade=grade):
        assert solve(puzzle, grade=True).grade is grade
        assert keeps_its_word(puzzle)


def test_one_seed_gives_unlike_puzzles_for_two_grades():
    def stones_of(grade, seed):
        [puzzle] = generate_puzzles(22, seed=seed, grade=grade)
        return set(puzzle.stones)

    for seed in range(3):
        hard, expert = (stones_of(grade, seed) for grade in ("hard", "expert"))
        assert len(hard & expert) <= 14
