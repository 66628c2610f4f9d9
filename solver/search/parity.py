"""Turn parity: a condition on every route, as clauses.

Cut a route into straight runs. On each stone the frog turns (one run ends in its row and one in
its column) or passes through; the first and the last stone end one run only. A run has two ends
in one line, so every line holds an even number of run ends, and a stone passed through along a
line has a run end on each side of it.

This ignores the order of the jumps, so a board that meets it may still have no route. But most
boards with no route fail it, in ways that backtracking would take for ever to find.
"""

from itertools import accumulate

from ..puzzle import Cell, Puzzle
from .axis import AXIS_WORK, long_axis
from .backtrack import Backtracker, classic
from .pond import Frog, Pond
from .sat import CLAUSE_WORK, Literal, Sat
from .work import SLICE_WORK, Outcome, Search, Work

ROW, COLUMN = 0, 1  # the two axes; `cell[axis]` is the line that the cell lies in
NARROW = 6  # stones


class Parity:
    """The clauses for a puzzle of two stones or more. Run `build` before anything else."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.sat = Sat()
        self.first: dict[Cell, Literal] = {}
        self.last: dict[Cell, Literal] = {}
        self.run_end: dict[Cell, tuple[Literal, Literal]] = {}  # by axis
        self.through: dict[Cell, tuple[Literal, Literal]] = {}  # by axis
        self.odd: dict[Cell, list[Literal]] = {}  # by axis: an odd number of run ends up to here
        self.lines: dict[tuple[int, int], list[Cell]] = {}  # by axis and number

    def build(self) -> Work[bool]:
        """Writes the clauses, and says whether they can hold."""
        sat = self.sat
        for stone in self.puzzle.stones:
            self._label(stone)
            for axis in ROW, COLUMN:
                self.lines.setdefault((axis, stone[axis]), []).append(stone)
            if sat.unpaid > SLICE_WORK // CLAUSE_WORK:
                yield sat.work()
        for ends in self.first, self.last:
            sat.exactly_one(ends.values())
            yield sat.work()
        for (axis, _), stones in self.lines.items():
            self._pair_run_ends(axis, stones)
            yield sat.work()
        self._sum_up_to_each_narrows()
        yield sat.work() + AXIS_WORK * len(self.puzzle.stones)
        return (yield from sat.solve())

    def _label(self, stone: Cell) -> None:
        sat = self.sat
        first = sat.variable() if self.puzzle.start in (None, stone) else sat.false
        last, in_row, in_col, along_row, along_col = (sat.variable() for _ in range(5))
        self.first[stone], self.last[stone] = first, last
        self.run_end[stone], self.through[stone] = (in_row, in_col), (along_row, along_col)
        self.odd[stone] = [sat.false, sat.false]
        sat.add(in_row, in_col, along_row, along_col)
        sat.add(-along_row, -along_col)
        for through in along_row, along_col:
            sat.add(-through, -in_row)
            sat.add(-through, -in_col)
        sat.add(-first, -last)
        sat.add(first, last, -in_row, in_col)
        sat.add(first, last, in_row, -in_col)
        for end in {first, last} - {sat.false}:
            sat.add(-end, in_row, in_col)
            sat.add(-end, -in_row, -in_col)

    def _pair_run_ends(self, axis: int, stones: list[Cell]) -> None:
        sat = self.sat
        ends = [self.run_end[stone][axis] for stone in stones]
        for stone, odd in zip(stones, accumulate(ends, sat.differ), strict=True):
            self.odd[stone][axis] = odd
        sat.add(-odd)
        before = [sat.false, *accumulate(ends[:-1], sat.any_of)]
        after = [sat.false, *accumulate(ends[:0:-1], sat.any_of)][::-1]
        way = self.puzzle.facing.step[1 - axis] if self.puzzle.facing else 0
        for stone, end, lower, higher in zip(stones, ends, before, after, strict=True):
            sat.add(-self.through[stone][axis], lower)
            sat.add(-self.through[stone][axis], higher)
            if way and self.first[stone] != sat.false:  # the first run cannot go backwards
                sat.add(-self.first[stone], -end, higher if way > 0 else lower)

    def _sum_up_to_each_narrows(self) -> None:
        """Adds up the rule over all the lines on one side of a place where few stones cross.

        A stone with both its lines on that side has an even number of run ends there, unless it is
        first or last. So the run ends of the crossing stones say whether the route has an end on
        that side. The other clauses imply this, but a SAT solver is poor at adding them up.
        """
        sat, height = self.sat, self.puzzle.height
        crossing: dict[Cell, int] = {}  # the axis of the line that each has on this side
        firsts, lasts = [sat.false], [sat.false]  # of the stones that are wholly on this side
        for line in long_axis(Pond(self.puzzle)):
            axis, number = (ROW, line) if line < height else (COLUMN, line - height)
            for stone in self.lines[axis, number]:
                if crossing.pop(stone, None) is None:
                    crossing[stone] = axis
                else:
                    firsts.append(self.first[stone])
                    lasts.append(self.last[stone])
            if len(crossing) <= NARROW:
                firsts, lasts = [sat.any_of(*firsts)], [sat.any_of(*lasts)]
                ends = (self.run_end[stone][side] for stone, side in crossing.items())
                *_, odd = accumulate([*firsts, *lasts, *ends], sat.differ)
                sat.add(-odd)


class Steering:
    """The classic order cannot be spliced, so it asks at each jump if parity can still hold."""

    def __init__(self, backtracker: Backtracker) -> None:
        self.backtracker = backtracker
        self.parity = Parity(backtracker.puzzle)
        self.pond = Pond(backtracker.puzzle)
        self.labels: list[list[Literal]] = []  # what each step of the present path implies
        self.agreed = 0  # the latest model meets this many of them

    def search(self) -> Search:
        if not (yield from self.parity.build()):
            return Outcome.EXHAUSTED
        return (yield from self.backtracker.walk(classic, judge=self.judge))

    def judge(self, path: list[Frog]) -> Work[bool]:
        sat, depth = self.parity.sat, len(path) - 1
        self.labels[depth:] = [self._implied(path)]
        self.agreed = min(self.agreed, depth)
        if self.agreed < depth or not all(map(sat.holds, self.labels[-1])):
            assumed = [label for step in self.labels for label in step]
            if not (yield from sat.solve(assumed)):
                return False
        self.agreed = depth + 1
        return True

    def _implied(self, path: list[Frog]) -> list[Literal]:
        """What the latest jump says about the stone that it left and the one that it reached."""
        parity, stone = self.parity, self.pond.cell(path[-1])
        if len(path) == 1:
            return [parity.first[stone]]
        left = self.pond.cell(path[-2])
        axis = ROW if left[ROW] == stone[ROW] else COLUMN
        straight = len(path) > 2 and path[-2][0] == path[-1][0]
        label = parity.through[left][axis] if straight else parity.run_end[left][axis]
        return [label, -parity.through[stone][1 - axis], -parity.last[stone]]
