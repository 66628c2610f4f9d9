"""The link that offers another puzzle like the one just cleared."""

import pytest

from kaeru.solver import Grade, generate_puzzles, read_puzzle, solve
from tests.helpers import LEVEL, link_to


@pytest.mark.parametrize("puzzle", [LEVEL, generate_puzzles(grade=Grade.MEDIUM, seed=1)[0]])
def test_another_has_the_same_grade_and_kind_of_start(client, puzzle):
    reply = client.get("/play" + link_to(puzzle, new=1)[1:])
    assert reply.location.startswith("/play?board=")
    another = read_puzzle("http://localhost" + reply.location)
    assert another != puzzle
    assert bool(another.start) == bool(puzzle.start)
    assert solve(another, why=True).grade == solve(puzzle, why=True).grade
