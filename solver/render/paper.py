"""The `svg` export, for paper: hollow stones on a light grid, black on white."""

from ..puzzle import Direction, Puzzle

CELL, STONE = 40, 16  # a stone's radius


def write_svg(puzzle: Puzzle) -> str:
    width, height = CELL * puzzle.width, CELL * puzzle.height
    across = "".join(f"M0 {y}H{width}" for y in range(0, height + 1, CELL))
    down = "".join(f"M{x} 0V{height}" for x in range(0, width + 1, CELL))
    at = {
        (row, col): (CELL * col + CELL // 2, CELL * row + CELL // 2) for row, col in puzzle.stones
    }
    circles = "".join(f'<circle cx="{x}" cy="{y}" r="{STONE}"/>' for x, y in at.values())
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 {width + 2} {height + 2}"'
        f' width="{width + 2}" height="{height + 2}">\n'
        f'<rect width="{width}" height="{height}" fill="#fff"/>\n'
        f'<path d="{across}{down}" stroke="#ccc"/>\n'
        f'<g fill="#fff" stroke="#000" stroke-width="1.5">{circles}</g>\n'
        f"{_start(*at[puzzle.start], puzzle.facing) if puzzle.start else ''}</svg>\n"
    )


def _start(x: int, y: int, facing: Direction | None) -> str:
    """A triangle that points the way the frog faces, or a dot if it may face any way."""
    if not facing:
        return f'<circle cx="{x}" cy="{y}" r="6"/>\n'
    angle = 90 * [*Direction].index(facing)
    return f'<path d="M0-12L10 8H-10Z" transform="translate({x} {y}) rotate({angle})"/>\n'
