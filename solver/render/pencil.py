"""The pencil marks of a puzzle that is being worked out, as SVG for a page's CSS to colour."""

from collections.abc import Collection, Iterable, Sequence
from typing import Protocol

from ..puzzle import Cell, Direction, heading
from .arrows import CELL, LANE_OFFSETS, STONE_RADIUS, centre

Link = tuple[Cell, Cell]

# In SVG units.
HIGHLIGHT_RADIUS = STONE_RADIUS + 3
STUB_LENGTH = 20
BEND_LENGTH = 45  # along a link, in which it swings out into its lane
CROSS = "m-10-10l20 20m0-20l-20 20"  # drawn from its middle


class Step(Protocol):
    """What is drawn of a deduction. `solver.Step` says what each field means."""

    @property
    def stones(self) -> Sequence[Cell]: ...
    @property
    def links(self) -> Sequence[Link]: ...
    @property
    def used(self) -> Sequence[tuple[Cell, Direction]]: ...
    @property
    def ruled_out(self) -> Sequence[Link]: ...
    @property
    def supposed(self) -> Sequence[Link]: ...


def pencil(steps: Sequence[Step], stones: Iterable[Cell] = ()) -> str:
    """Draw the steps given so far, a group for each. The last has the class "shown".

    Links and stubs stay. CSS shows a step's highlights, crosses and dashed links only while its
    group has that class, so a script can go back to an earlier step. A link bends round any of
    the board's `stones`, or of those that the steps name, which it passes over.
    """
    if not steps:
        return ""
    known = set(stones)
    for step in steps:
        known.update(step.stones, *step.links)
    *earlier, latest = (_step_marks(step, known) for step in steps)
    groups = "".join(f"<g>{marks}</g>" for marks in earlier)
    return f'<g class="pencil">{groups}<g class="shown">{latest}</g></g>'


def _step_marks(step: Step, stones: Collection[Cell]) -> str:
    """Draw one step, as a path for each kind of mark that it has."""
    paths = {
        "marked": [_ring(stone) for stone in step.stones],
        "supposed": [_line(link, stones) for link in step.supposed],
        "ruled-out": [_line(link, stones) for link in step.ruled_out],
        "cross": [_cross(link, stones) for link in step.ruled_out],
        "stub": [_stub(stone, side) for stone, side in step.used],
        "link": [_line(link, stones) for link in step.links],
    }
    return "".join(
        f'<path class="{kind}" d="{"".join(parts)}"/>' for kind, parts in paths.items() if parts
    )


def _ring(stone: Cell) -> str:
    x, y = centre(stone)
    radius = HIGHLIGHT_RADIUS
    half_circle = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{half_circle} {2 * radius} 0{half_circle} {-2 * radius} 0"


def _stub(stone: Cell, side: Direction) -> str:
    rim = _point(stone, side, STONE_RADIUS)
    tip = _point(stone, side, STONE_RADIUS + STUB_LENGTH)
    return f"M{rim}L{tip}"


def _line(link: Link, stones: Collection[Cell]) -> str:
    """Return the path from rim to rim. It runs in a lane beside the stones that it passes over."""
    source, target = sorted(link)
    way = heading(source, target)
    start = _point(source, way, STONE_RADIUS)
    end = _point(target, way, -STONE_RADIUS)
    passed = _passed_over(link, stones)
    if not passed:
        return f"M{start}L{end}"

    first, last = passed[0], passed[-1]
    lane = _lane_offset(passed)
    swing_out = f"Q{_point(first, way, -BEND_LENGTH, lane)} {_point(first, way, 0, lane)}"
    swing_in = f"Q{_point(last, way, BEND_LENGTH, lane)} {_point(last, way, BEND_LENGTH)}"
    return (
        f"M{start}L{_point(first, way, -BEND_LENGTH)}{swing_out}"
        f"L{_point(last, way, 0, lane)}{swing_in}L{end}"
    )


def _cross(link: Link, stones: Collection[Cell]) -> str:
    """Return a cross on the link's line: half way along it, or half way along its lane."""
    passed = _passed_over(link, stones)
    along = passed or sorted(link)
    first, last = along[0], along[-1]
    length = CELL * (last[0] - first[0] + last[1] - first[1])
    lane = _lane_offset(passed) if passed else 0
    return f"M{_point(first, heading(*sorted(link)), length // 2, lane)}{CROSS}"


def _passed_over(link: Link, stones: Collection[Cell]) -> list[Cell]:
    """Return the stones between the ends of a link, from the top or the left."""
    (top, left), (bottom, right) = sorted(link)
    cells = [(row, col) for row in range(top, bottom + 1) for col in range(left, right + 1)]
    return [cell for cell in cells[1:-1] if cell in stones]


def _lane_offset(passed: Sequence[Cell]) -> int:
    """Return the lane beside these stones. A link that spans another passes two more of them."""
    depth = (len(passed) - 1) // 2
    return LANE_OFFSETS[depth % len(LANE_OFFSETS)]


def _point(cell: Cell, way: Direction, ahead: int, aside: int = 0) -> str:
    """Return "x y" of a point measured from the middle of a cell, along `way` and across it."""
    x, y = centre(cell)
    down, right = way.step
    return f"{x + ahead * right + aside * abs(down)} {y + ahead * down + aside * abs(right)}"
