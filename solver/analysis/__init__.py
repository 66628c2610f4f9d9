"""What is built on the search: diagnosis, fixes, starts, forks, refutations, grades and hints."""

from .diagnosis import ClosestFinder, find_reason
from .fixes import FixFinder
from .forks import find_forks
from .mistakes import Mistake, find_mistake
from .refutations import (
    MAX_REFUTED_STONES,
    OutOfTimeError,
    choices_not_taken,
    complete_route,
    difficulty,
    grade_of,
    next_choices,
    refute,
)
from .starts import StartFinder
from .steps import MAX_DEDUCED_STONES, Hint, hints_for, work_out

__all__ = [
    "MAX_DEDUCED_STONES",
    "MAX_REFUTED_STONES",
    "ClosestFinder",
    "FixFinder",
    "Hint",
    "Mistake",
    "OutOfTimeError",
    "StartFinder",
    "choices_not_taken",
    "complete_route",
    "difficulty",
    "find_forks",
    "find_mistake",
    "find_reason",
    "grade_of",
    "hints_for",
    "next_choices",
    "refute",
    "work_out",
]
