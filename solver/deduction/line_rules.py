"""The rules that look along a line. Each returns a Step, or None if it finds nothing new.

A *tile* is one way for a stone to end up: the set of sides that it then uses, such as {up, left}.
A stone's *place* is its index in the line, and *forwards* is right or down.

Two links along a line never overlap halfway, since each jump would need the other to come first.
So the used sides pair up as brackets do: a side that faces forwards opens one, and a side that
faces backwards closes one.
"""

from dataclasses import replace
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from ..puzzle import Cell, Direction, heading
from ..step import Step
from .pieces import ContradictionError
from .sketch import Line, Sketch
from .stone_rules import sole_links

Tile = frozenset[Direction]
Brackets = tuple[bool, bool]  # whether a stone is linked backwards along its line, and forwards

WORDING_BY_SIDES_USED = {0: "line_rules_out", 1: "line_uses", 2: "line_uses_both"}


def turns(sketch: Sketch, line: Line) -> Step | None:
    """An even number of a line's stones have just one link along it: each run has two such stones.

    They are where the frog turns, or starts or stops along the line. If that is settled for all of
    a line's stones but one, it is settled for that one too.

    . A B C      D is an end, and E and G have one link left. So those three have one link along
      |   |      the bottom row. F must be a fourth: the frog turns there, so F is linked to B.
    D E F G
    """
    along = {heading(line[0], line[1]), heading(line[1], line[0])}
    undecided = []
    turning = []
    for stone in line:
        may_turn = {len(tile & along) == 1 for tile in _tiles(sketch, stone)}
        if len(may_turn) > 1:
            undecided.append(stone)
        elif True in may_turn:
            turning.append(stone)
    if len(undecided) != 1 or sketch.link_counts(undecided[0]) != (2,):
        return None
    [stone] = undecided
    must_turn = len(turning) % 2 == 1
    tiles = [tile for tile in _tiles(sketch, stone) if (len(tile & along) == 1) == must_turn]
    step = _what_all_agree_on(sketch, stone, tiles)
    if not step:
        return None
    if must_turn:
        wording = "must_turn"
    elif turning:
        wording = "goes_straight"
    else:
        wording = "nothing_turns"
    step = replace(_on_line(step, line, "turns", wording), counted=tuple(turning))
    if any(end in turning for end in sketch.ends):
        return replace(step, wording=(*step.wording, "ends_count"))
    return step


def pairing(sketch: Sketch, line: Line) -> Step | None:
    """Whatever holds in every way to pair up the sides along a line is so.

    A B C      D and E are the ends. The corners A and C need a link along the top row, and so
    D E F      does B. That works only if B is linked to both.

    Gives the first stone that loses a tile, or else the first that loses a partner. Raises
    ContradictionError if the line cannot be paired up at all.
    """
    forwards = heading(line[0], line[1])
    if all(len(sketch.partners[stone]) == len(sketch.linked[stone]) for stone in line):
        return None
    tiles = [_tiles(sketch, stone) for stone in line]
    possible = _pairings(
        tuple(_brackets_of(options, forwards) for options in tiles),
        tuple(tuple(map(line.index, sketch.partners[stone].get(forwards, ()))) for stone in line),
    )
    if possible is None:
        raise ContradictionError("unpaired", *line)
    for place, stone in enumerate(line):
        fitting = [
            tile for tile in tiles[place] if (place, _brackets(tile, forwards)) in possible.brackets
        ]
        if len(fitting) == len(tiles[place]):
            continue
        step = _what_all_agree_on(sketch, stone, fitting)
        if step:
            return _on_line(step, line, "line", WORDING_BY_SIDES_USED[len(step.sides)])
    for place, stone in enumerate(line):
        others = sketch.partners[stone].get(forwards, ())
        never = [other for other in others if (place, line.index(other)) not in possible.links]
        if never:
            step = Step("line", (stone,), ruled_out=tuple((stone, other) for other in never))
            return _on_line(step, line, "line", "line_rules_out")
    return None


