"""Levels with exactly one route on shapes that are symmetric, or nearly so.

    . # # # .      The start and the facing break the symmetry, so one route is possible.
    # # . # #      About one shape in eight of sixteen stones has such a start.
    . # # # .

Few larger shapes do. So a hard level is a *core* of that size with more stones, added one at a
time for as long as the route stays the only one. A stone with no image is *astray*.
"""

from collections.abc import Collection, Iterator
from itertools import islice, pairwise, product
from math import log2
from random import Random
from typing import NamedTuple

from ..puzzle import Cell, Direction, Puzzle, Route, draw_rows, heading, neighbours
from ..search import bounded_search, possible_starts

SIDE = 8  # cells
MAX_STONES = 26
MAX_ASTRAY = 5
GAP_CHANCE = 0.35  # that a shape's next stone leaves a cell of water behind it

# A search that takes more jumps proves nothing, and its level is passed over.
MAX_CORE_JUMPS = 200
MAX_GROWN_JUMPS = 500
MAX_STONES_TRIED = 80  # on one core

WAYS = list(Direction)


def _ray(cell: Cell, way: Direction) -> list[Cell]:
    """Return the cells of the board that lie that way from `cell`, the nearest first."""
    row, col = cell
    down, right = way.step
    ahead = [(row + down * distance, col + right * distance) for distance in range(1, SIDE)]
    return [other for other in ahead if min(other) >= 0 and max(other) < SIDE]


RAYS = {cell: {way: _ray(cell, way) for way in WAYS} for cell in product(range(SIDE), range(SIDE))}


class Symmetry(NamedTuple):
    """A mirror, or with both sums a half turn.

    A cell's row and its image's add up to `row_sum`. If that is None they are the same row.
    """

    row_sum: int | None
    col_sum: int | None

    def image(self, cell: Cell) -> Cell:
        row, col = cell
        return (
            row if self.row_sum is None else self.row_sum - row,
            col if self.col_sum is None else self.col_sum - col,
        )


_SUMS = SIDE - 2, SIDE - 1  # for an axis through the middle cells, and for one between them
KINDS_OF_SYMMETRY = (
    [Symmetry(None, col_sum) for col_sum in _SUMS],
    [Symmetry(row_sum, None) for row_sum in _SUMS],
    [Symmetry(row_sum, col_sum) for row_sum in _SUMS for col_sum in _SUMS],
)


class Level(NamedTuple):
    """A level with exactly one route. Its stones are those of `route`, from the start on."""

    route: Route
    facing: Direction
    bits: float
    astray: int  # how many stones

    @classmethod
    def measured(cls, route: Route, facing: Direction, symmetry: Symmetry) -> "Level":
        astray = set(route).difference(map(symmetry.image, route))
        return cls(route, facing, _difficulty(route, facing), len(astray))


def _difficulty(route: Route, facing: Direction) -> float:
    """Return what `analysis.difficulty` does, without building a puzzle or checking the route."""
    stones = set(route)
    bits = 0.0
    for frog, target in pairwise(route):
        stones.remove(frog)
        bits += log2(sum(way is not facing.opposite for way, _ in _jumps_from(frog, stones)))
        facing = heading(frog, target)
    return bits


def puzzle_of(route: Route, facing: Direction) -> Puzzle:
    return Puzzle(draw_rows(SIDE, SIDE, route), route[0], facing)


def random_shape(size: int, symmetry: Symmetry, random: Random) -> list[Cell]:
    """Return `size` stones or one more, each with its image. Most touch another."""
    stones: list[Cell] = []
    cell = SIDE // 2 - 1, SIDE // 2 - 1
    while len(stones) < size:
        if cell not in stones and symmetry.image(cell) in RAYS:
            stones += sorted({cell, symmetry.image(cell)})
        ray = RAYS[random.choice(stones)][random.choice(WAYS)]
        gap = 1 if random.random() < GAP_CHANCE else 0
        if len(ray) > gap:
            cell = ray[gap]
    return stones


def levels_on(shape: list[Cell], symmetry: Symmetry) -> Iterator[Level]:
    """Yield each start and facing that has exactly one route. A start's image is not tried."""
    for start in possible_starts(shape):
        if start <= symmetry.image(start):
            others = [stone for stone in shape if stone != start]
            for route, facing in _only_routes(start, others):
                yield Level.measured(route, facing, symmetry)


def _only_routes(start: Cell, others: list[Cell]) -> Iterator[tuple[Route, Direction]]:
    """Yield each facing that is proved to leave one route from this start, with that route.

    The facing forbids one first jump, so one other way may lead to any number of routes.
    """
    only_routes = {}  # by the way of the first jump
    open_ways = set()  # those that are not proved to lose
    for way, stone in _jumps_from(start, others):
        found = bounded_search(others, stone, way, 2, MAX_CORE_JUMPS)
        if found.routes or not found.complete:
            open_ways.add(way)
        if found.only_route:
            only_routes[way] = (start, *found.only_route)
        if len(open_ways) - len(only_routes) > 1:
            return  # no facing forbids both
    for (way, route), backwards in product(only_routes.items(), WAYS):
        if backwards is not way and open_ways <= {way, backwards}:
            yield route, backwards.opposite


def _jumps_from(cell: Cell, stones: Collection[Cell]) -> Iterator[tuple[Direction, Cell]]:
    """Yield each way that has a stone, with the nearest."""
    for way, ray in RAYS[cell].items():
        for target in ray:
            if target in stones:
                yield way, target
                break


def grown_levels(
    core: Level, symmetry: Symmetry, max_bits: float, random: Random
) -> Iterator[Level]:
    """Yield the levels that a short depth-first search finds by adding stones to the core."""

    def tries(level: Level) -> Iterator[Level | None]:
        """Yield for each stone that is tried the level that it makes, or None."""
        for cell in _cells_to_add(level, symmetry, random):
            larger = _with_stone(level, cell, symmetry)
            if larger and larger.bits <= max_bits:
                yield larger
                yield from tries(larger)
            else:
                yield None

    return filter(None, islice(tries(core), MAX_STONES_TRIED))


def _cells_to_add(level: Level, symmetry: Symmetry, random: Random) -> list[Cell]:
    """Return the cells that touch a stone, in random order, but first those that have an image."""
    stones = set(level.route)
    if len(stones) == MAX_STONES:
        return []
    touching = {cell for stone in stones for cell in neighbours(stone) if cell in RAYS}
    cells = sorted(touching - stones)
    random.shuffle(cells)
    matched = [cell for cell in cells if symmetry.image(cell) in (*stones, cell)]
    unmatched = [cell for cell in cells if cell not in matched]
    return matched + unmatched if level.astray < MAX_ASTRAY else matched


def _with_stone(level: Level, cell: Cell, symmetry: Symmetry) -> Level | None:
    """Return the level with one more stone, if that is proved to have exactly one route."""
    start = level.route[0]
    found = bounded_search((*level.route, cell), start, level.facing, 2, MAX_GROWN_JUMPS)
    if found.only_route:
        return Level.measured(found.only_route, level.facing, symmetry)
    return None
