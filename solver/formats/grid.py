"""Text grids, as people type them and as spreadsheets save them."""

from itertools import pairwise

from ..errors import PuzzleError
from ..puzzle import STONE, WATER, Direction, Puzzle, check_size
from .cells import FROGS, STONES, WATERS, Line
from .layout import fault_in, find_rows, usual_width

FROG_MARKS = {None: "F"} | dict(zip(Direction, "^>v<", strict=True))


def write_grid(puzzle: Puzzle) -> str:
    """A facing is kept only with a start."""
    rows = [list(row) for row in puzzle.rows]
    if puzzle.start:
        rows[puzzle.start[0]][puzzle.start[1]] = FROG_MARKS[puzzle.facing]
    return "".join("".join(row) + "\n" for row in rows)


def read_grid(text: str) -> Puzzle:
    lines, size = find_rows(text)
    if any(WATERS & line.alphabet for line in lines):
        rows = _marked_water(lines)
    elif any(line.delimited for line in lines):
        rows = _empty_cells_for_water(lines)
    else:
        rows = _spaces_for_water(lines)
    height, width = len(rows), max(len(row.tokens) for row in rows)
    check_size(height, width)
    if size and size != (height, width):
        raise PuzzleError("size_mismatch", height=size[0], width=size[1], rows=height, cols=width)
    _check_marks(rows)
    board = ["".join(STONE if t.symbol in STONES else WATER for t in row.tokens) for row in rows]
    frogs = [
        (r, c) for r, row in enumerate(rows) for c, t in enumerate(row.tokens) if t.symbol in FROGS
    ]
    if len(frogs) > 1:
        (line, column), (line2, column2) = [
            (rows[r].number, rows[r].tokens[c].column) for r, c in frogs[:2]
        ]
        raise PuzzleError("two_frogs", line=line, column=column, line2=line2, column2=column2)
    start = frogs[0] if frogs else None
    facing = FROGS[rows[start[0]].tokens[start[1]].symbol] if start else None
    return Puzzle([row.ljust(width, WATER) for row in board], start, facing)


def _marked_water(lines: list[Line]) -> list[Line]:
    """Every cell has a mark, so blank lines and empty edges are spacing, and rows are even."""
    rows = [line for line in lines if line.marks]
    _check_cells(rows)
    gaps = [above.number + 1 for above, below in pairwise(rows) if below.number > above.number + 1]
    one_frog = sum(mark in FROGS for row in rows for mark in row.marks) == 1
    if gaps and len(gaps) < len(rows) - 1 and not one_frog:
        raise PuzzleError("broken_board", line=gaps[0])
    for edge in 0, -1:
        while not any(row.tokens[edge].text for row in rows):
            for row in rows:
                row.tokens.pop(edge)
    _check_even(rows)
    return rows


def _empty_cells_for_water(lines: list[Line]) -> list[Line]:
    """Rows are even, unless they all lost their last empty cells, or just the last row did."""
    _check_cells(lines)
    if any(line.tokens and not line.tokens[-1].text for line in lines):
        lines = [line for line in lines if line.tokens]
        last_is_longest = all(len(line.tokens) <= len(lines[-1].tokens) for line in lines)
        _check_even(lines if last_is_longest else lines[:-1])
    return lines


def _spaces_for_water(lines: list[Line]) -> list[Line]:
    """Rows may be ragged, as editors trim them. A blank line is a row of water."""
    columns = {tuple(token.column for token in line.tokens) for line in lines}
    steps = {b - a for row in columns for a, b in pairwise(row)}
    full = len(lines) > 1 and len(columns) == 1 and steps in ({1}, {2})
    worded = any({"true", "verdadero"}.intersection(line.marks) for line in lines)
    if worded or (full and not any(line.fault for line in lines)):
        return _marked_water(lines)  # there is no water: the spaces only set cells apart
    rows = [line.by_character() for line in lines]
    if len({len(row.tokens) for row in rows}) > 1:
        for row in rows:
            del row.tokens[len(row.text.rstrip()) :]
    return rows


def _check_cells(rows: list[Line]) -> None:
    for row in rows:
        if row.fault:
            raise fault_in(row)


def _check_even(rows: list[Line]) -> None:
    width = usual_width(rows)
    for row in rows:
        if len(row.tokens) != width:
            code = "line_short" if len(row.tokens) < width else "line_long"
            raise PuzzleError(code, line=row.number, found=len(row.tokens), expected=width)


def _check_marks(rows: list[Line]) -> None:
    """With two marks for stones and none for water, or the reverse, one must mean the other."""
    marks = list(dict.fromkeys(mark for row in rows for mark in row.marks if mark not in FROGS))
    if len(marks) > 1 and (STONES.issuperset(marks) or WATERS.issuperset(marks)):
        raise PuzzleError("two_marks", a=marks[0], b=marks[1])
