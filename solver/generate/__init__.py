"""Makes puzzles that have exactly one route. A seed gives the same ones within a release."""

from .hiroimono import generate_puzzles, iter_puzzles
from .levels import LEVEL_BITS, generate_game, generate_level
from .proposals import Proposal, propose
from .unique import UniqueFinder

__all__ = [
    "LEVEL_BITS",
    "Proposal",
    "UniqueFinder",
    "generate_game",
    "generate_level",
    "generate_puzzles",
    "iter_puzzles",
    "propose",
]
