"""The geometry of a route's arrows, as SVG path data. Lengths are in SVG units."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ..puzzle import Cell, heading

CELL = 100  # the side of a cell
STONE_RADIUS = 33
HEAD_LENGTH = 17
HEAD_HALF_WIDTH = 10
HEAD_OVERLAP = 1  # of the head over the shaft, so that no gap shows

# A jump over sunk stones makes a detour beside them, in a lane. These are the lanes' distances
# from the stones' centres, below or to the right if positive. Each detour that spans another takes
# the next lane.
LANE_OFFSETS = 43, -43, 50, -50
SLANT_COS, SLANT_SIN = 0.8, 0.6  # of the angle at which a detour leaves and lands
CURVE_LENGTH = 25  # along the lane, in which a detour straightens out


class Arrow(NamedTuple):
    """The path data of one jump: a shaft to stroke, and a head to fill."""

    shaft: str
    head: str


def centre(cell: Cell) -> tuple[int, int]:
    """Return the x and y of the middle of a cell."""
    row, col = cell
    return col * CELL + CELL // 2, row * CELL + CELL // 2


def arrows(route: Sequence[Cell]) -> list[Arrow]:
    """Return an arrow for each jump. One that passes over sunk stones makes a detour beside them.

    So no arrow hides a number, and none runs along another: jumps in one line can overlap only
    by the later one spanning the earlier.
    """
    # For each sunk stone, how many lanes beside it are taken, along its row and along its column.
    row_lanes: dict[Cell, int] = {}
    col_lanes: dict[Cell, int] = {}
    drawn = []
    for source, target in pairwise(route):
        down, right = heading(source, target).step
        row, col = source
        distance = abs(target[0] - row) + abs(target[1] - col)
        between = [(row + down * n, col + right * n) for n in range(1, distance)]

        lanes_taken = col_lanes if down else row_lanes
        sunk = [cell for cell in between if cell in lanes_taken]
        offset = 0
        if sunk:
            lane = max(lanes_taken[cell] for cell in sunk)
            lanes_taken.update(dict.fromkeys(sunk, lane + 1))
            offset = LANE_OFFSETS[lane % len(LANE_OFFSETS)]
        drawn.append(_arrow(source, (down, right), distance * CELL, offset))

        row_lanes[source] = 0
        col_lanes[source] = 0
    return drawn


def _arrow(source: Cell, step: tuple[int, int], length: int, lane_offset: int) -> Arrow:
    """Return the arrow from the rim of one stone to the rim of the next, `length` further on.

    It is straight if `lane_offset` is 0. A detour leaves and lands at a slant, clear of the
    arrows that go straight.
    """
    x, y = centre(source)
    down, right = step
    if lane_offset == 0:
        cos, sin = 1.0, 0.0
    else:
        cos = SLANT_COS
        sin = SLANT_SIN if lane_offset > 0 else -SLANT_SIN

    def point(ahead: float, aside: float) -> str:
        """Return "x y" of a point measured from the source, along the jump and across it."""
        dx = ahead * right + aside * abs(down)
        dy = ahead * down + aside * abs(right)
        return f"{x + dx:.0f} {y + dy:.0f}"

    def landing_point(back: float, aside: float = 0) -> str:
        """Return "x y" of a point measured from the target, back along the slant and across it."""
        return point(length - back * cos + aside * sin, back * sin + aside * cos)

    neck_distance = STONE_RADIUS + HEAD_LENGTH
    tip = landing_point(STONE_RADIUS)
    corner = landing_point(neck_distance + HEAD_OVERLAP, HEAD_HALF_WIDTH)
    other_corner = landing_point(neck_distance + HEAD_OVERLAP, -HEAD_HALF_WIDTH)
    head = f"M{tip}L{corner}L{other_corner}Z"

    tail = point(STONE_RADIUS * cos, STONE_RADIUS * sin)
    neck = landing_point(neck_distance)
    if lane_offset == 0:
        return Arrow(f"M{tail}L{neck}", head)

    bend = lane_offset / sin * cos  # how far ahead the slant meets the lane
    first_bend = point(bend, lane_offset)
    lane_start = point(bend + CURVE_LENGTH, lane_offset)
    lane_end = point(length - bend - CURVE_LENGTH, lane_offset)
    last_bend = point(length - bend, lane_offset)
    return Arrow(f"M{tail}Q{first_bend} {lane_start}L{lane_end}Q{last_bend} {neck}", head)
