"""Backtracking that prunes hopeless positions and remembers finished ones."""

from collections.abc import Callable, Iterator
from itertools import count
from random import Random
from typing import NamedTuple

from ..puzzle import Puzzle, Route
from .pond import Frog, Pond
from .work import SLICE_WORK, Outcome, Search, Work

Order = Callable[[Pond, list[Frog]], list[Frog]]  # sorts the jumps of a position, best first
PathTest = Callable[[list[Frog]], Work[bool]]  # False only if no route begins with this path

MAX_TABLE_BYTES = 48_000_000  # for remembered positions; past it they are forgotten
ENTRY_BYTES = 140  # of the table, besides the bits of its key
KEY_BITS_PER_BYTE = 7  # Python keeps 30 bits of an integer in 4 bytes
FROG_BITS = 16  # the low bits of a key
VISITED_MASK = -(1 << FROG_BITS)  # all the other bits
JUMP_WORK = 4
ROUTE_WORK_PER_JUMP = 4  # to yield a route and to check it
MIN_RESTART_JUMPS = 48  # taken back by the shortest partial restart
RESTART_JUMPS_PER_FAILURE = 2  # a restart of 48 jumps is due after 24 failures
NOISE_BASE = 3  # a score is multiplied by this plus up to 1, so noise adds a third at most


def classic(pond: Pond, jumps: list[Frog]) -> list[Frog]:
    """Keep the order up, right, down, left."""
    return jumps


def least_connected_first(seed: int = 0) -> Order:
    """Return an order that prefers stones with few others in their lines, with seeded noise.

    Those get stranded soonest, so they are best taken while they can be reached.
    """
    noise = Random(seed).random

    def order(pond: Pond, jumps: list[Frog]) -> list[Frog]:
        if len(jumps) > 1:
            jumps.sort(key=lambda frog: pond.connectivity(frog) * (NOISE_BASE + noise()))
        return jumps

    return order


def following(route: Route) -> Order:
    """Return an order that tries a known route first. Others most often differ near its end."""
    place = {cell: index for index, cell in enumerate(route)}
    return lambda pond, jumps: sorted(jumps, key=lambda frog: place[pond.cell(frog)])


def luby() -> Iterator[int]:
    """Yield 1, 1, 2, 1, 1, 2, 4, ...: restart lengths within a log factor of the best."""
    for run in count(1):
        lowest_bit = run & -run
        for power in range(lowest_bit.bit_length()):
            yield 1 << power


class Positions(dict[int, int]):
    """A transposition table of bounded size. Keys are exact, so it never gives a wrong answer."""

    def __init__(self, pond: Pond) -> None:
        stones = [pond.frog(cell, None) for cell in pond.puzzle.stones]
        key_bytes = len(stones) // KEY_BITS_PER_BYTE
        self.max_entries = MAX_TABLE_BYTES // (ENTRY_BYTES + key_bytes)
        self.stone_bits: list[dict[int, int]] = [{} for _ in pond.lines]  # by the stone's two lines
        for index, (row, col, _) in enumerate(stones, FROG_BITS):
            self.stone_bits[row][col] = self.stone_bits[col][row] = 1 << index

    def key(self, previous: int, frog: Frog) -> int:
        """Return the key after a jump, given the key before it, which is 0 at the start.

        | a bit for each stone visited | along: 7 bits | across: 7 bits | way + 1: 2 bits |
        """
        along, across, way = frog
        visited = (previous & VISITED_MASK) | self.stone_bits[along][across]
        return visited | (along << 9) | (across << 2) | (way + 1)

    def store(self, key: int, value: int) -> None:
        """Remember the value. If the table is full, forget everything else first."""
        if len(self) >= self.max_entries:
            self.clear()
        self[key] = value


class Restarts:
    """A schedule of partial restarts, which undo an early mistake sooner than searching it out."""

    def __init__(self) -> None:
        self.schedule = (MIN_RESTART_JUMPS * length for length in luby())
        self.next_jumps = next(self.schedule)
        self.failures = 0

    def after_failure(self) -> int:
        """Count a failure, and return how many more jumps to take back, which is usually 0."""
        self.failures += 1
        if RESTART_JUMPS_PER_FAILURE * self.failures <= self.next_jumps:
            return 0
        jumps = self.next_jumps
        self.next_jumps = next(self.schedule)
        self.failures = 0
        return jumps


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
        self.deepest: list[Frog] = []  # the longest path of any walk
        self.counted = 0  # routes met so far by the latest walk

    def walk(
        self,
        order: Order,
        *,
        is_feasible: PathTest | None = None,
        counting: bool = False,
        restarting: bool = False,
    ) -> Search:
        """Yield every route once, trying the jumps of each position in the given order.

        A path that fails `is_feasible` is pruned.
        When `counting`, positions met before add to `counted` without being searched again.
        When `restarting`, a route may come twice, so no number of routes is stored but zero.
        """
        pond = Pond(self.puzzle)
        table = self.routes_from
        restarts = Restarts() if restarting else None
        route_jumps = len(self.puzzle.stones) - 1
        path: list[Frog] = []
        frames = [Frame(iter(order(pond, pond.starts())), key=0, found_before=0)]
        found = 0
        work = route_jumps  # for setting up
        # The pruning rules are most of the cost, so they are checked only after a failure, or when
        # the frog leaves a thin line. The first jump is always checked.
        just_failed = True
        while True:
            if work >= SLICE_WORK:
                self.counted = found
                yield work
                work = 0
            untried, position_key, found_before = frames[-1]
            frog = next(untried, None)

            if frog is None:  # this position is searched to the end: take back the jump to it
                if not path:
                    self.counted = found
                    return Outcome.EXHAUSTED
                if found == found_before or not restarts:
                    table.store(position_key, found - found_before)
                frames.pop()
                pond.toggle(path.pop())
                just_failed = True
                restart_jumps = restarts.after_failure() if restarts else 0
                if restart_jumps:
                    _restart(restart_jumps, pond, path, frames, order)
                continue

            work += JUMP_WORK
            if len(path) == route_jumps:
                found += 1
                self.counted = found
                yield tuple(map(pond.cell, [*path, frog]))
                work += ROUTE_WORK_PER_JUMP * route_jumps
                continue
            next_key = table.key(position_key, frog)
            known_routes = table.get(next_key)
            if known_routes == 0 or (known_routes and counting):
                found += known_routes
                continue
            if just_failed or pond.has_thin_line(path[-1]):
                work += pond.survey_work
                just_failed = pond.hopeless(frog)
                if just_failed:
                    continue

            path.append(frog)
            if is_feasible and not (yield from is_feasible(path)):
                path.pop()
                just_failed = True
                continue
            if len(path) > len(self.deepest):
                self.deepest = path.copy()
            pond.toggle(frog)
            jumps = order(pond, pond.jumps(frog))
            frames.append(Frame(iter(jumps), next_key, found))


def _restart(length: int, pond: Pond, path: list[Frog], frames: list[Frame], order: Order) -> None:
    """Take back up to `length` jumps, and mark every jump from there as untried."""
    for _ in range(min(length, len(path))):
        frames.pop()
        pond.toggle(path.pop())
    jumps = pond.jumps(path[-1]) if path else pond.starts()
    frames[-1] = frames[-1]._replace(untried=iter(order(pond, jumps)))
