"""A puzzle and its route as SVG. Pages, files and previews are all drawn from these parts.

`picture` returns a whole file. The others return elements to put inside an <svg>, in which a cell
is `CELL` units wide. The colours here are those of the light theme. On a page, CSS overrides them.
"""

from collections import defaultdict
from collections.abc import Iterable

from ..puzzle import Cell, Direction, Puzzle, Route
from .arrows import CELL, STONE_RADIUS, arrows, centre

VAST = 600  # cells: on a board with more, a page shows the numbers a tile at a time
TILE = 8  # the side of such a tile, in cells
PIXELS_PER_UNIT = 0.4  # in a whole file

# In SVG units.
MARGIN = 60  # round a picture, for the rulers
RULER_SHIFT = 22  # towards the board, from the middle of the cell just outside it
RING_RADIUS = STONE_RADIUS + 4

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
    "fork": "m-29-48l19 19l-19 19l-19-19z",  # in a corner, clear of the number and the arrows
    "left-over": "m-12-12l24 24m0-24l-24 24",
    "to-add": "m-33 0a33 33 0 1 0 66 0a33 33 0 1 0-66 0",
    "possible-start": "m0-23l6 15l16 1l-12 11l4 16l-14-9l-14 9l4-16l-12-11l16-1z",
}


def picture(puzzle: Puzzle, cells: Route = ()) -> str:
    """Return a whole SVG file, with rulers, and with the route through `cells` if one is given."""
    width = CELL * puzzle.width + 2 * MARGIN
    height = CELL * puzzle.height + 2 * MARGIN
    box = f'x="-{MARGIN}" y="-{MARGIN}" width="{width}" height="{height}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{MARGIN} -{MARGIN} {width} {height}"'
        f' width="{width * PIXELS_PER_UNIT:g}" height="{height * PIXELS_PER_UNIT:g}">\n'
        f'<rect {box} fill="#fff"/>{_rulers(puzzle)}\n{board(puzzle, cells)}</svg>\n'
    )


def board(puzzle: Puzzle, cells: Route = ()) -> str:
    """Draw the water with a dot for each cell, the stones, the route through `cells` and the frog.

    The frog is on the route's first stone, or else on the puzzle's start if it has one.
    """
    width = CELL * puzzle.width
    height = CELL * puzzle.height
    # A line through each row, whose dashes have no length and so show as dots.
    dots = "".join(f"M{CELL // 2} {y}H{width}" for y in range(CELL // 2, height, CELL))
    start = cells[0] if cells else puzzle.start
    route_svg = route(cells) if cells else ""
    frog_svg = frog(start, puzzle.facing) if start else ""
    return (
        f'<rect width="{width}" height="{height}" rx="24" fill="#b9e1e0"/><path d="{dots}"'
        ' stroke="#4f8a8c" stroke-width="8" stroke-dasharray="0 100" stroke-linecap="round"/>\n'
        f'<g fill="#4a5a62">{_circles(puzzle.stones, STONE_RADIUS)}</g>\n'
        f"{route_svg}{frog_svg}"
    )


def frog(cell: Cell | None, facing: Direction | None, attributes: str = "") -> str:
    """Draw the frog with a pointer the way that it faces, or on every side if it has no facing.

    With no cell it is hidden, for a script to show later. `attributes` go on its group unescaped.
    """
    x, y = centre(cell or (0, 0))
    degrees = degrees_from_up(facing or Direction.UP)
    visibility = "visible" if cell else "hidden"
    other_pointers = "none" if facing else "inline"
    return (
        f'<g {attributes} class="frog" transform="translate({x} {y}) rotate({degrees})"'
        f' visibility="{visibility}">{FROG}'
        '<g class="pointers" fill="#1d4a17"><path d="M0-49L10-37H-10Z"/>'
        '<path class="any-way" d="M49 0L37 10V-10ZM0 49L10 37H-10ZM-49 0L-37 10V-10Z"'
        f' display="{other_pointers}"/></g></g>'
    )


def degrees_from_up(facing: Direction) -> int:
    """Return the clockwise turn that makes a shape which points up point this way."""
    return 90 * list(Direction).index(facing)


def route(cells: Route, *, whole: bool = True) -> str:
    """Draw a route's arrows, and number its jumps. Unless `whole`, it has the class "partial"."""
    shafts, heads = _arrow_paths(cells)
    classes = "route" if whole else "route partial"
    return (
        f'<g class="{classes}" color="#b8400a"><g class="arrows">'
        '<path class="shafts" fill="none" stroke="currentColor" stroke-width="6"'
        f' stroke-linecap="round" d="{shafts}"/><path fill="currentColor" d="{heads}"/></g>'
        f"{numbers(cells[1:])}</g>"
    )


def losing(cells: Route) -> str:
    """Draw jumps that lose, from the first of `cells`, for a page's CSS to colour.

    There are arrows, a disc that dims each stone on the way, and a ring round the last stone.
    """
    shafts, heads = _arrow_paths(cells)
    discs = _circles(cells[1:-1], RING_RADIUS)
    ring = _circles([cells[-1]], RING_RADIUS)
    return (
        f'<g class="losing"><g>{discs}</g>{ring}'
        f'<path class="shafts" d="{shafts}"/><path d="{heads}"/></g>'
    )


def numbers(cells: Route) -> str:
    """Draw a number on each of the cells, from 1, in a group for each tile of the board."""
    tiles: dict[Cell, str] = defaultdict(str)
    for number, (row, col) in enumerate(cells, 1):
        tiles[row // TILE, col // TILE] += _text(number, (row, col))
    groups = "".join(f"<g>{tile}</g>" for tile in tiles.values())
    size = _font_size(len(cells))
    return (
        f'<g class="numbers" fill="#fff" {FONT} font-weight="700" font-size="{size}">{groups}</g>'
    )


def signs(kind: str, cells: Iterable[Cell]) -> str:
    """Draw one of the `SIGNS` on each cell, for a page's CSS to colour. No cells give ""."""
    path = "".join(f"M{x} {y}{SIGNS[kind]}" for x, y in map(centre, cells))
    if not path:
        return ""
    return f'<path class="{kind}" d="{path}"/>'


def _arrow_paths(cells: Route) -> tuple[str, str]:
    """Return the path data of all the shafts, and of all the heads. Each has one M for a jump."""
    drawn = arrows(cells)
    shafts = "".join(arrow.shaft for arrow in drawn)
    heads = "".join(arrow.head for arrow in drawn)
    return shafts, heads


def _circles(cells: Iterable[Cell], radius: int) -> str:
    return "".join(f'<circle cx="{x}" cy="{y}" r="{radius}"/>' for x, y in map(centre, cells))


def _font_size(largest_number: int) -> int:
    """Return a size at which every number up to this one fits on a stone."""
    digits = len(str(largest_number))
    if digits <= 2:
        return 38
    if digits == 3:
        return 28
    return 22


def _rulers(puzzle: Puzzle) -> str:
    """Draw the numbers of the columns above the board, and those of the rows to its left."""
    cols = "".join(_text(col + 1, (-1, col), down=RULER_SHIFT) for col in range(puzzle.width))
    rows = "".join(_text(row + 1, (row, -1), right=RULER_SHIFT) for row in range(puzzle.height))
    return f'<g fill="#55635f" {FONT} font-size="28">{cols}{rows}</g>'


def _text(number: int, cell: Cell, down: int = 0, right: int = 0) -> str:
    """Draw a number in the middle of a cell, or that many units down and to the right of it."""
    x, y = centre(cell)
    return f'<text x="{x + right}" y="{y + down}" dy=".35em">{number}</text>'
