"""The puzz.link board code, and our own links, which add a start and a facing to it.

goishi/4/2/34      width, height, then five cells a character: 0 is a stone, 1 is water
"""

import math
import re
from collections.abc import Mapping, Sequence
from urllib.parse import unquote_plus

from ..errors import PuzzleError
from ..puzzle import STONE, WATER, Cell, Direction, Puzzle, check_size, read_direction

DIGITS = "0123456789abcdefghijklmnopqrstuv"
CELLS_PER_DIGIT = 5
MAX_CODE_LENGTH = 5000  # far more than the largest board needs
MAX_NUMBER_LENGTH = 18
CODE = re.compile(
    r"""
    (?P<name> [\w+-]+? ) (?: _edit | _play )? /  # goishi/
    (?: v: [^/]* / )?                            # the mark for variant rules
    (?: [a-zA-Z]* / )?                           # flags
    (?P<width> [0-9]+ ) / (?P<height> [0-9]+ )   # 4/2
    (?: / (?P<body> [^/]* ) )? /*                # /34
    """,
    re.VERBOSE,
)
WHOLE_NUMBER = re.compile(r"[-+]?\d+")
LINE_BREAK = re.compile(r"[\r\n]")
SENTENCE_MARKS = ".,;:!)]}>*_~'\"”’…"  # that a chat takes for part of a link
FREE_TEXT = {"id", "title"}  # fields that keep their punctuation
SEPARATOR = re.compile(r"&(?:amp(?:;|%3[bB]))*+|\?")  # & or &amp; or &amp;amp; or ?
TO_BITS = str.maketrans(STONE + WATER, "01")
TO_MARKS = str.maketrans("01", STONE + WATER)


def write_code(rows: Sequence[str]) -> str:
    """The board code of these rows. Its last digit is padded with zeros."""
    bits = "".join(rows).translate(TO_BITS)
    body = ""
    for start in range(0, len(bits), CELLS_PER_DIGIT):
        group = bits[start : start + CELLS_PER_DIGIT].ljust(CELLS_PER_DIGIT, "0")
        body += DIGITS[int(group, 2)]
    return f"goishi/{len(rows[0])}/{len(rows)}/{body}"


def read_code(code: str) -> tuple[str, ...]:
    """The rows of a board code, all water if it has no body. Raise PuzzleError if it is bad."""
    match = CODE.fullmatch(code.strip()[:MAX_CODE_LENGTH])
    if not match:
        raise PuzzleError("bad_code", value=code)
    if match["name"].lower() != "goishi":
        raise PuzzleError("other_puzzle", value=match["name"])
    height = read_number(match["height"])
    width = read_number(match["width"])
    check_size(height, width)
    if not match["body"]:
        return (WATER * width,) * height
    digits = _checked_digits(match["body"], math.ceil(height * width / CELLS_PER_DIGIT))
    bits = "".join(f"{int(digit, len(DIGITS)):0{CELLS_PER_DIGIT}b}" for digit in digits)
    marks = bits.translate(TO_MARKS)
    return tuple(marks[row * width : (row + 1) * width] for row in range(height))


def _checked_digits(body: str, expected: int) -> str:
    """The `expected` digits of a code's body, less any punctuation that a sentence added."""
    digits, surplus = body[:expected], body[expected:]
    for place, digit in enumerate(digits, 1):
        if digit not in DIGITS + DIGITS.upper():
            raise PuzzleError("code_character", value=digit, place=place)
    found = len(body)
    if found < expected:
        raise PuzzleError("code_short", found=found, expected=expected, missing=expected - found)
    if surplus[:1].isalnum():
        raise PuzzleError("code_long", found=found, expected=expected)
    return digits


def read_number(text: str) -> int:
    """A whole number, with or without a sign. Raise PuzzleError for anything else."""
    text = text.strip()
    if not WHOLE_NUMBER.fullmatch(text):
        raise PuzzleError("not_a_number", value=text)
    if len(text) > MAX_NUMBER_LENGTH:
        raise PuzzleError("huge_number", value=text)
    return int(text)


def write_query(
    rows: Sequence[str], start: Cell | None, facing: Direction | None
) -> dict[str, str]:
    """The fields of our link to a puzzle. A free start or facing is left out."""
    query = {"board": write_code(rows)}
    if start:
        query |= {"row": str(start[0] + 1), "col": str(start[1] + 1)}
    if facing:
        query["dir"] = facing.value
    return query


def parse_query(query: str) -> dict[str, str]:
    """The fields of one of our links, as a chat or a mail program may have passed it on.

    That may be with &amp; for &, a second question mark, a line break, or punctuation after it.
    """
    fields: dict[str, str] = {}
    for field in SEPARATOR.split(query):
        quoted_name, _, quoted_value = field.partition("=")
        name = LINE_BREAK.sub("", unquote_plus(quoted_name))
        value = LINE_BREAK.sub("", unquote_plus(quoted_value))
        if name not in FREE_TEXT:
            value = value.rstrip(SENTENCE_MARKS + " ") or value
        fields.setdefault(name.strip(), value)
    return fields


def read_start_field(fields: Mapping[str, str], name: str) -> int | None:
    """The start's `row` or `col`, from 1. Either both are given or neither is."""
    if fields.get(name, "").strip():
        return read_number(fields[name])
    if fields.get("row", "").strip() or fields.get("col", "").strip():
        raise PuzzleError("half_a_start")
    return None


def read_facing_field(fields: Mapping[str, str]) -> Direction | None:
    """The facing in `dir`, or None if that is empty. Raise PuzzleError if it is no direction."""
    return read_direction(fields["dir"]) if fields.get("dir", "").strip() else None


def read_query(fields: Mapping[str, str]) -> Puzzle:
    """The puzzle in the fields of one of our links. Raise PuzzleError for a bad field."""
    rows = read_code(fields.get("board", ""))
    row, col = (read_start_field(fields, name) for name in ("row", "col"))
    start = None if row is None or col is None else (row - 1, col - 1)
    return Puzzle(rows, start, read_facing_field(fields))


def write_boards(puzzles: Sequence[Puzzle]) -> str:
    """Each as width-height-body, then -row-column and -facing if it has them, joined by _."""
    boards = []
    for puzzle in puzzles:
        query = write_query(puzzle.rows, puzzle.start, puzzle.facing)
        query["board"] = query["board"].removeprefix("goishi/").replace("/", "-")
        boards.append("-".join(query.values()))
    return "_".join(boards)


def read_boards(text: str, error: str = "bad_sheet") -> list[Puzzle]:
    """Read what `write_boards` wrote. The first bad board raises `error`, with its number."""
    puzzles = []
    for number, board in enumerate(text.split("_"), 1):
        try:
            puzzles.append(_read_board(board))
        except ValueError:
            raise PuzzleError(error, number=number) from None
    return puzzles


def _read_board(board: str) -> Puzzle:
    """Read one such as 3-2-gg-2-1-right. Raise ValueError if it is bad."""
    width, height, body, *frog = board.split("-")
    if not body:
        raise ValueError("The board is cut short.")
    has_facing = len(frog) % 2 == 1
    facing = frog.pop() if has_facing else None
    start = [read_number(place) - 1 for place in frog] or None
    return Puzzle(read_code(f"goishi/{width}/{height}/{body}"), start, facing)
