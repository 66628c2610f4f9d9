"""Reads a board from a screenshot or a photo. This package alone needs Pillow and NumPy.

loading   bytes to colours, within the limits
discs     the round things in the picture
lattice   the rows and columns that discs of one kind lie on
cells     what is to be seen in each cell of that lattice
frog      which cell has the frog, and its facing
boards    which cells are stones, which are in doubt, and whether it is a board at all
"""

from collections.abc import Iterator
from io import BytesIO

import numpy as np
from PIL import Image

from ...errors import PuzzleError
from ...puzzle import Cell, Puzzle, check_size, draw_rows
from ..reading import Note, Reading
from .boards import RIVAL, Board, find_boards
from .discs import find_discs
from .loading import load
from .pixels import Array, Pyramid

FIRST_LOOK = (
    1_500_000  # pixels; the whole picture is searched only if stones are too small in these
)
SMALL_STONE = 6  # pixels of radius
VIEW_CELL, VIEW_SIDE = 64, 1024  # pixels


def read_picture(data: bytes, kind: str, least_side: int = 1) -> Reading:
    """The largest board in view, with water around it to make each side `least_side` or more."""
    image = load(data, kind)
    board, *others = _boards_in(Pyramid(image))
    rows, cols = np.nonzero(board.stones | board.doubts)
    (top, height), (left, width) = _span(rows, least_side), _span(cols, least_side)
    check_size(height, width)

    def listed(mask: Array) -> tuple[Cell, ...]:
        return tuple((row - top, col - left) for row, col in np.argwhere(mask).tolist())

    frog = board.frog
    start = (frog.cell[0] - top, frog.cell[1] - left) if frog else None
    puzzle = Puzzle(draw_rows(height, width, listed(board.stones)), start, frog and frog.facing)
    corner = board.cells.places[0, 0] + (left, top) - 0.5
    view = _straightened(image, board, corner, width, height)
    return Reading(puzzle, tuple(_notes(board, others)), listed(board.doubts), view)


def _boards_in(picture: Pyramid) -> list[Board]:
    first = int(picture.size.prod() > FIRST_LOOK and len(picture.levels) > 1)
    boards = find_boards(picture, find_discs(picture, first))
    if first and not (boards and boards[0].stone_size >= 2 * SMALL_STONE):
        boards = find_boards(picture, find_discs(picture, 0))
    if not boards:
        raise PuzzleError("no_board_in_picture")
    return boards


def _span(lines: Array, least: int) -> tuple[int, int]:
    """The first line and the number of lines that have these in their middle."""
    length = int(np.ptp(lines)) + 1
    return int(lines.min()) - max(0, least - length) // 2, max(length, least)


def _notes(board: Board, others: list[Board]) -> Iterator[Note]:
    if rivals := [other for other in others if other.stone_size > RIVAL * board.stone_size]:
        middles = [one.cells.discs.centres.mean(axis=0) for one in (board, *rivals)]
        right, down = middles[0] - np.mean(middles[1:], axis=0)
        side = ("left", "right")[int(right > 0)], ("top", "bottom")[int(down > 0)]
        yield Note(f"took_{side[int(abs(down) > abs(right))]}")
    if board.doubts.any():
        yield Note("doubts", {"count": int(board.doubts.sum())})
    if board.frog and not board.frog.facing:
        yield Note("no_facing")


def _straightened(
    image: Image.Image, board: Board, corner: Array, width: int, height: int
) -> bytes:
    """A JPEG of just the board's cells, square and upright, for a person to compare."""
    cell = min(VIEW_CELL, VIEW_SIDE // max(width, height))
    to_places = np.array([[1 / cell, 0, corner[0]], [0, 1 / cell, corner[1]], [0, 0, 1]])
    shrink = 2 ** max(0, board.cells.level - 1)
    matrix = np.diag([1 / shrink, 1 / shrink, 1]) @ board.cells.lattice.matrix @ to_places
    view = image.reduce(shrink).transform(
        (width * cell, height * cell),
        Image.Transform.PERSPECTIVE,
        (matrix / matrix[2, 2]).ravel()[:8].tolist(),
        Image.Resampling.BILINEAR,
        fillcolor="grey",
    )
    view.save(file := BytesIO(), "JPEG", quality=80)
    return file.getvalue()
