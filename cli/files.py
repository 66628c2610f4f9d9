"""Opens what the command is given to read."""

import errno
import re
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from io import BufferedReader, TextIOWrapper
from typing import cast

from ..solver import PuzzleError
from ..solver.formats import read_each
from ..solver.formats.text import MAX_BYTES, encoding_of


def opened(name: str) -> AbstractContextManager[BufferedReader]:
    if name != "-":
        return open(name, "rb")
    if sys.stdin is None:
        raise OSError(errno.EBADF, "It is closed", "standard input")
    return nullcontext(cast(BufferedReader, sys.stdin.buffer))


def holds_requests(file: BufferedReader) -> bool:
    """False if what has come so far is a board in some other form. It waits for no more."""
    opening = file.peek()
    if re.search(rb'(?m)^\W*\{[^\n]*"', opening.replace(b"\0", b"")):
        return True
    (_, first), *_ = read_each(opening)
    return isinstance(first, PuzzleError) and first.code in ("no_board", "bad_json", "not_text")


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
