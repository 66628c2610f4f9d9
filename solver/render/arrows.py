"""The geometry of a route's arrows, for SVG. A cell is 100 units wide."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ..puzzle import Cell, heading

CELL = 100
STONE = 33  # radius
HEAD = 17  # length of an arrowhead
LANES = 43, -43, 50, -50  # beside the stones; a jump that spans a detour takes the next lane


class Arrow(NamedTuple):
    shaft: str  # path data
    head: str


def centre(cell: Cell) -> tuple[int, int]:
    return cell[1] * CELL + CELL // 2, cell[0] * CELL + CELL // 2


def arrows(route: Sequence[Cell]) -> list[Arrow]:
    """An arrow for each jump. One that passes over sunk stones makes a detour beside them.

    So no arrow hides a number, and none runs along another: jumps in one line can overlap only
    by the later one spanning the earlier.
    """
    depths: dict[tuple[bool, Cell], int] = {}  # detours beside each sunk stone, by axis
    drawn = []
    for source, target in pairwise(route):
        down, right = heading(source, target).step
        length = abs(target[0] - source[0]) + abs(target[1] - source[1])
        cells = [(source[0] + down * n, source[1] + right * n) for n in range(1, length)]
        passed = [key for cell in cells if (key := (bool(down), cell)) in depths]
        depth = max((depths[key] + 1 for key in passed), default=0)
        depths |= dict.fromkeys(passed, depth) | {(False, source): 0, (True, source): 0}
        lane = LANES[(depth - 1) % len(LANES)] if depth else 0
        drawn.append(_arrow(source, (down, right), length * CELL, lane))
    return drawn


def _arrow(source: Cell, step: Cell, length: int, lane: int) -> Arrow:
    (x, y), (down, right) = centre(source), step

    def at(ahead: float, aside: float = 0) -> str:
        dx, dy = ahead * right + aside * abs(down), ahead * down + aside * abs(right)
        return f"{x + dx:.0f} {y + dy:.0f}"

    # A detour leaves and lands at a slant, clear of the arrows that go straight.
    ahead, aside = (0.8, 0.6 if lane > 0 else -0.6) if lane else (1.0, 0.0)

    def back(distance: float, wing: float = 0) -> str:
        return at(length - distance * ahead + wing * aside, distance * aside + wing * ahead)

    neck = STONE + HEAD
    head = f"M{back(STONE)}L{back(neck + 1, 10)}L{back(neck + 1, -10)}Z"
    shaft = f"M{at(STONE * ahead, STONE * aside)}"
    if lane:
        bend = lane / aside * ahead
        shaft += f"Q{at(bend, lane)} {at(bend + 25, lane)}L{at(length - bend - 25, lane)}"
        return Arrow(f"{shaft}Q{at(length - bend, lane)} {back(neck)}", head)
    return Arrow(f"{shaft}L{back(neck)}", head)
