"""What is built on the search: diagnosis, fixes, starts, forks, refutations, grades and hints."""

from .chains import Blocked, run_links
from .diagnosis import ClosestFinder, find_reason
from .fixes import FixFinder
from .forks import find_forks
from .hints import Finished, next_hint, next_jump
from .mistakes import Mistake, find_mistake
from .refutations import (
    MAX_REFUTED_STONES,
    OutOfTimeError,
    choices_not_taken,
    complete_route,
    difficulty,
    grade_of,
    grade_of_only_route,
    next_choices,
    position_after,
    refute,
)
from .starts import StartFinder
from .steps import MAX_DEDUCED_STONES, work_out
from .trials import draw_by_trials
from .wrong_marks import WrongMark

__all__ = [
    "MAX_DEDUCED_STONES",
    "MAX_REFUTED_STONES",
    "Blocked",
    "ClosestFinder",
    "Finished",
    "FixFinder",
    "Mistake",
    "OutOfTimeError",
    "StartFinder",
    "WrongMark",
    "choices_not_taken",
    "complete_route",
    "difficulty",
    "draw_by_trials",
    "find_forks",
    "find_mistake",
    "find_reason",
    "grade_of",
    "grade_of_only_route",
    "next_choices",
    "next_hint",
    "next_jump",
    "position_after",
    "refute",
    "run_links",
    "work_out",
]
