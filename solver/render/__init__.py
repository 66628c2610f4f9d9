"""A puzzle and its route as SVG, for the screen and for paper."""

from . import drawing
from .arrows import CELL

__all__ = ["CELL", "drawing"]
