"""The ways in: text, the bytes of a file, or its path, read as one puzzle or as several."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from os import PathLike
from typing import Any

from ..errors import PuzzleError
from ..puzzle import Puzzle
from ..reading import Attempt, Note, Reading
from .addresses import WEB_ADDRESS
from .any_text import read_text
from .files import MAX_PICTURE_BYTES, picture_kind
from .many import Part, cut_into_parts, find_segments
from .pages import read_every_page, read_first_board
from .segments import Form
from .text import MAX_BYTES, decode, tidy

Source = str | bytes | PathLike[str]  # a text, the content of a file, or its path

FILE_NAME = re.compile(r"[^\n#?]{1,500}\.[a-z][a-z0-9]{2,5}", re.IGNORECASE)  # as "shots/level.png"


def read_puzzle(source: Source) -> Puzzle:
    """The puzzle in a text, a file or a picture. `read_with_notes` also says what is unsure."""
    with _suggesting_a_path(source):
        return read_with_notes(source).puzzle


def read_with_notes(source: Source, *, least_side: int = 1) -> Reading:
    """Read one board, with notes on what is unsure. Raise PuzzleError for none, or several.

    A picture shows no size, so its board is padded to `least_side`. Of a picture's several
    pages, the first that has a board is read.
    """
    source = _content(source)
    if not isinstance(source, bytes):
        return read_text(source)
    kind = picture_kind(source)
    if kind:
        return read_first_board(source, kind, least_side)
    return read_text(decode(source))


def read_puzzles(source: Source) -> list[Puzzle]:
    """Every puzzle in a file of one or more. The first bad board raises its error."""
    puzzles = []
    with _suggesting_a_path(source):
        for _, outcome in read_each(_content(source)):
            if isinstance(outcome, PuzzleError):
                raise outcome
            puzzles.append(outcome.puzzle)
    return puzzles


def read_each(
    source: str | bytes, *, most: int | None = None
) -> Iterator[tuple[int | None, Attempt]]:
    """Yield each board, or what is wrong with it, after the line that it begins on, or its page.

    That is None if there is only one board. Give `most` when several boards are expected: a
    blank line then always parts two grids, and more than `most` boards raise PuzzleError.
    """
    try:
        if isinstance(source, bytes):
            kind = picture_kind(source)
            if kind:
                yield from read_every_page(source, kind)
                return
        whole = decode(source) if isinstance(source, bytes) else source
        text = tidy(whole, MAX_BYTES)
    except PuzzleError as error:
        yield None, error
        return
    segments = find_segments(text, blank_lines_part=bool(most))
    if len(segments) <= 1:
        yield None, _read_part(Part(1, whole))
        return
    if not most and all(segment.form is Form.GRID for segment in segments):
        as_one_board = _read_part(Part(1, whole))
        if isinstance(as_one_board, Reading):
            yield None, as_one_board
            return
    parts = cut_into_parts(text, segments)
    if most and len(parts) > most:
        raise PuzzleError("too_many_boards", value=len(parts), limit=most)
    for part in parts:
        line = part.line if len(parts) > 1 else None
        yield line, _read_part(part)


@contextmanager
def _suggesting_a_path(source: Source) -> Iterator[None]:
    """A string is never opened as a file. If one that looks like a file's name fails, say so."""
    try:
        yield
    except PuzzleError as error:
        if (
            isinstance(source, str)
            and FILE_NAME.fullmatch(source)
            and not WEB_ADDRESS.match(source)
        ):
            raise PuzzleError("path_as_text", value=source) from error
        raise


def _content(source: Source) -> str | bytes:
    """Read a path, to one byte past the limit. Text and bytes are returned as they are."""
    if not isinstance(source, PathLike):
        return source
    with open(source, "rb") as file:
        return file.read(MAX_PICTURE_BYTES + 1)


def _read_part(part: Part) -> Attempt:
    """Read one board. Its error or its notes number the lines as in the whole text."""
    lines_above = part.line - 1

    def renumbered(values: Mapping[str, Any]) -> dict[str, Any]:
        lines = {name: values[name] + lines_above for name in ("line", "line2") if name in values}
        return {**values, **lines}

    try:
        reading = read_text(part.text)
    except PuzzleError as error:
        return PuzzleError(error.code, **renumbered(error.values))
    notes = tuple(Note(note.code, renumbered(note.values)) for note in reading.notes)
    return replace(reading, notes=notes)
