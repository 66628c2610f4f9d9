"""A picture as arrays of colours, at several sizes.

A *point* is (x, y) in the full picture, whose top left corner is (0, 0). A *colour* is red, green
and blue from 0 to 255. Both lie along the last axis of an array, so functions take any number.
"""

from math import log2
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Array = NDArray[Any]

SMALLEST_SIDE = 24
CLEAR_RADIUS = 11  # pixels; enough to see a stone's shape, and few enough to average out noise


class Pyramid:
    """The picture, then at half the size, a quarter, and so on."""

    def __init__(self, image: Image.Image) -> None:
        self.size = np.array(image.size)
        self.levels = [np.asarray(image)]
        while min(image.size) >= 2 * SMALLEST_SIDE:
            image = image.reduce(2)
            self.levels.append(np.asarray(image))

    def level_for(self, radius: float) -> int:
        """The smallest level at which something of this radius is still clear."""
        return min(max(0, int(log2(radius / CLEAR_RADIUS))), len(self.levels) - 1)

    def holds(self, points: Array) -> Array:
        return np.asarray(((points >= 0) & (points < self.size)).all(axis=-1))

    def colours(self, points: Array, level: int) -> Array:
        """The colour at each point, blended from four pixels. The edges go on for ever."""
        pixels = self.levels[level]
        height, width, _ = pixels.shape
        x = np.clip(points[..., 0] / 2**level - 0.5, 0, width - 1.01).astype(np.float32)
        y = np.clip(points[..., 1] / 2**level - 0.5, 0, height - 1.01).astype(np.float32)
        across, down = (x % 1)[..., None], (y % 1)[..., None]
        corner, flat = y.astype(np.intp) * width + x.astype(np.intp), pixels.reshape(-1, 3)

        def blended(left: Array) -> Array:
            return np.asarray(flat.take(left, 0) * (1 - across) + flat.take(left + 1, 0) * across)

        return np.asarray(blended(corner) * (1 - down) + blended(corner + width) * down)


def difference(one: Array, other: Array) -> Array:
    """How far apart two colours are, in the channel where they differ most."""
    gap = np.abs(one - other)
    return np.asarray(np.maximum(np.maximum(gap[..., 0], gap[..., 1]), gap[..., 2]))


def greenness(colours: Array) -> Array:
    return np.asarray(np.maximum(0, colours[..., 1] - np.maximum(colours[..., 0], colours[..., 2])))


def spokes(*degrees: float) -> Array:
    """Steps of length 1 at these angles, and at the same angles in the other three quarters."""
    angles = np.radians([angle + quarter for quarter in (0, 90, 180, 270) for angle in degrees])
    return np.stack([np.cos(angles), np.sin(angles)], axis=-1)
