"""A search as the Watch page shows it: its events up to a limit, and how things stand at a step."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ..solver import Direction, Puzzle
from ..solver.puzzle import Cell, heading
from ..solver.trace import DEAD_ENDS, Event, trace
from ..solver.work import Work

MAX_STEPS = 60_000  # three times those of the longest search in the original game
MAX_MARKS = 200_000  # stones at fault, over all the steps, which bounds the size of the page
STEPS_A_SLICE = 50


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
            if step % STEPS_A_SLICE == STEPS_A_SLICE - 1:
                yield STEPS_A_SLICE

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
            elif kind in ("back", "lift"):
                path.pop()
        kinds = [event.kind for event in self.events[: step + 1]]
        facing = heading(*path[-2:]) if len(path) > 1 else self.puzzle.facing
        return Moment(
            step, self.events[step], path, facing, kinds.count("jump"), kinds.count("back")
        )

    def next_dead_end(self, step: int) -> int:
        later = range(step + 1, self.last)
        return next((n for n in later if self.events[n].kind in DEAD_ENDS), self.last)

    def for_scripts(self) -> Iterator[list[object]]:
        """Each event as its kind, and then only what the scripts cannot work out."""
        for kind, cell, stones in self.events:
            yield [kind, cell] if kind in ("jump", "start") else [kind, *stones]
