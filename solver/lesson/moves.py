"""Where the frog can jump. Rows and columns count from 0."""

from functools import lru_cache

Cell = tuple[int, int]  # row, column

SIDE = 64  # no board has more rows or columns
STEPS = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}
OPPOSITE = {"up": "down", "right": "left", "down": "up", "left": "right"}


def jumps(route: list[Cell], stones: set[Cell], facing: str) -> list[tuple[Cell, str]]:
    """Return each stone that can come next, and the way the frog then faces.

    That is the nearest stone in each direction but backwards.
    A frog that is not yet on the board can start on any stone.
    """
    if not route:
        return [(stone, facing) for stone in sorted(stones)]
    found = []
    for way in STEPS:
        if OPPOSITE[way] != facing:
            stone = nearest(route[-1], stones, way)
            if stone:
                found.append((stone, way))
    return found


def nearest(frog: Cell, stones: set[Cell], way: str) -> Cell | None:
    """Return the first stone that way from the frog, or None."""
    for cell in cells_ahead(frog, way):
        if cell in stones:
            return cell
    return None


@lru_cache(maxsize=1024)  # the frog comes back to the same stones again and again
def cells_ahead(frog: Cell, way: str) -> list[Cell]:
    """Return the cells that way from the frog, the nearest first."""
    row, col = frog
    down, across = STEPS[way]
    cells = []
    while 0 <= row + down < SIDE and 0 <= col + across < SIDE:
        row += down
        col += across
        cells.append((row, col))
    return cells
