"""Puts on the board what a step takes for granted, so that it can be checked by eye.

A sketch rules out many links with no step: see sketch.py. A step that says "only two sides" then
rests on crosses that nobody has drawn. Here they are added to the step.
"""

from dataclasses import replace

from ..puzzle import Cell, Direction, Route
from ..step import Link, Step
from .sketch import Sketch

# These rules reason from which sides are open. The others reason from the links alone.
RULES_ABOUT_SIDES = {"jump", "ends", "two_sides", "partner", "facing", "turns", "line"}


def with_premises(sketch: Sketch, step: Step) -> Step:
    """Return the step with the crosses that it rests on. It must not be drawn on the sketch yet."""
    if step.rule not in RULES_ABOUT_SIDES:
        return step
    stones = step.stones[:1] if step.rule == "jump" else step.line or step.stones
    return recalling(sketch, step, stones)


def recalling(sketch: Sketch, step: Step, stones: Route) -> Step:
    """Return the step with the crosses that show what is left open to these stones."""
    recalled = tuple(
        link
        for stone in stones
        for side in Direction
        for link in _crosses_on_side(sketch, step, stone, side)
    )
    return replace(step, ruled_out=step.ruled_out + recalled, recalled=recalled)


def _crosses_on_side(sketch: Sketch, step: Step, stone: Cell, side: Direction) -> list[Link]:
    """Return the crosses that show a side to be closed, or to leave only the step's link.

    A B C      If A can be linked to neither B nor C, both get a cross. If the step links A to C
               because B is ruled out, B gets one, unless it is seen to have all its links.
    """
    in_line = sketch.in_line[stone].get(side, ())
    partners = sketch.partners[stone].get(side, ())
    if not partners:
        goes_without_saying = sketch.has_all_sides(stone) and side not in sketch.used[stone]
        return [] if goes_without_saying else [(stone, other) for other in in_line]

    is_linked_that_way = any(
        {stone, other} == set(link) for other in partners for link in step.links
    )
    if not is_linked_that_way:
        return []
    if sketch.frog_path[-1:] == (stone,):
        return []  # the frog lands on the nearest stone
    return [
        (stone, other)
        for other in in_line
        if other not in partners and not sketch.has_all_links(other)
    ]
