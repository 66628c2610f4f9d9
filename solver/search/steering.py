"""Backtracking in classic order, pruned by turn parity.

Splicing cannot find the first route in classic order. So this search backtracks, and asks the SAT
solver before each jump whether some model of turn parity agrees with the path.
"""

from .backtrack import Backtracker, classic
from .parity import COLUMN, ROW, Parity
from .pond import Frog, Pond
from .sat import Literal
from .work import Outcome, Search, Work


class Steering:
    """The search, for a puzzle of two stones or more."""

    def __init__(self, backtracker: Backtracker) -> None:
        self.backtracker = backtracker
        self.parity = Parity(backtracker.puzzle)
        self.pond = Pond(backtracker.puzzle)
        self.implied: list[list[Literal]] = []  # by each step of the present path
        self.steps_in_model = 0  # how many of the path's first steps the latest model agrees with

    def search(self) -> Search:
        """Yield every route once, in classic order."""
        if not (yield from self.parity.build()):
            return Outcome.EXHAUSTED
        return (yield from self.backtracker.walk(classic, is_feasible=self._has_model))

    def _has_model(self, path: list[Frog]) -> Work[bool]:
        """Return whether a model agrees with the path. All but its last step have been checked."""
        sat = self.parity.sat
        depth = len(path) - 1
        self.implied[depth:] = [self._implied_by_last_step(path)]
        self.steps_in_model = min(self.steps_in_model, depth)
        model_still_fits = self.steps_in_model == depth and all(map(sat.holds, self.implied[-1]))
        if not model_still_fits:
            assumptions = [literal for step in self.implied for literal in step]
            if not (yield from sat.solve(assumptions)):
                return False
        self.steps_in_model = len(path)
        return True

    def _implied_by_last_step(self, path: list[Frog]) -> list[Literal]:
        """Return what the latest jump says about the stones that it left and reached."""
        parity = self.parity
        stone = self.pond.cell(path[-1])
        if len(path) == 1:
            return [parity.first[stone]]
        source = self.pond.cell(path[-2])
        axis, other_axis = (ROW, COLUMN) if source[ROW] == stone[ROW] else (COLUMN, ROW)
        went_straight_on = len(path) > 2 and path[-2][0] == path[-1][0]  # along the same line
        role = parity.through if went_straight_on else parity.run_end
        # The stone is not last: a walk yields a whole route without asking about its last jump.
        return [role[source][axis], -parity.through[stone][other_axis], -parity.last[stone]]
