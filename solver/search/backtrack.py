"""Backtracking that prunes hopeless positions and remembers finished ones."""

from collections.abc import Callable, Iterator
from itertools import count
from random import Random
from typing import NamedTuple

from ..puzzle import Puzzle, Route
from .pond import Frog, Pond
from .work import SLICE_WORK, Outcome, Search, Work

Order = Callable[[Pond, list[Frog]], list[Frog]]  # sorts the jumps of a position, best first
Judge = Callable[[list[Frog]], Work[bool]]  # False only if no route begins with this path

MEMORY = 48_000_000  # bytes for remembered positions; past it they are forgotten
ENTRY_BYTES = 140  # of the table, besides the bits of its key
FROG_BITS = 16
JUMP_WORK = 4
ROUTE_WORK = 4  # for each stone of a route, to yield it and to check it
RETREAT = 48  # jumps taken back by the shortest retreat, which follows half as many failures


def classic(pond: Pond, jumps: list[Frog]) -> list[Frog]:
    return jumps


def least_connected_first(seed: int = 0) -> Order:
    """Stones with little company get stranded soonest, so take them while they can be had."""
    noise = Random(seed).random

    def order(pond: Pond, jumps: list[Frog]) -> list[Frog]:
        if len(jumps) > 1:
            jumps.sort(key=lambda frog: pond.company(frog) * (3 + noise()))
        return jumps

    return order


def following(route: Route) -> Order:
    """A known route first: other routes most often differ from it near its end."""
    place = {cell: index for index, cell in enumerate(route)}
    return lambda pond, jumps: sorted(jumps, key=lambda frog: place[pond.cell(frog)])


def luby() -> Iterator[int]:
    """1, 1, 2, 1, 1, 2, 4, ...: retreat lengths within a log factor of the best, on any board."""
    for run in count(1):
        yield from (1 << power for power in range((run & -run).bit_length()))


class Positions(dict[int, int]):
    """A table by position, of bounded size. Keys are exact, so it never gives a wrong answer."""

    def __init__(self, pond: Pond) -> None:
        stones = [pond.frog(cell, None) for cell in pond.puzzle.stones]
        self.room = MEMORY // (ENTRY_BYTES + len(stones) // 7)
        self.bits: list[dict[int, int]] = [{} for _ in pond.lines]
        for index, (row, col, _) in enumerate(stones, FROG_BITS):
            self.bits[row][col] = self.bits[col][row] = 1 << index

    def key(self, previous: int, frog: Frog) -> int:
        """The key after a jump.

        | a bit for each stone visited | along: 7 bits | across: 7 bits | way + 1: 2 bits |
        """
        along, across, way = frog
        visited = previous & -(1 << FROG_BITS) | self.bits[along][across]
        return visited | along << 9 | across << 2 | way + 1

    def store(self, key: int, value: int) -> None:
        if len(self) >= self.room:
            self.clear()
        self[key] = value


class Retreats:
    """An early mistake is costly to search out, so a spell of failures ends in a retreat."""

    def __init__(self) -> None:
        self.lengths = (RETREAT * length for length in luby())
        self.length, self.failures = next(self.lengths), 0

    def after_failure(self) -> int:
        """How many more jumps to take back, which is usually none."""
        self.failures += 1
        if 2 * self.failures <= self.length:
            return 0
        due, self.length, self.failures = self.length, next(self.lengths), 0
        return due


class Frame(NamedTuple):
    """A position on the present path."""

    untried: Iterator[Frog]
    key: int
    found_before: int  # routes that the walk had met when it got here


class Backtracker:
    """Depth-first searches of one puzzle, which share what they learn."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.routes_from = Positions(Pond(puzzle))  # only for positions searched to the end
        self.deepest: list[Frog] = []
        self.counted = 0  # routes met so far by the latest walk

    def walk(
        self,
        order: Order,
        *,
        judge: Judge | None = None,
        counting: bool = False,
        retreating: bool = False,
    ) -> Search:
        """Every route, once.

        When `counting`, positions met before add to `counted` without being searched again.
        When `retreating`, a route may come twice, so no number of routes is stored but zero.
        """
        pond, table = Pond(self.puzzle), self.routes_from
        retreats = Retreats() if retreating else None
        last = len(self.puzzle.stones) - 1
        path: list[Frog] = []
        frames = [Frame(iter(order(pond, pond.starts())), 0, 0)]
        found, work = 0, last
        wary = True  # surveys are most of the cost, so while all goes well most are skipped
        while True:
            if work >= SLICE_WORK:
                self.counted = found
                yield work
                work = 0
            untried, here, found_before = frames[-1]
            frog = next(untried, None)

            if frog is None:  # this position is searched to the end: take back the jump to it
                if not path:
                    self.counted = found
                    return Outcome.EXHAUSTED
                if found == found_before or not retreats:
                    table.store(here, found - found_before)
                frames.pop()
                pond.toggle(path.pop())
                wary = True
                if retreats and (length := retreats.after_failure()):
                    _retreat(length, pond, path, frames, order)
                continue

            work += JUMP_WORK
            if len(path) == last:
                self.counted = found = found + 1
                yield tuple(map(pond.cell, [*path, frog]))
                work += ROUTE_WORK * last
                continue
            key = table.key(here, frog)
            known = table.get(key)
            if known == 0 or (known and counting):
                found += known
                continue
            if wary or pond.has_thin_line(path[-1]):
                work += pond.survey_work
                wary = pond.hopeless(frog)
                if wary:
                    continue

            path.append(frog)
            if judge and not (yield from judge(path)):
                path.pop()
                wary = True
                continue
            if len(path) > len(self.deepest):
                self.deepest = path.copy()
            pond.toggle(frog)
            frames.append(Frame(iter(order(pond, pond.jumps(frog))), key, found))


def _retreat(length: int, pond: Pond, path: list[Frog], frames: list[Frame], order: Order) -> None:
    """Takes back some jumps, and opens every way on from there afresh."""
    for _ in range(min(length, len(path))):
        frames.pop()
        pond.toggle(path.pop())
    jumps = pond.jumps(path[-1]) if path else pond.starts()
    frames[-1] = frames[-1]._replace(untried=iter(order(pond, jumps)))
