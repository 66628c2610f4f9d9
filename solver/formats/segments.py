"""Finds the segments of a text that show their own form: JSON, board files and contest boards.

A segment is a stretch of text in one form that holds one board. It is only found here, not read,
so a damaged board is a segment too. Each finder takes all the lines and the index of one, and
returns the index after the segment that begins there, or None if none does.
"""

import json
import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import accumulate
from typing import NamedTuple

from ..errors import PuzzleError
from ..puzzle import Puzzle
from .data import STRING_OR_BRACKET, load_json
from .grid.labels import SIZE, looks_like_a_row
from .pzpr import PZPRV3, is_pencilbox

JSON_OBJECT = re.compile(
    r"""
    ^ [ \t]*+
    (?= \[? \s{0,99} \{ \s{0,99} "[^"\n]*+" \s*+ : )  # {"rows": or [{"rows":
    """,
    re.MULTILINE | re.VERBOSE,
)
JSON_CONTINUATION = re.compile(r"""\s*+(?:["\[\]{},:]|-?\d|true|false|null|$)""")
PZPRV3_EXTRA = re.compile(r"\s*+\w++:\s*+\{")  # history:{ or info:{, after the rows
PZPRV3_HEADER_FIELDS = 4  # pzprv3, goishi, the height and the width
NUMBERS_AND_DOTS = re.compile(r"[\d\s./]*+")
LONE_NUMBER = re.compile(r"\s*+[0-9]{1,6}\s*+")
ANSWER_STEP = re.compile(r"\s*+\d++ ++\d++ ++\d++\s*+")  # the step, its row and its column
BINARY_ROW = re.compile(r"\s*+[01][01\s]*+")
END_OF_CONTEST = ["0", "0"]


class Form(Enum):
    JSON = auto()
    PZPRV3 = auto()
    PENCILBOX = auto()
    CONTEST = auto()
    LINK = auto()
    GRID = auto()
    SYNTAX = auto()  # no board: the punctuation of a JSON list, or the 0 0 that ends a contest


class Segment(NamedTuple):
    form: Form
    start: int  # offsets into the text
    end: int
    linked: Puzzle | None = None  # the board of a sound link


def headed_segments(text: str) -> Iterator[Segment]:
    """Yield, in order, each segment whose opening tells its form. No line is scanned twice over."""
    lines = text.split("\n")
    offsets = line_offsets(lines)
    index = 0
    last_form = None
    while index < len(lines):
        found = _segment_at(lines, index, last_form)
        if lines[index].strip() and JSON_OBJECT.match(text, offsets[index]):
            found = Form.JSON, _json_end(lines, index)
        if not found:
            index += 1
            continue
        last_form, after = found
        segment = Segment(last_form, offsets[index], offsets[after] - 1)
        yield from _json_items(text, segment) if last_form is Form.JSON else [segment]
        index = after


def line_offsets(lines: list[str], first: int = 0) -> list[int]:
    """The offset at which each line begins, and then where one more would."""
    return list(accumulate((len(line) + 1 for line in lines), initial=first))


def _segment_at(lines: list[str], index: int, last_form: Form | None) -> tuple[Form, int] | None:
    line = lines[index]
    if last_form is Form.JSON and line.startswith("{") and not looks_like_a_row(line.strip("{},")):
        return Form.JSON, index + 1  # a damaged request among JSON lines
    if last_form is Form.CONTEST and _ends_contest(lines, index):
        return Form.SYNTAX, index + 1
    finders = {Form.PZPRV3: _pzprv3_end, Form.PENCILBOX: _pencilbox_end, Form.CONTEST: _contest_end}
    for form, find_end in finders.items():
        after = find_end(lines, index)
        if after:
            return form, after
    return None


def _line(lines: list[str], index: int) -> str:
    """A line, or "" beyond either end of the text."""
    return lines[index] if 0 <= index < len(lines) else ""


def _filled(lines: list[str], first: int) -> Iterator[int]:
    """The indexes of the lines that are not blank, from `first` on."""
    return (index for index in range(first, len(lines)) if lines[index].strip())


def _json_end(lines: list[str], first: int) -> int:
    """A value ends where its brackets close. If they never do, it ends where the JSON stops."""
    depth = 0
    for index in range(first, len(lines)):
        for token in STRING_OR_BRACKET.finditer(lines[index]):
            if token["open"]:
                depth += 1
            elif token["close"]:
                depth -= 1
        below = _line(lines, index + 1)
        awaits_value = lines[index].rstrip().endswith(("[", ",", ":"))
        next_is_new = below.startswith("{") and not awaits_value
        if depth <= 0 or next_is_new or not JSON_CONTINUATION.match(below):
            return index + 1
    return len(lines)


