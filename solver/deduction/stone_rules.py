"""The rules that look at one stone. Each returns a Step, or None if it finds nothing new."""

from ..puzzle import Cell, Direction, heading
from ..step import Link, Step
from .sketch import Sketch


def only_jump(sketch: Sketch) -> Step | None:
    """The frog has one jump that is not ruled out, and stones are left. So it makes that jump.

    A . B      The frog is on A, and its column is empty. So it jumps to B.
    . C D
    """
    if not 0 < len(sketch.frog_path) < len(sketch.puzzle.stones):
        return None
    jumps = sketch.open_links(sketch.frog_path[-1])
    if len(jumps) != 1:
        return None
    [(frog, landing)] = jumps
    wording = "jump_by_stub" if heading(frog, landing) in sketch.used[frog] else "jump"
    return Step("jump", (frog, landing), links=((frog, landing),), wording=(wording,))


def ends(sketch: Sketch) -> Step | None:
    """A stone with one open side cannot be both entered and left. So it is first or last.

    A . .      A has stones only below it, and C only to its left.
    B . C
    """
    found = tuple(
        stone
        for stone, sides in sketch.partners.items()
        if len(sides) == 1 and stone not in sketch.ends
    )
    if not found:
        return None
    if len(found) > 1:
        wording = "both_ends"
    elif sketch.start:
        wording = "last_stone"
    else:
        wording = "one_end"
    used = tuple((stone, side) for stone in found for side in sketch.partners[stone])
    links = sole_links(sketch, used)
    return Step("ends", found, links=links, sides=used, ends=found, wording=(wording,))


def two_sides(sketch: Sketch, stone: Cell) -> Step | None:
    """Once both ends are known, any other stone needs two sides. With two open, it uses both.

    A B C D      A and D are the ends. E can be reached only from above and from the right.
    . E F .
    """
    sides = sketch.partners[stone]
    if len(sides) != 2 or len(sketch.used[stone]) == 2 or sketch.link_counts(stone) != (2,):
        return None
    one, other = sorted(sides, key=list(Direction).index)
    used = (stone, one), (stone, other)
    links = sole_links(sketch, used)
    return Step(
        "two_sides",
        (stone,),
        links=links,
        sides=used,
        wording=("two_sides",),
        phrases={"side": one, "other_side": other},
    )


def only_partner(sketch: Sketch, stone: Cell) -> Step | None:
    """A side that is used, and has one stone left to reach, is linked to that stone.

    A- B-C D      B and C have all their links, so A's link passes over them to D.
       | |
    .  | E .
    F  G . .
    """
    if len(sketch.used[stone]) == len(sketch.linked[stone]):
        return None
    for side in _unfinished_sides(sketch, stone):
        others = sketch.partners[stone][side]
        if len(others) == 1:
            links = ((stone, others[0]),)
            phrases = {"side": side}
            return Step("partner", (stone,), links=links, wording=("partner",), phrases=phrases)
    return None


def facing_sides(sketch: Sketch, stone: Cell) -> Step | None:
    """If a used side's nearest partner uses the side that faces it, the two are linked.

    A B- -C D      Otherwise B's link would pass over C, and C's over B. Each of those jumps
    . .   E .      would have to come after the other.
    F G   . .
    """
    if len(sketch.used[stone]) == len(sketch.linked[stone]):
        return None
    for side in _unfinished_sides(sketch, stone):
        nearest = sketch.partners[stone][side][0]
        is_mutual = sketch.partners[nearest][side.opposite][0] == stone
        if is_mutual and side.opposite in sketch.used[nearest]:
            pair = stone, nearest
            return Step("facing", pair, links=(pair,), wording=("facing",))
    return None


def _unfinished_sides(sketch: Sketch, stone: Cell) -> list[Direction]:
    """Return the stone's used sides whose link is not known."""
    return [
        side
        for side, others in sketch.partners[stone].items()
        if side in sketch.used[stone] and others[0] not in sketch.linked[stone]
    ]


def sole_links(sketch: Sketch, sides: tuple[tuple[Cell, Direction], ...]) -> tuple[Link, ...]:
    """Return the links, not yet known, of those sides that have one partner. None comes twice."""
    links: list[Link] = []
    for stone, side in sides:
        other, *rivals = sketch.partners[stone][side]
        if not rivals and other not in sketch.linked[stone] and (other, stone) not in links:
            links.append((stone, other))
    return tuple(links)
