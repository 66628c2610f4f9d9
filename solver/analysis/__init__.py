"""What is built on the search: diagnosis, fixes, possible starts, refutations and grades."""

from .hints import Remark, explain_choice, first_mistake, objection
from .refutations import OutOfTimeError, complete_route, difficulty

__all__ = [
    "OutOfTimeError",
    "Remark",
    "complete_route",
    "difficulty",
    "explain_choice",
    "first_mistake",
    "objection",
]
