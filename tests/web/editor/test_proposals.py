"""What the page says and draws for "Make it unique"."""

import re
from html import unescape

from kaeru.solver import Puzzle, read_puzzle
from kaeru.web.editor.examples import EXAMPLES
from tests.helpers import ENDLESS, link_to, words_on

HEART = EXAMPLES["Free start"]
COLUMN = Puzzle(["#"] * 5)


def address_of(page, name):
    return unescape(re.search(rf'href="([^"]*)"[^>]*>{name}<', page.text)[1])


def test_apply_is_a_plain_link_that_places_the_frog(client):
    page = client.get(link_to(HEART, unique=1, time=60))
    assert 'id="proposed-frog"' in page.text
    assert "For a free start, press Try another" in words_on(page)
    address = address_of(page, "Apply")
    assert all(f"&{name}=" in address for name in ("row", "col", "dir"))
    assert "This is the only route" in words_on(client.get(address))


def test_a_board_grows_and_another_proposal_differs(client):
    ring = Puzzle(["####", "#..#", "#..#", "####"], (0, 3))
    page = client.get(link_to(ring, unique=1, time=60))
    assert re.search(r'id="grown".*class="to-add".*id="frame"', page.text, re.DOTALL)
    first = read_puzzle(address_of(page, "Apply"))
    assert f"grows to {first.height} × {first.width}" in words_on(page)
    assert f'data-shift="[{first.start[0]}, {first.start[1] - 3}]"' in page.text
    another = client.get(address_of(page, "Try another"))
    assert another.request.args["unique"] == "2"
    assert read_puzzle(address_of(another, "Apply")) != first
    assert "This is the only route" in words_on(client.get(address_of(another, "Apply")))


def test_diamonds_come_only_with_a_proposal(client):
    assert 'class="fork"' not in client.get(link_to(COLUMN, solve=1)).text
    for number in 1, 2:  # the second is drawn on a larger board
        page = client.get(link_to(COLUMN, unique=number, time=60))
        assert page.text.count('class="fork"') == 1
        assert "branch off at the diamonds" in words_on(page)


def test_a_search_that_was_stopped_says_so_and_offers_more_time(client):
    words = words_on(client.get(link_to(ENDLESS, unique=1, time=0.001)))
    assert "Out of time" in words
    assert "There may still be one" in words
    assert "Search for up to" in words
    assert "no small change" not in words.lower()


def test_a_search_that_ended_offers_no_more_time(client):
    words = words_on(client.get(link_to(Puzzle(["##"]), unique=1000, time=30)))
    assert "No other change found" in words
    assert "Back to the first proposal" in words
    assert "Search for up to" not in words
