"""Boards in and out. Any input is either refused with a PuzzleError or read as puzzles."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from os import PathLike
from typing import Any
from urllib.parse import urlencode

from ..errors import PuzzleError
from ..puzzle import Puzzle
from ..reading import Note, Reading
from ..render.paper import write_svg
from .addresses import WEB_ADDRESS, holds_board
from .any_text import read_object, read_text
from .codes import (
    parse_query,
    read_boards,
    read_code,
    read_facing_field,
    read_number,
    read_query,
    read_start_field,
    write_boards,
    write_code,
    write_query,
)
from .data import load_json
from .files import MAX_PICTURE_BYTES, OPENING, picture_kind
from .grid import write_grid
from .many import Part, marked_parts, separate_grids
from .pzpr import write_pzprv3
from .text import MAX_BYTES, decode, encoding_of, tidy

__all__ = [
    "MAX_BYTES",
    "MAX_PICTURE_BYTES",
    "OPENING",
    "WEB_ADDRESS",
    "Source",
    "decode",
    "encoding_of",
    "holds_board",
    "load_json",
    "parse_query",
    "picture_kind",
    "read_boards",
    "read_code",
    "read_each",
    "read_facing_field",
    "read_number",
    "read_object",
    "read_puzzle",
    "read_puzzles",
    "read_query",
    "read_start_field",
    "read_with_notes",
    "write_boards",
    "write_puzzle",
    "write_query",
]

HOME = "http://127.0.0.1:8000/"  # where `kaeru` serves, unless it is told otherwise
WRITERS: dict[str, Callable[[Puzzle], str]] = {
    "text": write_grid,
    "link": lambda p: f"{HOME}?{urlencode(write_query(p.rows, p.start, p.facing), safe='/')}",
    "puzzlink": lambda puzzle: f"https://puzz.link/p?{write_code(puzzle.rows)}",
    "pzprv3": write_pzprv3,
    "svg": write_svg,
}

Source = str | bytes | PathLike[str]  # a text, the content of a file, or its path
Attempt = Reading | PuzzleError  # at reading one board


def write_puzzle(puzzle: Puzzle, format: str = "text") -> str:
    """As `text`, `link`, `svg`, `puzzlink` (without the frog) or `pzprv3` (without its facing)."""
    if format not in WRITERS:
        raise PuzzleError("bad_choice", value=format, choices=", ".join(WRITERS))
    return WRITERS[format](puzzle)


def read_puzzle(source: Source) -> Puzzle:
    """The puzzle in a text, a file or a picture. `read_with_notes` also says what is unsure."""
    return read_with_notes(source).puzzle


def read_with_notes(source: Source, *, least_side: int = 1) -> Reading:
    """The one way in. A picture shows no size, so its board is padded to `least_side`."""
    source = _content(source)
    if isinstance(source, bytes) and (kind := picture_kind(source)):
        from ..vision import read_picture  # NumPy is slow to import, and text does not need it

        return read_picture(source, kind, least_side)
    return read_text(decode(source) if isinstance(source, bytes) else source)


def read_puzzles(source: Source) -> list[Puzzle]:
    """Every puzzle in a file of one or more. The first bad board raises its error."""
    puzzles = []
    for _, outcome in read_each(_content(source)):
        if isinstance(outcome, PuzzleError):
            raise outcome
        puzzles.append(outcome.puzzle)
    return puzzles


def read_each(
    source: str | bytes, *, most: int | None = None
) -> Iterator[tuple[int | None, Attempt]]:
    """Each board, or what is wrong with it, and the line that it begins on if there are several.

    A text that reads as one board is one, unless we expect several, up to `most`, and blank lines
    part it.
    """
    try:
        if isinstance(source, bytes) and picture_kind(source):
            yield None, read_with_notes(source)
            return
        whole = decode(source) if isinstance(source, bytes) else source
        text = tidy(whole, MAX_BYTES)
    except PuzzleError as error:
        yield None, error
        return
    parts = marked_parts(text) or (separate_grids(text, expected=True) if most else [])
    if most and len(parts) > most:
        raise PuzzleError("too_many_boards", value=len(parts), limit=most)
    if not parts:
        outcome = _read_part(Part(1, whole))
        if isinstance(outcome, Reading) or not (parts := separate_grids(text)):
            yield None, outcome
    for part in parts:
        yield part.line if len(parts) > 1 else None, _read_part(part)


def _content(source: Source) -> str | bytes:
    if not isinstance(source, PathLike):
        return source
    with open(source, "rb") as file:
        return file.read(MAX_PICTURE_BYTES + 1)


def _read_part(part: Part) -> Attempt:
    """Lines are numbered as in the whole file."""

    def renumbered(values: Mapping[str, Any]) -> dict[str, Any]:
        return {name: n + part.line - 1 if "line" in name else n for name, n in values.items()}

    try:
        reading = read_text(part.text)
    except PuzzleError as error:
        return PuzzleError(error.code, **renumbered(error.values))
    return replace(reading, notes=tuple(Note(n.code, renumbered(n.values)) for n in reading.notes))
