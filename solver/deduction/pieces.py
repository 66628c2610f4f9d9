"""The pieces that the known links form, and whether the frog can take them in some order.

A jump passes only over stones that have sunk. So a piece that is jumped over comes wholly before
the piece that jumps, and a piece that jumps over itself can be taken in one direction only.
"""

from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import NamedTuple

from ..puzzle import Cell, Direction, Route
from ..step import Link


class ContradictionError(Exception):
    """No route fits the sketch. `wording`, a key of STEPS, says why, and `stones` where."""

    def __init__(self, wording: str, *stones: Cell, side: Direction | None = None) -> None:
        super().__init__(wording, stones)
        self.wording = wording
        self.stones = stones
        self.side = side  # of the one stone, if that is what fails


class Obstacle(NamedTuple):
    """Stones that are jumped over before they can have sunk. `wording` says why they cannot."""

    wording: str
    stones: tuple[Cell, ...]


class Pieces:
    """The chains of a set of links. Raises ContradictionError if they close a loop.

    `linked` gives each stone's linked stones, and `passed` the stones that lie within each link.
    """

    def __init__(
        self, linked: Mapping[Cell, tuple[Cell, ...]], passed: Mapping[Link, Route]
    ) -> None:
        self.chains: dict[Cell, Route] = {}  # by any of its stones
        for stone, others in linked.items():
            if len(others) < 2 and stone not in self.chains:
                chain = _chain_from(stone, linked)
                self.chains.update(dict.fromkeys(chain, chain))
        if len(self.chains) < len(linked):  # a loop has no tip to be found from
            raise ContradictionError("closes_loop", *sorted(linked.keys() - self.chains.keys()))

        # What the jumps over stones say of the order. A chain is named by its first stone, and
        # each entry ends in the stone that is jumped over, so that a step can mark it.
        self._earlier: dict[Cell, dict[Cell, Cell]] = {}  # chain -> chain jumped over -> stone
        self._needs_tip_first: dict[Cell, Cell] = {}  # tip that its chain must begin at -> stone
        for chain in {chain[0]: chain for chain in self.chains.values()}.values():
            for place, link in enumerate(pairwise(chain)):
                for sunk in passed[link]:
                    self._note_jump_over(sunk, chain, place)

    def _note_jump_over(self, sunk: Cell, chain: Route, place: int) -> None:
        """Record that the link after `chain[place]` passes over `sunk`."""
        other = self.chains[sunk]
        if other is not chain:
            self._earlier.setdefault(chain[0], {})[other[0]] = sunk
        elif chain.index(sunk) < place:
            self._needs_tip_first[chain[0]] = sunk
        else:
            self._needs_tip_first[chain[-1]] = sunk

    def other_tip(self, tip: Cell) -> Cell:
        """Return the stone at the other end of this stone's piece."""
        chain = self.chains[tip]
        return chain[-1] if chain[0] == tip else chain[0]

    def obstacle(self, first: Cell | None, last: Cell | None) -> Obstacle | None:
        """Return what keeps the frog from taking the pieces in any order, or None if nothing does.

        `first` and `last` are the route's ends, or None where that is not known. There are
        four ways to fail: a piece must begin at a tip where it cannot, the first piece jumps over
        another, the last piece is jumped over, or some pieces each have to come before the next.
        """
        for tip, sunk in self._needs_tip_first.items():
            other_tip = self.other_tip(tip)
            if other_tip in self._needs_tip_first:
                return Obstacle("unsunk_either_way", (sunk, self._needs_tip_first[other_tip]))
            if other_tip == first:
                return Obstacle("unsunk_from_start", (sunk,))
            if tip == last:
                return Obstacle("unsunk_till_last", (sunk,))
        if first and self.chains[first][0] in self._earlier:
            sunk = min(self._earlier[self.chains[first][0]].values())
            return Obstacle("unsunk_from_start", (sunk,))
        if last:
            last_chain = self.chains[last][0]
            for earlier in self._earlier.values():
                if last_chain in earlier:
                    return Obstacle("unsunk_till_last", (earlier[last_chain],))
        return self._cycle()

    def _cycle(self) -> Obstacle | None:
        """Return the stones that are jumped over, among pieces that each come before the next."""
        if len(self._earlier) < 2:
            return None
        try:
            TopologicalSorter(self._earlier).prepare()
        except CycleError as error:
            stones = (self._earlier[later][earlier] for earlier, later in pairwise(error.args[1]))
            return Obstacle("unsunk_in_cycle", tuple(stones))
        return None


def _chain_from(tip: Cell, linked: Mapping[Cell, tuple[Cell, ...]]) -> Route:
    chain = [tip, *linked[tip]]
    while len(linked[chain[-1]]) == 2:
        one, other = linked[chain[-1]]
        chain.append(other if one == chain[-2] else one)
    return tuple(chain)
