"""The whole puzzle as clauses: which stone the frog jumps to from which.

On top of parity, each stone gets one jump in and one jump out. That allows two things that the
rules do not: rings of stones apart from the route, and jumps over a stone that has not yet sunk.
Both are *cycles* in the order of the stones. At first a cycle is ruled out when a model shows it.
If that goes on for long and the board is thin, the rules of the hints are applied, and the order
is then encoded outright. The two ways decide different boards, and on a crowded board the second
would take a vast number of clauses.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import combinations, permutations
from random import Random

from ..deduction.pieces import ContradictionError
from ..deduction.plans import deduce_all, pairings, plain_deductions
from ..deduction.sketch import Sketch
from ..marks import Mark, Marks
from ..puzzle import STONE, Cell, Direction, Puzzle, Route
from ..rules import check_route
from .cycles import Needs, chains_of, find_cycles, triangulate
from .parity import COLUMN, ROW, Parity
from .portfolio import advance, next_route
from .sat import Literal
from .work import Outcome, Search, Work

MAX_PAIRS = 10_000  # of stones that share a line; each costs about 20 clauses
MAX_TRIANGLES = 20_000  # for stating the order
WORK_BEFORE_ORDER = 20_000  # that is spent on ruling out cycles one by one
MAX_LEARNED_LITERALS = 3_000_000  # in the clauses against cycles, which are kept for good
RULE_WORK = 6  # to try one rule at one place
LITERAL_WORK = 4
MODELS_PER_RESTART = 30  # anything from 3 to 50 does about as well
SIDES = {ROW: (Direction.LEFT, Direction.RIGHT), COLUMN: (Direction.UP, Direction.DOWN)}

ByPair = dict[tuple[int, int], Literal]  # by the places of two stones in their line


def fits(puzzle: Puzzle) -> bool:
    """Whether the clauses are few enough to be worth writing."""
    lines = [*puzzle.rows, *zip(*puzzle.rows, strict=True)]
    ordered_pairs = sum(line.count(STONE) ** 2 for line in lines)
    return ordered_pairs <= 2 * MAX_PAIRS


def route_with_marks(
    puzzle: Puzzle, marks: Marks, report: Callable[[Route | None], None]
) -> Work[None]:
    """Report a route of which every mark is true, or None if there is none.

    If that cannot be decided by clauses, nothing is reported.
    """
    if not fits(puzzle):
        return
    found = yield from next_route(Jumps(puzzle, marks).search())
    if found is Outcome.EXHAUSTED:
        report(None)
    elif not isinstance(found, Outcome):
        check_route(puzzle, found)
        report(found)


class Jumps:
    """The search for a puzzle of two stones or more. A *link* is a jump in either direction."""

    def __init__(self, puzzle: Puzzle, marks: Marks = ()) -> None:
        self.puzzle = puzzle
        self.marks = marks  # that every route must fit
        self.parity = Parity(puzzle)
        self.sat = self.parity.sat
        stones = puzzle.stones
        # The jumps to each stone, each with its source and then the stones that it passes over.
        self.arrivals: dict[Cell, dict[Literal, list[Cell]]] = {stone: {} for stone in stones}
        # Whether the frog comes to a stone from each side, and whether it leaves by each side.
        self.ways_in: dict[Cell, dict[Direction, Literal]] = {stone: {} for stone in stones}
        self.ways_out: dict[Cell, dict[Direction, Literal]] = {stone: {} for stone in stones}
        self.links: dict[tuple[Cell, Cell], Literal] = {}  # by two stones, in either order
        # Whether each side of a stone has a link.
        self.sides: dict[Cell, list[Literal]] = {stone: [] for stone in stones}
        self.long_links: list[Literal] = []  # those that pass over a stone
        self.learned_literals = 0

    def search(self) -> Search:
        """Yield every route once. Withdraw if the clauses against cycles outgrow their limit."""
        if not (yield from self.parity.build()):
            return Outcome.EXHAUSTED
        yield from self._build()
        for mark in self.marks:
            self.sat.add(*self._clause_of(mark))
        models = self._search_models()
        work = 0
        while work <= WORK_BEFORE_ORDER:
            item = advance(models)
            if isinstance(item, Outcome):
                return item
            if isinstance(item, int):
                work += item
            yield item
        triangles = triangulate(self.parity.lines.values(), MAX_TRIANGLES)
        if not triangles:  # there are too many, or no cycle is possible
            return (yield from models)
        if not (yield from self._add_deductions()):
            return Outcome.EXHAUSTED
        yield from self._state_order(triangles)
        self.long_links = []  # they can make no cycle now, so there is no need to avoid them
        return (yield from self._search_models())

    def _search_models(self) -> Search:
        """Examine one model after another, until there is none.

        Links between neighbours make few cycles. So each restart assumes that there are no long
        links at all, and relaxes those assumptions core by core.
        """
        sat, random = self.sat, Random(0)
        while (yield from sat.solve()):
            assumptions = [-link for link in self.long_links]
            random.shuffle(assumptions)
            for _ in range(MODELS_PER_RESTART):
                if not (yield from sat.solve_relaxing(assumptions, random)):
                    return Outcome.EXHAUSTED
                yield from self._examine_model()
            if self.learned_literals > MAX_LEARNED_LITERALS:
                return Outcome.WITHDRAWN
        return Outcome.EXHAUSTED

    def _examine_model(self) -> Iterator[int | Route]:
        """Yield the model if it is a route. Either way, see that it does not come up again."""
        sat = self.sat
        chosen = []
        needs: Needs = {}
        for stone, arrivals in self.arrivals.items():
            for jump in filter(sat.holds, arrivals):
                chosen.append(jump)
                needs[stone] = arrivals[jump]
        yield LITERAL_WORK * len(needs)
        is_route = True
        for cycle in find_cycles(needs):
            is_route = False
            clause = self._clause_against(cycle)
            sat.add(*clause)
            self.learned_literals += len(clause)
            yield LITERAL_WORK * len(clause)
        if is_route:
            sat.add(*(-jump for jump in chosen))
            yield chains_of(needs)[0]

    def _clause_against(self, cycle: frozenset[Cell]) -> list[Literal]:
        """Return a clause that every route meets, and that the model with this cycle does not.

        One of the stones is visited before the others. It is first, or its jump needs none of them.
        """
        clause = [self.parity.first[stone] for stone in cycle]
        for stone in cycle:
            arrivals = self.arrivals[stone]
            clause += [jump for jump, needed in arrivals.items() if cycle.isdisjoint(needed)]
        return clause

    def _build(self) -> Work[None]:
        """Add the clauses for jumps to those of turn parity."""
        sat, parity, facing = self.sat, self.parity, self.puzzle.facing
        for (axis, _), stones in parity.lines.items():
            yield from self._link_line(axis, stones)
        for stone in self.puzzle.stones:
            sat.exactly_one([parity.first[stone], *self.ways_in[stone].values()])
            sat.exactly_one([parity.last[stone], *self.ways_out[stone].values()])
            self._use_two_sides(stone)
            if facing:
                sat.add(-parity.first[stone], -self.ways_out[stone][facing.opposite])
            yield sat.take_work()

    def _clause_of(self, mark: Mark) -> list[Literal]:
        """Return the clause that says that a pencil mark is true."""
        stone = mark.stones[0]
        if mark.kind in ("link", "cross"):
            link = self.links[stone, mark.stones[1]]
            return [link if mark.kind == "link" else -link]
        if mark.side:
            return [self.ways_in[stone][mark.side], self.ways_out[stone][mark.side]]
        if mark.kind == "start":
            return [self.parity.first[stone]]
        return [self.parity.first[stone], self.parity.last[stone]]

    def _add_deductions(self) -> Work[bool]:
        """Add the links that the rules of the hints settle. Return False if they show no route.

        Those rules reason about pieces of a route, whichever way round the frog takes them. The
        clauses are about jumps, so the solver would try each piece in both directions.
        """
        try:
            sketch = Sketch(self.puzzle)
            for attempts in deduce_all(sketch, plain_deductions(sketch) + pairings(sketch)):
                yield RULE_WORK * attempts
        except ContradictionError:
            return False
        for (stone, other), link in self.links.items():
            if other in sketch.linked[stone]:
                self.sat.add(link)
            elif (stone, other) not in sketch.open_links(stone):
                self.sat.add(-link)
        return True

    def _state_order(self, triangles: list[tuple[Cell, ...]]) -> Work[None]:
        """Rule out every cycle at once, with a variable for "a is visited before b"."""
        sat, first, last = self.sat, self.parity.first, self.parity.last
        variables: dict[tuple[Cell, Cell], Literal] = defaultdict(sat.variable)

        def before(a: Cell, b: Cell) -> Literal:
            return variables[a, b] if a < b else -variables[b, a]

        # A jump lands after it leaves, and the stones that it passes over have sunk by then.
        for stone, arrivals in self.arrivals.items():
            for jump, (source, *passed) in arrivals.items():
                sat.add(-jump, before(source, stone))
                for sunk in passed:
                    sat.add(-self.links[source, stone], before(sunk, source))
        # No three stones form a cycle, either way round. Then no longer cycle can form.
        for a, b, c in triangles:
            sat.add(before(a, b), before(b, c), before(c, a))
            sat.add(before(b, a), before(c, b), before(a, c))
            for one, other, third in (a, b, c), (b, c, a), (c, a, b):
                link = self.links.get((one, other))
                if link:  # no stone comes between two that are linked
                    sat.add(-link, before(third, one), before(other, third))
                    sat.add(-link, before(third, other), before(one, third))
            if sat.has_slice_to_report:
                yield sat.take_work()
        # The first stone comes before every other, and the last after every other.
        for pair in list(variables):
            for a, b in pair, pair[::-1]:
                sat.add(-first[a], before(a, b))
                sat.add(-last[b], before(a, b))
        yield sat.take_work()

    def _use_two_sides(self, stone: Cell) -> None:
        """Say that a stone has links on two sides, or on one if it is first or last.

        The jumps imply this, but only once the solver has guessed which link is the way in.
        """
        sat, sides = self.sat, self.sides[stone]
        is_end = sat.any_of(self.parity.first[stone], self.parity.last[stone])
        sat.add(*sides)
        for three in combinations(sides, 3):
            sat.add(is_end, *three)
            sat.add(*(-side for side in three))
        for one, other in combinations(sides, 2):
            sat.add(-is_end, -one, -other)

    def _link_line(self, axis: int, stones: list[Cell]) -> Work[None]:
        """Add the jumps within one line. `i` and `j` are places in its list of stones."""
        sat = self.sat
        places = range(len(stones))
        jump: ByPair = {pair: sat.variable() for pair in permutations(places, 2)}
        link: ByPair = {}
        reach: ByPair = {}  # the first stone is linked to the second, or to one beyond it
        for i, j in combinations(places, 2):
            self.arrivals[stones[j]][jump[i, j]] = stones[i:j]
            self.arrivals[stones[i]][jump[j, i]] = stones[j:i:-1]
            link[i, j] = link[j, i] = sat.any_of(jump[i, j], jump[j, i])
            self.links[stones[i], stones[j]] = self.links[stones[j], stones[i]] = link[i, j]
            if j > i + 1:
                self.long_links.append(link[i, j])
        yield sat.take_work()
        for i, stone in enumerate(stones):
            sides = places[:i], places[:i:-1]  # each from its far end inwards
            for side, others in zip(SIDES[axis], sides, strict=True):
                way_in = sat.any_of(*(jump[j, i] for j in others))
                way_out = sat.any_of(*(jump[i, j] for j in others))
                self.ways_in[stone][side] = way_in
                self.ways_out[stone][side] = way_out
                sat.add(-way_in, -way_out)  # no turning back
                linked_further = sat.false
                for j in others:
                    sat.add(-linked_further, -link[i, j])  # at most one link on a side
                    linked_further = sat.any_of(linked_further, link[i, j])
                    reach[i, j] = linked_further
            linked_before = reach.get((i, i - 1), sat.false)
            linked_after = reach.get((i, i + 1), sat.false)
            self._tie_to_parity(axis, stone, linked_before, linked_after)
            self.sides[stone] += [linked_before, linked_after]
            yield sat.take_work()
        # A stone that is passed over has sunk already. So it is not last, the jump is not the
        # first, and its own links in this line lie inside that jump. With stones a b c d in a line,
        # if a is linked to d, then c is not linked to a or beyond.
        for (i, j), reaches_far in reach.items():
            if abs(i - j) > 1:
                over = j + 1 if j < i else j - 1  # the stone just short of `j`
                sat.add(-reaches_far, -self.parity.last[stones[over]])
                sat.add(-reaches_far, -self.parity.first[stones[i]])
                sat.add(-reaches_far, -reach[over, i])
        yield sat.take_work()

    def _tie_to_parity(
        self, axis: int, stone: Cell, linked_before: Literal, linked_after: Literal
    ) -> None:
        """Say that a link on both sides is passing through, and on just one side is a run end."""
        sat = self.sat
        through = self.parity.through[stone][axis]
        end = self.parity.run_end[stone][axis]
        sat.add(through, -linked_before, -linked_after)
        sat.add(-end, linked_before, linked_after)
        for side, other in (linked_before, linked_after), (linked_after, linked_before):
            sat.add(-through, side)
            sat.add(end, -side, other)