class Possible(NamedTuple):
    """All that occurs in some way to pair up a stretch of a line. Stones are named by place."""

    links: frozenset[tuple[int, int]] = frozenset()
    brackets: frozenset[tuple[int, Brackets]] = frozenset()


@lru_cache(4096)
def _pairings(
    allowed: tuple[frozenset[Brackets], ...], partners: tuple[tuple[int, ...], ...]
) -> Possible | None:
    """Return what occurs in some pairing of a line, or None if there is no pairing.

    For the stone at each place, `allowed` has the brackets that its tiles give, and `partners` the
    later places that it may be linked to, the nearest first.
    """

    @cache
    def pair_up(place: int, is_linked_back: bool, stop: int) -> Possible | None:
        """Return the same for the stones from `place` to before `stop`, linked among themselves.

        `is_linked_back` says whether the first of them already has a link from an earlier stone.
        Either it has no link forwards, or its link splits the others into those within that link
        and the rest, which are paired up separately.
        """
        if place == stop:
            return Possible()
        ways: list[Possible] = []
        if (is_linked_back, False) in allowed[place]:
            rest = pair_up(place + 1, False, stop)
            if rest is not None:
                ways += [rest, Possible(brackets=frozenset([(place, (is_linked_back, False))]))]
        if (is_linked_back, True) in allowed[place]:
            for partner in partners[place]:
                if partner >= stop:
                    break
                within, rest = pair_up(place + 1, False, partner), pair_up(partner, True, stop)
                if within is not None and rest is not None:
                    link, brackets = (place, partner), (place, (is_linked_back, True))
                    ways += [within, rest, Possible(frozenset([link]), frozenset([brackets]))]
        if not ways:
            return None
        return Possible(
            frozenset().union(*(way.links for way in ways)),
            frozenset().union(*(way.brackets for way in ways)),
        )

    return pair_up(0, False, len(allowed))


def _tiles(sketch: Sketch, stone: Cell) -> tuple[Tile, ...]:
    """Return every set of sides that the stone may still use."""
    return _tiles_of(tuple(sketch.partners[stone]), sketch.used[stone], sketch.link_counts(stone))


@cache
def _tiles_of(sides: tuple[Direction, ...], used: Tile, sizes: tuple[int, ...]) -> tuple[Tile, ...]:
    tiles = (frozenset(tile) for size in sizes for tile in combinations(sides, size))
    return tuple(tile for tile in tiles if used <= tile)


def _brackets(tile: Tile, forwards: Direction) -> Brackets:
    return forwards.opposite in tile, forwards in tile


@cache
def _brackets_of(tiles: tuple[Tile, ...], forwards: Direction) -> frozenset[Brackets]:
    return frozenset(_brackets(tile, forwards) for tile in tiles)


def _what_all_agree_on(sketch: Sketch, stone: Cell, tiles: list[Tile]) -> Step | None:
    """Return a step that uses the new sides that are in all these tiles.

    With no such side, it rules out the links of the sides that are in none. With neither, return
    None. The step has no wording yet: `_on_line` adds that.
    """
    sides = sketch.partners[stone]
    new_sides = [side for side in sides if side not in sketch.used[stone]]
    agreed = [side for side in new_sides if all(side in tile for tile in tiles)]
    if agreed:
        used = tuple((stone, side) for side in agreed)
        phrases = {"side": agreed[0], "other_side": agreed[-1]}
        return Step("line", (stone,), sole_links(sketch, used), sides=used, phrases=phrases)
    unused = [side for side in sides if not any(side in tile for tile in tiles)]
    ruled_out = tuple((stone, other) for side in unused for other in sides[side])
    return Step("line", (stone,), ruled_out=ruled_out) if ruled_out else None


def _on_line(step: Step, line: Line, rule: str, wording: str) -> Step:
    """Return the step with its line, its rule and its wording."""
    is_row = heading(line[0], line[1]) is Direction.RIGHT
    phrases = {**step.phrases, "line": "row" if is_row else "column"}
    return replace(step, rule=rule, line=line, wording=(wording,), phrases=phrases)
