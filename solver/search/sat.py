"""An incremental SAT solver that works in slices, and a few ways to write clauses for it."""

import struct
from collections.abc import Iterable, Sequence
from itertools import combinations
from random import Random
from threading import Timer

from pysat.solvers import Minisat22

from .work import Work

Literal = int  # a variable, or its negative for "not"

PROPAGATIONS = 60_000  # a slice, about 5 ms
PROPAGATIONS_PER_WORK = 12
ASSUMPTIONS_PER_WORK = 8
VARIABLES_PER_WORK = 20  # of a model that is read
CLAUSE_WORK = 2
CALL_WORK = 20
# python-sat reads a budget as a C `long` into a 64-bit variable. Where a `long` has 32 bits, as on
# Windows, the upper half is whatever was in memory, so a timer has to end the slice.
NEEDS_TIMER = struct.calcsize("l") < 8
LONGEST_SLICE = 0.01  # seconds


class Sat:
    def __init__(self) -> None:
        self.solver = Minisat22()
        self.variables = 0
        self.propagations = 0
        self.unpaid = 0  # clauses added since work was last reported
        self.model: list[Literal] = []
        self.false = self.variable()
        self.add(-self.false)

    def variable(self) -> Literal:
        self.variables += 1
        return self.variables

    def add(self, *clause: Literal) -> None:
        self.unpaid += 1
        self.solver.add_clause(clause)

    def work(self) -> int:
        """The work of adding clauses, since this was last asked."""
        work, self.unpaid = CLAUSE_WORK * self.unpaid, 0
        return work

    def any_of(self, *literals: Literal) -> Literal:
        """A literal that holds exactly when one of these does."""
        live = [literal for literal in literals if literal != self.false]
        if len(live) < 2:
            return live[0] if live else self.false
        result = self.variable()
        self.add(-result, *live)
        for literal in live:
            self.add(result, -literal)
        return result

    def differ(self, a: Literal, b: Literal) -> Literal:
        """A literal that holds exactly when one of the two does and the other does not."""
        if a == self.false:
            return b
        result = self.variable()
        self.add(-result, a, b)
        self.add(-result, -a, -b)
        self.add(result, -a, b)
        self.add(result, a, -b)
        return result

    def exactly_one(self, literals: Iterable[Literal]) -> None:
        live = [literal for literal in literals if literal != self.false]
        while len(live) > 6:  # fold groups into one literal each, to keep the clauses linear
            group, live = live[:4], live[4:]
            self._at_most_one(group)
            live.append(self.any_of(*group))
        self._at_most_one(live)
        self.add(self.false, *live)

    def _at_most_one(self, literals: list[Literal]) -> None:
        for a, b in combinations(literals, 2):
            self.add(-a, -b)

    def solve(self, assumptions: Sequence[Literal] = ()) -> Work[bool]:
        """Whether the clauses and the assumptions can all hold. If so, `model` says how."""
        while True:
            self.solver.prop_budget(PROPAGATIONS)
            verdict = self._slice(assumptions)
            work = self.work() + CALL_WORK + len(assumptions) // ASSUMPTIONS_PER_WORK
            if verdict:
                self.model = self.solver.get_model()
                work += self.variables // VARIABLES_PER_WORK
            before, self.propagations = self.propagations, self.solver.accum_stats()["propagations"]
            yield work + (self.propagations - before) // PROPAGATIONS_PER_WORK
            if verdict is not None:
                return verdict

    def _slice(self, assumptions: Sequence[Literal]) -> bool | None:
        """None if the slice was over before the answer was known."""
        if timer := NEEDS_TIMER and Timer(LONGEST_SLICE, self.solver.interrupt):
            timer.start()
        # expect_interrupt releases the GIL, so other requests go on meanwhile.
        verdict: bool | None = self.solver.solve_limited(assumptions, expect_interrupt=True)
        if timer:
            timer.cancel()
            timer.join()
        self.solver.clear_interrupt()
        return verdict

    def holds(self, literal: Literal) -> bool:
        return self.model[abs(literal) - 1] == literal

    def grant(self, wishes: list[Literal], random: Random) -> Work[bool]:
        """Whether there is a model at all. It has as many of the wishes as are left in the list.

        Whenever the solver names some wishes that clash, one of them is taken out at random.
        """
        while not (yield from self.solve(wishes)):
            if not (culprits := self.solver.get_core()):
                return False
            wishes.remove(random.choice(culprits))
        return True
