"""From the bytes of a file to plain text with plain line ends."""

import json
import re
from unicodedata import normalize

import chardet

from ..errors import PuzzleError
from ..puzzle import MAX_SIDE

MAX_BYTES = 1_048_576
MAX_LENGTH = 100_000  # characters, but for JSON; twice the largest board in the wordiest cells
ENCODINGS = "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp932", "cp1252"
INVISIBLE = re.compile("[\0\ufeff\u200b-\u200f\u2060\ufe0e\ufe0f\x1a]")
FOREIGN = re.compile(".?[^\0-\x7f]{1,32}")  # in short runs, since a long one of accents is slow
BINARY = re.compile("[\x01-\x08\ufffd]")
JSON_OPENING = re.compile(r'\s*+\[?\s*+\{\s*+"')  # an object, or a list of objects


def encoding_of(data: bytes) -> str:
    found = chardet.detect(
        data, max_bytes=MAX_BYTES, include_encodings=ENCODINGS, no_match_encoding="cp932"
    )
    return found["encoding"] or "utf-8"


def decode_json(data: bytes) -> str:
    """Decode JSON exactly, as `json.loads` does: UTF-8, or UTF-16 or 32, with or without a BOM.

    Raise PuzzleError if it is too large or has an invalid byte.
    """
    if len(data) > MAX_BYTES:
        raise PuzzleError("too_large")
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        bom_length = len(data) - len(error.object)  # the codec may have skipped one
        raise PuzzleError("not_utf8", byte=bom_length + error.start + 1) from None


def decode(data: bytes) -> str:
    """Decode a file of unknown format and encoding. Raise PuzzleError if too large or binary."""
    if len(data) > MAX_BYTES:
        raise PuzzleError("too_large")
    encoding = encoding_of(data)
    text = data.decode(encoding, "replace")
    if encoding.lower().startswith("utf") and JSON_OPENING.match(text):
        return decode_json(data)
    if BINARY.search(text):
        raise PuzzleError("not_text")
    return text.replace("ｷ", "·")  # one byte in Shift JIS and Windows-1252, and only ever water


def tidy(text: str, limit: int = MAX_LENGTH) -> str:
    """Undoes what editors do: full-width forms, … for three dots, odd spaces and line ends."""
    if len(text) <= limit:
        text = FOREIGN.sub(lambda run: normalize("NFKC", run[0]), INVISIBLE.sub("", text))
    if len(text) > limit:  # as given, or once its ligatures are spelled out
        raise PuzzleError("text_too_long", limit=MAX_SIDE)
    return re.sub("\r{0,2}\n|[\r\x85\u2028\u2029]", "\n", text)
