"""Finds where two boards meet, when no outline parts them and one lattice roughly fits both.

The stones of each board are in step with each other, but not with the other board's. So along
the *seam*, every step from a stone to the next is too long, or too short, by the same amount.

    o o o o
    o   o o     each of the three steps down from this row
                is 1.7 cells, and every other step is a whole number
    o   o o
    o o o
"""

import numpy as np

from .finder import Array

STEP_CELLS = 1, 2, 3  # over a longer step, a lattice's own error adds up
MIN_STEPS = 2  # across a seam; one is a stone that is out of line
MIN_SLIP_CELLS = 0.07  # by which a step across a seam is too long or too short
MIN_SLIP_TO_USUAL = 4  # times the median step's slip, which is large if stones are laid by hand
MIN_STONES_BESIDE = 6  # on each side of a seam; fewer may be out of line by chance


def beyond_seams(places: Array) -> Array:
    """Which stones a seam parts from the largest piece. `places` are not rounded."""
    columns_and_rows = _seams_before(places[:, ::-1]), _seams_before(places)
    _, pieces = np.unique(np.column_stack(columns_and_rows), axis=0, return_inverse=True)
    return np.asarray(pieces != np.bincount(pieces).argmax())


def _seams_before(places: Array) -> Array:
    """For each stone, the number of level seams above it."""
    cols, rows = np.rint(places).T
    down_each_column = np.lexsort((rows, cols))
    upper, lower = down_each_column[:-1], down_each_column[1:]
    is_step = (cols[upper] == cols[lower]) & np.isin(rows[lower] - rows[upper], STEP_CELLS)
    upper, lower = upper[is_step], lower[is_step]
    counts = np.zeros(len(places), int)
    if len(upper) == 0:
        return counts
    lengths = places[lower, 1] - places[upper, 1]
    whole_lengths = rows[lower] - rows[upper]
    pitch = np.median(lengths / whole_lengths)  # not 1, if the lattice was stretched to fit both
    slips = lengths - pitch * whole_lengths
    min_slip = max(MIN_SLIP_CELLS, MIN_SLIP_TO_USUAL * np.median(np.abs(slips)))
    for row in np.unique(rows):
        is_below = rows > row
        crossing = slips[~is_below[upper] & is_below[lower]]
        if len(crossing) < MIN_STEPS or min(is_below.sum(), (~is_below).sum()) < MIN_STONES_BESIDE:
            continue
        if (crossing > min_slip).all() or (crossing < -min_slip).all():
            counts[is_below] += 1
    return counts
