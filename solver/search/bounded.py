"""Bounded depth-first search, which decides a small board before the other methods could set up.

It runs thousands of times for a game or a list of fixes, so it is written for speed: a row or a
column is a bit mask of its stones, and the four jumps are spelled out. `mask & -mask` keeps
only the lowest bit of a mask, and `mask.bit_length() - 1` is the number of its highest.

It prunes by one rule. A stone that is alone in one line and outermost in the other is a dead end,
as in `Pond.survey`, and stays one. It has to be last, so a route cannot leave two of them.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ..puzzle import MAX_SIDE, Cell, Direction, Route

UP, RIGHT, DOWN, LEFT, ANY = range(5)
WAYS = {way: number for number, way in enumerate([*Direction, None])}

# An *end* is the stone that has to be last, as `row * MAX_SIDE + col`, or one of these:
NO_END = -1  # any stone may still be last
STRANDED = -2  # no route is left


class BoundedResult(NamedTuple):
    routes: list[Route]  # in classic order
    complete: bool  # whether there are no more
    jumps: int  # that were tried

    @property
    def only_route(self) -> Route | None:
        """The route, if it is proved that there is exactly one."""
        return self.routes[0] if self.complete and len(self.routes) == 1 else None


def bounded_search(
    stones: Sequence[Cell],
    start: Cell | None,
    facing: Direction | None,
    max_routes: int,
    max_jumps: int,
) -> BoundedResult:
    """Find routes in classic order, until there are `max_routes` or `max_jumps` have been tried.

    With no start, any stone may be first. The result is complete only if neither limit stopped it.
    """
    rows, cols = _masks(stones)
    routes: list[Route] = []
    path = [(0, 0)] * len(stones)
    last_depth = len(stones) - 1
    jumps_left = max_jumps

    def land(row: int, col: int, way: int, depth: int, end: int) -> bool:
        """Sink this stone and try each jump from it. Return True to stop the whole search."""
        nonlocal jumps_left
        jumps_left -= 1
        path[depth] = row, col
        if depth == last_depth:
            routes.append(tuple(path))
            return len(routes) >= max_routes
        if jumps_left < 0:
            return True
        row_bit, col_bit = 1 << row, 1 << col
        in_row = rows[row] = rows[row] ^ col_bit
        in_col = cols[col] = cols[col] ^ row_bit
        depth += 1

        # The stones in each direction. The frog cannot turn back.
        up = in_col & (row_bit - 1) if way != DOWN else 0
        down = in_col >> row if way != UP else 0
        left = in_row & (col_bit - 1) if way != RIGHT else 0
        right = in_row >> col if way != LEFT else 0

        # A jump along the column leaves the row behind, and the other way round.
        end_off_row = end_off_col = end
        if up or down:
            end_off_row = _end_after_leaving(in_row, row, cols, MAX_SIDE, 1, end)
            if end_off_row == STRANDED:
                up = down = 0
        if left or right:
            end_off_col = _end_after_leaving(in_col, col, rows, 1, MAX_SIDE, end)
            if end_off_col == STRANDED:
                left = right = 0

        if up and land(up.bit_length() - 1, col, UP, depth, end_off_row):
            return True
        if right and land(row, col + (right & -right).bit_length() - 1, RIGHT, depth, end_off_col):
            return True
        if down and land(row + (down & -down).bit_length() - 1, col, DOWN, depth, end_off_row):
            return True
        if left and land(row, left.bit_length() - 1, LEFT, depth, end_off_col):
            return True
        rows[row] = in_row | col_bit
        cols[col] = in_col | row_bit
        return False

    starts = _starts_with_ends([start] if start else stones, _dead_ends(stones, rows, cols))
    stopped = any(land(row, col, WAYS[facing], 0, end) for (row, col), end in starts)
    return BoundedResult(routes, not stopped, max_jumps - jumps_left)


def possible_starts(stones: Sequence[Cell]) -> list[Cell]:
    """Return the stones that the dead ends leave as starts. It takes no search."""
    return [stone for stone, _ in _starts_with_ends(stones, _dead_ends(stones, *_masks(stones)))]


def _masks(stones: Sequence[Cell]) -> tuple[list[int], list[int]]:
    """Return the mask of each row, and of each column."""
    rows = [0] * MAX_SIDE
    cols = [0] * MAX_SIDE
    for row, col in stones:
        rows[row] |= 1 << col
        cols[col] |= 1 << row
    return rows, cols


def _dead_ends(stones: Sequence[Cell], rows: list[int], cols: list[int]) -> set[Cell]:
    """Return the stones that are alone in one line and outermost in the other."""

    def is_outermost(mask: int, place: int) -> bool:
        return (mask >> place) == 1 or (mask & -mask) == (1 << place)

    return {
        (row, col)
        for row, col in stones
        if (rows[row] == (1 << col) and is_outermost(cols[col], row))
        or (cols[col] == (1 << row) and is_outermost(rows[row], col))
    }


def _starts_with_ends(starts: Sequence[Cell], dead_ends: set[Cell]) -> list[tuple[Cell, int]]:
    """Return each start that can be first, with its end. A dead end has to be first or last."""
    firsts = []
    for stone in starts:
        others = [row * MAX_SIDE + col for row, col in dead_ends - {stone}]
        if len(others) < 2:
            firsts.append((stone, others[0] if others else NO_END))
    return firsts


def _end_after_leaving(
    stones: int, line: int, crossing: list[int], line_stride: int, place_stride: int, end: int
) -> int:
    """Return the end once the frog has left a line, given the end before.

    `stones` is the mask of what is left in line number `line`, and `crossing` holds the masks of
    the lines that cross it. Only its outermost stones can have become dead ends. The strides number
    a stone as `line * line_stride + place * place_stride`, so this serves for rows and for columns.
    """
    if not stones:
        return end
    line_bit = 1 << line
    lowest = (stones & -stones).bit_length() - 1
    highest = stones.bit_length() - 1
    if lowest == highest:  # alone in this line, so a dead end if it is outermost in the other
        others = crossing[lowest] ^ line_bit
        if not others:
            return STRANDED
        if (others >> line) and (others & (line_bit - 1)):  # there are stones after it and before
            return end
        place = lowest
    elif crossing[lowest] == line_bit:  # outermost in this line, and alone in the other
        if crossing[highest] == line_bit:
            return STRANDED
        place = lowest
    elif crossing[highest] == line_bit:
        place = highest
    else:
        return end
    dead_end = (line * line_stride) + (place * place_stride)
    return dead_end if end in (NO_END, dead_end) else STRANDED
