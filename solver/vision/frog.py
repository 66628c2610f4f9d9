"""Stage 4: the frog and the way that it faces.

Lengths are in stone radii.
"""

from itertools import compress
from typing import NamedTuple

import numpy as np
from PIL import Image

from ..puzzle import Cell, Direction
from .cells import FAINT, Cells
from .colours import GREEN, greenness
from .finder import CHANCE, FACINGS, FROG, Array, survey
from .marks import LIKELY

VIVID = 110  # a greenness that no reed has, so that a frog among them is not missed
PLAIN = 0.6  # the chance at which a facing is taken; it is better left open than wrong
SKIN = 0.62  # of its greenest part, which leaves out reeds and water
SHAPELY = 0.15  # of its area, by which it differs from a plain oval that has no head
HIGHEST = 0.15  # of its height
CENTRED, ASIDE, NARROW, BROAD = 0.08, 0.13, 0.36, 0.42  # of its width; in between is unsure
SIDE, MIDDLE = 48, np.s_[5:7, 5:7]  # pixels of a close-up, and the finder's marks for its middle
CLOSE, WIDER = 1.5, 2.3  # how far a close-up reaches; the finder needs some room round a frog
X, Y = np.meshgrid(*[np.linspace(-CLOSE, CLOSE, SIDE)] * 2)


class Frog(NamedTuple):
    cell: Cell
    facing: Direction | None


def find_frog(image: Image.Image, cells: Cells) -> Frog | None:
    """One that is seen from above, as ours is, is known to the finder. Any other is just green."""
    from_above, green = cells.marks[FROG] * cells.marks[CHANCE], greenness(cells.colours.face)
    green *= (marked := (cells.marks[CHANCE] >= FAINT) | (green > VIVID)) & ~cells.colours.is_hollow
    green -= np.median(green[marked]) if marked.any() else 0
    second, best = np.sort(green, axis=None)[-2:]
    if not (is_known := from_above.max() >= LIKELY) and (best < GREEN or second > best / 2):
        return None  # one of several green things is no frog
    cell = divmod(int((from_above if is_known else green).argmax()), marked.shape[1])
    look = survey(_close_up(image, cells, cell, WIDER))[MIDDLE].mean(axis=(0, 1))
    if look[FROG] < LIKELY:
        return Frog(cell, _way_of_head(greenness(np.asarray(_close_up(image, cells, cell, CLOSE)))))
    ways = [*compress(Direction, look[FACINGS] >= PLAIN)]
    return Frog(cell, ways[0] if len(ways) == 1 else None)


def _close_up(image: Image.Image, cells: Cells, cell: Cell, reach: float) -> Image.Image:
    span = 2 * reach * cells.radii
    return cells.lattice.straighten(image, cells.places[cell] + 0.5 - span / 2, span, SIDE / span)


def _way_of_head(green: Array) -> Direction | None:
    """A sitting frog, seen from a little above, is told by its highest part.

    From the side, that is its head, off to one side. From behind it is its head too, which is
    narrow. From the front it is its haunches, which are broad.
    """
    far = np.hypot(X, Y)
    body = (green > SKIN * np.percentile(green[far < 0.8], 90)) & (far < 1.35)
    if body.mean() < 0.02:
        return None
    x, y = X[body], Y[body]
    (left, right), (top, bottom) = np.percentile([x, y], [2, 98], axis=1).T
    oval = np.hypot(
        (2 * X - left - right) / (right - left), (2 * Y - top - bottom) / (bottom - top)
    )
    if (body != (oval < 1.1)).sum() < SHAPELY * body.sum():
        return None
    highest = x[y <= top + HIGHEST * (bottom - top)]
    offset = (np.median(highest) - (left + right) / 2) / (right - left)
    breadth = np.ptp(np.percentile(highest, [10, 90])) / (right - left)
    if abs(offset) > ASIDE:
        return Direction.RIGHT if offset > 0 else Direction.LEFT
    if abs(offset) > CENTRED or NARROW < breadth < BROAD:
        return None
    return Direction.UP if breadth < BROAD else Direction.DOWN
