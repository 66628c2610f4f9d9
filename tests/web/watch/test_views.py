import ast
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from html import unescape
from urllib.request import urlopen

import pytest

from kaeru.solver import Puzzle
from kaeru.solver.lesson import trace
from kaeru.web.editor.examples import EXAMPLES
from kaeru.web.watch import recording
from tests.helpers import LEVEL, STRANDED, generated, link_to, plain_routes, words_on


def watch(puzzle, **more):
    return "/watch" + link_to(puzzle, **more)[1:]


def listing_on(page):
    return unescape(re.sub("<[^>]*>", "", re.search("<code>(.*?)</code>", page, re.DOTALL)[1]))


def run_as_shown(page):
    """What the program prints, and how many jumps it makes."""
    program = unescape(re.search(r'id="program"[^>]*>(.*?)</textarea>', page, re.DOTALL)[1])
    assert listing_on(page) in program
    telling = program.replace("# Recurse", "print('jump' if len(route) > 1 else 'start')")
    *steps, route = subprocess.check_output(
        [sys.executable, "-Ic", telling], text=True
    ).splitlines()
    return route, steps.count("jump")


def test_the_listing_is_one_short_recursive_function(client):
    plain, pruned = (listing_on(client.get(f"/watch?prune={on}").text) for on in (0, 1))
    assert re.sub(r".*hopeless.*\n.*\n", "", pruned) == plain != pruned
    assert len(pruned.splitlines()) <= 20
    [function] = ast.parse(plain).body
    calls = {ast.unparse(node.func) for node in ast.walk(function) if isinstance(node, ast.Call)}
    assert calls == {
        function.name,
        "jumps",
        "route.append",
        "route.pop",
        "stones.remove",
        "stones.add",
    }


@pytest.mark.parametrize(
    ("puzzle", "prune", "kind", "line"),
    [
        (LEVEL, 0, "ready", "def solve"),
        (LEVEL, 1, "jump", "route.append"),
        (LEVEL, 1, "solved", "return True"),
        (STRANDED, 0, "stuck", "return False"),
        (STRANDED, 0, "back", "route.pop"),
        (STRANDED, 1, "cut_off", "if hopeless"),
        (STRANDED, 1, "unsolvable", "return False"),
        (Puzzle(STRANDED.rows), 0, "start", "route.append"),
        (Puzzle(STRANDED.rows), 0, "lift", "route.pop"),
    ],
)
def test_a_step_marks_the_line_that_made_it(client, puzzle, prune, kind, line):
    step = [event.kind for event in trace(puzzle, look_ahead=prune == 1)].index(kind)
    page = client.get(watch(puzzle, prune=prune, step=step)).text
    assert re.findall(r"aria-current=step>\s*([\w. ]+)", page) == [line]


def test_without_scripts_only_the_last_step_is_numbered(client):
    def numbers(step):
        board = client.get(watch(LEVEL, step=step)).text.split("id=signs")[1]
        return sorted(map(int, re.findall(r">(\d+)</text>", board)))

    assert numbers(999) == list(range(1, len(LEVEL.stones)))
    assert numbers(3) == []


@pytest.mark.parametrize("prune", [0, 1])
@pytest.mark.parametrize("puzzle", [LEVEL, STRANDED, Puzzle(LEVEL.rows), Puzzle(["#"], (0, 0))])
def test_the_listing_is_the_search_that_is_shown(client, puzzle, prune):
    page, routes = client.get(watch(puzzle, prune=prune)).text, plain_routes(puzzle)
    tried = int(re.search(r'data-tried="(\d+)"', page)[1])
    assert run_as_shown(page) == (str(list(routes[0]) if routes else None), tried)


def test_the_deepest_search_runs_in_a_thread_in_a_worker_and_as_a_program(address):
    full = Puzzle(["#" * 64] * 64, (0, 0))
    limit = sys.getrecursionlimit()
    with ThreadPoolExecutor() as threads:
        for events in threads.map(trace, [full, full]):
            assert (len(events), events[-1].kind) == (4097, "solved")
    assert sys.getrecursionlimit() == limit
    with urlopen(address + watch(full)) as reply:
        page = reply.read().decode()
    assert 'data-tried="4095"' in page
    assert run_as_shown(page)[1] == 4095


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_runs_to_its_end(name):
    assert len(trace(EXAMPLES[name])) < recording.MAX_STEPS


def test_the_switch_goes_to_the_same_position_or_to_where_it_was_cut_off():
    for puzzle in LEVEL, Puzzle(LEVEL.rows), STRANDED:
        plain, pruned = (
            recording.Recording(puzzle, on, trace(puzzle, look_ahead=on)) for on in (False, True)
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
