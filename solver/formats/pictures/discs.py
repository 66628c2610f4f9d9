"""Finds the round things in a picture, whatever their colour.

All the way round a disc or a ring, the colour changes along the line to its centre. So each edge
in the picture votes for the places where a centre could be, and the places that get a vote from
nearly every side are then looked at closely.

Only the slanting parts of a rim count. Its top, bottom and sides are where grid lines meet it and
other stones touch it, and where a square has edges too.
"""

from collections.abc import Iterator
from dataclasses import dataclass, fields

import numpy as np

from .pixels import Array, Pyramid, difference, spokes

FAINTEST_EDGE = 12  # a change in colour
SIDES = spokes(22.5, 45, 67.5)  # that vote
LEAST_VOTES = 10
RADII = 4.2, 5.3, 6.6, 8.0  # pixels; a vote allows one either way, and the next level takes over
SQUASHES = 1.0, 0.78  # height over width, since stones may be seen from the side
MOST_PER_LEVEL = 6000  # more than the largest board has, and a bound on the work

RAYS = spokes(24, 34.5, 45, 55.5, 66)
DIAGONALS = np.isclose(*np.abs(RAYS.T))  # the rays that tell a circle from a square
ALONG_RAY = np.linspace(0.55, 1.45, 13)  # in radii
CORNERS = np.concatenate([spokes(35, 45, 55) * far for far in (1.2, 1.3)])  # beside a stone
STEP = 0.07  # in radii
SLANT = 0.4  # the most change along the rim, as a share of that across it
ROUND = 0.75  # the least share of rays that meet the rim
SQUARISH = 0.2  # the least that is worth a second look
IN_A_SQUARE = 0.78  # the usual size of a stone, against a square of the grid around it


@dataclass(frozen=True)
class Discs:
    """Round things, with an entry for each in every array."""

    centres: Array
    radii: Array  # across and down
    roundness: Array  # the share of rays that meet the rim
    contrast: Array  # of the rim
    colour: Array
    around: Array  # the colour beside it

    def __len__(self) -> int:
        return len(self.centres)

    def __getitem__(self, chosen: Array) -> "Discs":
        return Discs(*(getattr(self, field.name)[chosen] for field in fields(self)))

    @property
    def sizes(self) -> Array:
        return np.asarray(self.radii.mean(axis=1))


def joined(*sets: Discs) -> Discs:
    parts = ([getattr(discs, field.name) for discs in sets] for field in fields(Discs))
    return Discs(*map(np.concatenate, parts))


def find_discs(picture: Pyramid, finest: int) -> Discs:
    """Those that show at the `finest` level, or at a smaller one."""
    found = []
    for level in range(finest, len(picture.levels)):
        centres, radii = _likely_discs(picture.levels[level])
        centres, radii, finer = centres * 2**level, radii * 2**level, max(0, level - 1)
        plain = _is_plain(picture, centres, radii, finer)
        centres, radii = centres[plain], radii[plain]
        # A second, smaller look, since a square of the grid may have outvoted the stone in it.
        for _ in range(2 if level else 1):
            discs = examine(picture, *fit_rims(picture, centres, radii, finer), finer)
            found.append(discs[discs.roundness >= ROUND])
            again = (discs.roundness < ROUND) & (discs.roundness >= SQUARISH)
            centres, radii = centres[again], radii[again] * IN_A_SQUARE
    return _outermost(joined(*found))


