"""Reads a file that was sent. A picture takes its turn, and is not kept."""

from typing import IO

from ..solver import Reading, read_with_notes
from ..solver.formats import MAX_PICTURE_BYTES, OPENING, picture_kind
from .serving.queue import in_turn

TOO_LARGE = {"too_large", "picture_too_large"}  # the codes that go with status 413


def read_upload(opening: bytes, rest: IO[bytes], least_side: int = 1) -> Reading:
    """`opening` is the file's first OPENING bytes. The rest stays out of memory while it waits."""

    def read() -> Reading:
        data = opening + rest.read(MAX_PICTURE_BYTES + 1 - OPENING)
        return read_with_notes(data, least_side=least_side)

    return in_turn("reading", read) if picture_kind(opening) else read()
