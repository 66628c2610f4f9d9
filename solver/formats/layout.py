"""Tells the rows of a typed board from what surrounds them: prose, rules, sizes and numbering.

A line is dropped only when it cannot be a row. One that is nearly a row is an error.
"""

import re
from collections import Counter
from string import ascii_lowercase

from ..errors import PuzzleError
from .cells import FROGS, STONES, SYMBOLS, WATERS, Line, split_line

SIZE = re.compile(r"\s*([1-9]\d{0,5})(?:\s+|\s*[x×]\s*)([1-9]\d{0,5})\s*")
ROW_NUMBER = re.compile(r"\s*\"?(\d{1,3})\"?[:)]?(?: *[,;\t]| )")
MATRIX = re.compile(r"[\[{]\s*+(?:(?P<nested>[\[{])\s*+[\w\"']|[\"'][^\"'\n]{2,}+[\"'])")
DATE = re.compile(
    r"\b(?:(?=[\d/.-]{0,9}[2-9])\d{1,4}(?:[-/.]\d{1,4}){2}|\d\d?(?::\d\d){1,2}|20\d\d)\b"
)
LETTERS = re.compile(r"[^\W\d_]{3,}")


def find_rows(text: str) -> tuple[list[Line], tuple[int, int] | None]:
    """The lines from the first row to the last, blank ones too, and the size if one is stated."""
    texts = _without_row_numbers(_unfold_matrix(text).split("\n"))
    lines = [split_line(number, line) for number, line in enumerate(texts, 1)]
    size = _take_headers(lines)
    rows = _without_rules([line for line in lines if _is_row(line)])
    alphabet = {mark for row in rows for mark in row.alphabet} or SYMBOLS - set(ascii_lowercase)
    width = usual_width(rows)
    numbers = {row.number for row in rows}
    for line in lines:
        if line.number not in numbers and line.fault and _is_nearly_a_row(line, alphabet, width):
            raise fault_in(line)
    if not any(row.marks for row in rows) and len(rows) < 2:
        remarked = (line for line in lines if line.delimited and SYMBOLS.intersection(line.marks))
        raise next(map(fault_in, remarked), PuzzleError("no_board"))
    if alphabet & WATERS and any(row.marks for row in rows):
        rows = [row for row in rows if row.marks]  # ",,," is a blank line where water is marked
    first, last = rows[0].number - 1, rows[-1].number
    if not alphabet & WATERS:  # a line of spaces, as wide as the rest, is a row of water
        first, last = _widen(lines, first, last)
    for line in lines[first:last]:
        if line.text.strip() and not _is_row(line):
            if len(line.tokens) == width:
                raise fault_in(line)
            raise PuzzleError("broken_board", line=line.number)
    return lines[first:last], size


def usual_width(rows: list[Line]) -> int:
    """The commonest length, or the longer of two that are as common."""
    widths = Counter(len(row.text.rstrip() if row.fault else row.tokens) for row in rows)
    return max(widths, key=lambda width: (widths[width], width), default=0)


def fault_in(line: Line) -> PuzzleError:
    """The error for a line with a cell that is no board symbol."""
    column, text = line.fault or (1, line.text)
    strays = [i for i, char in enumerate(text) if char.lower() not in SYMBOLS and char != " "]
    if not strays:
        return PuzzleError("crowded_cell", line=line.number, column=column, value=text)
    if not (LETTERS.fullmatch(text) and _is_word(text.lower())):
        column, text = column + strays[0], text[strays[0]]
    return PuzzleError("stray_symbol", line=line.number, column=column, value=text)


def _is_row(line: Line) -> bool:
    if line.fault:
        return not line.delimited and not line.by_character().fault
    return bool(line.tokens)


def _unfold_matrix(text: str) -> str:
    """Puts each row of a program's matrix, or list of strings, on one line of its own."""
    opening = MATRIX.search(text)
    if not opening:
        return text
    above = text[: text.rfind("\n", 0, opening.start()) + 1]  # without `var tablero =`
    matrix = text[opening.start() :]
    if opening["nested"]:
        matrix = re.sub(r"[\[{][^\[\]{}]*+[\]}]", lambda row: row[0].replace("\n", " "), matrix)
        return above + re.sub(r"(?<=[\]}])[ \t]*+,?[ \t]*+(?=[\[{])", "\n", matrix)
    return above + re.sub(r"(?<=[\"'])[ \t]*+,[ \t]*+\n?", "\n", matrix)


