import re
import subprocess
import sys
from html import unescape

import pytest

from kaeru.solver import Puzzle
from kaeru.web import recording
from tests.helpers import LEVEL, STRANDED, generated, link_to, plain_routes, words_on


def watch(puzzle, **more):
    return "/watch" + link_to(puzzle, **more)[1:]


@pytest.mark.parametrize("puzzle", [LEVEL, STRANDED, Puzzle(LEVEL.rows), Puzzle(["#"], (0, 0))])
def test_the_listing_runs_and_finds_the_same_route(client, puzzle):
    page = client.get(watch(puzzle)).text
    program = unescape(re.search(r'id="program"[^>]*>(.*?)</textarea>', page, re.DOTALL)[1])
    listing = unescape(re.sub("<[^>]*>", "", re.search("<code>(.*?)</code>", page, re.DOTALL)[1]))
    assert program.startswith(listing)
    routes = plain_routes(puzzle)
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed == f"{list(routes[0]) if routes else None}\n"


@pytest.mark.parametrize("puzzle", [LEVEL, STRANDED, Puzzle(LEVEL.rows)])
def test_every_answer_links_to_its_search(client, puzzle):
    assert watch(puzzle) in unescape(client.get(link_to(puzzle, solve=1)).text)


def test_the_first_lesson_goes_wrong_early(client):
    assert any('data-kind="stuck"' in client.get(f"/watch?step={n}").text for n in range(6))


def test_a_long_search_is_cut_and_says_so(client, monkeypatch):
    monkeypatch.setattr(recording, "MAX_STEPS", 1000)
    page = client.get(watch(generated("thin-30-80"), step=10**9))
    assert "It is cut after 1,000 steps." in words_on(page)
    assert 'data-step="1000"' in page.text


@pytest.mark.parametrize(
    "query", ["board=goishi/8/8/vv", "board=goishi/1/1/g", "board=goishi/1/1/0&row=1"]
)
def test_a_bad_link(client, query):
    assert client.get(f"/watch?{query}").status_code == 400
