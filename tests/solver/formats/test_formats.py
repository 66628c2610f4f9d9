import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kaeru.solver import Puzzle, PuzzleError, read_puzzle, write_puzzle
from kaeru.solver.formats import decode
from tests.helpers import LEVEL, link_to, shared, small_puzzles

BOARD = Puzzle([".##.", "#..#", "##.#"], (2, 0), "right")
BARE = Puzzle(BOARD.rows)
CODE = "goishi/4/3/iog"


@pytest.mark.parametrize(
    "text",
    [
        ".##.\n#..#\n>#.#",
        "Level 7, where I am stuck:\r\n\r\n  .XX.\r\n  X..X\r\n  RX.X\r\n\r\nAny ideas?",
        "```\n- o o -\no - - o\n→ o - o\n```",
        " ##\n#  #\n># #\n",
        "\tx\tx\t\nx\t\t\tx\n>\tx\t\tx\n",
        '"0";"1";"1";"0"\n"1";"0";"0";"1"\n">";"1";"0";"1"\n',
        ",A,B,C,D\n1,,x,x,\n2,x,,,x\n3,>,x,,x\n",
        "  1 2 3 4\n1 . # # .\n2 # . . #\n3 > # . #",
        "3 4\n.oo.\no..o\nRo.o\n",
        "．＃＃．\n＃．．＃\n＞＃．＃",
        json.dumps({"rows": BOARD.rows, "start": [2.0, 0], "facing": "Derecha"}, indent=2),
        f"Try (https://example.org{link_to(BOARD, solve=1)}).",
    ],
)
def test_a_board_with_its_frog(text):
    assert read_puzzle(text) == BOARD


@pytest.mark.parametrize(
    "text",
    [
        "var tablero = [\n[false,true,true,false],\n[true,false,false,true],\n[1,1,0,1]];",
        "FALSE,TRUE,TRUE,FALSE\nTRUE,FALSE,FALSE,TRUE\nTRUE,TRUE,FALSE,TRUE",
        "# Saved: 2026-01-10 10:01\n0E+00,1,1,0\n1.00E+00,0,0,1\n1.0,1,0,1",
        f"https://puzz.link/p?{CODE}",
        f"http://pzv.jp/p.html?{CODE}",
        "pzprv3\ngoishi\n3\n4\n. 0 0 .\n0 . . 0\n0 0 . 0\n",
        "3\n4\n. 1 1 .\n1 . . 1\n1 1 . 1\n",
        "http://www.kanpen.net/goishi.html?problem=3/4/._1_1_._/1_._._1_/1_1_._1_//",
    ],
)
def test_a_board_alone(text):
    assert read_puzzle(text) == BARE


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_encodings(encoding):
    assert read_puzzle("Nivel difícil\n·##·\n#··#\n>#·#\n".encode(encoding)) == BOARD


@pytest.mark.parametrize("separator", [",", ";", "\t", "|"])
@pytest.mark.parametrize(("encoding", "water"), [("cp1252", "·"), ("cp932", "・")])
def test_cells_in_an_old_encoding_with_no_words_to_tell_it_by(encoding, water, separator):
    text = "\r\n".join(separator.join(row) for row in [f"{water}{water}#", "###"])
    assert read_puzzle(text.encode(encoding)) == Puzzle(["..#", "###"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le"])
def test_decoding_alters_nothing(encoding):
    text = '{"id": "ｷ \ufffd ＃", "rows": ["#"]}'
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no board"),
        (".##.\n#.#\n>#.#", "Line 2 is shorter"),
        (".##.\n#..#\n>#?#", "Line 3, column 3 has “?”"),
        (".#k.\n#..#\n>#.#", "Line 1, column 3 has “k”"),
        (">##.\n#..<", "two frogs: line 1, column 1 and line 2, column 4"),
        ("xox\noxo", "Cannot tell whether “x” or “o”"),
        ("3 4\n.oo.\nRo.o", "size is given as 3 x 4"),
        (".##.\n#..#\n\n.##.\n#..#", "Line 3 splits"),
        (",x,,,x,Remarks\nx,x,,x,,checked", "Line 1, column 8 has “Remarks”"),
        ("#" * 65, "limit is 64 x 64"),
        ("https://puzz.link/p?goishi/4/3/io", "cut short"),
        ("https://puzz.link/p?goishi/99999/99999/0", "limit is 64 x 64"),
        ("https://puzz.link/p?nurikabe/5/5/g5", "nurikabe"),
        ('{"rows": ["#"], "x": NaN}', "not a number"),
        ('{"rows": ' + "[" * 50, "nested too deeply"),
        (".##.\n#\x1b.#\n>#.#", "“\\x1b”"),
        (b"PK\3\4\0\0\0\0\0\0", "not a text file"),
    ],
)
def test_a_refusal_names_its_cause(text, message):
    with pytest.raises(PuzzleError) as refusal:
        read_puzzle(text)
    assert message in str(refusal.value)


def test_only_json_may_be_very_long():
    assert read_puzzle(json.dumps({"rows": BARE.rows, "note": "x" * 200_000})) == BARE
    for text in f"{CODE} " * 10_000, "\ufdfa" * 10_000:
        with pytest.raises(PuzzleError, match="too long"):
            read_puzzle(text)


def test_each_format_keeps_what_it_says():
    for puzzle in [LEVEL, Puzzle(["."]), Puzzle(["#" * 64] * 64), *small_puzzles(3, 300)]:
        kept = {
            "text": Puzzle(puzzle.rows, puzzle.start, puzzle.start and puzzle.facing),
            "pzprv3": Puzzle(puzzle.rows, puzzle.start),
            "puzzlink": Puzzle(puzzle.rows),
        }
        assert {name: read_puzzle(write_puzzle(puzzle, name)) for name in kept} == kept


PIECES = [*'#.o01 ,;\t\n\n>v"[]{}/?', "true", "3 4\n", "goishi/", "pzprv3\ngoishi\n", '"rows":']


@settings(max_examples=1500)
@given(st.one_of(st.text(), st.binary(), st.lists(st.sampled_from(PIECES)).map("".join)))
def test_any_input_is_refused_or_survives_a_write_and_a_read(source):
    puzzle = None
    with suppress(PuzzleError):
        puzzle = read_puzzle(source)
    if puzzle:
        again = read_puzzle(write_puzzle(puzzle))
        assert (again.rows, again.start) == (puzzle.rows, puzzle.start)


def test_reference_boards_as_typed():
    for case in shared("formats/typed"):
        if "refuse" in case:
            with pytest.raises(PuzzleError):
                read_puzzle(case["text"])
        else:
            expected = Puzzle(case["rows"], case["start"], case["facing"])
            assert read_puzzle(case["text"]) == expected, case["name"]


def test_reference_boards_as_pzpr_writes_them():
    for case in shared("formats/vectors"):
        for name in case.keys() & {"url", "pzprv3", "kanpen_url", "pencilbox_text", "file_url"}:
            assert list(read_puzzle(case[name]).rows) == case["rows"], (case["name"], name)
        if "legacy_url" in case:
            assert list(read_puzzle(case["legacy_url"]).rows) == case["legacy_rows"]


def test_a_file_that_ends_as_in_dos_is_text():
    assert read_puzzle(b"##\r\n#.\r\n\x1a").rows == ("##", "#.")
