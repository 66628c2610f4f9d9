"""Whatever a release gave to its users still opens. The browser tests check its storage."""

import json
import re
import subprocess
import sys
from inspect import signature

import pytest

from kaeru import solver
from kaeru.solver import Puzzle, read_puzzle
from tests.helpers import HOME, KAERU, moves_on, released, ticks_on, words_on


def puzzle_of(case):
    return Puzzle(case["rows"], case["start"], case["facing"])


@pytest.mark.parametrize("case", released("links"))
def test_links(client, case):
    page, puzzle = client.get(case["link"]), puzzle_of(case)
    assert ticks_on(page) == puzzle.stones
    assert bool(moves_on(page)) == ("solve=1" in case["link"])
    shared_again = re.search(r'id="board-link" value="([^"]*)"', page.text)[1]
    assert read_puzzle(case["link"]) == read_puzzle(shared_again) == puzzle


@pytest.mark.parametrize("case", released("games"))
def test_games(client, case):
    levels = re.findall(r"data-puzzle='([^']*)'", client.get(case["link"]).text)
    assert list(map(json.loads, levels)) == case["levels"]


@pytest.mark.parametrize("case", released("pages"))
def test_pages(client, case):
    page = client.get(case["link"])
    assert page.status_code == 200
    assert all(text in words_on(page) for text in case["says"])


@pytest.mark.parametrize("case", released("exports"))
def test_exports(case):
    assert read_puzzle(case["text"]) == puzzle_of(case)


def holds(now, then):
    """Objects may gain keys, fixes may change their ranking, and messages their wording."""
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    if not isinstance(then, dict):
        return now == then
    return all(
        sorted(map(str, now[key])) == sorted(map(str, value))
        if key == "fixes"
        else holds(now[key], value)
        for key, value in then.items()
        if key != "message"
    )


@pytest.mark.parametrize("case", released("requests"))
def test_requests(client, case):
    assert holds(client.post("/api/solve", json=case["request"]).json, case["result"])


@pytest.mark.parametrize("case", released("commands"))
def test_commands(case):
    command = [*KAERU, *case["args"]]
    done = subprocess.run(command, input=case["input"], capture_output=True, text=True)
    assert (done.stdout, done.returncode) == (case["output"], case["exit"])


@pytest.mark.parametrize("case", released("signatures"))
def test_arguments_keep_their_names_and_places(case):
    arguments = [*signature(getattr(solver, case["name"])).parameters]
    assert arguments[: len(case["arguments"])] == case["arguments"]


def test_public_names():
    for case in released("names"):
        assert set(case["solver"]) <= set(solver.__all__)


@pytest.mark.parametrize("names", ["solver, kaeru.solver", "kaeru.solver, solver"])
def test_a_checkout_has_one_package_under_both_names(names):
    program = f"""
import {names}
from solver.errors import PuzzleError
assert solver.Puzzle is kaeru.solver.Puzzle
assert PuzzleError is kaeru.solver.PuzzleError
print(kaeru.solver.solve(solver.Puzzle(["##"], (0, 0))).moves)
"""
    assert subprocess.check_output([sys.executable, "-c", program], cwd=HOME, text=True) == "R\n"
