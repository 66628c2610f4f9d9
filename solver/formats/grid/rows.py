"""Stage 5: lines up the cells of the rows, in one of the three ways that people mark water."""

from itertools import pairwise
from typing import NamedTuple

from ...errors import PuzzleError
from .cells import Line, Token, stray_error
from .layout import Style, usual
from .symbols import CROSSINGS, FROGS, STONES, SYMBOLS, WATERS


class Row(NamedTuple):
    line: Line
    cells: list[Token]


def line_up(lines: list[Line]) -> list[Row]:
    """A row for each row of the board. Where water is not marked, they may be ragged."""
    if Style.of(lines).marks_water:
        rows = _marked_water(lines)
    elif any(line.delimiter for line in lines):
        rows = _empty_cells_for_water(_with_blank_lines(lines))
    else:
        rows = _spaces_for_water(_with_blank_lines(lines))
    _check_marks(rows)
    return rows


def _with_blank_lines(lines: list[Line]) -> list[Line]:
    """An empty line among the rows is a row of water, unless rows have quotes to mark them."""
    if all(line.quoted or line.margin for line in lines):
        return lines
    whole = lines[:1]
    for above, below in pairwise(lines):
        whole += [*(Line(n, "") for n in range(above.number + 1, below.number)), below]
    return whole


def _marked_water(lines: list[Line]) -> list[Row]:
    """Every cell has a mark, so blank lines and empty edges are spacing, and rows are even."""
    rows = _checked_cells([line for line in lines if line.marks])
    numbers = [row.line.number for row in rows]
    gaps = [above + 1 for above, below in pairwise(numbers) if below > above + 1]
    one_frog = sum(cell.symbol in FROGS for row in rows for cell in row.cells) == 1
    wrapped = all(row.line.margin for row in rows)
    if gaps and len(gaps) < len(rows) - 1 and not (one_frog or wrapped):
        raise PuzzleError("broken_board", line=gaps[0])
    filled = [[n for n, cell in enumerate(row.cells) if cell.text] for row in rows]
    before = min(row[0] for row in filled)
    after = min(len(row.cells) - 1 - places[-1] for row, places in zip(rows, filled, strict=True))
    return _checked_even([Row(line, cells[before : len(cells) - after]) for line, cells in rows])


def _empty_cells_for_water(lines: list[Line]) -> list[Row]:
    """Rows are even, unless they all lost their last empty cells, or just the last row did."""
    if any(
        not line.delimiter and line.marks and len(line.text.rstrip()) > len(line.marks[0])
        for line in lines
    ):
        odd = next(line for line in lines if line.delimiter)  # so that was no delimiter
        raise stray_error(odd, odd.characters)
    rows = _checked_cells(lines)
    if any(row.cells and not row.cells[-1].text for row in rows):
        rows = [row for row in rows if row.cells]
        last_is_longest = all(len(row.cells) <= len(rows[-1].cells) for row in rows)
        _checked_even(rows if last_is_longest else rows[:-1])
    return rows


def _spaces_for_water(lines: list[Line]) -> list[Row]:
    """Rows may be ragged, as editors trim them."""
    columns = {tuple(token.column - line.margin for token in line.tokens) for line in lines}
    steps = {b - a for row in columns for a, b in pairwise(row)}
    full = len(lines) > 1 and len(columns) == 1 and steps in ({1}, {2})
    full &= all(len(line.tokens) == len(line.marks) and not line.quoted for line in lines)
    if full or any(len(mark) > 1 for line in lines for mark in line.marks):  # such as `true`
        return _marked_water(lines)  # there is no water: the spaces only set cells apart
    even = len({len(line.text) for line in lines}) == 1
    return [
        Row(line, line.characters[: None if even or line.quoted else len(line.text.rstrip())])
        for line in lines
    ]


def _checked_cells(lines: list[Line]) -> list[Row]:
    for line in lines:
        if any(token.text and token.symbol not in SYMBOLS for token in line.tokens):
            raise stray_error(line)
    return [Row(line, line.tokens) for line in lines]


def _checked_even(rows: list[Row]) -> list[Row]:
    width = usual([len(row.cells) for row in rows])
    for line, cells in rows:
        if len(cells) != width:
            code = "line_short" if len(cells) < width else "line_long"
            raise PuzzleError(code, line=line.number, found=len(cells), expected=width)
    return rows


def _check_marks(rows: list[Row]) -> None:
    """Refuses marks that cannot all mean what they usually do."""
    symbols = dict.fromkeys(cell.symbol for row in rows for cell in row.cells)
    marks = [symbol for symbol in symbols if symbol and symbol not in FROGS]
    if len(marks) > 1 and (STONES.issuperset(marks) or (WATERS - CROSSINGS).issuperset(marks)):
        raise PuzzleError("two_marks", a=marks[0], b=marks[1])
    if "+" in symbols and symbols.keys() & (WATERS - CROSSINGS | {""}):  # a second kind of water
        for line, cells in rows:
            for number, (column, text) in enumerate(cells, 1):
                if text == "+":
                    raise PuzzleError(
                        "stray_symbol", line=line.number, column=column, value=text, cell=number
                    )
