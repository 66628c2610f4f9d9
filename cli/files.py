"""Opens what the command is given to read."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from io import BufferedReader, BytesIO, TextIOWrapper
from typing import cast

from ..solver.formats import MAX_BYTES, WEB_ADDRESS, encoding_of, holds_board


def opened(name: str) -> AbstractContextManager[BufferedReader]:
    """A link stands for its own text. It is never fetched."""
    if (WEB_ADDRESS.match(name) or holds_board(name)) and not os.path.exists(name):
        return BufferedReader(BytesIO(os.fsencode(name)))
    if name != "-":
        return open(name, "rb")
    if sys.stdin is None:
        raise OSError(errno.EBADF, "It is closed", "standard input")
    return nullcontext(cast(BufferedReader, sys.stdin.buffer))


def request_lines(file: BufferedReader) -> Iterator[bytes]:
    """Lines that are not blank. Of one past the size limit, only enough is kept to refuse it."""
    encoding = encoding_of(file.peek())
    wide = encoding if "16" in encoding else None  # any other is decoded a line at a time
    text = TextIOWrapper(file, wide or "latin-1", errors="replace")
    while line := text.readline(MAX_BYTES + 1):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = text.readline(MAX_BYTES)
        if line.strip():
            yield line.encode("utf-8" if wide else "latin-1")
