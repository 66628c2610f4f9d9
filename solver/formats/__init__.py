"""Boards in and out. Any input is either refused with a PuzzleError or read as one puzzle."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ..errors import PuzzleError
from ..puzzle import Puzzle
from .addresses import take_addresses
from .data import load_json, read_rows, with_frog
from .files import picture_kind
from .grid import read_grid, write_grid
from .links import write_code
from .pzpr import PZPRV3, is_pencilbox, read_pencilbox, read_pzprv3, write_pzprv3
from .reading import Note, Reading
from .text import MAX_BYTES, MAX_LENGTH, decode, tidy

WRITERS: dict[str, Callable[[Puzzle], str]] = {
    "text": write_grid,
    "puzzlink": lambda puzzle: f"https://puzz.link/p?{write_code(puzzle.rows)}",
    "pzprv3": write_pzprv3,
}
FENCE = re.compile(r"^[ \t]*+```\w*+[ \t]*+$", re.MULTILINE)
JSON_OBJECT = re.compile(r'^[ \t]*+(?=\[?\s{0,99}\{\s{0,99}")', re.MULTILINE)


def write_puzzle(puzzle: Puzzle, format: str = "text") -> str:
    """As `text`, a `puzzlink` link, which drops the frog, or `pzprv3`, which keeps its start."""
    if format not in WRITERS:
        raise PuzzleError("bad_choice", value=format, choices=", ".join(WRITERS))
    return WRITERS[format](puzzle)


def read_puzzle(source: str | bytes) -> Puzzle:
    """The puzzle in a text, a file or a picture. `read_with_notes` also says what is unsure."""
    return read_with_notes(source).puzzle


def read_with_notes(source: str | bytes, *, least_side: int = 1) -> Reading:
    """The one way in. A picture shows no size, so its board is padded to `least_side`."""
    if isinstance(source, bytes) and (kind := picture_kind(source)):
        from .pictures import read_picture  # NumPy is slow to import, and text does not need it

        return read_picture(source, kind, least_side)
    return _read_text(decode(source) if isinstance(source, bytes) else source, 0)


def read_object(data: Any, depth: int = 0) -> Reading:
    """The puzzle in a JSON request, which has either `rows` or `text`, itself maybe JSON."""
    if not isinstance(data, dict) or (data.get("rows") is None) == (data.get("text") is None):
        raise PuzzleError("bad_request")
    if data.get("text") is None:
        return Reading(with_frog(read_rows(data["rows"]), data))
    if not isinstance(data["text"], str) or depth > 1:
        raise PuzzleError("bad_request")
    reading = _read_text(data["text"], depth + 1)
    return reading.of(with_frog(reading.puzzle, data))


def _read_text(text: str, depth: int) -> Reading:
    return Reading(_read(text, depth), (Note("variant"),) if _has_variant_rules(text) else ())


def _has_variant_rules(text: str) -> bool:
    """Whether pzpr's mark for other rules is present. The stones are read as usual."""
    return bool(re.search(r"goishi\w*(?:/|%2[fF])v(?::|%3[aA])|^v:", text, re.MULTILINE))


def _find_object(text: str, start: int) -> Any:
    """The one JSON object that begins at `start`, with prose around it or a list."""
    end = max(text.rfind("}"), text.rfind("]")) + 1
    if len(JSON_OBJECT.findall(text)) > 1 and re.search(r"\}\s*+\{", text):
        raise PuzzleError("two_boards")
    data = load_json("\n" * text.count("\n", 0, start) + text[start : end if end > start else None])
    if isinstance(data, list) and len(data) > 1:
        raise PuzzleError("two_boards")
    return data[0] if isinstance(data, list) else data


def _read(source: str, depth: int) -> Puzzle:
    if MAX_LENGTH < len(source) <= MAX_BYTES and source.lstrip().startswith("{"):
        return read_object(load_json(source), depth).puzzle  # such as a result, with its route
    text = FENCE.sub("", tidy(source))
    if found := JSON_OBJECT.search(text):
        return read_object(_find_object(text, found.end()), depth).puzzle
    if text.lstrip().startswith(("<?xml", "<puzzle")):
        raise PuzzleError("xml")
    if PZPRV3.search(text) and "%20" not in text.partition("\n")[0]:
        return read_pzprv3(text)
    linked, rest = take_addresses(text)
    if linked:
        return _agree(linked.pop(), rest)
    if is_pencilbox(text):
        return read_pencilbox(text)
    return read_grid(text)


def _agree(linked: Puzzle, rest: str) -> Puzzle:
    """A grid beside a link must show the same board."""
    typed = linked
    with suppress(PuzzleError):
        typed = read_grid(rest)
    if typed.height < 2:  # punctuation left over from a sentence
        return linked
    if typed.rows != linked.rows:
        raise PuzzleError("two_boards")
    return linked if linked.start else typed
