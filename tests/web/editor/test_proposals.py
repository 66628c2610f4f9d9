"""What the page says and draws for "Make it unique"."""

import re
from html import unescape

from kaeru.solver import Puzzle
from kaeru.web.editor.examples import EXAMPLES
from tests.helpers import ENDLESS, link_to, words_on

HEART = EXAMPLES["Free start"]
COLUMN = Puzzle(["#"] * 5)


def test_apply_is_a_plain_link_that_places_the_frog(client):
    page = client.get(link_to(HEART, unique=1, time=60))
    assert 'id="proposed-frog"' in page.text
    assert "For a free start, press Try another" in words_on(page)
    address = unescape(re.search(r'href="([^"]*)"[^>]*>Apply<', page.text)[1])
    assert all(f"&{name}=" in address for name in ("row", "col", "dir"))
    assert "This is the only route" in words_on(client.get(address))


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
