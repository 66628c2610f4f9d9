"""The methods that find routes or prove that there are none, and the portfolio that runs them."""

from .searcher import Searcher
from .work import Clock, Work

__all__ = ["Clock", "Searcher", "Work"]
