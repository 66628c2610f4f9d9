"""The whole puzzle as clauses: which stone the frog jumps to from which.

On top of parity, each stone gets one jump in and one jump out. That allows two things that the
rules do not: rings of stones apart from the route, and jumps over a stone that has not yet sunk.
Both are *knots*: stones that each have to come before the next, in a circle. On a thin board, the
order of the stones is stated outright. On others that would take a vast number of clauses, so knots
are ruled out as they turn up.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, permutations
from random import Random

from ..puzzle import STONE, Cell, Direction, Puzzle, Route
from .cycles import Needs, find_knots, follow, triangles
from .parity import COLUMN, ROW, Parity
from .sat import Literal
from .work import Outcome, Search, Work

MAX_PAIRS = 10_000  # of stones that share a line; each costs about 20 clauses
MAX_TRIANGLES = 5000  # for stating the order
MAX_LEARNED = 3_000_000  # literals in the clauses against knots, which are kept for good
LITERAL_WORK = 4
ROUNDS = 30  # of untying knots between fresh starts; anything from 3 to 50 does about as well
SIDES = {ROW: (Direction.LEFT, Direction.RIGHT), COLUMN: (Direction.UP, Direction.DOWN)}

ByPair = dict[tuple[int, int], Literal]  # by the places of two stones in their line


def fits(puzzle: Puzzle) -> bool:
    """Whether the clauses are few enough to be worth writing."""
    lines = [*puzzle.rows, *zip(*puzzle.rows, strict=True)]
    return sum(line.count(STONE) ** 2 for line in lines) <= 2 * MAX_PAIRS


class Jumps:
    """The search for a puzzle of two stones or more. A *link* is a jump in either direction."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.parity = Parity(puzzle)
        self.sat = self.parity.sat
        stones = puzzle.stones
        # The jumps to each stone, each with its source and then the stones that it passes over.
        self.arrivals: dict[Cell, dict[Literal, list[Cell]]] = {stone: {} for stone in stones}
        self.ways_in: dict[Cell, dict[Direction, Literal]] = {stone: {} for stone in stones}
        self.ways_out: dict[Cell, dict[Direction, Literal]] = {stone: {} for stone in stones}
        self.long_links: list[Literal] = []  # those that pass over a stone
        self.learned = 0

    def search(self) -> Search:
        """Every route, once, unless it outgrows its memory and withdraws.

        Links between neighbours tie few knots. So each start *wishes* that there were no long
        links at all, and gives up one wish at random whenever the solver names some that clash.
        """
        sat, random = self.sat, Random(0)
        if not (yield from self.parity.build()):
            return Outcome.EXHAUSTED
        yield from self._build()
        while (yield from sat.solve()):
            wishes = [-link for link in self.long_links]
            random.shuffle(wishes)
            for _ in range(ROUNDS):
                if not (yield from sat.grant(wishes, random)):
                    return Outcome.EXHAUSTED
                yield from self._examine_model()
            if self.learned > MAX_LEARNED:
                return Outcome.WITHDRAWN
        return Outcome.EXHAUSTED

    def _examine_model(self) -> Iterator[int | Route]:
        """Yield the model if it is a route. Either way, see that it does not come up again."""
        sat, chosen = self.sat, []
        needs: Needs = {}
        for stone, arrivals in self.arrivals.items():
            for jump in filter(sat.holds, arrivals):
                chosen.append(jump)
                needs[stone] = arrivals[jump]
        yield LITERAL_WORK * len(needs)
        tied = False
        for knot in find_knots(needs):
            # Whichever stone of a knot is visited first owes nothing to the others.
            tied, ways = True, [self.parity.first[stone] for stone in knot]
            for stone in knot:
                ways += [
                    jump for jump, needed in self.arrivals[stone].items() if knot.isdisjoint(needed)
                ]
            sat.add(*ways)
            self.learned += len(ways)
            yield LITERAL_WORK * len(ways)
        if not tied:
            yield follow(needs)[0]
            sat.add(*(-jump for jump in chosen))

    def _build(self) -> Work[None]:
        sat, parity, facing = self.sat, self.parity, self.puzzle.facing
        for (axis, _), stones in parity.lines.items():
            yield from self._link_line(axis, stones)
        for stone in self.puzzle.stones:
            sat.exactly_one([parity.first[stone], *self.ways_in[stone].values()])
            sat.exactly_one([parity.last[stone], *self.ways_out[stone].values()])
            if facing:
                sat.add(-parity.first[stone], -self.ways_out[stone][facing.opposite])
            yield sat.work()
        if threes := triangles(parity.lines.values(), MAX_TRIANGLES):
            self._state_order(threes)
            yield sat.work()

    def _state_order(self, threes: list[tuple[Cell, ...]]) -> None:
        sat, variables = self.sat, defaultdict[Route, Literal](self.sat.variable)

        def before(a: Cell, b: Cell) -> Literal:
            return variables[a, b] if a < b else -variables[b, a]

        for stone, arrivals in self.arrivals.items():
            for jump, (source, *passed) in arrivals.items():
                for a, b in [(source, stone), *((sunk, source) for sunk in passed)]:
                    sat.add(-jump, before(a, b))
        for a, b, c in threes:
            sat.add(before(a, b), before(b, c), before(c, a))
            sat.add(before(b, a), before(c, b), before(a, c))
        self.long_links = []  # no knot is left to avoid

    def _link_line(self, axis: int, stones: list[Cell]) -> Work[None]:
        sat, places = self.sat, range(len(stones))
        jump: ByPair = {pair: sat.variable() for pair in permutations(places, 2)}
        link: ByPair = {}
        reach: ByPair = {}  # the first stone is linked to the second, or to one beyond it
        for i, j in combinations(places, 2):
            self.arrivals[stones[j]][jump[i, j]] = stones[i:j]
            self.arrivals[stones[i]][jump[j, i]] = stones[j:i:-1]
            link[i, j] = link[j, i] = sat.any_of(jump[i, j], jump[j, i])
            if j > i + 1:
                self.long_links.append(link[i, j])
        yield sat.work()
        for i, stone in enumerate(stones):
            for side, others in zip(SIDES[axis], (places[:i], places[:i:-1]), strict=True):
                way_in = self.ways_in[stone][side] = sat.any_of(*(jump[j, i] for j in others))
                way_out = self.ways_out[stone][side] = sat.any_of(*(jump[i, j] for j in others))
                sat.add(-way_in, -way_out)  # no turning back
                further = sat.false
                for j in others:  # from the far end inwards
                    sat.add(-further, -link[i, j])
                    reach[i, j] = further = sat.any_of(further, link[i, j])
            self._tie_to_parity(
                axis, stone, *(reach.get((i, j), sat.false) for j in (i - 1, i + 1))
            )
            yield sat.work()
        # A stone that is passed over has sunk already. So it is not last, the jump is not the
        # first, and its own links in this line lie inside that jump.
        for (i, j), far in reach.items():
            if abs(i - j) > 1:
                over = j + 1 if j < i else j - 1
                sat.add(-far, -self.parity.last[stones[over]])
                sat.add(-far, -self.parity.first[stones[i]])
                sat.add(-far, -reach[over, i])
        yield sat.work()

    def _tie_to_parity(self, axis: int, stone: Cell, low: Literal, high: Literal) -> None:
        """A link on each side is passing through; a link on one side is a run end."""
        sat = self.sat
        through, end = self.parity.through[stone][axis], self.parity.run_end[stone][axis]
        sat.add(through, -low, -high)
        sat.add(-end, low, high)
        for side, other in (low, high), (high, low):
            sat.add(-through, side)
            sat.add(end, -side, other)
