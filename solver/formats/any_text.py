"""Tells which format a text is in, and reads its one board."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ..errors import PuzzleError
from ..puzzle import Puzzle
from ..reading import Note, Reading, left_out
from .addresses import WEB_ADDRESS, find_links
from .data import load_json, with_frog
from .grid import FENCE, lists_coordinates, read_grid
from .pzpr import PZPRV3, is_pencilbox, read_pencilbox, read_pzprv3
from .text import MAX_BYTES, MAX_LENGTH, tidy

JSON_OBJECT = re.compile(r'^[ \t]*+(?=\[?\s{0,99}\{\s{0,99}"[^"\n]*+"\s*+:)', re.MULTILINE)
VARIANT = re.compile(r"(?:goishi\w*(?:/|%2[fF])|[?&])v(?::|%3[aA])|^v:", re.MULTILINE)
QUOTED_FILE = re.compile(r"""\A\s*+["'`](pzprv3.*)["'`][,;]?\s*+\Z""")
WORD = re.compile(r"\w")


def read_text(source: str, depth: int = 0) -> Reading:
    """`depth` counts the JSON requests that this text is inside."""
    if MAX_LENGTH < len(source) <= MAX_BYTES and source.lstrip().startswith("{"):
        return read_object(load_json(source), depth)  # such as a result, with its route
    text = tidy(source)
    reading = _read(text, depth)
    if VARIANT.search(text) and Note("variant") not in reading.notes:
        return replace(reading, notes=(Note("variant"), *reading.notes))
    return reading


def read_object(data: Any, depth: int = 0) -> Reading:
    """The puzzle in a JSON request, which has either `rows` or `text`, itself maybe JSON."""
    if not isinstance(data, dict) or (data.get("rows") is None) == (data.get("text") is None):
        raise PuzzleError("bad_request")
    if data.get("text") is None:
        return Reading(with_frog(Puzzle(data["rows"]), data))
    if not isinstance(data["text"], str) or depth > 1:
        raise PuzzleError("bad_request")
    reading = read_text(data["text"], depth + 1)
    return reading.of(with_frog(reading.puzzle, data))


def _read(text: str, depth: int) -> Reading:
    bare = QUOTED_FILE.sub(r"\1", FENCE.sub("", text))
    if (file := PZPRV3.search(bare)) and "%20" not in bare.partition("\n")[0]:
        before = re.sub(r"(?m)^v:.*", "", bare[: file.start()])
        return Reading(read_pzprv3(bare), _prose(before))
    if found := JSON_OBJECT.search(bare):
        return _read_json(bare, found.end(), depth)
    if bare.lstrip().startswith(("<?xml", "<puzzle")):
        raise PuzzleError("xml")
    if linked := _read_links(bare):
        return linked
    if is_pencilbox(bare):
        return Reading(read_pencilbox(bare))
    try:
        return read_grid(text)
    except PuzzleError as error:
        if error.code == "no_board" and WEB_ADDRESS.search(text):
            raise PuzzleError("no_board_in_link") from None
        raise


def _read_json(text: str, start: int, depth: int) -> Reading:
    """The one JSON object that begins at `start`, with prose around it or a list."""
    end = max(text.rfind("}"), text.rfind("]")) + 1
    end = end if end > start else len(text)
    if len(JSON_OBJECT.findall(text)) > 1 and re.search(r"\}\s*+\{", text):
        raise PuzzleError("two_boards")
    data = load_json("\n" * text.count("\n", 0, start) + text[start:end])
    if isinstance(data, list) and len(data) > 1:
        raise PuzzleError("coordinates" if {"x", "row", "r"} & set(data[0]) else "two_boards")
    data = data[0] if isinstance(data, list) else data
    if not {"rows", "text"} & data.keys() and any(lists_coordinates(str(v)) for v in data.values()):
        raise PuzzleError("coordinates")
    reading = read_object(data, depth)
    return replace(reading, notes=reading.notes + _prose(_blanked(text, [(start, end)])))


def _read_links(text: str) -> Reading | None:
    """The board that the text links to. A grid beside the link must show the same one."""
    puzzles, spans = set(), []
    for start, end, outcome in find_links(text):
        if isinstance(outcome, PuzzleError):
            raise outcome
        puzzles.add(outcome)
        spans.append((start, end))
        if len(puzzles) > 1:
            raise PuzzleError("two_boards")
    if not puzzles:
        return None
    linked, rest = puzzles.pop(), _blanked(text, spans)
    typed = None
    with suppress(PuzzleError):
        typed = read_grid(rest)
    if not typed or typed.puzzle.height < 2:  # punctuation left over from a sentence
        return Reading(linked, _prose(rest))
    if typed.puzzle.rows != linked.rows:
        raise PuzzleError("two_boards")
    return replace(typed, puzzle=linked) if linked.start else typed


def _blanked(text: str, spans: list[tuple[int, int]]) -> str:
    """The text without these parts, but with their line ends."""
    kept, position = [], 0
    for start, end in spans:
        kept += [text[position:start], "\n" * text.count("\n", start, end)]
        position = end
    return "".join(kept) + text[position:]


def _prose(text: str) -> tuple[Note, ...]:
    return left_out((n, line) for n, line in enumerate(text.split("\n"), 1) if WORD.search(line))
