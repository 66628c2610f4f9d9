"""Reads a board from a screenshot or a photo. This package alone needs Pillow and NumPy.

loading   bytes to colours, within the limits
search    runs the stages below, and chooses among the boards that they find
marks     detects whatever looks like a stone, by the network in `finder`
ground    where a board ends: at one of the `outlines`, or where its colour changes
lattice   the rows and columns that a cluster of detections lies on
seams     where two boards meet on one lattice, if no outline parted them
cells     what is in each cell of that lattice, checked against its `colours`
frog      which cell has the frog, and its facing
board     the stones, the doubts, and the confidence
check     the cells that do not look like what they were read as

A *mark*, or detection, is something that the network takes for a stone, with its *chance* of being
one. A *point* is (x, y) in pixels. A *place* is (column, row) on a lattice, and a *cell* is
(row, column) in an array.
"""

from collections.abc import Iterator
from io import BytesIO

import numpy as np
from PIL import Image

from ..errors import PuzzleError
from ..puzzle import Cell, Puzzle, check_size, draw_rows
from ..reading import Note, Reading
from .cells import Cells
from .finder import Array
from .loading import load
from .search import Found, find_boards

VIEW_SIDE_PIXELS = 1000
MAX_VIEW_CELL_PIXELS = 100
VIEW_JPEG_QUALITY = 80
MIDDLE_SHARE = 0.2  # of the span of several boards; one so near to its centre is in the middle


def read_picture(data: bytes, kind: str, least_side: int = 1, frame: int = 0) -> Reading:
    """Read one board, with water around it to make each side `least_side` or more.

    Raise PuzzleError if the file cannot be decoded, shows no board, or shows too large a one.
    """
    image = load(data, kind, frame)
    found = find_boards(image)
    if not found:
        raise PuzzleError("no_board_in_picture")
    board = found[0].board
    shown = np.argwhere(board.stones | board.doubts)
    extent = np.ptp(shown, axis=0) + 1
    shape = np.maximum(extent, least_side)
    padding = (shape - extent) // 2
    top, left = (shown.min(axis=0) - padding).tolist()
    height, width = shape.tolist()
    check_size(height, width)

    def listed(mask: Array) -> tuple[Cell, ...]:
        return tuple((row - top, col - left) for row, col in np.argwhere(mask).tolist())

    rows = draw_rows(height, width, listed(board.stones))
    if board.frog:
        row, col = board.frog.cell
        puzzle = Puzzle(rows, (row - top, col - left), board.frog.facing)
    else:
        puzzle = Puzzle(rows)
    view = _view(image, board.cells, (top, left), puzzle)
    return Reading(puzzle, tuple(_notes(image, found)), listed(board.doubts), view)


def _view(image: Image.Image, cells: Cells, corner: Cell, puzzle: Puzzle) -> bytes:
    """A straightened JPEG of what lies under the puzzle, whose top left cell is `corner`."""
    top, left = corner
    first = cells.places[0, 0] + (left, top)
    counts = np.array([puzzle.width, puzzle.height])
    cell_pixels = min(VIEW_SIDE_PIXELS // counts.max(), MAX_VIEW_CELL_PIXELS)
    view = cells.lattice.straighten(image, first, counts, np.full(2, cell_pixels))
    file = BytesIO()
    view.save(file, "JPEG", quality=VIEW_JPEG_QUALITY)
    return file.getvalue()


def _notes(image: Image.Image, found: list[Found]) -> Iterator[Note]:
    """What a person should know about the reading of the first board."""
    board = found[0].board
    if board.cells.is_photo:
        yield Note("photo")
    if len(found) > 1:
        yield Note(f"took_{_position_of_first(image, found)}")
    if found[0].is_cut:
        yield Note("off_the_edge")
    if board.doubts.any():
        yield Note("doubts", {"count": int(board.doubts.sum())})
    if not board.frog:
        yield Note("no_frog")
    elif not board.frog.facing:
        yield Note("no_facing")


def _position_of_first(image: Image.Image, found: list[Found]) -> str:
    """Where the first board lies among the others."""
    first, *others = found
    is_at_centre = first.group.outline and first.group.covers(np.array(image.size) / 2)
    if is_at_centre and all(one.is_cut for one in others):
        return "middle"  # of a picture that is loosely framed round it
    centres = np.array([one.group.centre for one in found])
    middle = (centres.min(axis=0) + centres.max(axis=0)) / 2
    right, down = centres[0] - middle
    if max(abs(right), abs(down)) < MIDDLE_SHARE * np.ptp(centres, axis=0).max():
        return "middle"
    if abs(down) > abs(right):
        return "bottom" if down > 0 else "top"
    return "right" if right > 0 else "left"
