"""The puzzle, checked once so that nothing downstream has to."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterable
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


STEPS = dict(zip(Direction, ((-1, 0), (0, 1), (1, 0), (0, -1)), strict=True))
OPPOSITES = dict(zip(Direction, map(Direction, ("down", "left", "up", "right")), strict=True))
ORIGINAL_WORDS = dict(zip(("arriba", "derecha", "abajo", "izquierda"), Direction, strict=True))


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
    if not (1 <= height <= MAX_SIDE and 1 <= width <= MAX_SIDE):
        raise PuzzleError("bad_size", height=height, width=width, limit=MAX_SIDE)


def draw_rows(height: int, width: int, stones: Collection[Cell]) -> tuple[str, ...]:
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
        """`rows` are strings of # and ., or a matrix of booleans, such as a NumPy array."""
        board = _checked_rows(rows)
        if start is not None:
            start = row, col = _checked_start(start, len(board), len(board[0]))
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
        rows = [(row, marks) for row, marks in enumerate(self.rows) if STONE in marks]
        return tuple([(r, c) for r, marks in rows for c, mark in enumerate(marks) if mark == STONE])

    def _repr_svg_(self) -> str:
        """What a notebook shows."""
        from .render.drawing import picture  # only now, since it is built on this module

        return picture(self)


def _plain(value: Any) -> Any:
    """An array as a list, and one of its numbers as Python's own."""
    return value.tolist() if hasattr(value, "tolist") else value


def _rows_of_matrix(matrix: list[list[Any]]) -> list[str]:
    check_size(len(matrix), max(map(len, matrix)))
    for r, row in enumerate(matrix, 1):
        for c, cell in enumerate(row, 1):
            if cell not in (True, False):
                raise PuzzleError("bad_mark", row=r, col=c, value=json.dumps(cell, default=str))
    return ["".join(STONE if cell else WATER for cell in row) for row in matrix]


def _checked_rows(rows: Any) -> list[str]:
    rows = _plain(rows)
    if isinstance(rows, list) and rows and all(isinstance(row, list) for row in rows):
        rows = _rows_of_matrix(rows)
    if not isinstance(rows, list | tuple) or not all(isinstance(row, str) for row in rows):
        raise PuzzleError("bad_rows")
    if not any(rows):
        raise PuzzleError("no_board")
    width = len(rows[0])
    check_size(len(rows), width)
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise PuzzleError("uneven_rows", row=number, found=len(row), expected=width)
        if rest := row.lstrip(STONE + WATER):
            raise PuzzleError("bad_mark", row=number, col=width - len(rest) + 1, value=rest[0])
    return list(rows)


def _checked_start(start: Any, height: int, width: int) -> Cell:
    parts = [*map(_plain, start)] if isinstance(_plain(start), list | tuple) else []
    if [type(part) for part in parts] != [int, int]:
        raise PuzzleError("bad_start", value=start)
    row, col = parts
    if not (0 <= row < height and 0 <= col < width):
        raise PuzzleError("start_off_board", row=row + 1, col=col + 1, height=height, width=width)
    return row, col
