"""An incremental SAT solver that works in slices, and a few ways to write clauses for it."""

import struct
from collections.abc import Iterable, Sequence
from itertools import combinations
from random import Random
from threading import Timer

from pysat.solvers import Minisat22

from .work import SLICE_WORK, Work

Literal = int  # a variable, or its negative for "not"

SLICE_PROPAGATIONS = 60_000  # about 5 ms
PROPAGATIONS_PER_WORK = 12
ASSUMPTIONS_PER_WORK = 8
VARIABLES_PER_WORK = 20  # of a model that is read
CLAUSE_WORK = 2
CALL_WORK = 20
MAX_PAIRWISE_LITERALS = 6  # up to here, "at most one" is a clause for each pair
GROUP_LITERALS = 4  # beyond it, groups of this many get a commander variable
# python-sat reads a budget as a C `long` into a 64-bit variable. Where a `long` has 32 bits, as on
# Windows, the upper half is whatever was in memory, so a timer has to end the slice.
NEEDS_TIMER = struct.calcsize("l") < 8
MAX_SLICE_SECONDS = 0.01


class Sat:
    """MiniSat, with a count of the work that it does. The literal `false` never holds."""

    def __init__(self) -> None:
        self.solver = Minisat22()
        self.variables = 0
        self.propagations = 0
        self.unreported_clauses = 0  # added since `take_work` was last called
        self.model: list[Literal] = []
        self.false = self.variable()
        self.add(-self.false)

    def variable(self) -> Literal:
        """Return a new variable."""
        self.variables += 1
        return self.variables

    def add(self, *clause: Literal) -> None:
        """Require that at least one of these literals holds."""
        self.unreported_clauses += 1
        self.solver.add_clause(clause)

    @property
    def has_slice_to_report(self) -> bool:
        """Whether so many clauses have been added that it is time to yield `take_work()`."""
        return CLAUSE_WORK * self.unreported_clauses > SLICE_WORK

    def take_work(self) -> int:
        """Return the work of the clauses added since the last call."""
        work = CLAUSE_WORK * self.unreported_clauses
        self.unreported_clauses = 0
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

    def xor(self, a: Literal, b: Literal) -> Literal:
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
        """Require that exactly one holds, by the commander encoding, whose size is linear."""
        live = [literal for literal in literals if literal != self.false]
        while len(live) > MAX_PAIRWISE_LITERALS:
            group, live = live[:GROUP_LITERALS], live[GROUP_LITERALS:]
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
            self.solver.prop_budget(SLICE_PROPAGATIONS)
            verdict = self._slice(assumptions)
            work = self.take_work() + CALL_WORK + (len(assumptions) // ASSUMPTIONS_PER_WORK)
            if verdict:
                self.model = self.solver.get_model()
                work += self.variables // VARIABLES_PER_WORK
            propagations = self.solver.accum_stats()["propagations"]
            work += (propagations - self.propagations) // PROPAGATIONS_PER_WORK
            self.propagations = propagations
            yield work
            if verdict is not None:
                return verdict

    def _slice(self, assumptions: Sequence[Literal]) -> bool | None:
        """Solve for one slice. Return the verdict, or None if it is not known yet."""
        timer = Timer(MAX_SLICE_SECONDS, self.solver.interrupt) if NEEDS_TIMER else None
        if timer:
            timer.start()
        # expect_interrupt releases the GIL, so other requests go on meanwhile.
        verdict: bool | None = self.solver.solve_limited(assumptions, expect_interrupt=True)
        if timer:
            timer.cancel()
            timer.join()
        self.solver.clear_interrupt()
        return verdict

    def holds(self, literal: Literal) -> bool:
        """Whether the literal is true in the latest model."""
        return self.model[abs(literal) - 1] == literal

    def solve_relaxing(self, assumptions: list[Literal], random: Random) -> Work[bool]:
        """Solve, and relax each unsatisfiable core by removing one of its assumptions at random.

        The list is changed in place: what is left of it holds in the model. Return False only if
        the clauses have no model under any assumptions.
        """
        while not (yield from self.solve(assumptions)):
            core = self.solver.get_core()
            if not core:
                return False
            assumptions.remove(random.choice(core))
        return True
