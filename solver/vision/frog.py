"""Stage 4: the frog and the way that it faces.

Three cues are tried in turn, and each must single out one cell:

1. The network knows a frog that is seen from above, as ours is.
2. By colour (`frog_colour`): it is much greener than the stones, once any tint is taken out.
3. By shape (`frog_shape`): its stone differs from the rest as no marked stone does, even in grey.

Lengths are in stone radii.
"""

from typing import NamedTuple

import numpy as np
from PIL import Image

from ..puzzle import Cell, Direction
from .cells import Cells
from .closeups import FROM_MIDDLE, REACH, X, Y, close_up
from .finder import CHANCE, FACINGS, FROG, Array, survey
from .frog_colour import find_by_colour, green_body
from .frog_shape import find_odd_stone, is_sat_on, is_seen_from_behind
from .marks import LIKELY

# A facing is better left open than wrong.
MIN_FACING_CHANCE = 0.6
NO_FACING_CHANCE = 0.18
NETWORK_REACH = 2.3  # of a close-up for the network, which needs some room round a frog
MIDDLE = np.s_[5:7, 5:7]  # the network's outputs for the middle of a close-up

# A round frog in grey. Any disc that is painted green looks like a frog, so its eyes must be plain.
PAINT_REACH = 0.7  # the part of a stone that such a frog surely covers
MIN_PAINTED_SHARE = 0.7  # of that part, that differs from the usual stone; a number covers less
SAME_SHADE = 20  # of 255
MIN_PAINTED_CHANCE = 0.9

MIN_BODY_AREA = 0.02  # of a close-up; less is too little to have a shape
MIN_UNLIKE_OVAL = 0.15  # of a body's area; one that is more like a plain oval has no head
OVAL_SLACK = 1.1  # makes up for the outermost pixels, which a body's bounds leave out
TOP_SHARE = 0.15  # of a body's height: its highest part
# That part's offset from the middle, and its breadth, as shares of the body's width.
MAX_CENTRED_OFFSET, MIN_SIDEWAYS_OFFSET = 0.08, 0.13
MAX_HEAD_BREADTH, MIN_HAUNCH_BREADTH = 0.36, 0.42
MIN_OFFSET_PER_BREADTH = 1 / 3  # reeds that hide some of a broad top shift it by less


class Frog(NamedTuple):
    """The frog's cell, as an index into the arrays of `Cells`, and its facing if that is clear."""

    cell: Cell
    facing: Direction | None
    is_sure: bool = True  # the network knew it, or it has a frog's shape; else it may be a marking


def find_frog(image: Image.Image, cells: Cells) -> Frog | None:
    """Return the frog, or None if no one cell stands out as having it."""
    return (
        _seen_from_above(image, cells)
        or _seen_by_colour(image, cells)
        or _seen_by_shape(image, cells)
    )


def _seen_from_above(image: Image.Image, cells: Cells) -> Frog | None:
    """The network's likeliest frog, if it still sees one in a close-up."""
    chances = cells.marks[FROG] * cells.marks[CHANCE]
    if chances.max() < LIKELY:
        return None
    row, col = np.argwhere(chances == chances.max())[0].tolist()
    view = close_up(image, cells, (row, col), NETWORK_REACH)
    return Frog((row, col), _facing_from_above(view)) if _is_frog(view) else None


def _seen_by_colour(image: Image.Image, cells: Cells) -> Frog | None:
    """The one green cell. With the tint taken out, the network may know its frog after all."""
    sighting = find_by_colour(image, cells)
    if sighting is None:
        return None
    view = close_up(image, cells, sighting.cell, NETWORK_REACH)
    for candidate in view, sighting.levels.apply(view):
        if _is_frog(candidate):
            return Frog(sighting.cell, _facing_from_above(candidate))
    body = green_body(image, cells, sighting)
    if body.mean() < MIN_BODY_AREA:
        return Frog(sighting.cell, None, is_sure=False)
    if _is_plain_oval(body):
        return None  # a green stone
    facing = _facing_when_sitting(body)
    return Frog(sighting.cell, facing, is_sure=facing is not None)


