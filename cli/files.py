"""Opens the command's input: files, links and standard input."""

import errno
import json
import os
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from io import BufferedReader, BytesIO, TextIOWrapper
from typing import cast

from ..solver.formats import MAX_BYTES, WEB_ADDRESS, holds_board


def open_input(name: str) -> AbstractContextManager[BufferedReader]:
    """Open a file, or standard input for `-`. Raise OSError if that fails.

    A link is never fetched: its own text is the input.
    """
    is_link = WEB_ADDRESS.match(name) or holds_board(name)
    if is_link and not os.path.exists(name):
        return BufferedReader(BytesIO(os.fsencode(name)))
    if name != "-":
        return open(name, "rb")
    if sys.stdin is None:
        raise OSError(errno.EBADF, "It is closed", "standard input")
    return nullcontext(cast(BufferedReader, sys.stdin.buffer))


def request_lines(file: BufferedReader) -> Iterator[bytes]:
    """Yield each non-blank line of a JSON Lines file as UTF-8. The file may also be UTF-16.

    A damaged line stays invalid, so that it is refused and the others are not. Of a line over
    the size limit, only enough is kept to refuse it.
    """
    encoding = json.detect_encoding(file.peek())
    # Bad UTF-8 bytes pass through as they are. Bad UTF-16 becomes \xNN, which is invalid JSON.
    errors = "surrogateescape" if encoding.startswith("utf-8") else "backslashreplace"
    text = TextIOWrapper(file, encoding, errors)
    for line in iter(lambda: text.readline(MAX_BYTES + 1), ""):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = text.readline(MAX_BYTES)
        if line.strip():
            yield line.encode("utf-8", "surrogateescape")


def looks_like_json_lines(data: bytes) -> bool:
    """Return whether the first two lines that are not blank are each in braces."""
    lines = request_lines(BufferedReader(BytesIO(data)))
    first_two = [next(lines, b"").strip(), next(lines, b"").strip()]
    return all(line.startswith(b"{") and line.endswith(b"}") for line in first_two)
