"""A puzzle as a picture for paper: hollow stones on a light grid, black on white."""

from ..puzzle import Cell, Direction, Puzzle, Route

CELL, STONE = 40, 16  # a stone's radius
POINTER = "M0-12L10 8H-10Z"


def write_svg(puzzle: Puzzle, route: Route = ()) -> str:
    """With a route, its stones are numbered from 1. Without, a given start is marked."""
    width, height = CELL * puzzle.width, CELL * puzzle.height
    across = (f"M0 {CELL * row}H{width}" for row in range(puzzle.height + 1))
    down = (f"M{CELL * col} 0V{height}" for col in range(puzzle.width + 1))
    circles = (f'<circle cx="{x}" cy="{y}" r="{STONE}"/>' for x, y in map(_centre, puzzle.stones))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 {width + 2} {height + 2}"'
        f' width="{width + 2}" height="{height + 2}">\n'
        f'<rect width="{width}" height="{height}" fill="#fff"/>\n'
        f'<path d="{"".join([*across, *down])}" stroke="#ccc"/>\n'
        f'<g fill="#fff" stroke="#000" stroke-width="1.5">{"".join(circles)}</g>\n'
        f"{_numbers(route) if route else _start(puzzle)}</svg>\n"
    )


def _centre(cell: Cell) -> tuple[int, int]:
    return CELL * cell[1] + CELL // 2, CELL * cell[0] + CELL // 2


def _numbers(route: Route) -> str:
    places = enumerate(map(_centre, route), 1)
    texts = "".join(f'<text x="{x}" y="{y}" dy=".35em">{n}</text>' for n, (x, y) in places)
    size = 20 if len(route) < 100 else 12
    return f'<g font-family="sans-serif" font-size="{size}" text-anchor="middle">{texts}</g>\n'


def _start(puzzle: Puzzle) -> str:
    """A triangle that points the way the frog faces, or a dot if it may face any way."""
    if not puzzle.start:
        return ""
    x, y = _centre(puzzle.start)
    if not puzzle.facing:
        return f'<circle cx="{x}" cy="{y}" r="6"/>\n'
    angle = 90 * [*Direction].index(puzzle.facing)
    return f'<path d="{POINTER}" transform="translate({x} {y}) rotate({angle})"/>\n'
