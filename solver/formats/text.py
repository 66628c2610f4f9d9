"""From the bytes of a file to plain text with plain line ends."""

import codecs
import re
import unicodedata

from ..errors import PuzzleError
from ..puzzle import MAX_SIDE

MAX_BYTES = 1_048_576
MAX_LENGTH = 100_000  # characters, but for JSON; twice the largest board in the wordiest cells
INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\ufe0e\ufe0f\x1a]")
JAPANESE = re.compile("[\u3000-\u30ff\uff01-\uff5e\u2500-\u25ff]")  # kana, wide forms, Go stones


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a mark, or else Shift-JIS or Windows-1252."""
    if len(data) > MAX_BYTES:
        raise PuzzleError("too_large")
    if wide := utf_16_kind(data):
        encodings = [wide]
    elif JAPANESE.search(data.decode("cp932", "ignore")):
        encodings = ["utf-8-sig", "cp932", "cp1252"]
    else:
        encodings = ["utf-8-sig", "cp1252", "cp932"]
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise PuzzleError("not_text")


def utf_16_kind(data: bytes) -> str | None:
    """The encoding of a file that begins so, if it is UTF-16."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in data:
        return "utf-16-le" if data[1::2].count(0) >= data[::2].count(0) else "utf-16-be"
    return None


def tidy(text: str, limit: int = MAX_LENGTH) -> str:
    """Undoes what editors do: full-width forms, … for three dots, odd spaces and line ends."""
    if len(text) <= limit:
        text = unicodedata.normalize("NFKC", INVISIBLE.sub("", text))
    if len(text) > limit:  # as given, or once its ligatures are spelled out
        raise PuzzleError("text_too_long", limit=MAX_SIDE)
    return re.sub("\r{0,2}\n|[\r\x85\u2028\u2029]", "\n", text)
