"""Stage 5: the stones, the cells in doubt, and how much to trust it all."""

from typing import NamedTuple

import numpy as np

from .cells import MAX_SCREEN_SLANT_RADIANS, Cells
from .check import unexplained
from .colours import SAME_COLOUR, difference
from .finder import CHANCE, Array
from .frog import Frog
from .lattice import widest_gap, within
from .marks import LIKELY

SURE = 0.5  # a cell that is less sure is in doubt, and a board that is less sure is refused
MIN_STONES = 4  # fewer could be any round things
MIN_STONES_WITH_FROG = 3
PLAINLY_ROUND = 0.75  # a chance that a clump of reeds does not get
CLOSE_LIKENESS = 0.5  # a cell with less does not pass for one of the stones
MAX_NEAREST_RADII = 9  # some two stones are closer than this, unlike the dots on an empty board
SPACING_SAMPLE = 200  # stones that are enough to find such a pair
WIDE_GAP_CELLS = 5  # empty rows or columns, beyond which stones may be another board's
MAX_ROW_SHARE = 0.7  # things with more of their number in one row may be a dock of icons
SAME_TINT = 25  # from the median; things whose tints mostly differ by more may be icons


class Board(NamedTuple):
    """The verdict on some cells. `confidence` is from 0 to 1."""

    cells: Cells
    frog: Frog | None
    stones: Array  # a mask over the cells, as `doubts` is; the frog's cell is a stone
    doubts: Array
    confidence: float

    @property
    def has_cut_stones(self) -> bool:
        """Whether the picture's edge runs through a stone, or through what may be one."""
        return bool((self.cells.is_cut & (self.stones | self.doubts)).any())


def judge(cells: Cells, frog: Frog | None, strays: Array) -> Board:
    """Decide which cells hold stones. `strays` are the places of detections off the lattice.

    The board's confidence is the mean sureness of the cells that hold anything, apart from
    those that the picture's edge cuts. It is 0 if the stones do not look like a board at all.
    """
    stones = cells.marks[CHANCE] >= LIKELY
    if frog:
        stones &= ~_sunk_rings(cells, stones)
    left_out = _unreachable(stones) & (cells.likeness < CLOSE_LIKENESS)  # a stray button or reed
    if frog:
        left_out[frog.cell] = False
        stones[frog.cell] = True
    stones &= ~left_out
    if not _is_like_a_board(cells, stones, frog):
        return Board(cells, frog, stones, doubts=stones, confidence=0)
    sureness = _sureness(cells, stones, frog, strays)
    is_on_or_beside_board = within(cells.places, cells.places[stones], 1)
    is_plainly_round = cells.marks[CHANCE] >= PLAINLY_ROUND
    doubts = ((sureness < SURE) & is_on_or_beside_board) | (left_out & is_plainly_round)
    is_counted = (stones | doubts) & ~cells.is_cut
    confidence = float(sureness[is_counted].mean()) if is_counted.any() else 0
    return Board(cells, frog, stones, doubts, confidence)


def checked(board: Board) -> Board:
    """The board, with doubts on an unsure frog and on whatever its reading does not explain."""
    frog = board.frog
    doubts = board.doubts | unexplained(board.cells, board.stones, frog.cell if frog else None)
    if frog and not frog.is_sure:
        doubts[frog.cell] = True
    return board._replace(doubts=doubts)


def _sunk_rings(cells: Cells, stones: Array) -> Array:
    """The rings among filled stones. In a game, each is where a stone has sunk.

    A stone may be the very shade of the water at its height, so a ring must be unlike them too.
    """
    colours = cells.colours
    is_filled = stones & colours.is_solid
    if is_filled.sum() <= 1:
        return np.zeros_like(stones)
    filled_face = np.median(colours.face[is_filled], axis=0)
    return np.asarray(colours.is_hollow & (difference(colours.face, filled_face) > SAME_COLOUR))


def _sureness(cells: Cells, stones: Array, frog: Frog | None, strays: Array) -> Array:
    """For each cell, how far its chance is from even, from 0 to 1; or 0 if something is amiss."""
    chance = cells.marks[CHANCE]
    sureness: Array = np.abs(2 * chance - 1)
    if frog:
        sureness[frog.cell] = 1

    stray_places = np.rint(strays)
    on_board = stray_places[within(stray_places, cells.places[stones], 0)]
    cols, rows = (on_board - cells.places[0, 0]).astype(int).T
    sureness[rows, cols] = 0

    if not frog:  # in the middle of a game, stones may well be far apart or stranded
        sureness[_unreachable(stones) | _beyond_wide_gap(cells, stones)] = 0
    return sureness


def _beyond_wide_gap(cells: Cells, stones: Array) -> Array:
    """The stones that a wide gap parts from most of the others."""
    gap_cells, is_near = widest_gap(cells.places[stones])
    beyond = np.zeros_like(stones)
    if gap_cells >= WIDE_GAP_CELLS:
        beyond[stones] = ~is_near
    return beyond


def _is_like_a_board(cells: Cells, stones: Array, frog: Frog | None) -> bool:
    """Tell a board from a row of buttons, the dots on an empty board, or a screen of apps."""
    count = stones.sum()
    if frog and frog.facing:
        # Any three things lie on some slanted lattice, as the keys round a title's frog do.
        is_upright = cells.lattice.slant(cells.places[frog.cell][None]) <= MAX_SCREEN_SLANT_RADIANS
        min_stones = MIN_STONES_WITH_FROG if is_upright else MIN_STONES
        return bool(count >= min_stones and _are_of_one_tint(cells, stones, frog))
    rows = stones.any(axis=1).sum()
    cols = stones.any(axis=0).sum()
    if count < MIN_STONES or min(rows, cols) == 1:
        return False
    if _nearest_pair_radii(cells, stones) >= MAX_NEAREST_RADII:
        return False
    has_gaps = count < rows * cols
    is_mostly_one_row = stones.sum(axis=1).max() > MAX_ROW_SHARE * count
    is_like_icons = is_mostly_one_row or not has_gaps
    return bool(not is_like_icons or _are_of_one_tint(cells, stones, frog))


def _are_of_one_tint(cells: Cells, stones: Array, frog: Frog | None) -> bool:
    """Whether most stones, less the frog, differ only in brightness, as black and white do."""
    is_bare = stones.copy()
    if frog:
        is_bare[frog.cell] = False
    faces = cells.colours.face[is_bare]
    tints = faces - faces.mean(axis=1, keepdims=True)
    is_usual = difference(tints, np.median(tints, axis=0)) < SAME_TINT
    return bool(is_usual.mean() > 0.5)


def _nearest_pair_radii(cells: Cells, stones: Array) -> float:
    """The distance between the two nearest stones, in stone radii."""
    centres = np.argwhere(stones)[:SPACING_SAMPLE] / cells.radii[::-1]
    distances = np.linalg.norm(centres[:, None] - centres, axis=2)
    np.fill_diagonal(distances, np.inf)
    return float(distances.min())


def _unreachable(stones: Array) -> Array:
    """Stones that share no row or column with the largest group, so no route could join them."""
    # Rows are the nodes of a graph. A power of its adjacency matrix says which are connected.
    rows_share_column = stones @ stones.T
    rows_are_joined = np.linalg.matrix_power(rows_share_column, len(stones))
    group_sizes = rows_are_joined @ stones.sum(axis=1)
    is_row_of_largest = rows_are_joined[group_sizes.argmax()]
    return np.asarray(stones & ~is_row_of_largest[:, None])
