"""What the colours of the cells say. A colour is red, green and blue, from 0 to 255."""

from typing import Any

import numpy as np

from .finder import USUAL_RADIUS, Array
from .marks import LIKELY

FACE = 0.45, 0.75  # radii: the part of a stone that is clear of its number and of its rim
RIM, BESIDE = 1.1, 1.3  # radii: within one is all of a stone, and beyond the other is water
SAME_WATER = 24  # from one cell to the next on a screen; a photo's shadows may treble it
GREEN = 24  # how much greener than the usual stone a frog is at least
MODELS = 16  # stones that each cell is compared with
TWIN = 0.25, 0.75  # the likeness at which that starts to count, and at which it settles the matter
PEEPING, PERHAPS = 0.2, 0.3  # so much of a face in the stones' colour, and the chance that it gives
WET = 0.1  # the least share of water that shows round a stone


class Colours:
    """Each array is by row and column, as `tiles` is: the pixels of the straightened cells."""

    def __init__(self, tiles: Array) -> None:
        far = np.hypot(*np.meshgrid(*(np.arange(n) + 0.5 - n / 2 for n in tiles.shape[3:1:-1])))
        self.discs = tiles[:, :, (far := far / USUAL_RADIUS) < RIM].astype(np.float32)
        self.faces = tiles[:, :, (far > FACE[0]) & (far < FACE[1])]
        self.corners = tiles[:, :, far > min(BESIDE, 0.85 * far.max())]
        self.face, self.water = np.median(self.faces, axis=2), np.median(self.corners, axis=2)
        contrast = difference(self.faces, np.median(self.water, axis=1)[:, None, None])  # by row
        self.is_solid = np.percentile(contrast, 20, axis=2) > 2 * SAME_WATER
        self.is_hollow = difference(self.face, self.water) < SAME_WATER

    def second_opinion(self, chance: Array, tolerance: int) -> Array:
        """Raises the chances of cells that look like the stones, and drops those on dry land."""
        stones = chance >= min(LIKELY, chance.max())
        pond = _pond(stones, self.water, tolerance)
        self.likeness = likeness = self._likeness(stones & pond, chance)
        paint = np.median(self.face[stones], axis=0)
        peeps = (difference(self.faces, paint) < SAME_WATER).mean(axis=2) > PEEPING
        peeps &= difference(self.water, paint) > 2 * tolerance
        raised = np.clip(chance + np.interp(likeness, TWIN, (0, 1)), PERHAPS * peeps, 1)
        waters = np.unique(self.water[pond] // 8 * 8 + 4, axis=0)
        is_familiar = (likeness > TWIN[0]) | (greenness(self.face) > GREEN)
        for cell in map(tuple, np.argwhere(~pond & is_familiar & (chance > 0))):  # among reeds?
            is_wet = difference(self.corners[cell][:, None], waters).min(axis=1) < tolerance / 2
            pond[cell] = is_wet.mean() > WET
        return np.asarray(raised * pond)

    def _likeness(self, stones: Array, chance: Array) -> Array:
        """1 where a cell is the image of another that has a stone; 0 where it is as like water."""

        def apart(model: Array) -> Array:
            return np.asarray(np.abs(self.discs - model).mean(axis=(2, 3)))

        nearest, inner = np.full(stones.shape, np.inf), np.s_[1:-1, 1:-1]
        for row, col in np.argwhere(stones)[:: 1 + stones.sum() // MODELS]:
            (distance := apart(self.discs[row, col]))[row, col] = np.inf
            nearest = np.minimum(nearest, distance)
        empty = np.median(self.discs[inner][chance[inner] == chance[inner].min()], axis=0)
        return np.asarray(
            1 - nearest / (1 + np.minimum(apart(self.water[:, :, None]), apart(empty)))
        )


def _pond(stones: Array, water: Array, tolerance: int) -> Array:
    """The cells that the same water joins to the most stones. Round buttons lie outside it."""
    labels = np.arange(stones.size).reshape(stones.shape)
    pairs: Any = (np.s_[:-1], np.s_[1:]), (np.s_[:, :-1], np.s_[:, 1:])
    joins = [
        (difference(water[a], water[b]) < tolerance) | (stones[a] & stones[b]) for a, b in pairs
    ]
    before = None
    while before != (before := labels.sum()):
        for (a, b), joined in zip(pairs, joins, strict=True):
            for one, other in (a, b), (b, a):
                labels[one][joined] = np.minimum(labels[one], labels[other])[joined]
    return np.asarray(labels == np.bincount(labels[stones], minlength=1).argmax())


def difference(one: Array, other: Array) -> Array:
    """How far apart two colours are, in the channel where they differ most."""
    return np.asarray(np.abs(one - other).max(axis=-1))


def greenness(colours: Array) -> Array:
    return np.asarray(np.maximum(0, colours[..., 1] - colours[..., ::2].max(axis=-1).astype(int)))
