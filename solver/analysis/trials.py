"""Trials: suppose something, follow the other rules to a contradiction, and conclude the opposite.

    A B C      The frog is on A. Suppose that D were not linked to E. It could then be reached
    D . E      only from A, and the route would end after one jump. So D and E are linked.
    . F G

A trial holds no other trial. The route is known, so only what is false of it is ever supposed.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from ..deduction.pieces import ContradictionError
from ..deduction.plans import Plan, deduce_all, deduce_once, shortened
from ..deduction.premises import recalling, with_premises
from ..deduction.sketch import Sketch
from ..puzzle import Route, heading
from ..search import Work
from ..step import Step

MAX_DEDUCTIONS = 3000  # over all the suppositions of one trial, after which there is none
DEDUCTION_WORK = 1000  # what one deduction counts as, in the units of work that a search yields

Walk = tuple[Step, ...]  # a supposition, what follows from it, and the contradiction


def find_trial(sketch: Sketch, route: Route, deductions: Plan) -> Work[Step | None]:
    """Return the conclusion of the trial that fails soonest, or None if none is found."""
    conclusions = dict(_suppositions(sketch, route))
    walk = yield from shortest_walk(sketch, list(conclusions), deductions)
    if not walk:
        return None
    supposed, *consequences, contradiction = walk
    conclusion = conclusions[supposed]
    opening = replace(supposed, wording=(*supposed.wording, "what_follows"))
    return replace(
        conclusion,
        trial=(opening, *consequences, contradiction),
        failing=contradiction.failing,
        line=contradiction.line,
        wording=supposed.wording + contradiction.wording + conclusion.wording,
        phrases={**conclusion.phrases, **contradiction.phrases},
    )


def draw_by_trials(sketch: Sketch, route: Route, deductions: Plan) -> Work[None]:
    """Draw all that these deductions and trials of them find. It is far quicker than the hints.

    No walk is kept, and no supposition is tried again until all the others have been.
    """
    yield from deduce_all(sketch, deductions)
    has_changed = True
    while has_changed and sketch.frog_path != route:
        has_changed = False
        # Each is false of the route, so it is safe to try even if the sketch has since settled it.
        for supposed, conclusion in _suppositions(sketch, route):
            try:
                yield from deduce_all(_supposing(sketch, supposed), deductions)
            except ContradictionError:
                sketch.draw(conclusion)
                yield from deduce_all(sketch, deductions)
                has_changed = True
            if sketch.frog_path == route:
                return


def shortest_walk(sketch: Sketch, suppositions: Sequence[Step], deductions: Plan) -> Work[Walk]:
    """Return the walk of the supposition that fails in the fewest deductions, or () if none does.

    All are followed side by side, one deduction at a time.
    """
    followed: deque[tuple[Step, Sketch, Plan]] = deque()
    for supposed in suppositions:
        try:
            followed.append((supposed, _supposing(sketch, supposed), []))
        except ContradictionError:
            return _walk(sketch, supposed, [])

    for _ in range(MAX_DEDUCTIONS):
        if not followed:
            break
        supposed, drawn, plan = followed.popleft()
        try:
            if deduce_once(drawn, deductions, plan):
                followed.append((supposed, drawn, plan))
        except ContradictionError:
            return _walk(sketch, supposed, shortened(_supposing(sketch, supposed), plan))
        yield DEDUCTION_WORK
    return ()


def _supposing(sketch: Sketch, supposed: Step) -> Sketch:
    twin = sketch.copy()
    twin.draw(supposed)
    return twin


def _walk(sketch: Sketch, supposed: Step, plan: Plan) -> Walk:
    """Return the steps of a plan that takes the supposition to a contradiction."""
    sketch = sketch.copy()
    steps = [supposed]
    try:
        sketch.draw(supposed)
        for deduction in plan:
            step = deduction(sketch)
            assert step
            steps.append(with_premises(sketch, step))
            sketch.draw(step)
    except ContradictionError as error:
        return (*steps, _contradiction(sketch, error))
    raise AssertionError("the plan ends in no contradiction")


def _contradiction(sketch: Sketch, error: ContradictionError) -> Step:
    """Return the step that shows why the sketch, as the error left it, fits no route."""
    if error.wording == "unpaired":
        step = Step("trial", error.stones, line=error.stones, wording=(error.wording,))
    else:
        step = Step("trial", error.stones, failing=error.stones, wording=(error.wording,))
    if error.side:
        step = replace(step, phrases={"closed_side": error.side})
    if error.wording in ("cut_off", "no_way_out", "no_partner", "unpaired"):
        return recalling(sketch, step, error.stones)
    return step


def _suppositions(sketch: Sketch, route: Route) -> Iterator[tuple[Step, Step]]:
    """Yield (supposed, conclusion) for each open question, where `supposed` is false of the route.

    These are: the start is the other end, a link of the route is missing, an unused side is used,
    and a used side is not.
    """
    if not sketch.start and len(sketch.ends) == 2:
        yield (
            Step("trial", route[-1:], start=route[-1], wording=("suppose_start",)),
            Step("trial", route[-1:], start=route[0], wording=("so_start",)),
        )

    used = set()
    for stone, following in pairwise(route):
        used |= {(stone, heading(stone, following)), (following, heading(following, stone))}
        if following not in sketch.linked[stone]:
            link = stone, following
            yield (
                Step("trial", link, ruled_out=(link,), wording=("suppose_not_linked",)),
                Step("trial", link, links=(link,), wording=("so_linked",)),
            )

    for stone in route:
        for side, others in sketch.partners[stone].items():
            about_side = Step("trial", (stone,), phrases={"side": side})
            is_used = replace(about_side, sides=((stone, side),))
            is_unused = replace(about_side, ruled_out=tuple((stone, other) for other in others))
            if (stone, side) not in used:
                yield (
                    replace(is_used, wording=("suppose_used",)),
                    replace(is_unused, wording=("so_unused",)),
                )
            elif side not in sketch.used[stone] and len(others) > 1:
                yield (
                    replace(is_unused, wording=("suppose_unused",)),
                    replace(is_used, wording=("so_used",)),
                )