def _likely_discs(pixels: Array) -> tuple[Array, Array]:
    """The centre and the radii of each, roughly."""
    shapes = np.array([(radius, radius * squash) for radius in RADII for squash in SQUASHES])
    shapes[1::2] *= 1.12  # the same area
    height, width, _ = pixels.shape
    margin = int(shapes.max()) + 1
    edges = [np.pad(_spread(mask), margin) for mask in _edges_by_slant(pixels)]
    best = np.zeros((height, width), np.uint8)  # votes, with the number of the shape below them
    for number, shape in enumerate(shapes):
        votes = np.zeros_like(best)
        for side, normal in enumerate(SIDES):
            x, y = margin + np.rint(shape**2 * normal / np.hypot(*shape * normal)).astype(int)
            votes += edges[side % len(edges)][y : y + height, x : x + width]
        np.maximum(best, votes * 8 + number, out=best)
    ys, xs = np.nonzero((best >= 8 * LEAST_VOTES) & (best == _spread(_spread(best))))
    _, apart = np.unique(ys // 3 * width + xs // 3, return_index=True)
    apart = apart[np.argsort(best[ys[apart], xs[apart]])[::-1][:MOST_PER_LEVEL]]
    ys, xs = ys[apart], xs[apart]
    return np.stack([xs, ys], axis=-1) + 0.5, shapes[best[ys, xs] % 8]


def _edges_by_slant(pixels: Array) -> Iterator[Array]:
    """For each pair of opposite sides, 1 where the colour changes in that direction.

    Light to dark and dark to light are the same edge, so angles are doubled.
    """
    cos, sin = np.zeros((2, *pixels.shape[:2]), np.float32)
    for channel in range(3):
        shade = np.pad(pixels[..., channel], 1, "edge").astype(np.int16)
        across, down = shade[:, 2:] - shade[:, :-2], shade[2:] - shade[:-2]
        dx = (across[:-2] + 2 * across[1:-1] + across[2:]).astype(np.float32)
        dy = (down[:, :-2] + 2 * down[:, 1:-1] + down[:, 2:]).astype(np.float32)
        cos += (dx - dy) * (dx + dy)
        sin += 2 * dx * dy
    least = np.sqrt(cos * cos + sin * sin)
    least[least < 3 * (4 * FAINTEST_EDGE) ** 2] = np.inf
    least *= 0.8  # within 18 degrees
    for x, y in SIDES[: len(SIDES) // 2].tolist():
        yield (cos * (x * x - y * y) + sin * (2 * x * y) > least).view(np.uint8)


def _spread(values: Array) -> Array:
    """The largest of each value and its eight neighbours."""
    wide = np.pad(values, 1)
    wide = np.maximum(np.maximum(wide[:-2], wide[2:]), wide[1:-1])
    return np.asarray(np.maximum(np.maximum(wide[:, :-2], wide[:, 2:]), wide[:, 1:-1]))


def _is_plain(picture: Pyramid, centres: Array, radii: Array, level: int) -> Array:
    """Whether each varies little inside. That cheaply rules out print and texture."""
    inside, beside = (
        picture.colours(centres[:, None] + radii[:, None] * offsets, level)
        for offsets in (0.55 * RAYS[::2], 1.25 * RAYS[DIAGONALS])
    )
    usual = np.median(inside, axis=1, keepdims=True)
    gloss = difference(beside, usual).min(axis=1) / 2  # which a bold stone may have
    return np.asarray(np.median(difference(inside, usual), axis=1) < np.maximum(25, gloss))


def fit_rims(picture: Pyramid, centres: Array, radii: Array, level: int) -> tuple[Array, Array]:
    """Follows rays out from each rough centre, and fits an ellipse to the edges that they meet."""
    rays = radii[:, None] * RAYS
    seen = picture.colours(centres[:, None, None] + rays[:, :, None] * ALONG_RAY[:, None], level)
    changes = difference(seen[:, :, 1:], seen[:, :, :-1]) ** 2 + 1
    reaches, (cos, sin) = (ALONG_RAY[1:] + ALONG_RAY[:-1]) / 2, RAYS.T
    terms = np.stack([np.ones_like(cos), cos, sin, cos**2 - sin**2], axis=-1)
    fitted = np.ones(changes.shape[:2])
    for slack in 0.4, 0.2, 0.12:  # each round prefers edges nearer to the ellipse so far
        weights = changes * np.exp(-0.5 * ((reaches - fitted[..., None]) / slack) ** 2)
        ellipse = (weights @ reaches / weights.sum(axis=2)) @ np.linalg.pinv(terms).T
        fitted = ellipse @ terms.T
    return centres + radii * ellipse[:, 1:3], radii * (ellipse[:, :1] + ellipse[:, 3:] * (1, -1))


def examine(picture: Pyramid, centres: Array, radii: Array, level: int) -> Discs:
    """Looks for a rim along each ellipse: a change in colour across it, and little along it."""
    rays, aside = radii[:, None] * RAYS, radii[:, None] * RAYS[:, ::-1] * (-1, 1)
    band = centres[:, None, None] + rays[:, :, None] * (1 + STEP * np.arange(-2, 3))[:, None]
    left, right = (picture.colours(band + aside[:, :, None] * way, level) for way in (STEP, -STEP))
    both = left + right
    across = difference(both[:, :, 2:], both[:, :, :-2]).max(axis=2) / 2
    left, right = (side[:, :, 2:] + side[:, :, 1:-1] + side[:, :, :-2] for side in (left, right))
    along = difference(left, right).max(axis=2) / 3
    contrast = np.median(across, axis=1)
    strong = across >= np.maximum(FAINTEST_EDGE, contrast / 4)[:, None]
    on_rim = strong & (along <= SLANT * across)
    roundness = np.minimum(on_rim.mean(axis=1), 1.5 * on_rim[:, DIAGONALS].mean(axis=1))
    colour, around = (
        np.median(picture.colours(centres[:, None] + radii[:, None] * offsets, level), axis=1)
        for offsets in (0.65 * RAYS, CORNERS)
    )
    return Discs(centres, radii, roundness, contrast, colour, around)


def _outermost(discs: Discs) -> Discs:
    """Drops second finds of one disc, and what lies inside another: a glint, or the digit 0.

    Two stones side by side can pass for one long disc. That is dropped, and its halves are kept.
    """
    sizes, open_ = discs.sizes, np.ones(len(discs), bool)
    (x, y), kept = discs.centres.T, []
    for index in np.argsort(-sizes * discs.roundness**2):
        if open_[index]:
            apart, scale = np.hypot(x - x[index], y - y[index]) / sizes[index], sizes / sizes[index]
            halves = (apart > 0.3) & (apart < 0.9) & (scale > 0.42) & (scale < 0.75)
            halves &= discs.roundness >= discs.roundness[index]
            if halves.sum() < 2 or np.ptp(discs.centres[halves], axis=0).max() < sizes[index] * 0.8:
                open_ &= ~((apart < 0.8) & (scale > 0.25))  # a round frame may hold a board
                kept.append(index)
    return discs[np.array(kept, int)]
