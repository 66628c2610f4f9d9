"""The picture that a chat shows for a link."""

from ..puzzle import Puzzle
from . import drawing
from .arrows import CELL

# In pixels.
WIDTH = 1200
HEIGHT = 630
MARGIN = 25
MAX_CELL_SIZE = 120


def preview_png(puzzle: Puzzle) -> bytes:
    """Return the puzzle as a PNG of WIDTH x HEIGHT, without its answer."""
    from resvg_py import svg_to_bytes  # only now, since few processes need it

    # A whole number of pixels, so that all stones look alike and the file stays small.
    cell_size = min(
        (WIDTH - 2 * MARGIN) // puzzle.width,
        (HEIGHT - 2 * MARGIN) // puzzle.height,
        MAX_CELL_SIZE,
    )
    left = (WIDTH - cell_size * puzzle.width) // 2
    top = (HEIGHT - cell_size * puzzle.height) // 2
    scale = cell_size / CELL
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}">'
        f'<g transform="translate({left} {top}) scale({scale})">{drawing.board(puzzle)}</g>'
        "</svg>"
    )
    return bytes(svg_to_bytes(svg, background="#f6f4ee", skip_system_fonts=True))
