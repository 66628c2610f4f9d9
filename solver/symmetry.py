"""Tells when two puzzles are the same one, turned, mirrored or spaced out."""

from itertools import product

from .puzzle import Cell, Puzzle

Form = tuple[tuple[Cell, ...], tuple[Cell, ...], Cell]  # the stones, any start, the facing's step


def canonical_form(puzzle: Puzzle) -> Form:
    """Return a key that is equal for exactly those puzzles that are the same in this sense.

    Empty rows and columns change no route, so they are left out.
    """
    flips = product((1, -1), (1, -1), (False, True))
    return min(_transformed(puzzle, *flip) for flip in flips)


def _transformed(puzzle: Puzzle, row_sign: int, col_sign: int, transposed: bool) -> Form:
    """Return the puzzle under one of the eight symmetries of a square, with no empty lines."""

    def moved(cell: Cell) -> Cell:
        row, col = cell[0] * row_sign, cell[1] * col_sign
        return (col, row) if transposed else (row, col)

    rows = sorted({moved(stone)[0] for stone in puzzle.stones})
    cols = sorted({moved(stone)[1] for stone in puzzle.stones})

    def closed_up(stone: Cell) -> Cell:
        row, col = moved(stone)
        return rows.index(row), cols.index(col)

    stones = tuple(sorted(map(closed_up, puzzle.stones)))
    start = (closed_up(puzzle.start),) if puzzle.start else ()
    return stones, start, moved(puzzle.facing.step) if puzzle.facing else (0, 0)
