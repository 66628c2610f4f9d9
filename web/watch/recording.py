"""A search as the Watch page shows it: its events up to a limit, and how things stand at a step."""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass, field

from ...solver import Direction, Puzzle
from ...solver.lesson import DEAD_ENDS, Event, trace
from ...solver.puzzle import MAX_SIDE, Cell, heading
from ...solver.rules import directions
from ...solver.search import Work

MAX_STEPS = 80_000  # enough for every example, and five times any level of the original game
MAX_MARKS = 200_000  # stones at fault, over all the steps, which bounds the size of the page
LEAVING = "back", "lift"


@dataclass(frozen=True)
class Moment:
    step: int
    event: Event
    path: list[Cell]
    facing: Direction | None
    tried: int
    taken_back: int


@dataclass
class Recording:
    puzzle: Puzzle
    look_ahead: bool
    events: list[Event] = field(default_factory=list)

    def record(self) -> Work[None]:
        marks = 0
        for step, event in enumerate(trace(self.puzzle, look_ahead=self.look_ahead)):
            self.events.append(event)
            marks += len(event.stones)
            if step == MAX_STEPS or marks > MAX_MARKS:
                return
            if self.look_ahead or step % 50 == 0:  # a look ahead takes far longer than a jump
                yield 1

    @property
    def last(self) -> int:
        return len(self.events) - 1

    @property
    def whole(self) -> bool:
        return self.events[-1].kind in ("solved", "unsolvable")

    @property
    def tried(self) -> int:
        return sum(event.kind == "jump" for event in self.events)

    def at(self, step: int) -> Moment:
        """static/watch/search.js does the same for every step at once."""
        step = max(0, min(step, self.last))
        path = [self.puzzle.start] if self.puzzle.start else []
        for kind, cell, _ in self.events[: step + 1]:
            if cell and kind in ("jump", "start"):
                path.append(cell)
            elif kind in LEAVING:
                path.pop()
        kinds = [event.kind for event in self.events[: step + 1]]
        facing = heading(*path[-2:]) if len(path) > 1 else self.puzzle.facing
        return Moment(
            step, self.events[step], path, facing, kinds.count("jump"), kinds.count("back")
        )

    def step_like(self, other: "Recording", step: int) -> int:
        """Where this search is when it has come as far as the other has at `step`."""
        reached = other._progress(max(0, min(step, other.last)))
        return max(0, bisect(range(self.last + 1), reached, key=self._progress) - 1)

    def _progress(self, step: int) -> list[tuple[int, ...]]:
        """A key that rises with every step, since all searches try things in the same order."""
        kind = self.events[step].kind
        path = self.at(step - (kind in LEAVING)).path
        choices = [*path[:1], *(([*Direction].index(way),) for way in directions(path))]
        if kind in (*LEAVING, "unsolvable"):
            return [*choices, (MAX_SIDE,)]  # after all that lies below
        return choices if kind in ("ready", "start", "jump") else [*choices, (-1,)]

    def next_dead_end(self, step: int) -> int:
        later = range(step + 1, self.last)
        return next((n for n in later if self.events[n].kind in DEAD_ENDS), self.last)

    def for_scripts(self) -> Iterator[list[object]]:
        """Each event as its kind, and then only what the scripts cannot work out."""
        for kind, cell, stones in self.events:
            yield [kind, cell] if kind in ("jump", "start") else [kind, *stones]
