"""Chooses the next step in working a puzzle out: the simplest that finds something new."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, islice

from ..deduction.plans import findings, pairings, plain_deductions
from ..deduction.premises import with_premises
from ..deduction.sketch import Sketch
from ..deduction.stone_rules import only_jump
from ..marks import Mark, Marks, joined, marks_of_jumps
from ..puzzle import Puzzle, Route
from ..search import Clock, Work
from ..step import Link, Step
from .fitting import fitting_route
from .refutations import OutOfTimeError, next_choices
from .trials import DEDUCTION_WORK, find_trial

MAX_DEDUCED_STONES = 64
MAX_CORNERS_AT_ONCE = 4


def work_out(puzzle: Puzzle, route: Route, clock: Clock) -> tuple[Step, ...]:
    """Return steps whose links are those of the route. Raises OutOfTimeError."""
    steps: list[Step] = []
    marks: Marks = ()
    while missing_mark(puzzle, route, marks):
        steps.append(next_step(puzzle, route, marks, clock))
        marks = joined(marks, steps[-1].marks)
    return tuple(steps)


def missing_mark(puzzle: Puzzle, route: Route, marks: Marks) -> Mark | None:
    """Return the first of the route's start and links that is not known, or None if all are."""
    if len(route) == 1:
        return None
    known = {*marks, *marks_of_jumps((puzzle.start,) if puzzle.start else ())}
    return next((mark for mark in marks_of_jumps(route) if mark not in known), None)


def next_step(puzzle: Puzzle, route: Route, marks: Marks, clock: Clock) -> Step:
    """Return the simplest step from the marks towards a route that fits them and has more.

    Raises OutOfTimeError.
    """
    found: list[Step] = []

    def search() -> Work[None]:
        yield DEDUCTION_WORK
        sketch = Sketch(puzzle, marks)
        found.append(_plain_step(sketch) or (yield from _hard_step(sketch, route, marks, clock)))

    if not clock.run(search()):
        raise OutOfTimeError
    return found[0]


def told(rule: str, choice: Route) -> Step:
    """Return a step that gives the last stone of `choice` with no proof: a start, or a jump."""
    if len(choice) == 1:
        wording = "choice_start" if rule == "choice" else "search_start"
        return Step(rule, choice, start=choice[0], wording=(wording,))
    wording = "choice_jump" if rule == "choice" else "search_jump"
    return Step(rule, choice[-1:], links=((choice[-2], choice[-1]),), wording=(wording,))


def _plain_step(sketch: Sketch) -> Step | None:
    """Return what the simplest rule finds. Forced jumps come together, and so do corners."""
    found = findings(sketch, plain_deductions(sketch))
    first = next(found, None)
    if first is None:
        return None
    if first.rule == "jump":
        return _together(_forced_jumps(sketch), "jumps")
    steps = [first]
    if first.rule == "two_sides":
        more = islice(found, MAX_CORNERS_AT_ONCE - 1)
        steps += [step for step in more if step.rule == first.rule]
    return _together([with_premises(sketch, step) for step in steps], "two_sides_each")


def _hard_step(sketch: Sketch, route: Route, marks: Marks, clock: Clock) -> Work[Step]:
    """Return a choice if several win, else a trial or a pairing, else the solver's word."""
    puzzle = sketch.puzzle
    winning = route[: len(sketch.frog_path) + 1]
    for other in next_choices(puzzle, sketch.frog_path):
        if other != winning and fitting_route(puzzle, other, marks, clock):
            return told("choice", winning)

    trial = yield from find_trial(sketch, route, plain_deductions(sketch))
    if trial:
        return trial
    pairing = next(findings(sketch, pairings(sketch)), None)
    if pairing:
        return with_premises(sketch, pairing)
    trial = yield from find_trial(sketch, route, plain_deductions(sketch) + pairings(sketch))
    return trial or told("search", winning)


def _forced_jumps(sketch: Sketch) -> list[Step]:
    """Return the frog's jumps for as long as it has only one.

    A jump that is forced by a stub has another reason, so it is a step by itself.
    """
    sketch = sketch.copy()
    jumps: list[Step] = []
    jump = only_jump(sketch)
    while jump and (not jumps or jump.wording == jumps[0].wording == ("jump",)):
        jumps.append(with_premises(sketch, jump))
        sketch.draw(jump)
        jump = only_jump(sketch)
    return jumps


def _together(steps: Sequence[Step], wording: str) -> Step:
    """Return one step for several of one rule, with this wording. A single one keeps its own."""
    if len(steps) == 1:
        return steps[0]
    return replace(
        steps[0],
        stones=tuple(dict.fromkeys(chain.from_iterable(step.stones for step in steps))),
        links=_distinct([step.links for step in steps]),
        sides=tuple(chain.from_iterable(step.sides for step in steps)),
        ruled_out=_distinct([step.ruled_out for step in steps]),
        recalled=_distinct([step.recalled for step in steps]),
        wording=(wording,),
    )


def _distinct(groups: list[tuple[Link, ...]]) -> tuple[Link, ...]:
    """Return the pairs in all the groups, with none twice in either order."""
    by_stones = {frozenset(pair): pair for pair in chain.from_iterable(groups)}
    return tuple(by_stones.values())
