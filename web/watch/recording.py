"""A search as the Watch page shows it: its events up to a limit, and how things stand at a step."""

from bisect import bisect, bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from ...solver import Direction, Puzzle
from ...solver.lesson import ARRIVING, DEAD_ENDS, LEAVING, Event, Stop, list_stops, trace
from ...solver.puzzle import MAX_SIDE, Cell, heading
from ...solver.rules import directions
from ...solver.search import Clock

MAX_STEPS = 80_000  # enough for every example, and five times any level of the original game
MAX_MARKS = 200_000  # stones at fault, over all the steps, which bounds the size of the page
PLAIN_STEPS_PER_CLOCK_CHECK = 50  # a step that looks ahead takes far longer, and always checks

FINAL = ("solved", "unsolvable")  # kinds of event

# Sort keys that come before, and after, that of every start and every direction.
BEFORE_ALL_CHOICES = (-1,)
AFTER_ALL_CHOICES = (MAX_SIDE,)


@dataclass(frozen=True)
class Moment:
    """The state of the search just after one step."""

    step: int
    event: Event
    path: list[Cell]  # from the start to the frog
    facing: Direction | None
    tried: int  # jumps so far
    taken_back: int


@dataclass
class Recording:
    """The events of one search. A step is an index into `events`."""

    puzzle: Puzzle
    look_ahead: bool
    events: list[Event]

    @cached_property
    def stops(self) -> list[Stop]:
        """All that Next goes through: each step, and the calls and returns that follow it."""
        return list_stops(self.events, look_ahead=self.look_ahead)

    @property
    def last(self) -> int:
        """The last step."""
        return len(self.events) - 1

    @property
    def whole(self) -> bool:
        """Whether the search was recorded to its end."""
        return self.events[-1].kind in FINAL

    @property
    def tried(self) -> int:
        """The number of jumps in the whole recording."""
        return [event.kind for event in self.events].count("jump")

    @property
    def route(self) -> list[Cell]:
        """The route that the search found, or an empty list."""
        return self.at(self.last).path if self.events[-1].kind == "solved" else []

    def at(self, step: int) -> Moment:
        """Return the state after `step`, or after the nearest step that exists.

        static/watch/search.js works out the same for every stop at once.
        """
        step = self._clamp(step)
        events = self.events[: step + 1]
        path = [self.puzzle.start] if self.puzzle.start else []
        for event in events:
            if event.cell and event.kind in ARRIVING:
                path.append(event.cell)
            elif event.kind in LEAVING:
                path.pop()
        facing = heading(path[-2], path[-1]) if len(path) > 1 else self.puzzle.facing
        kinds = [event.kind for event in events]
        return Moment(
            step,
            events[-1],
            path,
            facing,
            tried=kinds.count("jump"),
            taken_back=kinds.count("back"),
        )

    def find_stop(self, step: int, then: int) -> int:
        """Return the index of the stop that a link names, or of the nearest that exists."""
        step = self._clamp(step)
        first = bisect_left(self.stops, step, key=lambda stop: stop.step)
        last = bisect(self.stops, step, key=lambda stop: stop.step) - 1
        return min(first + max(0, then), last)

    def matching_step(self, other: "Recording", step: int) -> int:
        """Return the last step at which this search is no further on than `other` at `step`."""
        progress = other._progress(other._clamp(step))
        first_beyond = bisect(range(len(self.events)), progress, key=self._progress)
        return max(0, first_beyond - 1)

    def next_dead_end(self, step: int) -> Stop:
        """Return the first dead end after `step`, or the last stop if there is none."""
        for stop in self.stops:
            if stop.step > step and stop.kind in DEAD_ENDS:
                return stop
        return self.stops[-1]

    def for_scripts(self) -> Iterator[list[object]]:
        """Yield each stop's kind, line and `then`, and its landing stone or its stones at fault."""
        for kind, line, step, then in self.stops:
            event = self.events[step]
            cells = [event.cell] if kind in ARRIVING else event.stones
            yield [kind, line, then, *cells]

    def _clamp(self, step: int) -> int:
        return max(0, min(step, self.last))

    def _progress(self, step: int) -> list[tuple[int, ...]]:
        """Return a sort key for the place in the search tree: the choices that lead there.

        It rises with every step. Keys of two searches compare, as both choose in the same order.
        """
        kind = self.events[step].kind
        path = self.at(step - 1 if kind in LEAVING else step).path
        order = list(Direction)
        choices: list[tuple[int, ...]] = list(path[:1])
        choices += [(order.index(direction),) for direction in directions(path)]
        if kind == "ready" or kind in ARRIVING:
            return choices
        if kind == "unsolvable" or kind in LEAVING:
            return [*choices, AFTER_ALL_CHOICES]
        return [*choices, BEFORE_ALL_CHOICES]


def record(puzzle: Puzzle, clock: Clock, *, look_ahead: bool) -> Recording:
    """Run the search until it ends, the clock runs out, or MAX_STEPS or MAX_MARKS is reached."""
    step = -1
    marks = 0

    def is_enough(event: Event) -> bool:
        nonlocal step, marks
        step += 1
        marks += len(event.stones)
        if step == MAX_STEPS or marks > MAX_MARKS:
            return True
        checks_clock = look_ahead or step % PLAIN_STEPS_PER_CLOCK_CHECK == 0
        return checks_clock and clock.remaining <= 0

    return Recording(puzzle, look_ahead, trace(puzzle, look_ahead=look_ahead, is_enough=is_enough))
