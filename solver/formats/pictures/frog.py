"""Finds the frog, which is the green thing on the lattice, and tells the way that it faces."""

from typing import NamedTuple

import numpy as np

from ...puzzle import Cell, Direction
from .cells import SAME_COLOUR, Cells, box_around
from .pixels import Array, difference, greenness

FAINT, PLAIN = 12, 24  # how much greener than its surroundings a frog may be, and surely is
CLOSE_UP = np.linspace(-1.5, 1.5, 49)  # in stone radii
X, Y = np.meshgrid(CLOSE_UP, CLOSE_UP)


class Frog(NamedTuple):
    cell: Cell
    facing: Direction | None
    sure: bool


def find_frog(cells: Cells) -> Frog | None:
    def green(colours: Array) -> Array:
        own = difference(colours, cells.water[:, :, None]) > SAME_COLOUR
        own &= ~cells.is_stone_coloured(colours)
        excess = np.maximum(0, greenness(colours) - greenness(cells.water)[..., None] * 0.8)
        return np.asarray(np.sqrt(np.mean((excess * own) ** 2, axis=2)))

    # It sits on a stone: near the others, or with water around it, or with some stone showing.
    seated = box_around(cells.found, 1) | (cells.wet > 0.3)
    seated |= cells.is_stone_coloured(cells.around_rim).any(axis=2)
    seated &= cells.pond & (cells.in_view > 0.5) & (cells.wet > 0)
    seated &= (greenness(cells.inside) > 2 * FAINT).mean(axis=2) > 0.25
    scores = (green(cells.inside) - green(cells.outside)) * seated
    row, col = map(int, np.unravel_index(scores.argmax(), scores.shape))
    second, best = np.sort(scores, axis=None)[-2:]
    if best < FAINT or second > 0.8 * best:  # one of several green things is no frog
        return None
    points = cells.lattice.points(cells.places[row, col] + np.dstack([X, Y]) * cells.radius)
    close_up = cells.picture.colours(points, max(0, cells.level - 1))
    facing = _facing(close_up, cells.water[row, col])
    return Frog((row, col), facing, sure=bool(best >= PLAIN and second < 0.6 * best))


def _facing(close_up: Array, water: Array) -> Direction | None:
    green = greenness(close_up)
    body = green > 0.62 * np.percentile(green[np.hypot(X, Y) < 0.8], 90)
    body &= np.hypot(X, Y) < 1.35
    if body.sum() < 40:
        return None
    white = (close_up.min(axis=2) > 0.62 * close_up[body][:, 1].max()) & (np.hypot(X, Y) < 0.9)
    if way := _way_of_eyes(white, body):
        return None if _points_every_way(close_up, water) else way
    return _way_of_head(body) if white.sum() < 0.04 * body.sum() else None


def _way_of_eyes(white: Array, body: Array) -> Direction | None:
    """Seen from above, a frog has two large white eyes side by side, and a green back."""
    ways = []
    for way in Direction:
        down, right = way.step
        ahead, aside = X * right + Y * down, X * down + Y * right
        eyes = [np.hypot(ahead - 0.6, aside - side) < 0.22 for side in (-0.32, 0.32)]
        back = (np.abs(ahead + 0.2) < 0.4) & (np.abs(aside) < 0.4)
        eyed = min(white[eye].mean() for eye in eyes) > 0.2 and white[back].mean() < 0.03
        if eyed and body[back].mean() > 0.5:
            ways.append(way)
    return ways[0] if len(ways) == 1 else None


def _points_every_way(close_up: Array, water: Array) -> bool:
    """Our own frog has a pointer on every side when it may face any way."""
    marked = difference(close_up, water) > 2 * SAME_COLOUR
    sides = [(X, Y), (-X, Y), (Y, X), (-Y, X)]
    tips = [(np.abs(ahead - 1.27) < 0.12) & (np.abs(aside) < 0.15) for ahead, aside in sides]
    return all(marked[tip].mean() > 0.35 for tip in tips)


def _way_of_head(body: Array) -> Direction | None:
    """A sitting frog, seen from a little above, is told by its highest part.

    From the side, that is its head, off to one side. From behind it is its head too, which is
    narrow. From the front it is its haunches, which are broad.
    """
    x, y = X[body], Y[body]
    (left, right), (top, bottom) = np.percentile([x, y], [2, 98], axis=1).T
    highest = x[y <= top + 0.15 * (bottom - top)]
    offset = (np.median(highest) - (left + right) / 2) / (right - left)
    breadth = np.ptp(np.percentile(highest, [10, 90])) / (right - left)
    across, down = (2 * X - left - right) / (right - left), (2 * Y - top - bottom) / (bottom - top)
    oval = np.hypot(across, down) < 1.1
    if (body != oval).sum() < 0.15 * body.sum():  # a plain blob has no head
        return None
    if abs(offset) > 0.13:
        return Direction.RIGHT if offset > 0 else Direction.LEFT
    if abs(offset) < 0.08 and not 0.36 < breadth < 0.42:
        return Direction.UP if breadth < 0.4 else Direction.DOWN
    return None
