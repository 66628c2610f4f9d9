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
INVISIBLE = re.compile(
    r"""
    [\0\x1a]                 # padding, and the end-of-file mark of DOS
    | [\ufeff\u200b-\u200f\u2060]  # a byte order mark, zero-width spaces and direction marks
    | [\ufe0e\ufe0f]         # the choice between the plain and the emoji form of a symbol
    """,
    re.VERBOSE,
)
NON_ASCII_RUN = re.compile(".?[^\0-\x7f]{1,32}")  # kept short: a long run of accents is slow
CONTROL_CHARACTER = re.compile("[\x01-\x08]")  # found in binary files, and never in text
LINE_END = re.compile("\r{0,2}\n|[\r\x85\u2028\u2029]")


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
    """Decode a file in one of ENCODINGS. Raise PuzzleError if it is too large, or is no text."""
    if len(data) > MAX_BYTES:
        raise PuzzleError("too_large")
    # chardet finds too little Japanese in a board of ○ and ・ to name Shift JIS. Their bytes are
    # invalid in the other encodings, so Shift JIS is the answer when nothing matches.
    detected = chardet.detect(
        data, max_bytes=MAX_BYTES, include_encodings=ENCODINGS, no_match_encoding="cp932"
    )
    try:
        # chardet names no encoding for a text with a control character, such as DOS's end of file.
        text = data.decode(detected["encoding"] or "utf-8")
    except UnicodeDecodeError:
        raise PuzzleError("not_text") from None
    if CONTROL_CHARACTER.search(text):
        raise PuzzleError("not_text")
    return text


def tidy(text: str, limit: int = MAX_LENGTH) -> str:
    """Undo what editors do: full-width forms, … for three dots, odd spaces and line ends.

    Raise PuzzleError if the text has more than `limit` characters, before or after.
    """
    if len(text) <= limit:
        visible = INVISIBLE.sub("", text)
        text = NON_ASCII_RUN.sub(lambda run: normalize("NFKC", run[0]), visible)
    if len(text) > limit:
        raise PuzzleError("text_too_long", limit=MAX_SIDE)
    return LINE_END.sub("\n", text)
