"""Reads the puzzle in an uploaded file or a pasted text. Nothing is kept."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import IO

from ..solver import Reading, read_with_notes
from ..solver.formats import MAX_BYTES, MAX_PICTURE_BYTES, OPENING, picture_kind
from .messages import ServerError
from .pictures import MAX_ORDINARY_BYTES, read_unless_large
from .serving.process import CapPassedError
from .serving.workers import bounded_turn, room_for_large_job, run_reader

log = logging.getLogger("kaeru")


def read_pasted(source: str | bytes) -> Reading:
    """Return the puzzle in a text, or raise PuzzleError."""
    return run_reader(partial(read_with_notes, source), len(source))


def read_upload(opening: bytes, rest: IO[bytes], least_side: int = 1) -> Reading:
    """Return the puzzle in a file, or raise PuzzleError.

    `opening` is the file's first OPENING bytes, which tell whether it is a picture. A picture waits
    its turn, and `rest` stays out of memory until then. `least_side` is passed on to
    `read_with_notes`.
    """
    # One byte past a limit is enough for the reader to refuse the file.
    if not picture_kind(opening):
        return read_pasted(opening + rest.read(MAX_BYTES + 1 - OPENING))
    with bounded_turn() as turn, _blaming_the_picture():
        data = opening + rest.read(MAX_ORDINARY_BYTES + 1 - OPENING)
        if len(data) <= MAX_ORDINARY_BYTES:
            reading = turn.run(partial(read_unless_large, data, least_side))
            if reading:
                return reading
        with room_for_large_job():
            data += rest.read(MAX_PICTURE_BYTES + 1 - len(data))
            return turn.run(partial(read_with_notes, data, least_side=least_side))


@contextmanager
def _blaming_the_picture() -> Iterator[None]:
    """Refuse a picture that passes a worker's cap in the block: sending it again cannot help."""
    try:
        yield
    except CapPassedError as error:
        log.warning("Refused a picture: %s", error)
        raise ServerError("picture_too_costly") from None
