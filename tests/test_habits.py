"""What people who use Python or a shell take for granted."""

import json
from dataclasses import asdict
from inspect import signature
from xml.etree import ElementTree

import numpy as np
import pytest

from kaeru.solver import Puzzle, PuzzleError, read_puzzle, read_puzzles, solve, write_puzzle
from kaeru.solver.options import OPTIONS, Options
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


@pytest.mark.parametrize(
    "rows",
    [
        [(True, True), (True, False)],
        ((1, 1), (1, 0)),
        (row for row in ["##", "#."]),
        [np.array([True, True]), np.array([True, False])],
        map(reversed, [[True, True], [False, True]]),
    ],
)
def test_a_puzzle_takes_any_sequence_of_rows(rows):
    assert Puzzle(rows).rows == ("##", "#.")


@pytest.mark.parametrize("rows", ["##", {"##", "#."}, {"##": 1}, ["##", [True, True]], 7])
def test_rows_without_an_order_or_of_mixed_kinds_are_refused(rows):
    with pytest.raises(PuzzleError) as refusal:
        Puzzle(rows)
    assert refusal.value.code == "bad_rows"


@pytest.mark.parametrize("read", [solve, read_puzzle, read_puzzles])
def test_a_file_name_in_a_string_suggests_a_path(read):
    with pytest.raises(PuzzleError, match=r'Path\("level.png"\)'):
        read("level.png")


def test_solve_names_every_option_and_no_other():
    keywords = signature(solve).parameters
    assert {*keywords} == {"puzzle", *OPTIONS, "cancelled"}
    assert {name: keywords[name].default for name in OPTIONS} == asdict(Options())
    with pytest.raises(TypeError):
        solve("##\n##", routes=1, patience=9)


def test_a_result_as_a_dict_is_the_json_result():
    result = solve("<#", explain=True, why=True, count=2).to_dict()
    del result["seconds"]
    result["fixes"].sort(key=str)
    assert result == {
        "status": "unsolvable",
        "rows": ["##"],
        "start": [0, 0],
        "facing": "left",
        "route": None,
        "moves": None,
        "solutions": {"found": 0, "complete": True},
        "reason": {"code": "cannot_move", "stones": [[0, 0]]},
        "closest": [[0, 0]],
        "fixes": [
            {"facing": "down"},
            {"facing": "right"},
            {"facing": "up"},
            {"remove": [0, 1]},
            {"start": [0, 1]},
        ],
        "fixes_complete": True,
        "why": [{"route": [[0, 0]], "code": "cannot_move", "stones": [[0, 0]]}],
        "grade": None,
    }
    assert type(result["status"]) is str


@pytest.mark.parametrize("base", ["https://example.org/kaeru", "https://example.org/kaeru/"])
def test_a_link_to_another_server(base):
    link = write_puzzle(Puzzle(["##", ".#"]), "link", base=base)
    assert link == "https://example.org/kaeru/?board=goishi/2/2/4"


def test_a_notebook_draws_a_puzzle_and_a_route():
    def parts(thing):
        return {part.get("class") for part in ElementTree.fromstring(thing._repr_svg_()).iter()}

    assert "frog" in parts(LEVEL)
    assert solve(LEVEL).to_svg() == solve(LEVEL)._repr_svg_()
    assert "route" in parts(solve(LEVEL)) - parts(LEVEL) - parts(solve(STRANDED))


def test_a_link_keeps_the_whole_puzzle():
    for puzzle in [Puzzle([".."]), *small_puzzles(3, 200)]:
        assert read_puzzle(write_puzzle(puzzle, "link")) == puzzle


def test_the_command_solves_a_link_without_asking_its_server():
    done = kaeru("solve", f"https://kaeru.invalid{link_to(LEVEL)}", "--format", "moves")
    assert done.stdout == f"{solve(LEVEL).moves}\n"
    assert "does not visit other sites" in kaeru("solve", "https://kaeru.invalid/level").stderr


@pytest.mark.parametrize("line", ["[1, 0]", "1", '"##"', "null", ">#"])
def test_a_line_that_is_no_object_gets_an_error_and_the_rest_go_on(line):
    for lines, solved in ([line], [False]), ([line, '{"text": ">#"}'], [False, True]):
        done = kaeru("solve", "--jsonl", "-", text="\n".join(lines))
        assert ["error" not in json.loads(one) for one in done.stdout.splitlines()] == solved
        assert (done.returncode, "--format json" in done.stderr) == (2, len(lines) == 1)
