"""Where a board ends: a board is the stones that stand on one unbroken ground."""

import numpy as np

from .colours import Colours, difference
from .finder import Array

COLOUR_STEP = 8  # shades of water that are closer than this count as one
MIN_WATER_SHOWING = 0.1  # the share of a cell's corners, round a stone among reeds


def unbroken_ground(stones: Array, water: Array, tolerance: int) -> Array:
    """The cells that are joined to the most stones, by steps to a neighbour with like water.

    Two stones side by side are joined anyway, since they may hide the water between them.
    """
    labels = np.arange(stones.size).reshape(stones.shape)
    above_and_below = np.s_[:-1, :], np.s_[1:, :]
    left_and_right = np.s_[:, :-1], np.s_[:, 1:]
    joins = []
    for one, other in above_and_below, left_and_right:
        is_same_water = difference(water[one], water[other]) < tolerance
        is_joined = is_same_water | (stones[one] & stones[other])
        joins += [(one, other, is_joined), (other, one, is_joined)]
    while True:  # spread the least label over each connected set
        before = labels.copy()
        for one, other, is_joined in joins:
            labels[one][is_joined] = np.minimum(labels[one], labels[other])[is_joined]
        if np.array_equal(labels, before):
            break
    return np.asarray(labels == np.bincount(labels[stones], minlength=1).argmax())


def with_overgrown_cells(ground: Array, suspects: Array, colours: Colours, tolerance: int) -> Array:
    """Add to the ground those `suspects` in which its water still shows, as it does among reeds."""
    shades = np.unique(colours.water[ground] // COLOUR_STEP, axis=0)
    waters = (shades + 0.5) * COLOUR_STEP
    grown = ground.copy()
    for row, col in np.argwhere(suspects & ~ground):
        to_water = difference(colours.corners[row, col][:, None], waters).min(axis=1)
        grown[row, col] = (to_water < tolerance / 2).mean() > MIN_WATER_SHOWING
    return grown
