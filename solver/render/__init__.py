"""A puzzle and its route as SVG, for the screen and for paper."""

from . import drawing
from .preview import preview_png

__all__ = ["drawing", "preview_png"]
