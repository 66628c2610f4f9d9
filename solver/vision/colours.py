"""What the colours of the cells say. A colour is red, green and blue, from 0 to 255.

A stone's *face* is the part that is clear of its number and of its rim. *Water* is whatever lies
round the stones, be it paper or wood.
"""

import numpy as np

from .finder import USUAL_RADIUS, Array

FACE_RADII = 0.45, 0.75  # from the centre of a stone
STONE_RADII = 1.1  # all of a stone is nearer to its centre than this
WATER_RADII = 1.3  # and beyond this is water
CORNER_SHARE = 0.85  # of the way to a cell's corner, where water shows even if stones touch
SAME_COLOUR = 24  # the most that one colour differs from cell to cell on a screen
SOLID_PERCENTILE = 20  # so little of a solid stone's face may be like the water
GREEN = 24  # how much greener than the usual stone a frog is at least
MAX_TEMPLATES = 16  # stones that each cell is compared with


class Colours:
    """Each array is by row and column, as `tiles` is: the pixels of the straightened cells."""

    def __init__(self, tiles: Array) -> None:
        height, width = tiles.shape[2:4]
        x, y = np.meshgrid(np.arange(width) + 0.5 - width / 2, np.arange(height) + 0.5 - height / 2)
        radii = np.hypot(x, y) / USUAL_RADIUS
        self.tiles = tiles
        # Masks over one tile.
        self.in_stone = radii < STONE_RADII
        self.in_corners = radii > min(WATER_RADII, CORNER_SHARE * radii.max())
        # The pixels of each part of a cell.
        self.discs = tiles[:, :, self.in_stone].astype(np.float32)
        self.faces = tiles[:, :, (radii > FACE_RADII[0]) & (radii < FACE_RADII[1])]
        self.corners = tiles[:, :, self.in_corners]
        # One colour for each cell.
        self.face = np.median(self.faces, axis=2)
        self.water = np.median(self.corners, axis=2)

        water_of_row = np.median(self.water, axis=1)
        contrast = difference(self.faces, water_of_row[:, None, None])
        self.is_solid = np.percentile(contrast, SOLID_PERCENTILE, axis=2) > 2 * SAME_COLOUR
        self.is_hollow = difference(self.face, self.water) < SAME_COLOUR

    def likeness(self, stones: Array, chance: Array) -> Array:
        """Match each cell against some of `stones`, other than itself.

        The result is 1 for a perfect match, 0 for a cell that is as like water as like any stone,
        and negative for one that is more like water. The cells of least `chance` show what an
        empty cell looks like.
        """
        stride = 1 + stones.sum() // MAX_TEMPLATES
        to_stone = np.full(stones.shape, np.inf)
        for row, col in np.argwhere(stones)[::stride]:
            distance = self._distance_to(self.discs[row, col])
            distance[row, col] = np.inf
            to_stone = np.minimum(to_stone, distance)
        inner = np.s_[1:-1, 1:-1]
        is_empty = chance[inner] == chance[inner].min()
        empty_cell = np.median(self.discs[inner][is_empty], axis=0)
        to_plain_water = self._distance_to(self.water[:, :, None])
        to_water = np.minimum(to_plain_water, self._distance_to(empty_cell))
        return np.asarray(1 - to_stone / (1 + to_water))

    def _distance_to(self, template: Array) -> Array:
        return np.asarray(np.abs(self.discs - template).mean(axis=(2, 3)))


def difference(one: Array, other: Array) -> Array:
    """How far apart two colours are, in the channel where they differ most."""
    return np.asarray(np.abs(one - other).max(axis=-1))


def greenness(colours: Array) -> Array:
    """By how much green exceeds both red and blue, or 0."""
    red_or_blue = colours[..., ::2].max(axis=-1).astype(int)
    return np.asarray(np.maximum(0, colours[..., 1] - red_or_blue))
