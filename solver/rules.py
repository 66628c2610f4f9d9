"""The rules, stated plainly. The checker shares no code with the searches that it checks."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from .errors import IllegalRouteError
from .puzzle import MAX_SIDE, Cell, Direction, Puzzle, heading


def legal_jumps(
    stones: Collection[Cell], frog: Cell, facing: Direction | None
) -> dict[Direction, Cell]:
    """Where the frog can land, by direction, in classic order."""
    return {
        way: target
        for way in Direction
        if way.opposite != facing and (target := nearest_stone(stones, frog, way))
    }


def nearest_stone(stones: Collection[Cell], frog: Cell, way: Direction) -> Cell | None:
    (row, col), (down, right) = frog, way.step
    while 0 <= row < MAX_SIDE and 0 <= col < MAX_SIDE:
        row, col = row + down, col + right
        if (row, col) in stones:
            return row, col
    return None


def check_route(puzzle: Puzzle, route: Sequence[Sequence[int]], *, whole: bool = True) -> None:
    """Raise IllegalRouteError unless the route is legal and, if `whole`, visits every stone."""
    cells = [(row, col) for row, col in route]
    stones = set(puzzle.stones)
    if not cells or cells[0] not in stones or puzzle.start not in (None, cells[0]):
        raise IllegalRouteError("wrong_start")
    back = puzzle.facing.opposite.step if puzzle.facing else None
    for number, (frog, target) in enumerate(pairwise(cells), 1):
        stones.remove(frog)
        (row, col), (to_row, to_col) = frog, target
        down, right = step = (to_row > row) - (to_row < row), (to_col > col) - (to_col < col)
        if target not in stones or (down and right) or step == back:
            raise IllegalRouteError("illegal_jump", number=number)
        while (passed := (row := row + down, col := col + right)) != target:
            if passed in stones:
                raise IllegalRouteError("illegal_jump", number=number)
        back = -down, -right
    if whole and len(stones) > 1:
        raise IllegalRouteError("stones_left", count=len(stones) - 1)


def directions(route: Sequence[Cell]) -> list[Direction]:
    """The way that each jump of a route goes."""
    return [heading(source, target) for source, target in pairwise(route)]


def letters(route: Sequence[Cell]) -> str:
    """A route's jumps in the letters URDL."""
    return "".join(way[0] for way in directions(route)).upper()
