"""The game's heavy work. Worker processes import this, so it has no Flask."""

from collections.abc import Callable
from typing import NamedTuple

from ...solver import Grade, Puzzle, Step, generate_puzzles, solve
from ...solver.analysis import Mistake, complete_route, find_mistake, hints_for
from ...solver.generate import generate_level
from ...solver.puzzle import Cell, Route
from ...solver.search import Clock
from ..settings import EXPLAIN_SECONDS

GRADING_SECONDS = 0.1  # for each level; a real one takes a few thousandths

# Past either of these, a plan ends at its next jump. The script asks again when it gets there.
PLAN_SECONDS = 0.25
PLAN_HINTS = 100


class Position(NamedTuple):
    """Where a player is, and what earlier hints have shown."""

    route: Route
    solution: Route  # that those hints lead along, which begins with `route`; or empty
    facts: frozenset[str]  # of those hints: see `facts_of`


class PlannedHint(NamedTuple):
    step: Step | None  # None if the frog only follows links that are already drawn
    reach: int  # how many stones of the solution the frog has taken after it


class Plan(NamedTuple):
    solution: Route
    hints: list[PlannedHint]  # at least one of them moves the frog


def grade_levels(levels: list[Puzzle]) -> list[Grade | None]:
    """Return each level's grade, or None if it has no route or is slow to grade."""
    return [solve(level, why=True, time_limit=GRADING_SECONDS).grade for level in levels]


def generate_similar(puzzle: Puzzle) -> Puzzle:
    """Return a new puzzle of the same grade, with a free start if this one has one.

    A puzzle that has no route, or cannot be graded in time, counts as hard.
    """
    grade = solve(puzzle, why=True, time_limit=EXPLAIN_SECONDS).grade or Grade.HARD
    if puzzle.start:
        return generate_level(grade)
    return generate_puzzles(grade=grade)[0]


def find_hints(
    puzzle: Puzzle, position: Position, seconds: float, *, cancelled: Callable[[], bool] | None
) -> Plan | Mistake | None:
    """Return the next hints if the player can still win, or else the mistake.

    Returns None if the puzzle has no solution. Raises OutOfTimeError.
    """
    clock = Clock(seconds, cancelled)
    solution = position.solution or complete_route(puzzle, position.route, clock)
    if not solution:
        return find_mistake(puzzle, position.route, clock)
    played = len(position.route)
    reach = _reach_along_links(solution, played, position.facts)
    if reach > played:
        return Plan(solution, [PlannedHint(None, reach)])
    hints = _new_hints(puzzle, solution, position, clock.within(EXPLAIN_SECONDS))
    return Plan(solution, hints)


def facts_of(step: Step) -> list[str]:
    """Return a name for each thing that a step finds out, the same whichever rule finds it."""
    links = [_link_fact(*link) for link in step.links]
    sides = [f"side {stone} {side}" for stone, side in step.used]
    ruled_out = [f"no {_link_fact(*link)}" for link in step.ruled_out]
    return links or sides or ruled_out or [f"{step.rule} {step.stones}"]


def _link_fact(one: Cell, other: Cell) -> str:
    return f"link {min(one, other)} {max(one, other)}"


def _reach_along_links(solution: Route, played: int, facts: frozenset[str]) -> int:
    """Return how many stones the frog has taken once it has followed the links already drawn."""
    reach = played
    while 0 < reach < len(solution) and _link_fact(solution[reach - 1], solution[reach]) in facts:
        reach += 1
    return reach


def _new_hints(
    puzzle: Puzzle, solution: Route, position: Position, clock: Clock
) -> list[PlannedHint]:
    """Return the hints from this position on, without the steps that the player has had."""
    hints: list[PlannedHint] = []
    reach = len(position.route)
    for hint in hints_for(puzzle, solution, clock, played=reach):
        is_new = not position.facts.issuperset(facts_of(hint.step))
        moves_frog = len(hint.route) > reach
        reach = max(reach, len(hint.route))
        if hint.step.rule == "jump" and not hints and reach < len(solution):
            continue  # forced jumps need no sentence: the frog makes them with the next hint
        if is_new or moves_frog:
            hints.append(PlannedHint(hint.step, reach))
        is_enough = clock.elapsed > PLAN_SECONDS or len(hints) >= PLAN_HINTS
        if moves_frog and (is_enough or reach == len(solution)):
            break
    return hints or [PlannedHint(None, len(solution))]
