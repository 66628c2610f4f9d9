"""From the bytes of a file to plain text with plain line ends."""

import codecs
import re
import unicodedata

from ..errors import PuzzleError
from ..puzzle import MAX_SIDE

MAX_BYTES = 1_048_576
MAX_LENGTH = 100_000  # characters, but for JSON; twice the largest board in the wordiest cells
INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\ufe0e\ufe0f\x1a]")


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a mark, or else Windows-1252."""
    if len(data) > MAX_BYTES:
        raise PuzzleError("too_large")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data:
        encodings = ["utf-16-le" if data[1::2].count(0) >= data[::2].count(0) else "utf-16-be"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise PuzzleError("not_text")


def tidy(text: str) -> str:
    """Undoes what editors do: full-width forms, … for three dots, odd spaces and line ends."""
    if len(text) <= MAX_LENGTH:
        text = unicodedata.normalize("NFKC", INVISIBLE.sub("", text))
    if len(text) > MAX_LENGTH:  # as given, or once its ligatures are spelled out
        raise PuzzleError("text_too_long", limit=MAX_SIDE)
    return re.sub("\r{0,2}\n|[\r\x85\u2028\u2029]", "\n", text)
