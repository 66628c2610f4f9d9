"""With `order=classic`, the page gives the route that the original page does."""

import pytest

from kaeru.solver import Puzzle
from kaeru.solver.rules import directions
from kaeru.solver.search.searcher import SMALL_BOARD_STONES
from testkit import plain
from tests.helpers import form_of, link_to, moves_on

# A small board is searched in classic order anyway, so only a larger one shows the option at work.
PUZZLE = Puzzle(["#" * (SMALL_BOARD_STONES // 6 + 1)] * 6, (5, 0))


@pytest.fixture(scope="module")
def classic_moves():
    """The first route that plain backtracking finds."""
    paths = plain.paths(PUZZLE.rows, PUZZLE.start, PUZZLE.facing)
    route = next(path for path in paths if len(path) == len(PUZZLE.stones))
    return "".join(way[0].upper() for way in directions(route))


def test_a_link_gives_the_classic_route_only_if_it_asks(client, classic_moves):
    assert moves_on(client.get(link_to(PUZZLE, solve=1, order="classic"))) == classic_moves
    usual_moves = moves_on(client.get(link_to(PUZZLE, solve=1)))
    assert len(usual_moves) == len(classic_moves)
    assert usual_moves != classic_moves


def test_the_form_gives_the_classic_route(client, classic_moves):
    page = client.post("/", data=form_of(PUZZLE, order="classic"), follow_redirects=True)
    assert moves_on(page) == classic_moves
