"""The pieces that the known links form, and whether the frog can take them in some order.

A jump passes only over stones that have sunk. So a piece that is jumped over comes wholly before
the piece that jumps, and a piece that jumps over itself can be taken in one direction only.
"""

from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from ..puzzle import Cell, Route

Link = tuple[Cell, Cell]


class ContradictionError(Exception):
    """No route fits the sketch. `code` says why, and `stone` where."""

    def __init__(self, code: str, stone: Cell) -> None:
        super().__init__(code, stone)
        self.code = code  # messages.STEPS words it, after "then_"
        self.stone = stone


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
            raise ContradictionError("loop", min(linked.keys() - self.chains.keys()))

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

    def stone_in_the_way(self, first: Cell | None, last: Cell | None) -> Cell | None:
        """Return a stone that is jumped over before it can have sunk, or None if there is none.

        `first` and `last` are the route's ends, or None where that is not known. There are
        four ways to fail: a piece must begin at a tip where it cannot, the first piece jumps over
        another, the last piece is jumped over, or some pieces each have to come before the next.
        """
        for tip, sunk in self._needs_tip_first.items():
            other_tip = self.other_tip(tip)
            if other_tip in self._needs_tip_first or other_tip == first or tip == last:
                return sunk
        if first and self.chains[first][0] in self._earlier:
            return min(self._earlier[self.chains[first][0]].values())
        if last:
            last_chain = self.chains[last][0]
            for earlier in self._earlier.values():
                if last_chain in earlier:
                    return earlier[last_chain]
        return self._stone_in_a_cycle()

    def _stone_in_a_cycle(self) -> Cell | None:
        """Return a stone that is jumped over, among pieces that each come before the next."""
        if len(self._earlier) < 2:
            return None
        try:
            TopologicalSorter(self._earlier).prepare()
        except CycleError as error:
            earlier, later, *_ = error.args[1]
            return self._earlier[later][earlier]
        return None


def _chain_from(tip: Cell, linked: Mapping[Cell, tuple[Cell, ...]]) -> Route:
    chain = [tip, *linked[tip]]
    while len(linked[chain[-1]]) == 2:
        one, other = linked[chain[-1]]
        chain.append(other if one == chain[-2] else one)
    return tuple(chain)
