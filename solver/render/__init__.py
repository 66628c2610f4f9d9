"""A puzzle and its route as SVG, for the screen and for paper."""

from . import drawing
from .arrows import CELL
from .preview import preview_png

__all__ = ["CELL", "drawing", "preview_png"]
