"""What is known of a puzzle so far: a person's pencil marks.

A sketch also keeps what anyone sees without a hint. A side has one link at most, and a stone with
all its links uses no other side. Links in a line never overlap halfway. The frog lands on the
nearest stone.
"""

from collections import defaultdict
from collections.abc import Iterable
from copy import copy
from itertools import groupby

from ..marks import Mark, Marks
from ..puzzle import Cell, Direction, Puzzle, Route, heading
from ..step import Link, Step
from .pieces import ContradictionError, Obstacle, Pieces

Line = tuple[Cell, ...]  # the stones of a row or a column, in order


class Sketch:
    """The marks on a puzzle of two stones or more. `draw` adds those of a step.

    in_line    for each stone and each side, the stones that lie that way, the nearest first
    partners   for each stone and each side that is still open, whom it may be linked to, the
               nearest first. A known link stays here, as its side's only partner
    used       the sides that each stone is known to use
    linked     the stones that each is known to be linked to
    ends       the stones known to be first or last
    start      the one known to be first

    The values in these tables are replaced and never changed, so that `copy` is cheap.
    """

    def __init__(self, puzzle: Puzzle, marks: Marks = ()) -> None:
        self.puzzle = puzzle
        self.lines = _lines_of(puzzle.stones)
        self.passed: dict[Link, Route] = {}  # the stones between two that share a line
        self.partners: dict[Cell, dict[Direction, Route]] = {stone: {} for stone in puzzle.stones}
        for line in self.lines:
            for place, stone in enumerate(line):
                for others in line[:place][::-1], line[place + 1 :]:
                    self._open_side(stone, others)
        self.in_line = self.partners.copy()
        self.used: dict[Cell, frozenset[Direction]] = dict.fromkeys(puzzle.stones, frozenset())
        self.linked: dict[Cell, tuple[Cell, ...]] = dict.fromkeys(puzzle.stones, ())
        self.ends: tuple[Cell, ...] = ()
        self.start: Cell | None = None
        self.pieces = Pieces(self.linked, self.passed)
        self.frog_path: Route = ()  # the piece that begins at the start
        self.in_order: set[Link] = set()  # links that the order allows, until the pieces change
        if puzzle.start:
            self.draw(Step("search", (puzzle.start,), start=puzzle.start))
        if marks:
            self.draw(step_of(marks))

    def _open_side(self, stone: Cell, others: Route) -> None:
        if others:
            self.partners[stone][heading(stone, others[0])] = others
        for distance, other in enumerate(others):
            self.passed[stone, other] = others[:distance]

    def copy(self) -> "Sketch":
        """Return a sketch that can be drawn on without changing this one."""
        twin = copy(self)
        twin.partners = self.partners.copy()
        twin.used = self.used.copy()
        twin.linked = self.linked.copy()
        twin.in_order = self.in_order.copy()
        return twin

    @property
    def last(self) -> Cell | None:
        """The stone known to be last."""
        if not self.start:
            return None
        return next((end for end in self.ends if end != self.start), None)

    def link_counts(self, stone: Cell) -> tuple[int, ...]:
        """Return how many links the stone may have in the end, the fewest first."""
        if stone in self.ends:
            return (1,)
        return (2,) if len(self.ends) == 2 else (1, 2)

    def open_links(self, stone: Cell) -> list[Link]:
        """Return the stone's links that are neither known nor ruled out."""
        linked = self.linked[stone]
        sides = self.partners[stone].values()
        return [(stone, other) for others in sides for other in others if other not in linked]

    def has_all_sides(self, stone: Cell) -> bool:
        """Return whether the stone is known to use as many sides as it can."""
        return len(self.used[stone]) == self.link_counts(stone)[-1]

    def has_all_links(self, stone: Cell) -> bool:
        """Return whether it is also known where those lead."""
        return len(self.linked[stone]) == self.link_counts(stone)[-1]

    def obstacle(self, pieces: Pieces) -> Obstacle | None:
        """Return the stones that these pieces jump over before they have sunk, or None.

        While the start is unknown, both directions must fail.
        """
        if self.start:
            return pieces.obstacle(self.start, self.last)
        one = self.ends[0] if self.ends else None
        other = self.ends[1] if len(self.ends) == 2 else None
        forwards = pieces.obstacle(one, other)
        backwards = forwards and pieces.obstacle(other, one)
        if not (forwards and backwards):
            return None
        if forwards == backwards:
            return forwards
        stones = dict.fromkeys(forwards.stones + backwards.stones)
        return Obstacle("unsunk_either_way", tuple(stones))

    def draw(self, step: Step) -> None:
        """Add what the step found. Raises ContradictionError if no route can fit any more."""
        for stone in step.ends:
            self._mark_end(stone)
        if step.start:
            self._mark_start(step.start)
        for stone, other in step.ruled_out:
            self._rule_out(stone, other)
        for stone, side in step.sides:
            self._use(stone, side)
        for stone, other in step.links:
            self._link(stone, other)
        if step.links or step.ends or step.start:
            self._follow_pieces()
        for stone, sides in self.partners.items():
            if len(sides) < 2 and len(sides) < self.link_counts(stone)[0]:
                raise ContradictionError("no_way_out" if sides else "cut_off", stone)

    def _mark_end(self, stone: Cell) -> None:
        if stone in self.ends:
            return
        if len(self.ends) == 2:
            raise ContradictionError("third_end", stone)
        if len(self.used[stone]) == 2:
            raise ContradictionError("no_room", stone)
        self.ends += (stone,)
        self._close_spare_sides(stone)

    def _mark_start(self, stone: Cell) -> None:
        if self.start not in (None, stone):
            raise ContradictionError("no_room", stone)
        self._mark_end(stone)
        self.start = stone
        if self.puzzle.facing:
            for behind in self.partners[stone].get(self.puzzle.facing.opposite, ()):
                self._rule_out(stone, behind)

    def _rule_out(self, one: Cell, other: Cell, if_needed: str = "no_partner") -> None:
        """Rule out a link. `if_needed` words the contradiction, should a side have no other."""
        for stone, partner in (one, other), (other, one):
            side = heading(stone, partner)
            sides = self.partners[stone].copy()
            if partner not in sides.get(side, ()):
                return
            sides[side] = tuple([cell for cell in sides[side] if cell != partner])
            if not sides[side]:
                del sides[side]
            self.partners[stone] = sides
            if side in self.used[stone] and side not in sides:
                raise ContradictionError(if_needed, stone, side=side)

    def _use(self, stone: Cell, side: Direction) -> None:
        if side not in self.partners[stone]:
            raise ContradictionError("no_room", stone)
        self.used[stone] |= {side}
        self._close_spare_sides(stone)

    def _close_spare_sides(self, stone: Cell) -> None:
        """If the stone uses as many sides as it can, rule out the links of the others."""
        if self.has_all_sides(stone):
            for side, others in self.partners[stone].items():
                if side not in self.used[stone]:
                    for other in others:
                        self._rule_out(stone, other)

    def _link(self, one: Cell, other: Cell) -> None:
        if other in self.linked[one]:
            return
        for stone, partner in (one, other), (other, one):
            side = heading(stone, partner)
            if partner not in self.partners[stone].get(side, ()):
                is_partner_full = self.has_all_sides(partner) or side.opposite in self.used[partner]
                raise ContradictionError("no_room", partner if is_partner_full else stone)
            self._use(stone, side)
            self.linked[stone] += (partner,)
            for rival in self.partners[stone][side]:
                if rival != partner:
                    self._rule_out(stone, rival)
            self._rule_out_crossing(self.passed[one, other], side)

    def _rule_out_crossing(self, passed: Route, side: Direction) -> None:
        """Rule out links from the stones `passed` by a link to beyond it, towards `side`.

        The two would overlap halfway, so each jump would have to come after the other.
        """
        for stone in passed:
            for other in self.partners[stone].get(side, ()):
                if other not in passed:
                    self._rule_out(stone, other, if_needed="half_overlap")

    def _follow_pieces(self) -> None:
        """Find the pieces again and check them. Then rule out what the frog cannot jump over."""
        self.pieces = Pieces(self.linked, self.passed)
        self.in_order = set()
        chains = self.pieces.chains
        if len(self.ends) == 2:
            chain = chains[self.ends[0]]
            if self.ends[1] in chain and len(chain) < len(self.linked):
                left_over = sorted(self.linked.keys() - set(chain))
                raise ContradictionError("ends_too_soon", *left_over)
        obstacle = self.obstacle(self.pieces)
        if obstacle:
            raise ContradictionError(obstacle.wording, *obstacle.stones)
        if self.start:
            chain = chains[self.start]
            self.frog_path = chain if chain[0] == self.start else chain[::-1]
            for link in self.open_links(self.frog_path[-1]):
                if any(stone not in chain for stone in self.passed[link]):
                    self._rule_out(*link, if_needed="frog_blocked")


def step_of(marks: Iterable[Mark]) -> Step:
    """Return a step that finds just these marks, and has no stones or wording."""
    by_kind: dict[str, list[Mark]] = defaultdict(list)
    for mark in marks:
        by_kind[mark.kind].append(mark)
    return Step(
        "trial",
        stones=(),
        links=tuple((mark.stones[0], mark.stones[1]) for mark in by_kind["link"]),
        ruled_out=tuple((mark.stones[0], mark.stones[1]) for mark in by_kind["cross"]),
        sides=tuple((mark.stones[0], mark.side) for mark in by_kind["side"] if mark.side),
        ends=tuple(mark.stones[0] for mark in by_kind["end"]),
        start=next((mark.stones[0] for mark in by_kind["start"]), None),
    )


def _lines_of(stones: Route) -> list[Line]:
    """Return the rows and then the columns that have two stones or more."""
    by_column = sorted(stones, key=lambda stone: stone[1])
    rows = [tuple(row) for _, row in groupby(stones, key=lambda stone: stone[0])]
    columns = [tuple(column) for _, column in groupby(by_column, key=lambda stone: stone[1])]
    return [line for line in rows + columns if len(line) > 1]
