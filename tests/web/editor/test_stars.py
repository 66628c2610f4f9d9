"""Asking for the routes from one possible start, which leaves the puzzle as it is."""

import re
from html import unescape

import pytest

from kaeru.solver import Puzzle
from tests.helpers import form_of, link_to, moves_on, plain_routes, words_on

BLOCK = Puzzle(["###", "###"])
ROW = Puzzle(["###"])
TOP_RIGHT = {"from_row": 1, "from_col": 3}


def test_each_route_from_a_star_is_shown_in_turn_and_counted_as_such(client):
    total = len(plain_routes(Puzzle(BLOCK.rows, (0, 2))))
    address = link_to(BLOCK, solve=1, count=1, **TOP_RIGHT)
    seen = set()
    for number in range(1, total + 1):
        page = client.get(address)
        assert "Start on row 1, column 3" in words_on(page)
        assert f"route {number} of {total} from this start." in words_on(page)
        assert 'name="row" value=""' in page.text
        assert 'class="badge"' not in page.text  # the grade would be another puzzle's
        seen.add(moves_on(page))
        following = re.search(r'id="next-route" data-visit href="([^"]*)', page.text)
        address = following and unescape(following[1])
    assert (len(seen), address) == (total, None)


def test_a_jump_keeps_to_the_star(client):
    shown = link_to(ROW, solve=1, **TOP_RIGHT)[2:]
    page = client.post("/", data=form_of(ROW, action="jump", shown=shown), follow_redirects=True)
    assert "Jump 1: Left to row 1, column 2" in words_on(page)


def test_a_stone_with_no_route_gets_the_possible_starts(client):
    page = client.get(link_to(ROW, solve=1, from_row=1, from_col=2))
    assert "2 possible starts" in words_on(page)


@pytest.mark.parametrize("place", [{"from_row": 9, "from_col": 9}, {"from_row": 1}])
def test_a_place_that_is_no_stone_is_ignored(client, place):
    page = client.get(link_to(ROW, solve=1, **place))
    assert "This is route 1 of" in words_on(page)
    assert "from this start" not in words_on(page)


def test_hints_keep_to_the_start_that_the_puzzle_gives(client):
    page = client.get(link_to(Puzzle(ROW.rows, (0, 0)), hint=1, **TOP_RIGHT))
    assert "Jump 1: Right to row 1, column 2" in words_on(page)
