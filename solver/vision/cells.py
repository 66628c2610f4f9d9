"""Stage 3: what is in each cell of a lattice.

The board is straightened and looked at again, at the size that the finder knows best. That shows
stones that the first look missed.
"""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from .colours import SAME_WATER, Colours
from .finder import CENTRE, CHANCE, RADII, USUAL_RADIUS, Array, are_alike, find_marks, sizes
from .lattice import Lattice
from .marks import SAME_SIZE

MARGIN = 2  # cells round the marks, where a stone may have been missed
FAINT = 0.1  # the least chance that is worth keeping
SLANTED, FLAT = 0.025, 0.13  # a screen has less slant, in radians, and more of it in flat colour


@dataclass(frozen=True)
class Cells:
    """Each array is by row and column."""

    lattice: Lattice
    places: Array
    radii: Array  # of a stone, across and down, in cells
    marks: Array  # the likeliest in the cell, or zeros
    colours: Colours
    is_cut: Array  # whether the picture's edge would cut a stone there
    is_photo: bool


def sort_cells(image: Image.Image, lattice: Lattice, marks: Array) -> Cells:
    """`marks` are those that the lattice holds."""
    held = np.rint(lattice.places(marks[CENTRE]))
    first, count = held.min(axis=0) - MARGIN, np.ptp(held, axis=0).astype(int) + 1 + 2 * MARGIN
    radii = np.median(marks[RADII] / np.abs(lattice.steps(held)).max(axis=-2), axis=0)
    places, cell = first + np.indices(count).T, np.rint(USUAL_RADIUS / radii).astype(int)
    straight = lattice.straighten(image, first, count, cell)

    again = find_marks(straight, FAINT)
    again = again[np.argsort(again[CHANCE])]
    seen = again[CENTRE] / cell - 0.5 + first
    fits = are_alike(sizes(again), USUAL_RADIUS, SAME_SIZE) & lattice.holds(lattice.points(seen))
    best = np.zeros((*count[::-1], marks.shape[1]))
    cols, rows = (np.rint(seen[fits]) - first).astype(int).clip(0, count - 1).T
    best[rows, cols] = again[fits]
    chance, (cols, rows) = best[CHANCE], (held - first).astype(int).T
    chance[rows, cols] = np.maximum(chance[rows, cols], (chance[rows, cols] + marks[CHANCE]) / 2)

    sample = np.asarray(image.resize((32, 32), Image.Resampling.NEAREST))
    is_grainy = (sample[:, 1:] == sample[:, :-1]).all(axis=2).mean() < FLAT
    is_photo = bool(is_grainy or lattice.slant(held) > SLANTED or image.info.get("from_camera"))
    tiles = np.asarray(straight).reshape(count[1], cell[1], count[0], cell[0], 3).swapaxes(1, 2)
    colours = Colours(tiles)
    chance[:] = colours.second_opinion(chance, SAME_WATER * (3 if is_photo else 1))
    rims = lattice.points(places[:, :, None] + 0.8 * radii * [(1, 0), (0, 1), (-1, 0), (0, -1)])
    is_cut = np.asarray(((rims < 0) | (rims > image.size)).any(axis=(2, 3)))
    return Cells(lattice, places, radii, best, colours, is_cut, is_photo)