def _seen_by_shape(image: Image.Image, cells: Cells) -> Frog | None:
    """The one odd stone, if it has a round frog's eyes or a sitting frog's shape."""
    stone = find_odd_stone(image, cells)
    if stone is None:
        return None
    is_covered = stone.changed[FROM_MIDDLE < PAINT_REACH].mean() > MIN_PAINTED_SHARE
    if is_covered and not stone.has_rival:
        mark = _middle_mark(_painted_green(close_up(image, cells, stone.cell, NETWORK_REACH)))
        facing = _one_facing(mark[FACINGS])
        if facing and min(mark[FROG], mark[FACINGS].max()) >= MIN_PAINTED_CHANCE:
            return Frog(stone.cell, facing)
    if not is_sat_on(stone):
        return None
    # In grey a frog may be the shade of its stone. Only the back of its head is plain enough.
    if is_seen_from_behind(stone):
        return Frog(stone.cell, Direction.UP)
    return Frog(stone.cell, None, is_sure=False)


def _painted_green(view: Image.Image) -> Image.Image:
    """Paint green whatever has the stone's main shade: the network knows round frogs only so."""
    shades = np.asarray(view.convert("L"), np.float32)
    from_middle = FROM_MIDDLE * NETWORK_REACH / REACH
    main_shade = np.median(shades[from_middle < PAINT_REACH])
    is_skin = (np.abs(shades - main_shade) < SAME_SHADE) & (from_middle < 1)
    painted = view.copy()
    painted.paste("limegreen", mask=Image.fromarray(is_skin))
    return painted


def _is_frog(view: Image.Image) -> bool:
    mark = _middle_mark(view)
    return bool(mark[FROG] * mark[CHANCE] >= LIKELY)


def _middle_mark(view: Image.Image) -> Array:
    """What the network makes of the middle of a close-up."""
    return np.asarray(survey(view)[MIDDLE].mean(axis=(0, 1)))


def _facing_from_above(view: Image.Image) -> Direction | None:
    """The facing that the network sees in a close-up, on average over its four quarter turns.

    It is surer of some facings than of others. If at any turn it plainly sees none, the frog is
    one that may face any way.
    """
    chances = []
    for turns in range(len(Direction)):
        turned = view.rotate(90 * turns)  # anticlockwise, against the order of `Direction`
        chances.append(np.roll(_middle_mark(turned)[FACINGS], turns))
    if np.max(chances, axis=1).min() < NO_FACING_CHANCE:
        return None
    return _one_facing(np.mean(chances, axis=0))


def _one_facing(chance_of_each: Array) -> Direction | None:
    """The one facing that is likely, if there is exactly one."""
    chances = zip(Direction, chance_of_each, strict=True)
    facings = [facing for facing, chance in chances if chance >= MIN_FACING_CHANCE]
    return facings[0] if len(facings) == 1 else None


def _bounds(body: Array) -> Array:
    """The left, right, top and bottom of a mask over a close-up, less its outermost pixels."""
    return np.concatenate([np.percentile(X[body], [2, 98]), np.percentile(Y[body], [2, 98])])


def _is_plain_oval(body: Array) -> bool:
    """Whether a mask over a close-up has no head or legs."""
    left, right, top, bottom = _bounds(body)
    across = (2 * X - left - right) / (right - left)
    down = (2 * Y - top - bottom) / (bottom - top)
    oval = np.hypot(across, down) < OVAL_SLACK
    return bool((body != oval).sum() < MIN_UNLIKE_OVAL * body.sum())


def _facing_when_sitting(body: Array) -> Direction | None:
    """Tell a sitting frog's facing by its highest part. `body` is a mask over a close-up.

    From the side, that part is its head, off to one side. From behind it is its head too, which is
    narrow. From the front it is its haunches, which are broad. Anything in between gives None.
    """
    x, y = X[body], Y[body]
    left, right, top, bottom = _bounds(body)
    width, height = right - left, bottom - top
    highest = x[y <= top + TOP_SHARE * height]
    offset = (np.median(highest) - (left + right) / 2) / width
    breadth = np.ptp(np.percentile(highest, [10, 90])) / width
    if abs(offset) > max(MIN_SIDEWAYS_OFFSET, MIN_OFFSET_PER_BREADTH * breadth):
        return Direction.RIGHT if offset > 0 else Direction.LEFT
    if abs(offset) > MAX_CENTRED_OFFSET:
        return None
    if breadth <= MAX_HEAD_BREADTH:
        return Direction.UP
    return Direction.DOWN if breadth >= MIN_HAUNCH_BREADTH else None
