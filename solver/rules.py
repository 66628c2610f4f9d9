"""The rules, stated plainly. The checker shares no code with the searches that it checks."""

from collections.abc import Sequence
from itertools import pairwise

from .errors import IllegalRouteError
from .puzzle import Cell, Direction, Puzzle, heading


def check_route(puzzle: Puzzle, route: Sequence[Sequence[int]], *, whole: bool = True) -> None:
    """Raise IllegalRouteError unless the route is legal and, if `whole`, visits every stone."""
    cells = [(row, col) for row, col in route]
    stones = set(puzzle.stones)  # those that have not sunk
    if not cells or cells[0] not in stones or puzzle.start not in (None, cells[0]):
        raise IllegalRouteError("wrong_start")
    backwards = puzzle.facing.opposite.step if puzzle.facing else None
    for number, (frog, target) in enumerate(pairwise(cells), 1):
        stones.remove(frog)
        step = _step_to_nearest_stone(frog, target, stones)
        if step is None or step == backwards:
            raise IllegalRouteError("illegal_jump", number=number)
        backwards = -step[0], -step[1]
    if whole and len(stones) > 1:
        raise IllegalRouteError("stones_left", count=len(stones) - 1)


def _step_to_nearest_stone(frog: Cell, target: Cell, stones: set[Cell]) -> Cell | None:
    """The unit step towards `target`, or None unless it is the nearest stone in a straight line."""
    row, col = frog
    if target not in stones:
        return None
    if target[0] == row:
        step = (0, 1) if target[1] > col else (0, -1)
    elif target[1] == col:
        step = (1, 0) if target[0] > row else (-1, 0)
    else:
        return None
    while (row, col) not in stones:
        row += step[0]
        col += step[1]
    return step if (row, col) == target else None


def directions(route: Sequence[Cell]) -> list[Direction]:
    """The direction of each jump of a route."""
    return [heading(source, target) for source, target in pairwise(route)]


def letters(route: Sequence[Cell]) -> str:
    """A route's jumps in the letters URDL."""
    return "".join(direction[0] for direction in directions(route)).upper()
