"""The rules, stated plainly. The checker shares no code with the searches that it checks."""

from collections.abc import Sequence
from itertools import pairwise

from .errors import IllegalRouteError
from .puzzle import Cell, Direction, Puzzle, heading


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
