"""The links that offer a new puzzle: one like that just cleared, or a Hiroimono by grade."""

import pytest

from kaeru.solver import Grade, generate_puzzles, read_puzzle, solve
from tests.helpers import LEVEL, link_to, words_on


@pytest.mark.parametrize("puzzle", [LEVEL, generate_puzzles(grade=Grade.MEDIUM, seed=1)[0]])
def test_another_has_the_same_grade_and_kind_of_start(client, puzzle):
    reply = client.get("/play" + link_to(puzzle, new=1)[1:])
    assert reply.location.startswith("/play?board=")
    another = read_puzzle("http://localhost" + reply.location)
    assert another != puzzle
    assert bool(another.start) == bool(puzzle.start)
    assert solve(another, why=True).grade == solve(puzzle, why=True).grade


@pytest.mark.parametrize("grade", [Grade.EASY, Grade.HARD])
def test_the_game_offers_a_hiroimono_of_each_grade(client, grade):
    link = f"/play?hiroimono={grade}"
    assert f'href="{link}"' in client.get("/play" + link_to(LEVEL)[1:]).text
    puzzle = read_puzzle("http://localhost" + client.get(link).location)
    assert (puzzle.start, solve(puzzle, why=True).grade) == (None, grade)


def test_an_unknown_grade_is_named(client):
    reply = client.get("/play?hiroimono=fiendish")
    assert reply.status_code == 400
    assert "fiendish" in words_on(reply)
