"""What people who use Python or a shell take for granted."""

import json
from xml.etree import ElementTree

import numpy as np
import pytest

from kaeru.solver import Puzzle, PuzzleError, read_puzzle, read_puzzles, solve, write_puzzle
from tests.cli.test_command import kaeru
from tests.helpers import LEVEL, STRANDED, link_to, small_puzzles


def test_solve_takes_text():
    assert solve(">#\n.#").moves == "RD"


def test_a_path_is_read_and_a_string_never_is(tmp_path):
    (path := tmp_path / "level.txt").write_text(write_puzzle(LEVEL), "utf-16")
    assert read_puzzle(path) == solve(path).puzzle == read_puzzles(path)[0] == LEVEL
    with pytest.raises(PuzzleError):
        read_puzzle(str(path))


def test_a_puzzle_takes_an_array():
    stones = np.array([[False, True], [True, True]])
    puzzle = Puzzle(stones, np.argwhere(stones)[0], "down")
    assert puzzle == Puzzle(stones, tuple(np.argwhere(stones)[0]), "down") == read_puzzle(".v\n##")
    assert json.dumps(puzzle.start) == "[0, 1]"
    for bad, code in (np.array([[0, 2]]), "bad_mark"), (np.ones(3, bool), "bad_rows"):
        with pytest.raises(PuzzleError) as refusal:
            Puzzle(bad)
        assert refusal.value.code == code


def test_a_notebook_draws_a_puzzle_and_a_route():
    def parts(thing):
        return {part.get("class") for part in ElementTree.fromstring(thing._repr_svg_()).iter()}

    assert "frog" in parts(LEVEL)
    assert "route" in parts(solve(LEVEL)) - parts(LEVEL) - parts(solve(STRANDED))


def test_a_link_keeps_the_whole_puzzle():
    for puzzle in [Puzzle([".."]), *small_puzzles(3, 200)]:
        assert read_puzzle(write_puzzle(puzzle, "link")) == puzzle


def test_the_command_solves_a_link_without_asking_its_server():
    done = kaeru("solve", f"https://kaeru.invalid{link_to(LEVEL)}", "--format", "moves")
    assert done.stdout == f"{solve(LEVEL).moves}\n"
    assert "never opened" in kaeru("solve", "https://kaeru.invalid/level").stderr


@pytest.mark.parametrize("line", ["[1, 0]", "1", '"##"', "null", ">#"])
def test_a_line_that_is_no_object_gets_an_error_and_the_rest_go_on(line):
    for lines, solved in ([line], [False]), ([line, '{"text": ">#"}'], [False, True]):
        done = kaeru("solve", "--jsonl", "-", text="\n".join(lines))
        assert ["error" not in json.loads(one) for one in done.stdout.splitlines()] == solved
        assert (done.returncode, "--format json" in done.stderr) == (2, len(lines) == 1)
