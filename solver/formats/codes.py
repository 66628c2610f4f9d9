"""The puzz.link board code, and our own links, which add a start and a facing to it.

goishi/4/2/34      width, height, then five cells a character: 0 is a stone, 1 is water
"""

import re
from collections.abc import Mapping, Sequence
from urllib.parse import unquote_plus

from ..errors import PuzzleError
from ..puzzle import STONE, WATER, Cell, Direction, Puzzle, check_size, read_direction

DIGITS = "0123456789abcdefghijklmnopqrstuv"
CODE = re.compile(
    r"(?P<name>[\w+-]+?)(?:_edit|_play)?/(?:v:[^/]*/)?(?:[a-zA-Z]*/)?"
    r"(?P<width>[0-9]+)/(?P<height>[0-9]+)(?:/(?P<body>[^/]*))?/*"
)
SENTENCE_MARKS = ".,;:!)]}>*_~'\"”’…"  # that a chat takes for part of a link
FREE_TEXT = {"id", "title"}  # fields that keep their punctuation
SEPARATOR = re.compile(r"&(?:amp(?:;|%3[bB]))*+|\?")
TO_BITS, TO_MARKS = str.maketrans(STONE + WATER, "01"), str.maketrans("01", STONE + WATER)


def write_code(rows: Sequence[str]) -> str:
    bits = "".join(rows).translate(TO_BITS)
    body = "".join(DIGITS[int(bits[i : i + 5].ljust(5, "0"), 2)] for i in range(0, len(bits), 5))
    return f"goishi/{len(rows[0])}/{len(rows)}/{body}"


def read_code(code: str) -> tuple[str, ...]:
    """The rows of a board code. With no body, the board is all water."""
    if not (match := CODE.fullmatch(code.strip()[:5000])):
        raise PuzzleError("bad_code", value=code)
    if match["name"].lower() != "goishi":
        raise PuzzleError("other_puzzle", value=match["name"])
    height, width = read_number(match["height"]), read_number(match["width"])
    check_size(height, width)
    body, expected = match["body"], -(-height * width // 5)
    if not body:
        return (WATER * width,) * height
    for place, char in enumerate(body[:expected], 1):
        if char not in DIGITS + DIGITS.upper():
            raise PuzzleError("code_character", value=char, place=place)
    if (found := len(body)) < expected:
        raise PuzzleError("code_short", found=found, expected=expected, missing=expected - found)
    if body[expected : expected + 1].isalnum():  # other surplus is a sentence's punctuation
        raise PuzzleError("code_long", found=found, expected=expected)
    marks = "".join(f"{int(char, 32):05b}" for char in body[:expected]).translate(TO_MARKS)
    return tuple(marks[row * width : (row + 1) * width] for row in range(height))


def read_number(text: str) -> int:
    if not re.fullmatch(r"[-+]?\d+", text := text.strip()):
        raise PuzzleError("not_a_number", value=text)
    if len(text) > 18:
        raise PuzzleError("huge_number", value=text)
    return int(text)


def write_query(
    rows: Sequence[str], start: Cell | None, facing: Direction | None
) -> dict[str, str]:
    query = {"board": write_code(rows)}
    if start:
        query |= {"row": str(start[0] + 1), "col": str(start[1] + 1)}
    return query | ({"dir": facing.value} if facing else {})


def parse_query(query: str) -> dict[str, str]:
    """The fields of one of our links, as a chat or a mail program may have passed it on.

    That may be with &amp; for &, a second question mark, a line break, or punctuation after it.
    """
    fields: dict[str, str] = {}
    for field in SEPARATOR.split(query):
        name, _, value = (re.sub(r"[\r\n]", "", unquote_plus(s)) for s in field.partition("="))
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
    return read_direction(fields["dir"]) if fields.get("dir", "").strip() else None


def read_query(fields: Mapping[str, str]) -> Puzzle:
    rows = read_code(fields.get("board", ""))
    row, col = (read_start_field(fields, name) for name in ("row", "col"))
    start = None if row is None or col is None else (row - 1, col - 1)
    return Puzzle(rows, start, read_facing_field(fields))


def write_boards(puzzles: Sequence[Puzzle]) -> str:
    """Each as width-height-body, then -row-column and -facing if it has them, joined by _."""
    queries = (write_query(puzzle.rows, puzzle.start, puzzle.facing) for puzzle in puzzles)
    return "_".join("-".join(q.values()).removeprefix("goishi/").replace("/", "-") for q in queries)


def read_boards(text: str, error: str = "bad_sheet") -> list[Puzzle]:
    """The `error` names the first that is bad."""
    puzzles = []
    for number, part in enumerate(text.split("_"), 1):
        try:
            width, height, body, *frog = part.split("-")
            facing = frog.pop() if len(frog) % 2 else None
            start = [read_number(place) - 1 for place in frog] or None
            puzzles.append(
                Puzzle(read_code(f"goishi/{width}/{height}/{body or '?'}"), start, facing)
            )
        except ValueError:
            raise PuzzleError(error, number=number) from None
    return puzzles
