"""Makes puzzles that have exactly one route. A seed gives the same ones within a release."""

from .difficulty import difficulty
from .hiroimono import generate_puzzles
from .levels import generate_game

__all__ = ["difficulty", "generate_game", "generate_puzzles"]
