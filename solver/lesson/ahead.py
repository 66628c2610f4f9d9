"""The same backtracking, which first looks ahead at every stone."""

from .faults import hopeless
from .moves import Cell, jumps


def solve(route: list[Cell], stones: set[Cell], facing: str) -> bool:
    """Extend the route over all these stones.
    If that cannot be done, change nothing."""
    if not stones:
        return True
    if hopeless(route, stones, facing):  # Look ahead
        return False
    for stone, way in jumps(route, stones, facing):
        # Choose
        route.append(stone)
        stones.remove(stone)
        # Recurse
        if solve(route, stones, way):
            return True
        # Undo
        route.pop()
        stones.add(stone)
    return False
