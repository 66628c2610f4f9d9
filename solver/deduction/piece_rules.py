"""The rules that look at whole pieces. Each returns a Step, or None if it finds nothing new."""

from ..puzzle import Cell
from ..step import Step
from .pieces import Pieces
from .sketch import Sketch


def loop(sketch: Sketch, stone: Cell) -> Step | None:
    """The two tips of a piece are not linked, since a route visits no stone twice.

    A B C D      Linking B and C would close a loop.
      | |
    . E-F .
    """
    if len(sketch.linked[stone]) != 1:
        return None
    link = stone, sketch.pieces.other_tip(stone)
    if link not in sketch.open_links(stone):
        return None
    return Step("loop", link, ruled_out=(link,), wording=("loop",))


def too_soon(sketch: Sketch) -> Step | None:
    """The pieces of the two ends are not linked while any other stone is left: that ends the route.

    A B C D      D and E are the ends. Linking C and D would leave out A, B, F and G.
        |
    . . E .
    F G . .
    """
    if len(sketch.ends) < 2:
        return None
    one, other = map(sketch.pieces.other_tip, sketch.ends)
    joined_length = sum(len(sketch.pieces.chains[end]) for end in sketch.ends)
    if joined_length >= len(sketch.puzzle.stones) or (one, other) not in sketch.open_links(one):
        return None
    link = one, other
    return Step("too_soon", link, ruled_out=(link,), wording=("too_soon",))


def which_end_starts(sketch: Sketch) -> Step | None:
    """If the route cannot begin at one end, it begins at the other.

    It cannot begin with a jump backwards, nor so that a stone is jumped over before it has sunk.

    . . A-B      C and D are the ends, and C is linked to E. That link passes over D, which
        | |      cannot have sunk if C is first. So D is first.
    C . D E
    """
    if sketch.start or len(sketch.ends) < 2:
        return None
    facing = sketch.puzzle.facing
    for wrong, start in sketch.ends, sketch.ends[::-1]:
        if facing and list(sketch.partners[wrong]) == [facing.opposite]:
            phrases = {"side": facing.opposite}
            return Step("start", (wrong,), start=start, wording=("backwards",), phrases=phrases)
        obstacle = sketch.pieces.obstacle(wrong, start)
        if obstacle:
            return Step("start", (wrong,), start=start, failing=obstacle.stones, wording=("start",))
    return None


def over_the_last_piece(sketch: Sketch, stone: Cell) -> Step | None:
    """No new link passes over a stone of the last piece: any new link comes before that piece.

    A . B      The frog is on F, and G is last. So C and E are not linked over D.
    C D E
      |
    F G .
    """
    last = sketch.last
    if not last or sketch.pieces.chains[stone] is not sketch.pieces.chains[last]:
        return None
    in_line = [other for line in sketch.lines if stone in line for other in line if other < stone]
    links = [link for other in in_line for link in sketch.open_links(other)]
    over = tuple(link for link in links if stone in sketch.passed[link])
    if not over:
        return None
    return Step("order", (stone,), ruled_out=over, wording=("over_last",))


def order(sketch: Sketch, stone: Cell) -> Step | None:
    """A link is ruled out if the pieces could then be taken in no order. See pieces.py.

    . A B      The frog is on F, and C is linked to E, over D. From C, the frog would have to
    C D E      jump over D before it has sunk. So F and C are not linked.
    F G .

    Each link is tried from its first stone in reading order. One that passes is remembered in
    `sketch.in_order`, so that it is not tried again until the pieces change.
    """
    for link in sketch.open_links(stone):
        other = link[1]
        chains = sketch.pieces.chains
        if other < stone or link in sketch.in_order or chains[other] is chains[stone]:
            continue
        linked = sketch.linked.copy()
        linked[stone] += (other,)
        linked[other] += (stone,)
        obstacle = sketch.obstacle(Pieces(linked, sketch.passed))
        if obstacle:
            wording = "suppose_crossed", obstacle.wording, "so_crossed"
            return Step("order", link, ruled_out=(link,), failing=obstacle.stones, wording=wording)
        sketch.in_order.add(link)
    return None
