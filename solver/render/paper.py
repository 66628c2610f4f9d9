"""The `svg` export, for paper: hollow stones on a light grid, black on white."""

from ..puzzle import Cell, Puzzle
from .drawing import degrees_from_up

CELL_PIXELS = 40
STONE_RADIUS_PIXELS = 16


def write_svg(puzzle: Puzzle) -> str:
    """Return a whole SVG file of the puzzle, with its start marked and no route."""
    width = CELL_PIXELS * puzzle.width
    height = CELL_PIXELS * puzzle.height
    horizontals = "".join(f"M0 {y}H{width}" for y in range(0, height + 1, CELL_PIXELS))
    verticals = "".join(f"M{x} 0V{height}" for x in range(0, width + 1, CELL_PIXELS))
    stones = "".join(
        f'<circle cx="{x}" cy="{y}" r="{STONE_RADIUS_PIXELS}"/>'
        for x, y in map(_centre, puzzle.stones)
    )
    # A pixel more on each side keeps the outer lines of the grid whole.
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 {width + 2} {height + 2}"'
        f' width="{width + 2}" height="{height + 2}">\n'
        f'<rect width="{width}" height="{height}" fill="#fff"/>\n'
        f'<path d="{horizontals}{verticals}" stroke="#ccc"/>\n'
        f'<g fill="#fff" stroke="#000" stroke-width="1.5">{stones}</g>\n'
        f"{_start_mark(puzzle)}</svg>\n"
    )


def _centre(cell: Cell) -> tuple[int, int]:
    """Return the x and y of the middle of a cell."""
    row, col = cell
    return CELL_PIXELS * col + CELL_PIXELS // 2, CELL_PIXELS * row + CELL_PIXELS // 2


def _start_mark(puzzle: Puzzle) -> str:
    """Draw a triangle that points the way the frog faces, or a dot if it may face any way.

    A free start has no mark.
    """
    if puzzle.start is None:
        return ""
    x, y = _centre(puzzle.start)
    if puzzle.facing is None:
        return f'<circle cx="{x}" cy="{y}" r="6"/>\n'
    degrees = degrees_from_up(puzzle.facing)
    return f'<path d="M0-12L10 8H-10Z" transform="translate({x} {y}) rotate({degrees})"/>\n'
