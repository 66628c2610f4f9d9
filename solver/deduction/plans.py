"""The rules from the simplest, and plans: lists of a rule and the place to apply it.

A plan holds no conclusions. They are drawn again whenever it is replayed, so a plan can be
shortened, and each of its steps is still true of the sketch that it is shown on.
"""

from collections.abc import Callable, Iterator
from functools import partial

from ..step import Step
from . import line_rules, piece_rules, stone_rules
from .pieces import ContradictionError
from .sketch import Sketch

MAX_PAIRED_STONES = 16  # a longer line is too much to pair up by eye, and slow
TRIES_PER_YIELD = 16

Deduction = Callable[[Sketch], Step | None]  # a rule, at one place
Plan = list[Deduction]
Goal = Callable[[Sketch], bool]


def all_deductions(sketch: Sketch) -> Plan:
    """Return every rule at every place on this board, the simplest rule first."""

    def at_each_stone(rule: Callable[..., Step | None]) -> Iterator[Deduction]:
        return (partial(rule, stone=stone) for stone in sketch.puzzle.stones)

    def on_each_line(rule: Callable[..., Step | None]) -> Iterator[Deduction]:
        lines = (line for line in sketch.lines if len(line) <= MAX_PAIRED_STONES)
        return (partial(rule, line=line) for line in sorted(lines, key=len))

    return [
        stone_rules.only_jump,
        stone_rules.ends,
        *at_each_stone(stone_rules.two_sides),
        *at_each_stone(stone_rules.only_partner),
        *at_each_stone(stone_rules.facing_sides),
        *at_each_stone(piece_rules.loop),
        piece_rules.too_soon,
        piece_rules.which_end_starts,
        *at_each_stone(piece_rules.over_the_last_piece),
        *on_each_line(line_rules.turns),
        *on_each_line(line_rules.pairing),
        *at_each_stone(piece_rules.order),
    ]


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


def deduce_all(sketch: Sketch) -> Iterator[int]:
    """Draw all that the rules find. Raises ContradictionError if they show that there is no route.

    Every so often, yield how many deductions have been tried since the last time.
    """
    deductions = all_deductions(sketch)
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


def replay(sketch: Sketch, plan: Plan) -> Iterator[Step]:
    """Yield each step of the plan and then draw it, as far as the first that finds nothing."""
    for deduction in plan:
        step = deduction(sketch)
        if not step:
            return
        yield step
        sketch.draw(step)


def shortened(
    sketch: Sketch, plan: Plan, goal: Goal | None, keep: Callable[[Step], bool] = lambda _: False
) -> Plan:
    """Return the plan without the deductions that its goal does not rest on.

    Each is left out in turn, from the last but one, and stays out if the rest still reach the goal.
    With no `goal`, the goal is a contradiction. A step that passes `keep` stays in any case.
    """
    before = []  # the sketch before each step that may go, by its place in the plan
    drawn = sketch.copy()
    for place, deduction in enumerate(plan[:-1]):
        step = deduction(drawn)
        assert step
        if not keep(step):
            before.append((place, drawn.copy()))
        drawn.draw(step)
    plan = plan.copy()
    for place, earlier in reversed(before):
        if _reaches(earlier, plan[place + 1 :], goal):
            del plan[place]
    return plan


def _reaches(sketch: Sketch, plan: Plan, goal: Goal | None) -> bool:
    """Draw the plan on the sketch. Return whether all of it applies, and it reaches the goal.

    A contradiction counts as the goal: one can arise only in a trial, which is looking for it.
    """
    try:
        applied = list(replay(sketch, plan))
    except ContradictionError:
        return True
    return goal is not None and len(applied) == len(plan) and goal(sketch)
