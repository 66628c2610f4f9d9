"""Trials: suppose something, follow the other rules to a contradiction, and conclude the opposite.

    A B C      The frog is on A. Suppose that D were not linked to E. It could then be reached
    D . E      only from A, and the route would end after one jump. So D and E are linked.
    . F G

A trial holds no other trial. The route is known, so only what is false of it is ever supposed.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from ..deduction.pieces import ContradictionError, Link
from ..deduction.plans import Plan, deduce_once, replay, shortened
from ..deduction.sketch import Sketch
from ..puzzle import Route, heading
from ..search import Work
from ..step import Step

MAX_DEDUCTIONS = 2000  # over all the suppositions of one trial, after which there is none
DEDUCTION_WORK = 1000  # what one deduction counts as, in the units of work that a search yields


@dataclass(frozen=True)
class Trial:
    """A deduction that draws `supposed` on a copy of the sketch, and replays the plan there.

    If that reaches a contradiction, it gives `conclusion`, with a sentence that says which.
    Otherwise it gives None.
    """

    supposed: Step
    conclusion: Step
    plan: Plan

    def __call__(self, sketch: Sketch) -> Step | None:
        sketch = sketch.copy()
        links: list[Link] = []
        try:
            links += self.supposed.links
            sketch.draw(self.supposed)
            for step in replay(sketch, self.plan):
                links += step.links
        except ContradictionError as error:
            row, col = error.stone
            return replace(
                self.conclusion,
                supposed=tuple(links),
                wording=(*self.conclusion.wording, f"then_{error.code}"),
                values={"row": row + 1, "col": col + 1},
            )
        return None


def find_trial(sketch: Sketch, route: Route, deductions: Plan) -> Work[Trial | None]:
    """Return the trial that fails in the fewest deductions, or None if none is found.

    All suppositions are followed side by side, one deduction at a time.
    """
    followed: list[tuple[Trial, Sketch]] = []
    for supposed, conclusion in _suppositions(sketch, route):
        trial = Trial(supposed, conclusion, [])
        if trial(sketch):
            return trial
        followed.append((trial, _supposing(sketch, supposed)))

    for _ in range(MAX_DEDUCTIONS):
        if not followed:
            break
        trial, drawn = followed.pop(0)
        try:
            if deduce_once(drawn, deductions, trial.plan):
                followed.append((trial, drawn))
        except ContradictionError:
            plan = shortened(_supposing(sketch, trial.supposed), trial.plan, goal=None)
            return replace(trial, plan=plan)
        yield DEDUCTION_WORK
    return None


def _supposing(sketch: Sketch, supposed: Step) -> Sketch:
    twin = sketch.copy()
    twin.draw(supposed)
    return twin


def _suppositions(sketch: Sketch, route: Route) -> Iterator[tuple[Step, Step]]:
    """Yield (supposed, conclusion) for each open question, where `supposed` is false of the route.

    These are: the start is the other end, a link of the route is missing, an unused side is used.
    """
    if not sketch.start and len(sketch.ends) == 2:
        conclusion = Step("trial", route[:1], start=route[0], wording=("trial_start",))
        yield Step("trial", route[-1:], start=route[-1]), conclusion

    used = set()
    for stone, following in pairwise(route):
        used |= {(stone, heading(stone, following)), (following, heading(following, stone))}
        if following not in sketch.linked[stone]:
            link = stone, following
            conclusion = Step("trial", link, links=(link,), wording=("trial_linked",))
            yield Step("trial", link, ruled_out=(link,)), conclusion

    for stone in route:
        for side, others in sketch.partners[stone].items():
            if (stone, side) not in used:
                conclusion = Step(
                    "trial",
                    (stone,),
                    ruled_out=tuple((stone, other) for other in others),
                    wording=("trial_unused",),
                    phrases={"side": side},
                )
                yield Step("trial", (stone,), used=((stone, side),)), conclusion
