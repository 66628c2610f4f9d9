"""Stage 3: takes off the size above a board, and the numbers of its rows and columns."""

from string import ascii_lowercase
from typing import NamedTuple

from ..patterns import pattern
from .cells import Line, find_delimiter

SIZE = pattern(
    r"^(?![01x]++$)\s*+([1-9]\d{0,5}+)(?:\s*+(?P<by>[x×])\s*+|\s++)([1-9]\d{0,5}+)\s*+$|^10x10$",
    takes="4 5",
    leaves="1x1",
)
ROW_NUMBER = pattern(r"""^\s*+"?(\d{1,3})"?[:)]?(?: *+[,;|\t]| )""", takes="12: .##", leaves="1.##")


class Unlabelled(NamedTuple):
    lines: list[Line]
    size: tuple[int, int] | None  # rows and columns, where the contest format states them


def unlabel(lines: list[Line]) -> Unlabelled:
    size = header = None
    for index, line in enumerate(lines):  # as far as the first row
        below = lines[index + 1 : index + 3]
        if not (size or header) and _is_size(line, below):
            size = line
        elif not header and _is_column_header(line, below):
            header = line
        elif line.is_row and line.marks:
            break
    kept = [line for line in lines if line is not size and line is not header]
    stated = size and SIZE.match(size.text)
    # 5x4 may be either way round, so only `4 5` is held to.
    rows_and_cols = (
        (int(stated[1]), int(stated[3])) if stated and stated[1] and not stated["by"] else None
    )
    return Unlabelled(_without_row_numbers(kept, header), rows_and_cols)


def _is_size(line: Line, below: list[Line]) -> bool:
    """`1 1` is a size only above a single cell, and `1 2` is not one above longer rows."""
    if not SIZE.match(line.text):
        return False
    if line.marks == ["1", "1"]:
        return sum(len(other.marks) for other in below) == 1
    return (
        line.marks != ["1", "2"]
        or sum(other.is_row or bool(ROW_NUMBER.match(other.text)) for other in below) < 2
    )


def _is_column_header(line: Line, below: list[Line]) -> bool:
    """1 2 3 ..., 0 1 2 ... or A B C ..., perhaps after a word for the corner."""
    marks = line.marks[1:] if line.words and len(line.marks) > 2 else line.marks
    if marks in (["0", "1"], ["0"]):  # or a row: it is a header above the next ones, numbered
        labels = [ROW_NUMBER.match(other.text) for other in below]
        numbered = [label and label[1] for label in labels] == ["0", "1"][: len(below)]
        return bool(below) and numbered and len(below[0].marks) == len(marks) + 1
    counts = [[str(n) for n in range(first, first + len(marks))] for first in (0, 1)]
    last_digits = [[number[-1] for number in count] for count in counts]
    lettered = marks[:26] == list(ascii_lowercase[: len(marks)])
    return len(marks) > 1 and (lettered or marks in counts + last_digits)


def _without_row_numbers(lines: list[Line], header: Line | None) -> list[Line]:
    """0, 1, 2 ... or 1, 2, 3 ... Up to 1 they could be cells, so then something else must tell."""
    labels: list[int] = []
    bare = {}
    for index, line in enumerate(lines):
        if label := ROW_NUMBER.match(line.text):
            rest = line.without(label.end())
            rest = rest if line.delimiter and line.delimiter in rest.text else find_delimiter(rest)
            if rest.is_row or (labels and int(label[1]) == labels[-1] + 1) or not rest.words:
                labels.append(int(label[1]))
                bare[index] = rest
    if not labels or labels[0] > 1 or labels != list(range(labels[0], labels[0] + len(labels))):
        return lines
    every_row = all(index in bare for index, line in enumerate(lines) if line.is_row and line.marks)
    has_corner = header and len(lines[min(bare)].tokens) > len(header.marks) - bool(header.words)
    no_other_digits = len(labels) > 1 and not any(
        {"0", "1"} & {*row.marks} for row in bare.values()
    )
    if 2 in labels or (every_row and (has_corner or no_other_digits)):
        return [bare.get(index, line) for index, line in enumerate(lines)]
    return lines
