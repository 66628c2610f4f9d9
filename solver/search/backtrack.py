"""Backtracking that prunes hopeless positions and remembers finished ones."""

from collections.abc import Callable, Iterator
from itertools import count
from random import Random

from ..puzzle import Puzzle, Route
from ..work import SLICE, Search, Work
from .pond import Frog, Pond

Order = Callable[[Pond, list[Frog]], list[Frog]]  # sorts the jumps of a position, best first
Judge = Callable[[list[Frog]], Work[bool]]  # False only if no route begins with this path

MEMORY = 48_000_000  # bytes for remembered positions; past it they are forgotten
JUMP_WORK = 4
RETREAT = 48  # jumps taken back by the shortest retreat, which follows half as many failures


def classic(pond: Pond, jumps: list[Frog]) -> list[Frog]:
    return jumps


def loneliest_first(seed: int = 0) -> Order:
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
        self.room = MEMORY // (120 + len(stones) // 7)
        self.bits: list[dict[int, int]] = [{} for _ in pond.lines]
        for index, (row, col, _) in enumerate(stones, 16):
            self.bits[row][col] = self.bits[col][row] = 1 << index

    def key(self, previous: int, frog: Frog) -> int:
        """The key after a jump: a bit for each stone visited, above 16 bits for the frog."""
        along, across, way = frog
        return previous & -0x10000 | self.bits[along][across] | along << 9 | across << 2 | way + 1

    def store(self, key: int, value: int) -> None:
        if len(self) >= self.room:
            self.clear()
        self[key] = value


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
        When `retreating`, routes may repeat: an early mistake is costly to search out, so after
        a spell of failures the walk takes back some jumps and tries afresh from there.
        """
        pond, table = Pond(self.puzzle), self.routes_from
        lines, last = pond.lines, len(self.puzzle.stones) - 1
        survey_work = (len(lines) - lines.count(0)) // 2
        path: list[Frog] = []
        frames = [(iter(order(pond, pond.starts())), 0, 0)]
        found, work, wary = 0, last, True
        retreats = (RETREAT * length for length in luby())
        retreat, failures = next(retreats), 0
        while frames:
            if work >= SLICE:
                self.counted = found
                yield work
                work = 0
            jumps, here, found_before = frames[-1]
            frog = next(jumps, None)
            if frog is None:
                frames.pop()
                wary = True
                if path:
                    table.store(here, found - found_before)
                    pond.toggle(path.pop())
                    failures += 1
                    if retreating and 2 * failures > retreat:
                        for _ in range(min(retreat, len(path))):
                            frames.pop()
                            pond.toggle(path.pop())
                        again = pond.jumps(path[-1]) if path else pond.starts()
                        frames[-1] = (iter(order(pond, again)), *frames[-1][1:])
                        retreat, failures = next(retreats), 0
                continue
            work += JUMP_WORK
            if len(path) == last:
                self.counted = found = found + 1
                yield tuple(map(pond.cell, [*path, frog]))
                work += 4 * last  # with its check
                continue
            key = table.key(here, frog)
            known = table.get(key)
            if known == 0 or (known and counting):
                found += known
                continue
            # Surveys are most of the cost. While all goes well, only a thinned line calls for one.
            if wary or pond.has_thin_line(path[-1]):
                work += survey_work
                if wary := pond.hopeless(frog):
                    continue
            path.append(frog)
            if judge and not (yield from judge(path)):
                path.pop()
                wary = True
                continue
            if len(path) > len(self.deepest):
                self.deepest = path.copy()
            pond.toggle(frog)
            frames.append((iter(order(pond, pond.jumps(frog))), key, found))
        self.counted = found
