import re
import subprocess
import sys
from html import unescape
from itertools import islice

import pytest

from kaeru.solver import Puzzle
from kaeru.solver.lesson import trace
from kaeru.web.editor.examples import EXAMPLES
from kaeru.web.watch import recording
from tests.helpers import LEVEL, STRANDED, generated, link_to, plain_routes, words_on


def watch(puzzle, **more):
    return "/watch" + link_to(puzzle, **more)[1:]


def run_as_shown(page):
    """What the program prints, and how many jumps it makes."""
    program = unescape(re.search(r'id="program"[^>]*>(.*?)</textarea>', page, re.DOTALL)[1])
    listing = unescape(re.sub("<[^>]*>", "", re.search("<code>(.*?)</code>", page, re.DOTALL)[1]))
    assert program.startswith(listing)
    telling = program.replace("pass  #", "print(step, len(cells) > 1)  #")
    *steps, route = subprocess.check_output(
        [sys.executable, "-Ic", telling], text=True
    ).splitlines()
    return route, steps.count("jump True")


@pytest.mark.parametrize("prune", [0, 1])
@pytest.mark.parametrize("puzzle", [LEVEL, STRANDED, Puzzle(LEVEL.rows), Puzzle(["#"], (0, 0))])
def test_the_listing_is_the_search_that_is_shown(client, puzzle, prune):
    page, routes = client.get(watch(puzzle, prune=prune)).text, plain_routes(puzzle)
    tried = int(re.search(r'data-tried="(\d+)"', page)[1])
    assert run_as_shown(page) == (str(list(routes[0]) if routes else None), tried)


def test_the_listing_runs_on_a_full_board(client):
    assert run_as_shown(client.get(watch(Puzzle(["#" * 40] * 40, (0, 0)))).text)[1] == 1599


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_runs_to_its_end(name):
    assert len([*islice(trace(EXAMPLES[name]), recording.MAX_STEPS)]) < recording.MAX_STEPS


def test_the_switch_goes_to_the_same_position_or_to_where_it_was_cut_off():
    for puzzle in LEVEL, Puzzle(LEVEL.rows), STRANDED:
        plain, pruned = (
            recording.Recording(puzzle, on, [*trace(puzzle, look_ahead=on)]) for on in (False, True)
        )
        for one, other in (plain, pruned), (pruned, plain):
            for step in range(one.last + 1):
                here, there = one.at(step), other.at(other.matching_step(one, step))
                assert here.path[: len(there.path)] == there.path
                assert here.path == there.path or there.event.kind in ("cut_off", "dead_ends")


@pytest.mark.parametrize("puzzle", [LEVEL, STRANDED, Puzzle(LEVEL.rows)])
def test_every_answer_links_to_its_search(client, puzzle):
    assert watch(puzzle) in unescape(client.get(link_to(puzzle, solve=1)).text)


def test_the_first_lesson_goes_wrong_early(client):
    assert any('data-kind="stuck"' in client.get(f"/watch?step={n}").text for n in range(6))


def test_a_long_search_is_cut_and_says_so(client, monkeypatch):
    monkeypatch.setattr(recording, "MAX_STEPS", 1000)
    page = client.get(watch(generated("thin-30-80"), step=10**9))
    assert "it stops after 1,000 steps." in words_on(page)
    assert 'data-step="1000"' in page.text


@pytest.mark.parametrize(
    "query", ["board=goishi/8/8/vv", "board=goishi/1/1/g", "board=goishi/1/1/0&row=1"]
)
def test_a_bad_link(client, query):
    assert client.get(f"/watch?{query}").status_code == 400
