import pytest

from bench.levels import broken_rules
from kaeru.solver import difficulty, generate_game, read_puzzle, solve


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
