"""Backtracking for small boards, which is done before the other methods have set up.

It runs thousands of times for a game or a list of fixes, so it is written for speed: a row or a
column is a bit mask of its stones, and the four jumps are spelled out.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ..puzzle import MAX_SIDE, Cell, Direction, Route

UP, RIGHT, DOWN, LEFT, ANY = range(5)
NO_END, STRANDED = -1, -2
WAYS = {way: number for number, way in enumerate([*Direction, None])}


class BoundedResult(NamedTuple):
    routes: list[Route]  # in classic order
    complete: bool  # whether there are no more
    jumps: int  # that were tried


def bounded_search(
    stones: Sequence[Cell], start: Cell | None, facing: Direction | None, wanted: int, patience: int
) -> BoundedResult:
    """The first `wanted` routes, as far as `patience` jumps will find them."""
    rows, cols, total = [0] * MAX_SIDE, [0] * MAX_SIDE, len(stones)
    for row, col in stones:
        rows[row] |= 1 << col
        cols[col] |= 1 << row
    routes: list[Route] = []
    path = [(0, 0)] * total
    last, left = total - 1, patience

    def land(row: int, col: int, way: int, depth: int, end: int) -> bool:
        """Tries every way on from this stone. Returns True to stop the whole search."""
        nonlocal left
        left -= 1
        path[depth] = row, col
        if depth == last:
            routes.append(tuple(path))
            return len(routes) >= wanted
        if left < 0:
            return True
        in_row = rows[row] = rows[row] ^ 1 << col
        in_col = cols[col] = cols[col] ^ 1 << row
        depth += 1
        up, down = way != DOWN and in_col & (1 << row) - 1, way != UP and in_col >> row
        west, east = way != RIGHT and in_row & (1 << col) - 1, way != LEFT and in_row >> col
        by_col = _end_after_leaving(in_row, row, cols, 1, MAX_SIDE, end) if up or down else STRANDED
        by_row = (
            _end_after_leaving(in_col, col, rows, MAX_SIDE, 1, end) if west or east else STRANDED
        )
        if by_col == STRANDED:
            up = down = 0
        if by_row == STRANDED:
            west = east = 0
        if (
            (up and land(up.bit_length() - 1, col, UP, depth, by_col))
            or (east and land(row, col + (east & -east).bit_length() - 1, RIGHT, depth, by_row))
            or (down and land(row + (down & -down).bit_length() - 1, col, DOWN, depth, by_col))
            or (west and land(row, west.bit_length() - 1, LEFT, depth, by_row))
        ):
            return True
        rows[row], cols[col] = in_row | 1 << col, in_col | 1 << row
        return False

    firsts = [(start, NO_END)] if start else _free_starts(stones, rows, cols)
    stopped = any(land(row, col, WAYS[facing], 0, end) for (row, col), end in firsts)
    return BoundedResult(routes, not stopped, patience - left)


def _free_starts(
    stones: Sequence[Cell], rows: list[int], cols: list[int]
) -> list[tuple[Cell, int]]:
    """Each stone that can be first, and the one that then has to be last: a dead end is either."""

    def is_outermost(line: int, place: int) -> bool:
        return line >> place == 1 or line & -line == 1 << place

    dead_ends = {
        (row, col)
        for row, col in stones
        if (rows[row] == 1 << col and is_outermost(cols[col], row))
        or (cols[col] == 1 << row and is_outermost(rows[row], col))
    }
    firsts = []
    for stone in stones:
        others = [row * MAX_SIDE + col for row, col in dead_ends - {stone}]
        if len(others) < 2:
            firsts.append((stone, others[0] if others else NO_END))
    return firsts


def _end_after_leaving(
    stones: int, line: int, crossing: list[int], across: int, along: int, end: int
) -> int:
    """The stone that has to be last once the frog has left a line, or STRANDED if two have.

    A stone that is alone in one line and outermost in the other is a dead end, as in `Pond.survey`,
    and stays one. Leaving a line can make one only at that line's ends. A stone is numbered
    `line * along + place * across`, which comes to the same by row and by column.
    """
    if not stones:
        return end
    bit, low, high = 1 << line, (stones & -stones).bit_length() - 1, stones.bit_length() - 1
    if low == high:
        others = crossing[low] ^ bit
        if not others:
            return STRANDED
        if others > bit and others & bit - 1:  # it has stones on both sides
            return end
        places: tuple[int, ...] = (low,)
    else:
        places = (low,) * (crossing[low] == bit) + (high,) * (crossing[high] == bit)
    for place in places:
        stone = line * along + place * across
        if end not in (NO_END, stone):
            return STRANDED
        end = stone
    return end
