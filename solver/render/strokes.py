"""Where pencil marks go: the paths of links and stubs, and a clear spot for each cross.

Lengths are in SVG units. A link that passes over stones runs in a *lane* beside them.
"""

from collections.abc import Collection, Iterable, Sequence
from math import hypot
from typing import NamedTuple

from ..marks import passed_over
from ..puzzle import Cell, Direction, heading
from .arrows import CELL, centre

STONE_RADIUS = 27  # board.css draws stones this small under a pencil, to leave room for it
STUB_END = 44  # from the middle of its stone
CROSS_ARM = 11
CLEARANCE = 18  # from the middle of a cross to any line, or to another cross
LANES = 42, -42, 48, -48  # from the stones' centres, below or to the right if positive
CROSS_LANES = -38, 38  # a cross this far aside is still on the board
CROSS_DISTANCES = 50, 60, 42  # from a stone, for a cross beside it, the best first
MAX_SPOTS_IN_LANE = 5
SLANT = 19  # a link to a lane leaves its stone this far ahead and this far aside
SWING = 62  # and has reached the lane this far ahead

Point = tuple[int, int]
Pair = tuple[Cell, ...]  # two stones in a line, in reading order


class Stroke(NamedTuple):
    """A line as SVG path data, with the ends of its straight part."""

    path: str
    start: Point
    end: Point

    def distance_to(self, point: Point) -> float:
        x, y = point
        left, right = sorted((self.start[0], self.end[0]))
        top, bottom = sorted((self.start[1], self.end[1]))
        return hypot(max(left - x, 0, x - right), max(top - y, 0, y - bottom))


def point_from(cell: Cell, way: Direction, ahead: int, aside: int = 0) -> Point:
    """Return a point measured from the middle of a cell, along `way` and across it."""
    x, y = centre(cell)
    down, right = way.step
    return x + ahead * right + aside * abs(down), y + ahead * down + aside * abs(right)


def stub(stone: Cell, side: Direction) -> Stroke:
    return _straight(point_from(stone, side, STONE_RADIUS - 2), point_from(stone, side, STUB_END))


def link(pair: Pair, stones: Collection[Cell]) -> Stroke:
    """Return the line from rim to rim. A link within a longer one gets another lane than that."""
    passed = passed_over(pair, stones)
    if passed:
        depth = (len(passed) - 1) // 2
        return in_lane(pair, LANES[depth % len(LANES)])
    source, target = pair
    way = heading(source, target)
    return _straight(point_from(source, way, STONE_RADIUS), point_from(target, way, -STONE_RADIUS))


def in_lane(pair: Pair, lane: int) -> Stroke:
    """Return a line that leaves one stone at a slant, runs in the lane, and lands on the other."""
    source, target = pair
    way = heading(source, target)
    slant = SLANT if lane > 0 else -SLANT

    def swing(stone: Cell, sign: int) -> list[Point]:
        """The rim, the control point and the point in the lane."""
        offsets = (SLANT, slant), (abs(lane), lane), (SWING, lane)
        return [point_from(stone, way, sign * ahead, aside) for ahead, aside in offsets]

    out, back = swing(source, 1), swing(target, -1)[::-1]
    path = "M{} {}Q{} {} {} {}L{} {}Q{} {} {} {}".format(
        *(n for point in out + back for n in point)
    )
    return Stroke(path, out[1], back[1])


def spots_beside(stone: Cell, side: Direction, *, hugging: bool) -> list[Point]:
    """Return the places for a cross on one side of a stone. If `hugging`, the nearest is best."""
    distances = sorted(CROSS_DISTANCES) if hugging else CROSS_DISTANCES
    return [point_from(stone, side, distance) for distance in distances]


def spots_in_lanes(pair: Pair) -> dict[Point, int]:
    """Return the places for a cross on a link that passes over stones, each with its lane."""
    source, target = pair
    length = CELL * (target[0] - source[0] + target[1] - source[1])
    distances = sorted(range(CELL - 25, length - 74, 25), key=lambda at: abs(at - length / 2))
    distances = distances[:MAX_SPOTS_IN_LANE]
    way = heading(source, target)
    return {point_from(source, way, at, lane): lane for at in distances for lane in CROSS_LANES}


def clearest(spots: Iterable[Point], strokes: Sequence[Stroke]) -> Point:
    """Return the first spot that is clear of all the strokes, or else the nearest to being so."""

    def room(spot: Point) -> float:
        return min([CLEARANCE, *(stroke.distance_to(spot) for stroke in strokes)])

    spots = list(spots)
    return next((spot for spot in spots if room(spot) == CLEARANCE), None) or max(spots, key=room)


def cross(spot: Point, arm: int = CROSS_ARM) -> Stroke:
    x, y = spot
    side = 2 * arm
    return Stroke(f"M{x - arm} {y - arm}l{side} {side}m0 -{side}l-{side} {side}", spot, spot)


def _straight(start: Point, end: Point) -> Stroke:
    return Stroke("M{} {}L{} {}".format(*start, *end), start, end)
