"""Finds the frog with no help from green, by how one stone differs from the usual one.

That stone may only be marked, so the difference must look like a creature that sits on it:

- A number or a letter keeps to the middle. A frog reaches the rim, or its head rises above it.
- A cross, a ring or another colour of stone is the same when turned upside down. A frog is not.
- Reeds, shadows and pointers cross the water too, and other stones. A frog does not.
"""

from typing import NamedTuple

import numpy as np
from PIL import Image

from ..puzzle import Cell
from .cells import Cells
from .closeups import FROM_MIDDLE, X, Y, close_up
from .finder import CHANCE, Array, dilate
from .marks import LIKELY

MIN_STONES = 3  # of two, neither is the odd one
MAX_MODELS = 7  # stones whose median is the usual stone
MIN_STANDOUT = 4  # times the median stone's oddness; real stones all differ about as much
MAX_RIVAL_SHARE = 0.5  # of its oddness; if another stone has more, reeds may cross both
MIN_CHANGE = 0.15  # of the usual stone's contrast; less is noise
NEIGHBOUR_REACH = 1.1  # stone radii, with its outline
SLACK = 3  # pixels across the window in which a pixel may find its match, as edges never quite meet

# Parts of a close-up, and the share of each that has changed where there is a frog.
STONE = FROM_MIDDLE < 0.95
RIM = (FROM_MIDDLE > 0.75) & (FROM_MIDDLE < 1)
WATER = FROM_MIDDLE > 1.05
UPPER_EDGE = WATER & (FROM_MIDDLE < 1.25) & (Y < 0)
ABOVE = UPPER_EDGE & (np.abs(X) < 0.6)
AROUND = (FROM_MIDDLE > 1.15) & (Y > -0.3)  # clear of the head
MIN_STONE_SHARE, MIN_RIM_SHARE, MIN_ABOVE_SHARE, MAX_AROUND_SHARE = 0.2, 0.22, 0.2, 0.05
MAX_SPILL_SHARE = 0.2  # of the water around; a thing that covers more is not sitting on the stone
MAX_HEAD_WIDTH, MAX_HEAD_OFFSET = 0.6, 0.12  # stone radii, of a head that is seen from behind
MIN_ASYMMETRY = 0.25  # the share of the stone where the change differs from itself upside down


class OddStone(NamedTuple):
    """The stone that is least like the rest."""

    cell: Cell
    changed: Array  # a mask over its close-up: where it differs from the usual stone
    has_rival: bool  # whether another stone is nearly as odd


def find_odd_stone(image: Image.Image, cells: Cells) -> OddStone | None:
    """Return the stone that is least like the rest, or None if none stands out."""
    is_stone = cells.marks[CHANCE] >= LIKELY
    if is_stone.sum() < MIN_STONES:
        return None
    faces = cells.colours.faces[is_stone].astype(np.float32)
    oddness = np.abs(faces - np.median(faces, axis=0)).mean(axis=(1, 2))
    runner_up, greatest = np.sort(oddness)[-2:]
    if greatest < MIN_STANDOUT * (1 + np.median(oddness)):
        return None

    ranked = np.argwhere(is_stone)[np.argsort(oddness)].tolist()
    *others, oddest = [(row, col) for row, col in ranked]
    models = [_grey_close_up(image, cells, cell) for cell in others[:MAX_MODELS]]
    changed = _changed(_grey_close_up(image, cells, oddest), np.median(models, axis=0))
    changed &= _is_clear_of_neighbours(cells.radii)
    return OddStone(oddest, changed, bool(runner_up > MAX_RIVAL_SHARE * greatest))


def is_sat_on(stone: OddStone) -> bool:
    """Whether the stone differs from the rest as it would with a frog on it."""
    changed = stone.changed
    is_covered = changed[STONE].mean() >= MIN_STONE_SHARE
    reaches_rim = changed[RIM].mean() >= MIN_RIM_SHARE
    is_asymmetric = (changed != np.rot90(changed, 2))[STONE].mean() >= MIN_ASYMMETRY
    may_be_reeds = stone.has_rival and not _is_water_clear(stone)
    is_large = reaches_rim or _has_head(stone)
    spills = changed[AROUND].mean() > MAX_SPILL_SHARE
    return bool(is_covered and is_asymmetric and is_large and not (may_be_reeds or spills))


def is_seen_from_behind(stone: OddStone) -> bool:
    """Whether all that rises above the stone is one narrow head, in the middle."""
    if not _has_head(stone):
        return False
    x = X[stone.changed & UPPER_EDGE]
    left, right = np.percentile(x, [5, 95])
    return bool(right - left < MAX_HEAD_WIDTH and abs(left + right) / 2 < MAX_HEAD_OFFSET)


def _has_head(stone: OddStone) -> bool:
    """Whether something plainly rises above the stone, with no reeds about to explain it."""
    rises = stone.changed[ABOVE].mean() >= MIN_ABOVE_SHARE
    return bool(rises and _is_water_clear(stone) and not stone.has_rival)


def _is_water_clear(stone: OddStone) -> bool:
    return bool(stone.changed[AROUND].mean() <= MAX_AROUND_SHARE)


def _is_clear_of_neighbours(radii: Array) -> Array:
    """A mask over a close-up, without the parts that a stone in the next cell would cover."""
    across, down = 1 / radii
    from_next_column = np.hypot(np.abs(X) - across, Y)
    from_next_row = np.hypot(X, np.abs(Y) - down)
    return np.asarray(np.minimum(from_next_column, from_next_row) > NEIGHBOUR_REACH)


def _grey_close_up(image: Image.Image, cells: Cells, cell: Cell) -> Array:
    return np.asarray(close_up(image, cells, cell).convert("L"), np.float32)


def _changed(stone: Array, usual: Array) -> Array:
    """A mask of where one close-up is lighter or darker than anything near there in the other."""
    contrast = 1 + np.ptp(np.percentile(usual, [2, 98]))
    water_shift = np.median((stone - usual)[WATER])  # the game's water darkens downwards
    expected = np.where(WATER, usual + water_shift, usual)
    lightest = dilate(expected, SLACK)
    darkest = -dilate(-expected, SLACK)
    return np.asarray(np.maximum(stone - lightest, darkest - stone) > MIN_CHANGE * contrast)
