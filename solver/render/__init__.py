"""A puzzle and its route as SVG, for the screen and for paper."""

from . import drawing
from .pencil import draw_scene
from .preview import preview_png
from .scene import Scene, scenes_of, supposing

__all__ = ["Scene", "draw_scene", "drawing", "preview_png", "scenes_of", "supposing"]
