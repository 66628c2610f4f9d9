"""Turn parity: a condition on every route, as clauses.

Cut a route into straight runs. On each stone the frog turns (one run ends in its row and one in
its column) or passes through; the first and the last stone end one run only. A run has two ends
in one line, so every line holds an even number of run ends, and a stone passed through along a
line has a run end on each side of it.

This ignores the order of the jumps, so a board that meets it may still have no route. But most
boards with no route fail it, in ways that backtracking would take for ever to find.
"""

from functools import reduce
from itertools import accumulate

from ..puzzle import Cell, Puzzle
from .axis import AXIS_WORK_PER_STONE, long_axis
from .pond import Pond
from .sat import Literal, Sat
from .work import Work

ROW, COLUMN = 0, 1  # the two axes; `cell[axis]` is the line that the cell lies in
MAX_CUT_STONES = 6  # a cut that more stones cross gets no clauses of its own


class Parity:
    """The clauses for a puzzle of two stones or more. Run `build` before anything else.

    Each stone has literals for its role: it is `first` or `last`, it is a `run_end` along an axis,
    or the frog passes `through` it along an axis.
    """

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
        """Write the clauses, and return whether they have a model. If not, there is no route."""
        sat = self.sat
        for stone in self.puzzle.stones:
            self._add_roles(stone)
            for axis in ROW, COLUMN:
                self.lines.setdefault((axis, stone[axis]), []).append(stone)
            if sat.has_slice_to_report:
                yield sat.take_work()
        for ends in self.first, self.last:
            sat.exactly_one(ends.values())
            yield sat.take_work()
        for (axis, _), stones in self.lines.items():
            self._pair_run_ends(axis, stones)
            yield sat.take_work()
        self._add_narrow_cuts()
        yield sat.take_work() + AXIS_WORK_PER_STONE * len(self.puzzle.stones)
        return (yield from sat.solve())

    def _add_roles(self, stone: Cell) -> None:
        """Make the stone's literals, and say which of them can hold together."""
        sat = self.sat
        first = sat.variable() if self.puzzle.start in (None, stone) else sat.false
        last = sat.variable()
        row_end, col_end = sat.variable(), sat.variable()
        through_row, through_col = sat.variable(), sat.variable()
        self.first[stone] = first
        self.last[stone] = last
        self.run_end[stone] = row_end, col_end
        self.through[stone] = through_row, through_col
        self.odd[stone] = [sat.false, sat.false]

        # The frog either ends a run here, or passes through along just one axis.
        sat.add(row_end, col_end, through_row, through_col)
        sat.add(-through_row, -through_col)
        for through in through_row, through_col:
            sat.add(-through, -row_end)
            sat.add(-through, -col_end)
        sat.add(-first, -last)
        # Between the first stone and the last, a run end is a turn: it ends a run in both lines.
        sat.add(first, last, -row_end, col_end)
        sat.add(first, last, row_end, -col_end)
        # The first stone and the last end exactly one run.
        for route_end in {first, last} - {sat.false}:
            sat.add(-route_end, row_end, col_end)
            sat.add(-route_end, -row_end, -col_end)

    def _pair_run_ends(self, axis: int, stones: list[Cell]) -> None:
        """Require an even number of run ends in a line, and one each side of a stone passed."""
        sat = self.sat
        ends = [self.run_end[stone][axis] for stone in stones]
        odd_so_far = list(accumulate(ends, sat.xor))
        for stone, odd in zip(stones, odd_so_far, strict=True):
            self.odd[stone][axis] = odd
        sat.add(-odd_so_far[-1])

        # For each stone: some run ends before it in the line, and some run ends after it.
        any_before = [sat.false, *accumulate(ends[:-1], sat.any_of)]
        any_after = [sat.false, *accumulate(reversed(ends[1:]), sat.any_of)]
        any_after.reverse()
        way = self.puzzle.facing.step[1 - axis] if self.puzzle.facing else 0  # along this line
        for stone, end, before, after in zip(stones, ends, any_before, any_after, strict=True):
            sat.add(-self.through[stone][axis], before)
            sat.add(-self.through[stone][axis], after)
            if way and self.first[stone] != sat.false:  # the first run cannot go backwards
                sat.add(-self.first[stone], -end, after if way > 0 else before)

    def _add_narrow_cuts(self) -> None:
        """Add up the rule over all the lines on one side of each cut that few stones cross.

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
                if stone in crossing:
                    del crossing[stone]
                    firsts.append(self.first[stone])
                    lasts.append(self.last[stone])
                else:
                    crossing[stone] = axis
            if len(crossing) <= MAX_CUT_STONES:
                firsts = [sat.any_of(*firsts)]
                lasts = [sat.any_of(*lasts)]
                ends = [self.run_end[stone][side] for stone, side in crossing.items()]
                is_odd = reduce(sat.xor, firsts + lasts + ends)
                sat.add(-is_odd)
