"""Tells which form a text is in, and reads its one board."""

import re
from dataclasses import replace
from typing import Any

from ..errors import PuzzleError
from ..puzzle import Puzzle
from ..reading import Note, Reading, left_out
from .addresses import WEB_ADDRESS, find_links
from .data import load_json, with_frog
from .grid import FENCE, lists_coordinates, read_grid
from .grid.symbols import STONES
from .many import TYPED_FORMS, find_segments, is_same_board
from .pzpr import read_pencilbox, read_pzprv3
from .segments import JSON_OBJECT, Form, Segment
from .text import MAX_BYTES, MAX_LENGTH, tidy

MAX_NESTED_REQUESTS = 2  # a request's `text` may be a request, but no deeper
COORDINATE_KEYS = {"x", "row", "r"}
VARIANT = re.compile(
    r"""
    (?: goishi \w* (?: / | %2[fF] ) | [?&] ) v (?: : | %3[aA] )  # goishi/v: or ?v: in a link
    | ^v:                                                        # above a file
    """,
    re.MULTILINE | re.VERBOSE,
)
VARIANT_LINE = re.compile(r"^v:.*", re.MULTILINE)
QUOTED_FILE = re.compile(
    r"""
    \A \s*+ ["'`] (?P<file> pzprv3 .* ) ["'`] [,;]? \s*+ \Z  # "pzprv3/goishi/1/2/0 0 /";
    """,
    re.VERBOSE,
)
ADJACENT_OBJECTS = re.compile(r"\}\s*+\{")
WORD = re.compile(r"\w")


def read_text(source: str, depth: int = 0) -> Reading:
    """Read the one board in a text. Raise PuzzleError if it has none, a bad one, or several.

    `depth` counts the JSON requests that this text is inside.
    """
    if MAX_LENGTH < len(source) <= MAX_BYTES and source.lstrip().startswith("{"):
        return read_object(load_json(source), depth)  # such as a result, with its route
    text = tidy(source)
    reading = _read_any_form(text, depth)
    if VARIANT.search(text) and Note("variant") not in reading.notes:
        return replace(reading, notes=(Note("variant"), *reading.notes))
    return reading


def read_object(data: Any, depth: int = 0) -> Reading:
    """Read a parsed JSON request. Raise PuzzleError unless it has either `rows` or `text`."""
    if not isinstance(data, dict):
        raise PuzzleError("bad_request")
    rows, text = data.get("rows"), data.get("text")
    if rows is not None and text is None:
        return Reading(with_frog(Puzzle(rows), data))
    if rows is not None or not isinstance(text, str) or depth >= MAX_NESTED_REQUESTS:
        raise PuzzleError("bad_request")
    reading = read_text(text, depth + 1)
    return reading.of(with_frog(reading.puzzle, data))


def _read_any_form(text: str, depth: int) -> Reading:
    bare = QUOTED_FILE.sub(r"\g<file>", FENCE.sub("", text))
    if bare.lstrip().startswith(("<?xml", "<puzzle")):
        raise PuzzleError("xml")
    boards = [segment for segment in find_segments(bare) if segment.form is not Form.SYNTAX]
    forms = {board.form for board in boards}
    # These readers refuse several boards themselves, and can better say what is wrong.
    if forms == {Form.JSON}:
        return _read_json(bare, depth)
    if forms == {Form.LINK}:
        return _read_links(bare)
    if forms <= TYPED_FORMS:
        return _read_grid(text)
    if len(boards) > 1:
        raise PuzzleError("two_boards")
    return _read_board_file(bare, boards[0])


def _read_grid(text: str) -> Reading:
    try:
        return read_grid(text)
    except PuzzleError as error:
        if error.code == "no_board" and WEB_ADDRESS.search(text):
            raise PuzzleError("no_board_in_link") from None
        raise


def _read_board_file(text: str, file: Segment) -> Reading:
    """Read a pzprv3 or PencilBox file, with a note for each line around it."""
    read = read_pzprv3 if file.form is Form.PZPRV3 else read_pencilbox
    puzzle = read(_blanked(text, [(0, file.start)]))
    around = _blanked(text, [(file.start, file.end)])
    return Reading(puzzle, _notes_on_prose(VARIANT_LINE.sub("", around)))


def _read_json(text: str, depth: int) -> Reading:
    """Read the one JSON object in a text, which may have prose or a list around it."""
    starts = [opening.end() for opening in JSON_OBJECT.finditer(text)]
    if len(starts) > 1 and ADJACENT_OBJECTS.search(text):
        raise PuzzleError("two_boards")
    start = starts[0]
    end = max(text.rfind("}"), text.rfind("]")) + 1
    if end <= start:  # cut short, which the parser will report
        end = len(text)
    data = load_json(_blanked(text[:end], [(0, start)]))
    if isinstance(data, list):
        if len(data) > 1:
            raise PuzzleError("coordinates" if COORDINATE_KEYS & set(data[0]) else "two_boards")
        data = data[0]
    is_request = "rows" in data or "text" in data
    if not is_request and any(lists_coordinates(str(value)) for value in data.values()):
        raise PuzzleError("coordinates")
    reading = read_object(data, depth)
    around = _blanked(text, [(start, end)])
    return replace(reading, notes=reading.notes + _notes_on_prose(around))


def _read_links(text: str) -> Reading:
    """Read the board that a text links to. A grid beside the link must show the same one."""
    puzzles = set()
    spans = []
    for start, end, outcome in find_links(text):
        if isinstance(outcome, PuzzleError):
            raise outcome
        puzzles.add(outcome)
        spans.append((start, end))
        if len(puzzles) > 1:
            raise PuzzleError("two_boards")
    linked = puzzles.pop()
    around = _blanked(text, spans)
    try:
        typed = read_grid(around)
    except PuzzleError:
        return Reading(linked, _notes_on_prose(around))
    if is_same_board(linked, typed.puzzle):
        start_cell = linked.start or typed.puzzle.start
        facing = linked.facing or typed.puzzle.facing
        return replace(typed, puzzle=Puzzle(linked.rows, start_cell, facing))
    if typed.puzzle.height > 1 and typed.puzzle.stones:  # less is a sentence's punctuation
        raise PuzzleError("two_boards")
    return Reading(linked, _notes_on_prose(around))


def _blanked(text: str, spans: list[tuple[int, int]]) -> str:
    """The text without these spans, but with their line ends, so that lines keep their numbers."""
    kept = []
    position = 0
    for start, end in spans:
        kept.append(text[position:start])
        kept.append("\n" * text.count("\n", start, end))
        position = end
    return "".join(kept) + text[position:]


def _notes_on_prose(text: str) -> tuple[Note, ...]:
    """Notes for the lines that hold a word or a stone. Asterisks alone are only emphasis."""
    stones = STONES - {"*"}
    lines = enumerate(text.split("\n"), 1)
    return left_out(
        (number, line) for number, line in lines if WORD.search(line) or stones.intersection(line)
    )
