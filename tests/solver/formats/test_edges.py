"""The readers at their edges: exact limits, the places that messages name, and nested input."""

import json

import pytest

from kaeru.solver import Puzzle, PuzzleError, read_puzzle, read_with_notes, write_puzzle
from kaeru.solver.formats.codes import read_boards

PUZZLE = Puzzle(["##", ".#"], (0, 0), "right")
LINK = write_puzzle(PUZZLE, "link")
PENCILBOX = "2\n3\n. 1 1 \n. . 1 \n"


def nested(text, depth):
    return nested(json.dumps({"text": text}), depth - 1) if depth else text


def refusal(read, source):
    with pytest.raises(PuzzleError) as caught:
        read(source)
    return {"code": caught.value.code, **caught.value.values}


@pytest.mark.parametrize(
    ("source", "puzzle"),
    [
        (">#\n.#".ljust(100_000, "\n"), PUZZLE),
        ('{"text": ">#\\n.#"}'.ljust(2**20).encode(), PUZZLE),
        (nested(">#\n.#", 2), PUZZLE),
        ('[{"text": ">#\\n.#"}]', PUZZLE),
        (f"##\n.#\n{LINK}", PUZZLE),
        ("goishi/2/2", Puzzle(["..", ".."])),
        ("goishi/2/2/4]", Puzzle(PUZZLE.rows)),
        ("`pzprv3/goishi/1/2/0 1 /`", Puzzle(["##"], (0, 1))),
        ("pzprv3/goishi/1/2/2 1 /", Puzzle(["##"], (0, 1), "left")),
        (f"{PENCILBOX}1 0 1\n2 0 2\nthe end", Puzzle([".##", "..#"], (0, 1), "right")),
        ("○・\n○○".encode("cp932"), Puzzle(["#.", "##"])),
        ("x·\nxx".encode("cp1252"), Puzzle(["#.", "##"])),
        *((">#\n.#".encode(wide), PUZZLE) for wide in ("utf-16", "utf-16-le", "utf-16-be")),
        ("＞＃\u200b\n．＃", PUZZLE),
    ],
    ids=lambda value: "",
)
def test_what_is_read(source, puzzle):
    assert read_puzzle(source) == puzzle


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("#".ljust(100_001, "\n"), {"code": "text_too_long"}),
        ("…" * 40_000, {"code": "text_too_long"}),
        (b"#".ljust(2**20 + 1), {"code": "too_large"}),
        (nested("#", 3), {"code": "bad_request"}),
        ('{"text": 1}', {"code": "bad_request"}),
        ('{"text": "#", "rows": ["#"]}', {"code": "bad_request"}),
        ('{"text": "#"}\n{"text": "##"}', {"code": "two_boards"}),
        ('[{"text": "#"}, {"text": "##"}]', {"code": "two_boards"}),
        ('[{"x": 1}, {"x": 2}]', {"code": "coordinates"}),
        ('Look:\n\n{"text": #}', {"code": "bad_json", "line": 3}),
        ("https://example.org/level", {"code": "no_board_in_link"}),
        ("hello", {"code": "no_board"}),
        (f"#.\n##\n{LINK}", {"code": "two_boards"}),
        ("goishi/4/4/0z00", {"code": "code_character", "place": 2}),
        ("goishi/4/4/0", {"code": "code_short", "missing": 3}),
        ("goishi/2/2/00", {"code": "code_long"}),
        ("/?board=goishi/2/2/0&col=1", {"code": "half_a_start"}),
        ("Hi\npzprv3\ngoishi\n1\n2\n0 x", {"code": "stray_symbol", "line": 6, "column": 3}),
        ("pzprv3/goishi/2", {"code": "bad_header"}),
        ("pzprv3/goishi/1/2/0 0/0 ./", {"code": "size_mismatch", "rows": 2}),
        ("pzprv3/goishi/3/2/0 0/", {"code": "size_mismatch", "rows": 1}),
        ("pzprv3/goishi/1/3/2 1 3/", {"code": "bad_answer", "number": 3}),
        (f"{PENCILBOX}1 0 0", {"code": "bad_answer_line", "line": 5}),
    ],
    ids=lambda value: value["code"] if isinstance(value, dict) else "",
)
def test_what_is_refused_and_where(source, expected):
    assert refusal(read_puzzle, source).items() >= expected.items()


def test_a_damaged_sheet_names_its_board():
    assert refusal(read_boards, "1-1-0_2-2")["number"] == 2


def test_notes_keep_their_line_and_come_once():
    notes = read_with_notes(f"{LINK[:40]}\n{LINK[40:]}\n\nEnjoy").notes
    assert [(note.code, note.values["line"]) for note in notes] == [("left_out", 4)]
    notes = read_with_notes(nested("https://puzz.link/p?goishi/v:/2/2/4", 1)).notes
    assert [note.code for note in notes] == ["variant"]
