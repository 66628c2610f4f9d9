"""Stage 5: the stones, the cells in doubt, and how much to trust it all."""

from typing import NamedTuple

import numpy as np

from .cells import Cells
from .colours import SAME_WATER, difference, greenness
from .finder import CHANCE, Array
from .frog import Frog
from .lattice import widest_gap, within
from .marks import LIKELY

SURE = 0.5  # a cell that is less sure is in doubt, and a board that is less sure is refused
FEWEST, FEWEST_WITH_FROG = 4, 3  # stones; fewer could be any round things
LONELY = 9  # radii; some stones are closer than that, unlike the dots on an empty board
WIDE_GAP = 5  # empty rows or columns, beyond which stones may be another board's
MOTLEY = 25  # the spread of the stones' tints, past which they may be icons


class Board(NamedTuple):
    cells: Cells
    frog: Frog | None
    stones: Array  # a mask over the cells, as `doubts` is; the frog's cell is a stone
    doubts: Array
    confidence: float


def judge(cells: Cells, frog: Frog | None, strays: Array) -> Board:
    """`strays` are the places of marks that the lattice does not hold.

    A cell is sure, from 0 to 1, as far as its chance is from even, and not at all where something
    else is amiss. The board's confidence is the mean of that over the cells that hold anything.
    What is unlike the stones, and ashore or apart, is a button or a reed: it is left out, in doubt.
    """
    chance, places, colours = cells.marks[CHANCE], cells.places, cells.colours
    stones, sureness = chance >= LIKELY, np.abs(2 * chance - 1)
    if frog and colours.is_solid[stones].sum() > 1:  # in a game, a ring is where a stone has sunk
        stones &= ~colours.is_hollow
    is_ashore = difference(colours.water, np.median(colours.water[chance > 0], axis=0)) > SAME_WATER
    is_odd = (colours.likeness < 0) & ~colours.is_solid & (colours.is_hollow[stones].sum() < 3)
    stones ^= (foreign := stones & is_odd & is_ashore | _apart(stones) & (colours.likeness < SURE))
    if frog:
        stones[frog.cell], sureness[frog.cell] = True, 1
    if not _is_like_a_board(cells, stones, frog):
        return Board(cells, frog, stones, stones, 0)
    strays = np.rint(strays[within(np.rint(strays), places[stones], 0)] - places[0, 0])
    sureness[*strays.astype(int).T[::-1]] = sureness[cells.is_cut & (chance > 0)] = 0
    if not frog:
        gap, is_near = widest_gap(places[stones])
        sureness[stones] *= ~_apart(stones)[stones] & (is_near | (gap < WIDE_GAP))
    doubts = (sureness < SURE) & within(places, places[stones], 1) | (foreign & ~stones)
    return Board(cells, frog, stones, doubts, float(sureness[stones | doubts].mean()))


def _is_like_a_board(cells: Cells, stones: Array, frog: Frog | None) -> bool:
    """As against a row of buttons, an empty board, or a screen of apps."""
    if stones.sum() < (FEWEST_WITH_FROG if (is_game := frog and frog.facing) else FEWEST):
        return False
    faces = np.array(sorted(cells.colours.face[stones], key=greenness)[: -1 if frog else None])
    is_plain = (faces - faces.mean(axis=1, keepdims=True)).std(axis=0).max() < MOTLEY
    rows, cols = stones.any(axis=1).sum(), stones.any(axis=0).sum()
    places = np.argwhere(stones)[:200] / cells.radii[::-1]
    nearest = np.sort(np.linalg.norm(places[:, None] - places, axis=2))[:, 1].min()
    is_shapely = min(rows, cols) > 1 and nearest < LONELY
    return bool(is_plain if is_game else is_shapely and (is_plain or stones.sum() < rows * cols))


def _apart(stones: Array) -> Array:
    """Stones that share no row or column with the largest group, so no route could join them."""
    joined = np.linalg.matrix_power(stones @ stones.T, len(stones))  # each row, to which others
    return np.asarray(stones & ~joined[(joined @ stones.sum(axis=1)).argmax(), :, None])
