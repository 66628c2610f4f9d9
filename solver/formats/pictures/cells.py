"""Looks at every cell of a lattice, well past the discs that suggested it, and says what it holds.

The discs found so far are the stones that are plain to see. They show what a stone and the water
look like, so that a stone behind reeds, or one cut by the picture's edge, can be told as well.
"""

from functools import cached_property

import numpy as np

from .discs import CORNERS, FAINTEST_EDGE, RAYS, Discs, examine, fit_rims
from .lattice import Lattice
from .pixels import Array, Pyramid, difference, greenness, spokes

REACH = 7  # cells beyond the discs, which covers the game's whole pond
INSIDE = np.concatenate([spokes(25, 65) * 0.3, spokes(20, 45, 70) * 0.55, RAYS * 0.75])
OUTSIDE = np.concatenate([spokes(10, 24, 66, 80) * 1.3, CORNERS])  # in radii, like INSIDE
QUARTERS = np.concatenate([spokes(32, 58) * far for far in (0.3, 0.4)])  # in cells
SAME_COLOUR = 30
SOLID = 40  # the least by which a filled stone differs from the water


class Cells:
    """Measurements of each cell, as arrays by row and column. Most are shares from 0 to 1."""

    def __init__(self, picture: Pyramid, lattice: Lattice, discs: Discs, strays: Discs) -> None:
        """`strays` are discs that are off the lattice, or belong to another board."""
        self.picture, self.lattice, self.discs = picture, lattice, discs
        places = np.rint(lattice.places(discs.centres)).astype(int)
        low, high = places.min(axis=0) - REACH, places.max(axis=0) + REACH
        self.places = np.stack(np.meshgrid(*map(np.arange, low, high + 1)), axis=-1)
        self.at_discs = tuple((places - low).T[::-1])  # indexes any of the arrays
        self.found, self.strayed = self.under(discs), self.under(strays)
        self.level = picture.level_for(float(np.median(discs.sizes)))
        self.radius = np.median(discs.radii / self._pitch(places), axis=0)  # in cells
        self.inside = self._sample(INSIDE * self.radius)
        self.outside = self._sample(OUTSIDE * self.radius)
        self.quarters = self._sample(QUARTERS)
        self.around_rim = self._sample(spokes(*range(0, 90, 10)) * 0.85 * self.radius)

    def cells_of(self, discs: Discs) -> tuple[Array, Array]:
        """Which of the discs lie over these cells, and the row and column of each that does."""
        at = np.rint(self.lattice.places(discs.centres) - self.places[0, 0]).astype(int)[:, ::-1]
        over = ((at >= 0) & (at < self.places.shape[:2])).all(axis=1)
        return over, at[over]

    def under(self, discs: Discs) -> Array:
        mask = np.zeros(self.places.shape[:2], bool)
        mask[tuple(self.cells_of(discs)[1].T)] = True
        return mask

    def points(self, offsets: Array) -> Array:
        """The points at these offsets, in cells, from the middle of every cell."""
        return self.lattice.points(self.places[:, :, None] + offsets)

    def _sample(self, offsets: Array) -> Array:
        return self.picture.colours(self.points(offsets), self.level)

    def _pitch(self, places: Array) -> Array:
        here = self.lattice.points(places)
        steps = [self.lattice.points(places + step) - here for step in np.eye(2)]
        return np.asarray(np.linalg.norm(np.stack(steps, axis=-2), axis=-1))

    @cached_property
    def in_view(self) -> Array:
        """How much of a stone here would be in the picture."""
        return np.asarray(self.picture.holds(self.points(RAYS * self.radius * 0.9)).mean(axis=2))

    @cached_property
    def askew(self) -> Array:
        """Whether a disc is unlike the others in size or placing, as a letter nearby would be."""
        places = self.lattice.places(self.discs.centres)
        misses = np.abs(places - np.rint(places)).max(axis=1)
        sizes = (self.discs.radii / self._pitch(places) / self.radius).mean(axis=1)
        odd = (misses > max(0.08, 4 * np.median(misses))) | (np.abs(sizes - 1) > 0.2)
        return self.under(self.discs[odd]) & (self.fill < 0.4)

    @cached_property
    def colour(self) -> Array:
        return np.asarray(np.median(self.inside[:, :, 8:], axis=2))  # clear of a number on it

    @cached_property
    def water(self) -> Array:
        """The water's colour in each cell, followed outwards from the discs as it shades."""
        seen = np.median(self.quarters, axis=2)
        water = np.full_like(seen, np.nan)
        shore = grown(self.found) & ~self.found & (self.in_view > 0.5)
        beside_discs = np.full_like(seen, np.nan)
        beside_discs[self.at_discs] = self.discs.around
        if shore.any():  # it is like most of the shore, or like what lies around the next stone
            likely = np.median(seen[shore], axis=0), *_neighbours(beside_discs, np.nan)
            shore &= np.any([difference(seen, one) < SAME_COLOUR for one in likely], axis=0)
            water[shore] = seen[shore]
        for beside in _neighbours(water, np.nan):
            agrees = difference(beside_discs, beside) < SAME_COLOUR
            water[agrees] = beside[agrees]
        if not shore.any():  # the picture is all stones
            water = beside_discs
        while np.isnan(water).any():
            for beside in _neighbours(water, np.nan):
                alike = difference(seen, beside)[..., None] < SAME_COLOUR
                water = np.where(np.isnan(water), np.where(alike, seen, beside), water)
        return water

    @cached_property
    def wet(self) -> Array:
        """How much water there is around a stone here."""
        return np.asarray((difference(self.outside, self.water[:, :, None]) < SAME_COLOUR).mean(2))

    @cached_property
    def pond(self) -> Array:
        """Whether a cell is among the discs, or joined to them by water."""
        pond, open_ = box_around(self.found), (self.wet >= 0.15) & (self.in_view > 0)
        for _ in range(REACH):
            pond = pond | (grown(pond) & open_)
        pond = grown(pond) & (self.in_view > 0)
        if (beyond := self.strayed & ~box_around(self.found)).sum() >= 3:  # another board
            pond &= box_around(self.found) | ~box_around(beyond, 1)
        return np.asarray(pond)

    @cached_property
    def hollow(self) -> Array:
        """Whether the middle of a cell is the colour of water, as that of a ring is."""
        gaps = difference(self.colour, self.water)
        plain = np.sort(gaps[self.found])[-3:][0]  # the boldest disc, but for a frog and a fluke
        return np.asarray(gaps < (0.4 * plain if plain >= SOLID else 1.5 * SOLID))

    @cached_property
    def roundness(self) -> Array:
        """How much of a rim there is, as sharp as those of the discs."""
        across_rim = np.concatenate([self.around_rim, self.inside, self.outside], axis=2)
        marked = self.pond & ~self.found & (np.ptp(across_rim, axis=2).max(axis=2) > FAINTEST_EDGE)
        places = self.places[marked]
        centres, radii = self.lattice.points(places), self.radius * self._pitch(places)
        fitted, sizes = fit_rims(self.picture, centres, radii, self.level)
        near = (np.abs(fitted - centres) + 2 * np.abs(sizes - radii) < 0.3 * radii).all(axis=1)
        centres[near], radii[near] = fitted[near], sizes[near]
        rims = examine(self.picture, centres, radii, self.level)
        roundness = np.zeros(self.found.shape)
        roundness[marked] = rims.roundness * (rims.contrast > np.median(self.discs.contrast) / 5)
        roundness[self.found] = 1
        return roundness

    @cached_property
    def stone(self) -> Array:
        """The colour of the nearest disc that is filled in the usual way, or NaN if none is."""
        solid = self.found & ~self.hollow
        if solid.sum() < self.found.sum() / 2:  # the discs may be the rings of sunk stones
            solid = (self.roundness >= 0.8) & ~self.hollow & (self.wet > 0.6)
            solid &= greenness(self.colour) < SOLID
        stone = np.full_like(self.colour, np.nan)
        if solid.any():
            usual = np.median(self.colour[solid], axis=0)
            solid &= difference(self.colour, usual) < 2 * SAME_COLOUR
            stone[solid] = self.colour[solid]
            while solid.any() and np.isnan(stone).any():
                for beside in _neighbours(stone, np.nan):
                    stone = np.where(np.isnan(stone), beside, stone)
        return stone

    def is_stone_coloured(self, colours: Array) -> Array:
        slack = np.minimum(0.35 * difference(self.stone, self.water), 50)
        return np.asarray(difference(colours, self.stone[:, :, None]) < slack[..., None])

    @cached_property
    def fill(self) -> Array:
        """How much more of the stones' colour there is inside than at the corners."""
        corners = self.outside[:, :, -len(CORNERS) :]
        inside, spilt = (self.is_stone_coloured(part).mean(2) for part in (self.inside, corners))
        return np.asarray(inside - spilt)

    @cached_property
    def clutter(self) -> Array:
        """How much of a cell is not water, where no grid line runs."""
        strange = difference(self.quarters, self.water[:, :, None]) > 1.5 * SAME_COLOUR
        return np.asarray(strange.mean(axis=2))


def _neighbours(values: Array, beyond: float) -> list[Array]:
    """The values of the cells above, below, to the left and to the right of each."""
    wide = np.pad(values, [(1, 1), (1, 1)] + [(0, 0)] * (values.ndim - 2), constant_values=beyond)
    return [wide[:-2, 1:-1], wide[2:, 1:-1], wide[1:-1, :-2], wide[1:-1, 2:]]


def grown(mask: Array) -> Array:
    return np.asarray(mask | np.any(_neighbours(mask, False), axis=0))


def box_around(mask: Array, margin: int = 0) -> Array:
    rows, cols = np.nonzero(mask)
    box = np.zeros_like(mask)
    top, left = max(0, rows.min() - margin), max(0, cols.min() - margin)
    box[top : rows.max() + margin + 1, left : cols.max() + margin + 1] = True
    return box
