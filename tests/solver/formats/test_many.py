"""Links as they come out of a chat, and files of several boards."""

import json

import pytest

from kaeru.solver import Puzzle, PuzzleError, read_puzzle, read_puzzles, write_puzzle
from kaeru.solver.formats import read_each
from tests.helpers import LEVEL, STRANDED, link_to, released

LINK = "https://example.org" + link_to(LEVEL)
BOTH = [LEVEL, STRANDED]


@pytest.mark.parametrize(
    "tail", ["", ".", ",", ")", "!", ").", "?utm_source=chat", "\nThanks", "\n2 of 3"]
)
@pytest.mark.parametrize("ampersand", ["&", "&amp;", "&amp;amp;"])
def test_a_link_opens_whole(ampersand, tail):
    assert read_puzzle(LINK.replace("&", ampersand) + tail) == LEVEL


@pytest.mark.parametrize("indent", ["", "> "])
def test_a_link_broken_anywhere_opens_whole(indent):
    wide = Puzzle(["#." * 7] * 14, (11, 12), "left")
    link = "https://example.org" + link_to(wide)
    for at in range(8, len(link)):
        assert read_puzzle(f"{link[:at]}\n{indent}{link[at:]}") == wide, at


def test_a_challenge_link_is_named():
    with pytest.raises(PuzzleError, match="challenge link"):
        read_puzzle("https://example.org" + released("games")[0]["link"])


@pytest.mark.parametrize(
    "text",
    [
        "https://puzz.link/p?type=editor&v:/pzprv3/goishi/1/2/0%200%20//",
        'pzprv3.1\ngoishi\n1\n2\n0 0 \nhistory:{\n"datas":[\n{"time":5,"ops":["CS,1,1"]}\n]}',
        '"pzprv3/goishi/1/2/0 0 /"',
    ],
)
def test_pzprv3_in_its_wrappings(text):
    assert read_puzzle(text) == Puzzle(["##"])


def contest(puzzle):
    rows = write_puzzle(puzzle).translate(str.maketrans("#^>v<", "oURDL"))
    return f"{puzzle.height} {puzzle.width}\n{rows}"


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(f"https://example.org{link_to(one)}" for one in BOTH),
        "".join(map(contest, BOTH)),
        "".join(map(contest, BOTH)) + "0 0\n",
        "\n".join(map(write_puzzle, BOTH)),
        "".join(f"Level {n}\n{write_puzzle(one)}" for n, one in enumerate(BOTH)),
        "\n".join(json.dumps({"text": write_puzzle(one)}) for one in BOTH),
        json.dumps([{"text": write_puzzle(one)} for one in BOTH], indent=1),
    ],
    ids=["links", "contest", "ended", "grids", "titled", "JSON lines", "JSON list"],
)
def test_a_file_of_several_boards(text):
    assert read_puzzles(text) == read_puzzles(text.encode("utf-16")) == BOTH
    with pytest.raises(PuzzleError):
        read_puzzle(text)


@pytest.mark.parametrize(
    "text", ["x x\n xx\n\nxx\nx x", ".#.\n\n###\n\n#.#", ">#.\n###\n\n#.#\n###"]
)
def test_one_board_with_blank_lines_stays_one(text):
    assert read_puzzles(text) == [read_puzzle(text)]


def test_a_bad_board_is_named_by_its_line_and_the_rest_go_on():
    (_, first), (line, error), (_, last) = read_each(">#\n.#\n\n>#\n.?\n\n##\n^.")
    assert (first.puzzle.start, line, last.puzzle.start) == ((0, 0), 4, (1, 0))
    assert str(error).startswith("Line 5, column 2")
