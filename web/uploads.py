"""Reads the puzzle in an uploaded file. The file is not kept."""

from typing import IO

from ..solver import Reading, read_with_notes
from ..solver.formats import MAX_PICTURE_BYTES, OPENING, picture_kind
from .serving.queue import in_turn

TOO_LARGE = {"too_large", "picture_too_large"}  # the codes that go with status 413


def read_upload(opening: bytes, rest: IO[bytes], least_side: int = 1) -> Reading:
    """Return the puzzle in a file, or raise PuzzleError.

    `opening` is the file's first OPENING bytes, which tell whether it is a picture. Pictures are
    read one at a time, and `rest` stays out of memory while one waits. `least_side` is passed on
    to `read_with_notes`.
    """

    def read() -> Reading:
        # One byte past the limit is enough for the reader to refuse the file.
        data = opening + rest.read(MAX_PICTURE_BYTES + 1 - OPENING)
        return read_with_notes(data, least_side=least_side)

    if picture_kind(opening):
        return in_turn("reading", read)
    return read()