def _json_items(text: str, whole: Segment) -> Iterator[Segment]:
    """Split a sound list of several objects into them. Any other JSON stays whole."""
    try:
        items = load_json(text[whole.start : whole.end])
    except PuzzleError:
        items = None
    is_several = isinstance(items, list) and len(items) > 1
    if not (is_several and all(isinstance(item, dict) for item in items)):
        yield whole
        return
    end = whole.start
    for _ in items:
        start = text.index("{", end)
        yield Segment(Form.SYNTAX, end, start)
        end = json.JSONDecoder().raw_decode(text, start)[1]
        yield Segment(Form.JSON, start, end)
    yield Segment(Form.SYNTAX, end, whole.end)


def _pzprv3_end(lines: list[str], first: int) -> int | None:
    """The header and as many rows as it states, on lines or between slashes, then any extras."""
    is_in_link = "%20" in lines[first]
    if is_in_link or not PZPRV3.match(lines[first]):
        return None
    fields: list[str] = []
    after = first + 1
    for index in _filled(lines, first):
        is_named = len(fields) > 1
        is_next_file = index > first and PZPRV3.match(lines[index])
        if is_next_file or (is_named and not NUMBERS_AND_DOTS.fullmatch(lines[index])):
            break
        fields += [field for field in lines[index].split("/") if field.strip()]
        after = index + 1
        has_height = LONE_NUMBER.fullmatch(_line(fields, 2))
        if has_height and len(fields) >= PZPRV3_HEADER_FIELDS + int(fields[2]):
            break
    after = _past_surplus_rows(lines, after, len(fields[-1].split()))
    while PZPRV3_EXTRA.match(_line(lines, after)):
        after = _json_end(lines, after)
    return after


def _pencilbox_end(lines: list[str], first: int) -> int | None:
    """The height, the width, that many rows, and the steps of an answer."""
    if not LONE_NUMBER.fullmatch(lines[first]) or LONE_NUMBER.fullmatch(_line(lines, first - 1)):
        return None
    filled = _filled(lines, first + 1)
    second = next(filled, len(lines))
    third = next(filled, len(lines))
    opening = "\n".join(_line(lines, index) for index in (first, second, third))
    fourth = _line(lines, third + 1).strip()
    if fourth in (".", "1"):  # it may show that these are a grid of one column
        opening += f"\n{fourth}"
    if not is_pencilbox(opening):
        return None
    after = third + 1
    for _, index in zip(range(int(lines[first]) - 1), filled, strict=False):
        if not NUMBERS_AND_DOTS.fullmatch(lines[index]):
            break
        after = index + 1
    after = _past_surplus_rows(lines, after, len(lines[third].split()))
    for index in _filled(lines, after):
        two_lines = lines[index], _line(lines, index + 1)
        begins_a_grid = index > after and all(map(BINARY_ROW.fullmatch, two_lines))
        if begins_a_grid or not ANSWER_STEP.fullmatch(lines[index]):
            break
        after = index + 1
    return after


def _past_surplus_rows(lines: list[str], index: int, width: int) -> int:
    """Rows beyond the stated height stay with their file, whose reader refuses them."""
    while index < len(lines):
        cells = lines[index].split()
        is_row = len(cells) == width and {*cells} <= {".", "0", "1"}
        if not is_row or _stated_height(lines, index) or cells == ["1"]:
            break
        index += 1
    return index


def _contest_end(lines: list[str], first: int) -> int | None:
    """The size, as many rows as it states, and any more rows that touch those."""
    height = _stated_height(lines, first)
    if not height:
        return None
    after = first + 1
    for row_count, index in enumerate(_filled(lines, first + 1)):
        line = lines[index]
        is_apart = index > after
        if _stated_height(lines, index) or _ends_contest(lines, index):
            break
        if row_count >= height and (is_apart or LONE_NUMBER.fullmatch(line)):
            break
        if not looks_like_a_row(line):
            break
        after = index + 1
    return after


def _stated_height(lines: list[str], index: int) -> int | None:
    """The height, if this line is the size above a contest board, as `3 4` above `.oo.`."""
    size = SIZE.fullmatch(lines[index])
    if not size:
        return None
    below = _line(lines, next(_filled(lines, index + 1), len(lines))).strip()
    if SIZE.fullmatch(below) or not looks_like_a_row(below):
        return None
    if BINARY_ROW.fullmatch(lines[index]):  # `1 1` is a row, unless a row of that width follows
        is_above_letters = len(below) == int(size[2]) and not BINARY_ROW.fullmatch(below)
        if not is_above_letters:
            return None
    return int(size[1])


def _ends_contest(lines: list[str], index: int) -> bool:
    """Whether this is a `0 0` that is no row in a board of ones and zeros."""
    neighbours = _line(lines, index - 1), _line(lines, index + 1)
    is_among_bits = any(map(BINARY_ROW.fullmatch, neighbours))
    return lines[index].split() == END_OF_CONTEST and not is_among_bits
