"""Reads a board from a screenshot or a photo. This package alone needs Pillow and NumPy.

loading   bytes to colours, within the limits
marks     whatever looks like a stone, by the network in `finder`
lattice   the rows and columns that a flock of marks lies on
cells     what is in each cell of that lattice, with a second opinion from `colours`
frog      which cell has the frog, and its facing
board     the stones, the doubts, and the confidence
"""

from collections.abc import Iterator
from io import BytesIO

import numpy as np
from PIL import Image

from ..errors import PuzzleError
from ..puzzle import MAX_SIDE, Cell, Puzzle, check_size, draw_rows
from ..reading import Note, Reading
from .board import FEWEST_WITH_FROG, SURE, Board, judge
from .cells import sort_cells
from .finder import CENTRE, Array, sizes
from .frog import find_frog
from .lattice import LOOSE, TIGHT, find_lattice, within
from .loading import load
from .marks import closer_looks, flocks

RIVAL = 0.45  # marks below this share of the size of a board's stones are its trimmings
MOST_TRIED = 4  # flocks at each look, which bounds the work
VIEW_SIDE = 1000  # pixels, for ten cells or more

Found = tuple[Board, Array]  # and its marks


def read_picture(data: bytes, kind: str, least_side: int = 1) -> Reading:
    """The largest board in view, with water around it to make each side `least_side` or more."""
    image, found = load(data, kind), list[Found]()
    for marks, plain_radius in closer_looks(image):
        found = sorted(_boards(image, marks), key=lambda one: -_area(one[1]))
        if found and np.median(sizes(found[0][1])) >= plain_radius:
            break
    if not found:
        raise PuzzleError("no_board_in_picture")
    cells, frog, stones, doubts, _ = found[0][0]
    shown = np.argwhere(stones | doubts)
    extent = np.ptp(shown, axis=0) + 1
    height, width = np.maximum(extent, least_side).tolist()
    top, left = (shown.min(axis=0) - ((height, width) - extent) // 2).tolist()
    check_size(height, width)

    def listed(mask: Array) -> tuple[Cell, ...]:
        return tuple((row - top, col - left) for row, col in np.argwhere(mask).tolist())

    start = (frog.cell[0] - top, frog.cell[1] - left) if frog else None
    puzzle = Puzzle(draw_rows(height, width, listed(stones)), start, frog and frog.facing)
    corner, size = cells.places[0, 0] + (left, top), np.array([width, height])
    view = cells.lattice.straighten(image, corner, size, np.full(2, VIEW_SIDE // max(*size, 10)))
    view.save(file := BytesIO(), "JPEG", quality=80)
    return Reading(puzzle, tuple(_notes(found)), listed(doubts), file.getvalue())


def _boards(image: Image.Image, marks: Array) -> Iterator[Found]:
    """Tries the flock that covers the most, and then whatever that leaves."""
    for _ in range(MOST_TRIED):
        flock = max(flocks(marks), key=lambda one: _area(one) * (len(one) > 2), default=marks)
        if len(flock) < FEWEST_WITH_FROG:
            return
        lattice, flock = find_lattice(flock)
        held, places = lattice.holds(flock[CENTRE]), lattice.places(flock[CENTRE])
        used = np.isin(marks[:, 0], flock[held if held.sum() > 2 else slice(None), 0])
        if held.sum() > 2 and np.ptp(places[held], axis=0).max() < 1.25 * MAX_SIDE:
            cells = sort_cells(image, lattice, flock[held])
            is_placed = lattice.holds(flock[CENTRE], LOOSE if cells.is_photo else TIGHT)
            board = judge(cells, find_frog(image, cells), places[~is_placed])
            if board.confidence >= SURE:
                yield board, flock[held]
                used |= within(lattice.places(marks[CENTRE]), cells.places[board.stones], 0.9)
                used |= sizes(marks) < RIVAL * np.median(sizes(flock))
        marks = marks[~used]


def _area(marks: Array) -> float:
    return float(np.sum(sizes(marks) ** 2))


def _notes(found: list[Found]) -> Iterator[Note]:
    (board, marks), *others = found
    if board.cells.is_photo:
        yield Note("photo")
    if others:
        right, down = marks[CENTRE].mean(axis=0) - others[0][1][CENTRE].mean(axis=0)
        side = ("left", "right")[int(right > 0)], ("top", "bottom")[int(down > 0)]
        yield Note(f"took_{side[int(abs(down) > abs(right))]}")
    if board.doubts.any():
        yield Note("doubts", {"count": int(board.doubts.sum())})
    if board.frog and not board.frog.facing:
        yield Note("no_facing")
