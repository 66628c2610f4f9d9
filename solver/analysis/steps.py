"""Works towards a goal by the simplest rule that applies, and gives steps or hints."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial, reduce

from ..deduction.plans import Deduction, Goal, Plan, all_deductions, deduce_once, replay, shortened
from ..deduction.sketch import Sketch
from ..deduction.stone_rules import only_jump
from ..puzzle import Puzzle, Route
from ..search import Clock, Work
from ..step import Step
from .refutations import (
    OutOfTimeError,
    complete_route,
    next_choices,
    position_after,
    stones_to_choose_from,
)
from .trials import DEDUCTION_WORK, find_trial

MAX_DEDUCED_STONES = 64


@dataclass(frozen=True)
class Hint:
    """A step, and the frog's route once it is given. That is empty until the start is known."""

    step: Step
    route: Route


def work_out(puzzle: Puzzle, route: Route, clock: Clock) -> tuple[Step, ...]:
    """Return steps whose links are those of the route. Raises OutOfTimeError."""
    if len(route) == 1:
        return ()
    sketch = Sketch(puzzle)

    def is_solved(sketch: Sketch) -> bool:
        return sketch.frog_path == route

    def is_progress(step: Step) -> bool:
        return bool(step.links or step.ends or step.start)

    plan = _Deducer(sketch, route, clock).plan_for(is_solved)
    steps: list[Step] = []
    for step in replay(sketch, shortened(sketch, plan, is_solved, keep=is_progress)):
        if steps and steps[-1].rule == step.rule == "jump":
            step = _joined_jumps(steps.pop(), step)
        steps.append(step)
    return tuple(steps)


def hints_for(puzzle: Puzzle, route: Route, clock: Clock, played: int = 0) -> Iterator[Hint]:
    """Yield the hints that lead along the route, once the frog has been on `played` of its stones.

    Only the steps that the frog's next real choice rests on are given, and the frog then goes on
    through forced jumps. With more than MAX_DEDUCED_STONES left, or out of time, a hint just gives
    the next jump.
    """
    sunk = route[: max(0, played - 1)]
    remaining = route[len(sunk) :]  # from the frog's stone on
    known = route[:played]  # how far the frog has come
    if not known and puzzle.start:
        known = (puzzle.start,)
    if 1 < len(remaining) <= MAX_DEDUCED_STONES:
        position = position_after(puzzle, route[:played])
        try:
            for hint in _deduced_hints(position, remaining, clock):
                if hint.route:
                    known = sunk + hint.route
                yield Hint(hint.step, known)
        except OutOfTimeError:
            pass  # the rest of the route gets hints with no reason
    yield from _bare_hints(puzzle, route, len(known))


class _Deducer:
    """Finds plans for one sketch and the route that it is to become."""

    def __init__(self, sketch: Sketch, route: Route, clock: Clock) -> None:
        self.sketch = sketch
        self.route = route
        self.clock = clock
        self.deductions = all_deductions(sketch)

    def plan_for(self, goal: Goal) -> Plan:
        """Return a plan that takes the sketch to the goal. Raises OutOfTimeError."""
        plan: Plan = []
        if not self.clock.run(self._extend(plan, self.sketch.copy(), goal)):
            raise OutOfTimeError
        return plan

    def _extend(self, plan: Plan, sketch: Sketch, goal: Goal) -> Work[None]:
        while not goal(sketch):
            if not deduce_once(sketch, self.deductions, plan):
                last_resort = yield from self._when_no_rule_applies(sketch)
                deduce_once(sketch, [last_resort], plan)
            yield DEDUCTION_WORK

    def _when_no_rule_applies(self, sketch: Sketch) -> Work[Deduction]:
        """Return a choice if several win from here, else a trial, else the solver's word."""
        right = self.route[: len(sketch.frog_path) + 1]
        for other in next_choices(sketch.puzzle, sketch.frog_path):
            if other != right and complete_route(sketch.puzzle, other, self.clock):
                return lambda _: _told("choice", right)
        trial = yield from find_trial(sketch, self.route, self.deductions)
        return trial or (lambda _: _told("search", right))


def _deduced_hints(puzzle: Puzzle, route: Route, clock: Clock) -> Iterator[Hint]:
    """Yield the hints for each real choice in turn. Raises OutOfTimeError."""
    sketch = Sketch(puzzle)
    deducer = _Deducer(sketch, route, clock)
    first_jumps = _make_forced_jumps(sketch)
    if first_jumps:
        yield Hint(reduce(_joined_jumps, first_jumps), sketch.frog_path)
    while sketch.frog_path != route:
        before = sketch.frog_path
        goal = partial(_frog_can_go_on, beyond=before)
        plan = shortened(sketch, deducer.plan_for(goal), goal)
        *leading_up, deciding = replay(sketch, plan)  # which also draws them on the sketch
        for step in leading_up:
            yield Hint(step, before)
        _make_forced_jumps(sketch)
        yield Hint(deciding, sketch.frog_path)


def _frog_can_go_on(sketch: Sketch, beyond: Route) -> bool:
    return sketch.frog_path != beyond or only_jump(sketch) is not None


def _make_forced_jumps(sketch: Sketch) -> list[Step]:
    """Draw the frog's jumps for as long as it has only one, and return them."""
    jumps = []
    jump = only_jump(sketch)
    while jump:
        jumps.append(jump)
        sketch.draw(jump)
        jump = only_jump(sketch)
    return jumps


def _bare_hints(puzzle: Puzzle, route: Route, known_count: int) -> Iterator[Hint]:
    """Yield a hint with no reason for each real choice after the first `known_count` stones."""
    if known_count == len(route) or len(route) == 1:
        return
    is_choice = [len(stones) > 1 for stones in stones_to_choose_from(puzzle, route[:-1])]
    while known_count < len(route):
        step = _told("search", route[: known_count + 1])
        known_count += 1
        while known_count < len(route) and not is_choice[known_count]:
            known_count += 1
        yield Hint(step, route[:known_count])


def _told(rule: str, choice: Route) -> Step:
    """Return a step that gives the last stone of `choice` with no proof: a start, or a jump."""
    if len(choice) == 1:
        return Step(rule, choice, start=choice[0], wording=(f"{rule}_start",))
    return Step(rule, choice[-1:], links=((choice[-2], choice[-1]),), wording=(f"{rule}_jump",))


def _joined_jumps(first: Step, second: Step) -> Step:
    """Return one step for forced jumps that follow each other."""
    stones = tuple(dict.fromkeys(first.stones + second.stones))
    return replace(first, stones=stones, links=first.links + second.links, wording=("jumps",))
