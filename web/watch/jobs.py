"""Watch's heavy work. Worker processes import this, so it has no Flask.

A recording can have 80,000 events, so only what the page shows of it goes back to the server.
"""

import json
from dataclasses import dataclass

from ...solver import Puzzle
from ...solver.lesson import Stop
from ...solver.puzzle import Cell
from ...solver.search import Clock
from .recording import Moment, Recording, record


@dataclass(frozen=True)
class Summary:
    """The totals of a Recording, under the same names."""

    look_ahead: bool
    last: int
    tried: int
    whole: bool


@dataclass(frozen=True)
class Lesson:
    """What the page shows of one stop."""

    plain: Summary
    pruned: Summary
    moment: Moment
    stop: Stop
    calls: list[Cell]  # the path, as far as the stone of the call that is running
    route: list[Cell]  # that the search on show ends with, if it finds one
    previous: Stop | None
    next: Stop | None
    next_dead_end: Stop
    stops_json: str  # of the search on show; it holds only numbers and our own words


def prepare_lesson(
    puzzle: Puzzle, look_ahead: bool, step: int, then: int, seconds: float
) -> Lesson:
    """Record both searches, and return one stop of the one with or without looking ahead."""
    plain, pruned = _record_both(puzzle, seconds)
    shown = pruned if look_ahead else plain
    index = shown.find_stop(step, then)
    stop = shown.stops[index]
    moment = shown.at(stop.step)
    returns = stop.then if moment.event.kind == "solved" else 0
    return Lesson(
        plain=_summary(plain),
        pruned=_summary(pruned),
        moment=moment,
        stop=stop,
        calls=moment.path[: len(moment.path) - returns],
        route=shown.route,
        previous=shown.stops[index - 1] if index > 0 else None,
        next=shown.stops[index + 1] if index + 1 < len(shown.stops) else None,
        next_dead_end=shown.next_dead_end(stop.step),
        stops_json=json.dumps(list(shown.for_scripts()), separators=(",", ":")),
    )


def step_after_switching(puzzle: Puzzle, look_ahead: bool, step: int, seconds: float) -> int:
    """Return the step of the search with `look_ahead` that matches `step` of the other."""
    plain, pruned = _record_both(puzzle, seconds)
    return pruned.matching_step(plain, step) if look_ahead else plain.matching_step(pruned, step)


def _record_both(puzzle: Puzzle, seconds: float) -> tuple[Recording, Recording]:
    """Record the search without and then with looking ahead. They share one time limit."""
    clock = Clock(seconds)
    plain = record(puzzle, clock.within(seconds / 2), look_ahead=False)
    pruned = record(puzzle, clock, look_ahead=True)
    return plain, pruned


def _summary(recording: Recording) -> Summary:
    return Summary(recording.look_ahead, recording.last, recording.tried, recording.whole)
