"""The puzzle, checked once so that nothing downstream has to."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any

from .errors import PuzzleError

MAX_SIDE = 64
STONE, WATER = "#", "."

Cell = tuple[int, int]  # (row, column), from 0
Route = tuple[Cell, ...]  # stones in the order visited, the start first


class Direction(StrEnum):
    """The ways to face and to jump, in classic order."""

    UP = "up"
    RIGHT = "right"
    DOWN = "down"
    LEFT = "left"

    @property
    def step(self) -> Cell:
        """The change in row and column of moving one cell this way."""
        return STEPS[self]

    @property
    def opposite(self) -> Direction:
        return OPPOSITES[self]


STEPS = {
    Direction.UP: (-1, 0),
    Direction.RIGHT: (0, 1),
    Direction.DOWN: (1, 0),
    Direction.LEFT: (0, -1),
}
OPPOSITES = {
    Direction.UP: Direction.DOWN,
    Direction.RIGHT: Direction.LEFT,
    Direction.DOWN: Direction.UP,
    Direction.LEFT: Direction.RIGHT,
}
ORIGINAL_WORDS = {
    "arriba": Direction.UP,
    "derecha": Direction.RIGHT,
    "abajo": Direction.DOWN,
    "izquierda": Direction.LEFT,
}


def read_direction(word: object) -> Direction:
    """A direction from its name or the original page's Spanish word, in any letter case."""
    name = word.strip().lower() if isinstance(word, str) else ""
    try:
        return ORIGINAL_WORDS.get(name) or Direction(name)
    except ValueError:
        raise PuzzleError("bad_direction", value=word) from None


def heading(source: Cell, target: Cell) -> Direction:
    """The way from one cell to another in its row or column."""
    if source[0] == target[0]:
        return Direction.RIGHT if target[1] > source[1] else Direction.LEFT
    return Direction.DOWN if target[0] > source[0] else Direction.UP


def neighbours(cell: Cell) -> list[Cell]:
    """The four cells that touch this one, on the board or not."""
    return [(cell[0] + down, cell[1] + right) for down, right in STEPS.values()]


def check_size(height: int, width: int) -> None:
    """Raise PuzzleError unless a board can have this size."""
    if not (1 <= height <= MAX_SIDE and 1 <= width <= MAX_SIDE):
        raise PuzzleError("bad_size", height=height, width=width, limit=MAX_SIDE)


def draw_rows(height: int, width: int, stones: Collection[Cell]) -> tuple[str, ...]:
    """The rows of a board of this size, with a stone in each of these cells."""
    rows = [[WATER] * width for _ in range(height)]
    for row, col in stones:
        rows[row][col] = STONE
    return tuple(map("".join, rows))


@dataclass(frozen=True, init=False)
class Puzzle:
    """A board, a start and a facing. None means any; the start's cell is always a stone."""

    rows: tuple[str, ...]
    start: Cell | None
    facing: Direction | None

    def __init__(
        self, rows: Iterable[Any], start: Iterable[int] | None = None, facing: str | None = None
    ) -> None:
        """Raises PuzzleError, naming the cause, if these are no puzzle.

        Args:
            rows: Each a string of # and ., or a sequence of booleans. A NumPy array will do.
            start: (row, column), counted from 0.
            facing: A Direction, or its name.
        """
        board = _checked_rows(rows)
        if start is not None:
            start = _checked_start(start, len(board), len(board[0]))
            row, col = start
            board[row] = board[row][:col] + STONE + board[row][col + 1 :]
        object.__setattr__(self, "rows", tuple(board))
        object.__setattr__(self, "start", start)
        object.__setattr__(self, "facing", None if facing is None else read_direction(facing))

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @cached_property
    def stones(self) -> tuple[Cell, ...]:
        """Every stone, in reading order."""
        stones = []
        for row, marks in enumerate(self.rows):
            if STONE in marks:
                stones += [(row, col) for col, mark in enumerate(marks) if mark == STONE]
        return tuple(stones)

    def _repr_svg_(self) -> str:
        """What a notebook shows."""
        from .render.drawing import picture  # only now, since it is built on this module

        return picture(self)


def _to_python(value: Any) -> Any:
    """A NumPy array as a list, a NumPy number as Python's own, and anything else as it is."""
    return value.tolist() if hasattr(value, "tolist") else value


def _as_list(value: object) -> list[Any] | None:
    """The items of a sequence, an array or an iterator. None for anything else, text included."""
    value = _to_python(value)
    if isinstance(value, str | bytes) or not isinstance(value, Sequence | Iterator):
        return None
    return list(value)


def _checked_rows(given: object) -> list[str]:
    """The rows as strings of # and ., all of one length."""
    rows = _as_list(given)
    if rows is None:
        raise PuzzleError("bad_rows")
    if not all(isinstance(row, str) for row in rows):
        rows = _rows_of_matrix(rows)
    if not any(rows):
        raise PuzzleError("no_board")
    width = len(rows[0])
    check_size(len(rows), width)
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise PuzzleError("uneven_rows", row=number, found=len(row), expected=width)
        from_bad_mark = row.lstrip(STONE + WATER)
        if from_bad_mark:
            col = width - len(from_bad_mark) + 1
            raise PuzzleError("bad_mark", row=number, col=col, value=from_bad_mark[0])
    return rows


def _rows_of_matrix(given: list[Any]) -> list[str]:
    """Rows of booleans, or of 1 and 0, as strings of # and ."""
    matrix = []
    for row in given:
        cells = _as_list(row)
        if cells is None:
            raise PuzzleError("bad_rows")
        matrix.append(cells)
    check_size(len(matrix), max(map(len, matrix)))
    for row_number, cells in enumerate(matrix, 1):
        for col_number, cell in enumerate(cells, 1):
            if _to_python(cell) not in (True, False):
                value = json.dumps(cell, default=str)
                raise PuzzleError("bad_mark", row=row_number, col=col_number, value=value)
    return ["".join(STONE if cell else WATER for cell in cells) for cells in matrix]


def _checked_start(start: object, height: int, width: int) -> Cell:
    """The start as two plain integers, on the board."""
    numbers = [_to_python(number) for number in _as_list(start) or ()]
    if [type(number) for number in numbers] != [int, int]:
        raise PuzzleError("bad_start", value=start)
    row, col = numbers
    if not (0 <= row < height and 0 <= col < width):
        raise PuzzleError("start_off_board", row=row + 1, col=col + 1, height=height, width=width)
    return row, col
