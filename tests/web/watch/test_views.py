import ast
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from html import unescape
from urllib.request import urlopen

import pytest

from kaeru.solver import Puzzle
from kaeru.solver.lesson import list_stops, trace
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
        (LEVEL, 1, "call", "if solve"),
        (LEVEL, 0, "passed_up", "return True"),
        (LEVEL, 0, "finished", "return True"),
        (STRANDED, 0, "exhausted", "return False"),
        (Puzzle(STRANDED.rows), 1, "pruned", "return False"),
        (STRANDED, 0, "stuck", "return False"),
        (STRANDED, 0, "back", "route.pop"),
        (STRANDED, 1, "cut_off", "if hopeless"),
        (STRANDED, 1, "unsolvable", "return False"),
        (Puzzle(STRANDED.rows), 0, "start", "route.append"),
        (Puzzle(STRANDED.rows), 0, "lift", "route.pop"),
    ],
)
def test_a_step_marks_the_line_that_made_it(client, puzzle, prune, kind, line):
    every_stop = list_stops(trace(puzzle, look_ahead=prune == 1), look_ahead=prune == 1)
    stop = next(stop for stop in every_stop if stop.kind == kind)
    page = client.get(watch(puzzle, prune=prune, step=stop.step, then=stop.then)).text
    assert re.findall(r"aria-current=step>\s*([\w. ]+)", page) == [line]
    lines = re.findall("<span([^>]*)>", re.search("<code>(.*?)</code>", page, re.DOTALL)[1])
    assert lines.index(" aria-current=step") == stop.line


@pytest.mark.parametrize(
    ("query", "sentence", "counters"),
    [
        ("step=5", "The frog is stuck", "4 0 4"),
        ("step=6", "goes back to row 2, column 1", "4 1 3"),
        ("step=20", "jumps to row 3, column 2 (left)", "10 7 3"),
        ("step=999", "Every stone has been visited", "29 21 8"),
        ("prune=1&step=9", "jumps to row 3, column 2 (right)", "5 2 3"),
        ("board=goishi/3/2/08&step=4", "jumps to row 2, column 3 (down)", "3 0 3"),
    ],
)
def test_a_stored_step_shows_the_position_that_it_always_did(client, query, sentence, counters):
    page = client.get(f"/watch?{query}")
    assert sentence in words_on(page)
    assert re.findall(r"<dd[^>]*>(\d+)", page.text) == counters.split()


def test_true_is_passed_up_from_stone_to_stone(client):
    route = plain_routes(LEVEL)[0]
    for then in 1, 2:
        row, col = route[-1 - then]
        words = words_on(client.get(watch(LEVEL, step=999, then=then)))
        assert f"the call at row {row + 1}, column {col + 1}, which passes it up" in words
        assert f"Depth {len(route) - 1 - then} " in words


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
