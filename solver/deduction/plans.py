"""The rules from the simplest, and plans: lists of a rule and the place to apply it.

A plan holds no conclusions. They are drawn again whenever it is replayed, so a plan can be
shortened, and each of its steps is still true of the sketch that it is shown on.
"""

from collections.abc import Callable, Generator, Iterator
from functools import partial

from ..step import Step
from . import line_rules, piece_rules, stone_rules
from .pieces import ContradictionError
from .sketch import Sketch

MAX_PAIRED_STONES = 16  # a longer line is too much to pair up by eye, and slow
TRIES_PER_YIELD = 16

Deduction = Callable[[Sketch], Step | None]  # a rule, at one place
Plan = list[Deduction]


def plain_deductions(sketch: Sketch) -> Plan:
    """Return each rule that is easy to check by eye, at every place, the simplest rule first."""
    return [
        *quick_deductions(sketch),
        *_on_each_line(sketch, line_rules.turns),
        *_at_each_stone(sketch, piece_rules.order),
    ]


def quick_deductions(sketch: Sketch) -> Plan:
    """Return the simplest of the plain deductions, which are also the quickest to try."""
    return [
        stone_rules.only_jump,
        stone_rules.ends,
        *_at_each_stone(sketch, stone_rules.two_sides),
        *_at_each_stone(sketch, stone_rules.only_partner),
        *_at_each_stone(sketch, stone_rules.facing_sides),
        *_at_each_stone(sketch, piece_rules.loop),
        piece_rules.too_soon,
        piece_rules.which_end_starts,
        *_at_each_stone(sketch, piece_rules.over_the_last_piece),
    ]


def pairings(sketch: Sketch) -> Plan:
    """Return the rule that is hard to check, on every line. A trial can say most of it."""
    return _on_each_line(sketch, line_rules.pairing)


def _at_each_stone(sketch: Sketch, rule: Callable[..., Step | None]) -> Plan:
    return [partial(rule, stone=stone) for stone in sketch.puzzle.stones]


def _on_each_line(sketch: Sketch, rule: Callable[..., Step | None]) -> Plan:
    lines = [line for line in sketch.lines if len(line) <= MAX_PAIRED_STONES]
    return [partial(rule, line=line) for line in sorted(lines, key=len)]


def findings(sketch: Sketch, deductions: Plan) -> Iterator[Step]:
    """Yield the step of each deduction that finds something, and draw none of them."""
    return filter(None, (deduction(sketch) for deduction in deductions))


def deduce_once(sketch: Sketch, deductions: Plan, plan: Plan) -> bool:
    """Draw the first deduction that finds something, and add it to the plan. Return if one did.

    A deduction that raises ContradictionError is added too.
    """
    for deduction in deductions:
        try:
            step = deduction(sketch)
        except ContradictionError:
            plan.append(deduction)
            raise
        if step:
            plan.append(deduction)
            sketch.draw(step)
            return True
    return False


def deduce_all(sketch: Sketch, deductions: Plan) -> Generator[int, None, None]:
    """Draw all that these find. Raises ContradictionError if they show that there is no route.

    Every so often, yield how many deductions have been tried since the last time.
    """
    has_changed = True
    while has_changed:
        has_changed = False
        for tried, deduction in enumerate(deductions, 1):
            step = deduction(sketch)
            if step:
                sketch.draw(step)
                has_changed = True
            if tried % TRIES_PER_YIELD == 0:
                yield TRIES_PER_YIELD


def shortened(sketch: Sketch, plan: Plan) -> Plan:
    """Return a plan that ends in a contradiction, less the deductions that this does not rest on.

    Each is left out in turn, from the last but one, and stays out if the rest still reach one.
    """
    before = []  # the sketch before each deduction
    drawn = sketch.copy()
    for deduction in plan[:-1]:
        before.append(drawn.copy())
        step = deduction(drawn)
        assert step
        drawn.draw(step)
    plan = plan.copy()
    for place in reversed(range(len(before))):
        if _reaches_contradiction(before[place], plan[place + 1 :]):
            del plan[place]
    return plan


def _reaches_contradiction(sketch: Sketch, plan: Plan) -> bool:
    """Draw the plan on the sketch, as far as the first deduction that finds nothing."""
    try:
        for deduction in plan:
            step = deduction(sketch)
            if not step:
                break
            sketch.draw(step)
    except ContradictionError:
        return True
    return False
