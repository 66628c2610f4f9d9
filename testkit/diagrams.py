"""Small boards with lettered stones and pencil marks, for the tests and pictures of deductions."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from kaeru.solver import Direction, Puzzle
from kaeru.solver.analysis.steps import next_step
from kaeru.solver.deduction.sketch import Line, Sketch
from kaeru.solver.puzzle import Cell, Route
from kaeru.solver.search import Clock
from kaeru.solver.step import Link, Step

AMPLE_SECONDS = 600


@dataclass(frozen=True)
class Diagram:
    """A puzzle, and what is taken as known of it. Stones are named by their letters.

    rows        such as "AB. CDE": `.` is water, and anything else a stone
    start       the frog's stone, or "" for a free start
    ends        such as "AE"
    links       such as "AB BD"; `ruled_out` is written in the same way
    used        a side that each of some stones is known to use
    """

    rows: str
    start: str = ""
    facing: str | None = None
    ends: str = ""
    links: str = ""
    ruled_out: str = ""
    used: Mapping[str, str] = field(default_factory=dict)

    @property
    def letters(self) -> dict[Cell, str]:
        """The letter of each stone."""
        return {
            (row, col): letter
            for row, letters in enumerate(self.rows.split())
            for col, letter in enumerate(letters)
            if letter != "."
        }

    @property
    def puzzle(self) -> Puzzle:
        rows = [[letter != "." for letter in row] for row in self.rows.split()]
        return Puzzle(rows, self.stone(self.start) if self.start else None, self.facing)

    @property
    def given(self) -> Step:
        """All that is taken as known, as one step."""
        return Step(
            "search",
            self.puzzle.stones,
            links=self.pairs(self.links),
            sides=tuple((self.stone(name), Direction(side)) for name, side in self.used.items()),
            ruled_out=self.pairs(self.ruled_out),
            ends=self.stones(self.ends),
        )

    def sketch(self) -> Sketch:
        """Return a new sketch with the given marks on it."""
        return Sketch(self.puzzle, self.given.marks)

    def first_step(self, route: str) -> Step:
        """Return the first step towards this route, from the given marks."""
        return next_step(self.puzzle, self.stones(route), self.given.marks, Clock(AMPLE_SECONDS))

    def stone(self, letter: str) -> Cell:
        [stone] = [stone for stone, name in self.letters.items() if name == letter]
        return stone

    def stones(self, letters: Iterable[str]) -> Route:
        return tuple(map(self.stone, letters))

    def line(self, letters: str) -> Line:
        """Return the row or column of these stones. Raises ValueError unless they are all of it."""
        line = self.stones(letters)
        if line not in Sketch(self.puzzle).lines:
            raise ValueError(f"{letters} is not a line")
        return line

    def pairs(self, text: str) -> tuple[Link, ...]:
        return tuple((self.stone(pair[0]), self.stone(pair[1])) for pair in text.split())
