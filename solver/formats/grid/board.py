"""Lines up the cells of the rows, and makes a puzzle of them."""

from itertools import pairwise

from ...errors import PuzzleError
from ...puzzle import STONE, WATER, Cell, Puzzle, check_size, neighbours
from .layouts import CHARACTERS, DELIMITERS
from .lines import TextLine, cell_error, check_widths, usual_width
from .rows import marks_every_cell
from .symbols import BLOCKS, CROSSINGS, FROGS, STONES, WATERS

PLAIN_WATERS = WATERS - CROSSINGS


def gaps_in(rows: list[TextLine]) -> list[int]:
    r"""Return the first line of each gap between rows. Gaps between wrapped rows mean nothing.

    >>> gaps_in(lines_of("##\n\n\n.#"))
    [2]
    """
    if all(row.offset for row in rows):
        return []
    return [upper.number + 1 for upper, lower in pairwise(rows) if lower.number > upper.number + 1]


def align_rows(rows: list[TextLine], separator: str) -> list[TextLine]:
    """Return the rows with each cell in its column. Raise PuzzleError if they do not line up.

    Where water has no mark, rows may be ragged, since editors trim them.
    """
    if separator in DELIMITERS:
        _check_none_is_packed(rows, separator)
    if marks_every_cell(rows, separator):
        _check_is_one_board(rows)
        rows = _without_empty_edge_columns(rows)
        _check_same_width(rows)
        return rows
    if separator == CHARACTERS:
        return _without_uneven_padding(_with_blank_rows(rows))
    if any(row.cells[-1:] == [""] for row in rows):
        # Empty cells were kept. Only the last row can have lost some, with the end of the text.
        is_last_trimmed = len(rows[-1].cells) < len(rows[0].cells)
        _check_same_width(rows[:-1] if is_last_trimmed else rows)
        return rows
    return _with_blank_rows(rows)


def _check_none_is_packed(rows: list[TextLine], delimiter: str) -> None:
    r"""Raise PuzzleError for a row with no delimiter between its cells, unless it is all water.

    >>> _check_none_is_packed(lines_of("x,x\nxx", ","), ",")
    Traceback (most recent call last):
    kaeru.solver.errors.PuzzleError: Line 2, column 1 has “xx”, which is more than one cell...
    """
    for row in rows:
        is_packed = len(row.cells) > 1 and delimiter not in row.text
        if is_packed and not WATERS.issuperset(row.cells):
            raise cell_error(row._replace(cells=[row.text.strip()]), 0)


def _check_same_width(rows: list[TextLine]) -> None:
    check_widths(rows, usual_width(len(row.cells) for row in rows))


def _check_is_one_board(rows: list[TextLine]) -> None:
    r"""Raise PuzzleError for a gap, unless the rows are double-spaced or have exactly one frog.

    >>> _check_is_one_board(lines_of(".#\n##\n\n#.\n##"))
    Traceback (most recent call last):
    kaeru.solver.errors.PuzzleError: Line 3 splits the board in two...
    """
    gaps = gaps_in(rows)
    frogs = [cell for row in rows for cell in row.cells if cell in FROGS]
    is_double_spaced = len(gaps) >= len(rows) - 1
    if gaps and not is_double_spaced and len(frogs) != 1:
        raise PuzzleError("broken_board", line=gaps[0])


def _without_empty_edge_columns(rows: list[TextLine]) -> list[TextLine]:
    """Remove the empty columns that a spreadsheet has left and right of a board.

    >>> _without_empty_edge_columns(lines_of(",1,0,,", ","))[0].cells
    ['1', '0']
    """
    while not any(row.cells[0] for row in rows):
        rows = [row._replace(cells=row.cells[1:]) for row in rows]
    while not any(row.cells[-1] for row in rows):
        rows = [row._replace(cells=row.cells[:-1]) for row in rows]
    return rows


def _with_blank_rows(rows: list[TextLine]) -> list[TextLine]:
    r"""Add a row of water for each blank line between rows.

    >>> [row.text for row in _with_blank_rows(lines_of("x x\n\nx"))]
    ['x x', '', 'x']
    """
    if not gaps_in(rows):
        return rows
    by_number = {row.number: row for row in rows}
    numbers = range(rows[0].number, rows[-1].number + 1)
    return [by_number.get(number, TextLine(number, "")) for number in numbers]


def _without_uneven_padding(rows: list[TextLine]) -> list[TextLine]:
    r"""Remove trailing spaces, unless they are quoted or make all rows equally long.

    >>> [row.cells for row in _without_uneven_padding(lines_of("xx\nx    "))]
    [['x', 'x'], ['x']]
    """
    if rows[0].is_quoted or len({len(row.cells) for row in rows}) == 1:
        return rows
    return [row._replace(cells=row.cells[: len(row.text.rstrip())]) for row in rows]


def puzzle_of(rows: list[TextLine]) -> Puzzle:
    """Make a puzzle of aligned rows. Raise PuzzleError if it is too large or ambiguous."""
    width = max(len(row.cells) for row in rows)
    check_size(len(rows), width)
    cells = {(r, c): cell for r, row in enumerate(rows) for c, cell in enumerate(row.cells)}
    _check_stone_is_clear(cells)
    _check_has_no_walls(cells)
    _check_plus_is_water(cells, rows)
    board = ["".join(STONE if cell in STONES else WATER for cell in row.cells) for row in rows]
    board = [row.ljust(width, WATER) for row in board]
    frogs = [place for place, cell in cells.items() if cell in FROGS]
    if not frogs:
        return Puzzle(board)
    if len(frogs) > 1:
        raise _two_frogs_error(rows, frogs[0], frogs[1])
    start = frogs[0]
    return Puzzle(board, start, FROGS[cells[start]])


def _check_stone_is_clear(cells: dict[Cell, str]) -> None:
    """Raise PuzzleError if there are several marks and all mean the same, as in `xox`."""
    marks = [mark for mark in dict.fromkeys(cells.values()) if mark and mark not in FROGS]
    if len(marks) > 1 and (STONES.issuperset(marks) or PLAIN_WATERS.issuperset(marks)):
        raise PuzzleError("two_marks", a=marks[0], b=marks[1])


def _check_has_no_walls(cells: dict[Cell, str]) -> None:
    """Raise PuzzleError if one of two marks for a stone may be a wall.

    It may if it is a block such as `#`, or if it is all round the board. Otherwise the two are
    black and white stones.
    """
    stones = [mark for mark in dict.fromkeys(cells.values()) if mark in STONES]
    if len(stones) < 2:
        return
    outer_marks = {
        mark for cell, mark in cells.items() if any(near not in cells for near in neighbours(cell))
    }
    for mark in stones:
        if mark in BLOCKS or outer_marks == {mark}:
            other = next(stone for stone in stones if stone != mark)
            raise PuzzleError("stone_or_wall", a=mark, b=other)


def _check_plus_is_water(cells: dict[Cell, str], rows: list[TextLine]) -> None:
    """Raise PuzzleError for a `+` on a board that has other water, as in `.#+`."""
    used = set(cells.values())
    if "+" in used and ("" in used or (used & PLAIN_WATERS)):
        row, col = next(place for place, cell in cells.items() if cell == "+")
        raise cell_error(rows[row], col)


def _two_frogs_error(rows: list[TextLine], first: Cell, second: Cell) -> PuzzleError:
    line, line2 = rows[first[0]], rows[second[0]]
    column, _ = line.locate(first[1])
    column2, _ = line2.locate(second[1])
    return PuzzleError(
        "two_frogs", line=line.number, column=column, line2=line2.number, column2=column2
    )
