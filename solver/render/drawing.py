"""A puzzle and its route as SVG. Pages, files and previews are all drawn from these parts.

The colours here are those of the light theme. On a page, CSS overrides them.
"""

from collections import defaultdict
from collections.abc import Iterable

from ..puzzle import Cell, Direction, Puzzle, Route
from .arrows import CELL, STONE, arrows, centre

VAST = 600  # cells
TILE = 8  # cells a side: on a vast board, a page shows the numbers a tile at a time
MARGIN = 60  # round a picture, for the rulers
FONT = 'font-family="system-ui, sans-serif" text-anchor="middle"'
LEGS = "M10 8Q30-2 30 12Q29 20 24 25L33 31L17 33L17 22L8 24ZM13-8L24-14L25-24L32-21L29-9L15 1Z"
FROG = f"""<g fill="#6cc24a" stroke="#1d4a17" stroke-width="2.5" stroke-linejoin="round">
<path d="{LEGS}"/><path d="{LEGS}" transform="scale(-1 1)"/>
<path d="M0-29C14-29 20-12 19 3C18 18 9 27 0 27C-9 27-18 18-19 3C-20-12-14-29 0-29Z"/>
<path d="M-11-14a8 8 0 1 1 .1 0zM11-14a8 8 0 1 1 .1 0z" fill="#fff"/>
<path d="M-11-24h.1M11-24h.1" stroke-width="7.5" stroke-linecap="round"/>
<path d="M-6-2V12M6-2V12" stroke="#3f8f2c" stroke-width="4" stroke-linecap="round"/></g>"""
SIGNS = {  # drawn from the centre of a cell
    "at-fault": "m-43-43h86v86h-86z",
    "left-over": "m-12-12l24 24m0-24l-24 24",
    "to-add": "m-33 0a33 33 0 1 0 66 0a33 33 0 1 0-66 0",
    "possible-start": "m0-23l6 15l16 1l-12 11l4 16l-14-9l-14 9l4-16l-12-11l16-1z",
}


def picture(puzzle: Puzzle, cells: Route = ()) -> str:
    """A whole SVG file, with the route through `cells` if one is given."""
    width, height = CELL * puzzle.width + 2 * MARGIN, CELL * puzzle.height + 2 * MARGIN
    box = f'x="-{MARGIN}" y="-{MARGIN}" width="{width}" height="{height}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{MARGIN} -{MARGIN} {width} {height}"'
        f' width="{width * 0.4:g}" height="{height * 0.4:g}">\n'
        f'<rect {box} fill="#fff"/>{_rulers(puzzle)}\n{board(puzzle, cells)}</svg>\n'
    )


def board(puzzle: Puzzle, cells: Route = ()) -> str:
    """The water with a dot for each cell, the stones, a route and the frog."""
    width, height = CELL * puzzle.width, CELL * puzzle.height
    dots = "".join(f"M{CELL // 2} {y}H{width}" for y in range(CELL // 2, height, CELL))
    stones = (f'<circle cx="{x}" cy="{y}" r="{STONE}"/>' for x, y in map(centre, puzzle.stones))
    start = cells[0] if cells else puzzle.start
    return (
        f'<rect width="{width}" height="{height}" rx="24" fill="#b9e1e0"/><path d="{dots}"'
        ' stroke="#4f8a8c" stroke-width="8" stroke-dasharray="0 100" stroke-linecap="round"/>\n'
        f'<g fill="#4a5a62">{"".join(stones)}</g>\n'
        f"{route(cells) if cells else ''}{frog(start, puzzle.facing) if start else ''}"
    )


def frog(cell: Cell | None, facing: Direction | None, attributes: str = "") -> str:
    """A pointer shows the facing. With none, the frog has one on every side."""
    (x, y), angle = centre(cell or (0, 0)), 90 * [*Direction].index(facing or Direction.UP)
    return (
        f'<g {attributes} class="frog" transform="translate({x} {y}) rotate({angle})"'
        f' visibility="{"visible" if cell else "hidden"}">{FROG}'
        '<g class="pointers" fill="#1d4a17"><path d="M0-49L10-37H-10Z"/>'
        '<path class="any-way" d="M49 0L37 10V-10ZM0 49L10 37H-10ZM-49 0L-37 10V-10Z"'
        f' display="{"none" if facing else "inline"}"/></g></g>'
    )


def route(cells: Route, *, whole: bool = True) -> str:
    """One path holds all the shafts and one all the heads, with an M for each jump."""
    drawn = arrows(cells)
    shafts, heads = "".join(one.shaft for one in drawn), "".join(one.head for one in drawn)
    return (
        f'<g class="route{"" if whole else " partial"}" color="#b8400a"><g class="arrows">'
        '<path class="shafts" fill="none" stroke="currentColor" stroke-width="6"'
        f' stroke-linecap="round" d="{shafts}"/><path fill="currentColor" d="{heads}"/></g>'
        f"{numbers(cells[1:])}</g>"
    )


def losing(cells: Route) -> str:
    """A line that loses: thin arrows, a veil on the stones that sink, and a ring where it ends."""
    drawn = arrows(cells)
    *veils, ring = (f'<circle cx="{x}" cy="{y}" r="{STONE + 4}"/>' for x, y in map(centre, cells))
    return (
        f'<g class="losing"><g>{"".join(veils[1:])}</g>{ring}'
        f'<path class="shafts" d="{"".join(one.shaft for one in drawn)}"/>'
        f'<path d="{"".join(one.head for one in drawn)}"/></g>'
    )


def numbers(cells: Route) -> str:
    """Numbers the cells from 1, in a group for each tile."""
    tiles: dict[Cell, str] = defaultdict(str)
    for number, (row, col) in enumerate(cells, 1):
        tiles[row // TILE, col // TILE] += _text(number, (row, col))
    size = 38 if len(cells) < 100 else 28 if len(cells) < 1000 else 22
    groups = "".join(f"<g>{tile}</g>" for tile in tiles.values())
    return (
        f'<g class="numbers" fill="#fff" {FONT} font-weight="700" font-size="{size}">{groups}</g>'
    )


def signs(kind: str, cells: Iterable[Cell]) -> str:
    path = "".join(f"M{x} {y}{SIGNS[kind]}" for x, y in map(centre, cells))
    return path and f'<path class="{kind}" d="{path}"/>'


def _rulers(puzzle: Puzzle) -> str:
    cols = "".join(_text(col + 1, (-1, col), down=22) for col in range(puzzle.width))
    rows = "".join(_text(row + 1, (row, -1), right=22) for row in range(puzzle.height))
    return f'<g fill="#55635f" {FONT} font-size="28">{cols}{rows}</g>'


def _text(number: int, cell: Cell, down: int = 0, right: int = 0) -> str:
    x, y = centre(cell)
    return f'<text x="{x + right}" y="{y + down}" dy=".35em">{number}</text>'
