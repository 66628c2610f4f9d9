"""Whether a puzzle keeps its grade's word: that the hints can work it out, and how simply.

The grade counts how far one must look ahead, which is not quite what the hints' rules find hard.
"""

from ..analysis import draw_by_trials
from ..deduction.plans import deduce_all, pairings, plain_deductions, quick_deductions
from ..deduction.sketch import Sketch
from ..puzzle import Puzzle, Route
from ..result import Grade
from ..search import to_the_end

GRADES_WITH_NO_TRIAL = Grade.EASY, Grade.MEDIUM


def is_fair(puzzle: Puzzle, route: Route, grade: Grade) -> bool:
    """Return whether the hints find the puzzle's only route with no `search`.

    In an easy or medium puzzle they must need no trial either.
    """
    sketch = Sketch(puzzle)
    if grade in GRADES_WITH_NO_TRIAL:
        to_the_end(deduce_all(sketch, plain_deductions(sketch)))
        return sketch.frog_path == route
    # This stands in for the hints, which find the same in another order but take far longer.
    # The quick rules are mostly enough, so the slow ones are added only if they are not.
    for deductions in quick_deductions, plain_deductions:
        to_the_end(draw_by_trials(sketch, route, deductions(sketch) + pairings(sketch)))
        if sketch.frog_path == route:
            return True
    return False