def _take_headers(lines: list[Line]) -> tuple[int, int] | None:
    """Empties the lines above the board that give its size or number its columns."""
    size = None
    for line in lines:
        if stated := _stated_size(line, lines):
            size = size if set(line.text) & set("x×") else stated  # 5x4 may be either way round
        elif not _is_column_header(line):
            if line.marks and _is_row(line):
                break
            continue
        line.text, line.tokens = "", []
    return size


def _stated_size(line: Line, lines: list[Line]) -> tuple[int, int] | None:
    """`4 5`, as the contest format begins, or `10x10`. `1 1` is a size only above one cell."""
    match = SIZE.fullmatch(line.text)
    if not match or (set(line.text) <= set("01x") and match.groups() != ("10", "10")):
        return None
    cells_below = (len(other.marks) for other in lines[line.number :])
    if match.groups() == ("1", "1") and sum(cells_below) != 1:
        return None
    return int(match[1]), int(match[2])


def _is_column_header(line: Line) -> bool:
    """1 2 3 ..., 0 1 2 ... or A B C ..."""
    marks = line.marks
    counts = [[str(n) for n in range(first, first + len(marks))] for first in (0, 1)]
    digits = [[number[-1] for number in count] for count in counts]
    lettered = marks[:26] == list(ascii_lowercase[: len(marks)])
    return len(marks) > 1 and marks != ["0", "1"] and (lettered or marks in counts + digits)


def _without_row_numbers(texts: list[str]) -> list[str]:
    """Blanks out 1, 2, 3 ... (or 0, 1, 2 ...) from the front of the rows."""
    labels, bare = [], texts.copy()
    for index, text in enumerate(texts):
        if label := ROW_NUMBER.match(text):
            rest = " " * label.end() + text[label.end() :]
            if _is_row(split_line(0, rest)):
                labels.append(int(label[1]))
                bare[index] = rest
    counted = 2 in labels and labels[0] < 2 and labels == list(range(labels[0], labels[-1] + 1))
    return bare if counted else texts


def _without_rules(rows: list[Line]) -> list[Line]:
    """Drops a line like ----- above or below a board that marks its water some other way."""

    def is_rule(row: Line, others: list[Line]) -> bool:
        marks = set(row.marks)
        if row.delimited or len(row.marks) < 3 or len(marks) > 1 or not marks <= set("-_~*"):
            return False
        kind = STONES if marks <= STONES else WATERS
        used = {mark for other in others if len(set(other.marks)) > 1 for mark in other.marks}
        if marks <= used or not used & kind:
            return False
        if len(row.marks) == usual_width(others):
            raise PuzzleError("row_or_rule", line=row.number)
        return True

    for edge in 0, 0, -1, -1:  # a title may have a rule on both sides
        if rows and is_rule(rows[edge], [row for row in rows if row is not rows[edge]]):
            rows.pop(edge)
    return rows


def _is_nearly_a_row(line: Line, alphabet: set[str], width: int) -> bool:
    own = alphabet - FROGS.keys() | {frog for frog in FROGS if not frog.isalpha()}
    if len(line.tokens) == width and 2 * sum(mark in own for mark in line.marks) >= width:
        return True
    # Take out the words. What is left between them may be a row with a remark beside it.
    parts = LETTERS.sub(lambda run: "\n" if _is_word(run[0]) else run[0], line.text.lower())
    if "\n" in parts:
        counts = (sum(map(own.__contains__, part)) for part in DATE.sub("", parts).split("\n"))
        return max(*counts, sum(mark in own for mark in line.marks)) >= max(3, width - 1)
    length = len(re.sub(r"[\s,;]", "", line.text))
    return length == width or 2 * sum(map(own.__contains__, parts)) >= max(length, width)


def _is_word(letters: str) -> bool:
    """As against a run of o and x with a slip in it."""
    return 2 * sum(char in STONES for char in letters) <= len(letters)


def _widen(lines: list[Line], first: int, last: int) -> tuple[int, int]:
    lengths = {len(line.text) for line in lines[first:last]}

    def is_water(index: int) -> bool:
        text = lines[index].text if 0 <= index < len(lines) else ""
        return text.isspace() and {len(text)} == lengths

    while is_water(first - 1):
        first -= 1
    while is_water(last):
        last += 1
    return first, last
