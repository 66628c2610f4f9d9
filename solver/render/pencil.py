"""Draws a scene as SVG: the pencil marks, and the evidence for the step on show.

Both pages and the manual's pictures use this. Each mark is one element, with `data-mark` and
`data-stones`. The colours are those of the light theme, and on a page CSS overrides them.
"""

from collections import Counter
from collections.abc import Iterator

from ..marks import Mark, Marks, joined, marks_of_jumps, passed_over
from ..puzzle import Cell, Direction, Puzzle, Route, heading
from ..step import Step
from . import strokes
from .arrows import CELL, centre
from .scene import Scene
from .strokes import STONE_RADIUS, Point, Stroke

# A mark's tone says how it came to be there.
COLOURS = {"known": "#1f2a2c", "new": "#1756c4", "supposed": "#9c1fc4", "wrong": "#d01c10"}
WIDTHS = {"link": 9, "side": 15, "cross": 7, "end": 5}
START_COLOUR = "#1e8a3a"
BOX = 28  # the side of the box round the cross on a closed side
RING_RADIUS = STONE_RADIUS + 7
ON_STONE = (
    'text-anchor="middle" dy=".35em" font-family="sans-serif" font-size="42" font-weight="700"'
)


def draw_scene(puzzle: Puzzle, scene: Scene, jumps: Route = (), own: Marks = ()) -> str:
    """Return the elements of a scene, or "" if it is empty.

    The frog has been on `jumps`. The marks in `own` are the player's, and are never left out.
    """
    if not (scene.known or scene.step):
        return ""
    sheet = _Sheet(puzzle, scene, jumps, own)
    under, over = _evidence(scene.step) if scene.step else ("", "")
    parts = [under, sheet.faded_stones(), over, *sheet.lines(), *sheet.crosses(), *sheet.rings()]
    return f'<g class="pencil" fill="none" stroke-linecap="round">{"".join(parts)}</g>'


class _Sheet:
    """The marks of one scene, and the strokes that have been drawn for them so far.

    Draw the lines before the crosses, which keep clear of them.
    """

    def __init__(self, puzzle: Puzzle, scene: Scene, jumps: Route, own: Marks) -> None:
        self.puzzle = puzzle
        self.stones = set(puzzle.stones)
        self.in_step = set(scene.step.marks if scene.step else ())
        self.always_shown = {*own, *self.in_step, scene.wrong}
        self.jumped = set(marks_of_jumps(jumps)[1:])
        self.sunk = set(jumps[:-1])
        self.tones = _tones(scene)
        self.drawn: list[Stroke] = []
        self.spots: dict[tuple[Cell, Direction], Point] = {}  # of the crosses beside stones
        # A stone turns faded only in the next scene, so that the step's own reason stays in view.
        given = marks_of_jumps(jumps or ((puzzle.start,) if puzzle.start else ()))
        self.finished = _finished_stones(joined(given, scene.known, scene.suppositions))

    def faded_stones(self) -> str:
        """Draw a veil over each stone that has all its links."""
        discs = "".join(
            _disc(stone, STONE_RADIUS + 1) for stone in sorted(self.finished - self.sunk)
        )
        return f'<g class="faded" fill="#b9e1e0" opacity=".7">{discs}</g>'

    def lines(self) -> Iterator[str]:
        """Draw the links and the stubs. A stub gives way to its link, once that is explained."""
        links_by_side = {}
        for mark in self._of_kind("link"):
            one, other = mark.stones
            links_by_side[one, heading(one, other)] = mark
            links_by_side[other, heading(other, one)] = mark
            self.drawn.append(strokes.link(mark.stones, self.stones))
            yield self._element(mark, f'<path d="{self.drawn[-1].path}"/>')
        for mark in self._of_kind("side"):
            assert mark.side
            link = links_by_side.get((mark.stones[0], mark.side))
            if link is None or (link in self.in_step and mark not in self.in_step):
                self.drawn.append(strokes.stub(mark.stones[0], mark.side))
                yield self._element(
                    mark, f'<path d="{self.drawn[-1].path}" stroke-linecap="butt"/>'
                )

    def crosses(self) -> Iterator[str]:
        """Draw the crosses, clear of the lines. Those of a closed side are one, in a box."""
        for mark in filter(self._is_worth_showing, self._of_kind("cross")):
            one, other = mark.stones
            sides = [(one, heading(one, other)), (other, heading(other, one))]
            in_play = [side for side in sides if side[0] not in self.finished] or sides
            closed = [side for side in in_play if self._is_closed(*side)]
            if closed:
                shapes = "".join(self._boxed_cross(*side) for side in closed)
            elif passed_over(mark.stones, self.stones):
                shapes = self._cross_in_lane(mark)
            else:
                spots = sorted({self._spot_beside(*side, hugging=False) for side in in_play})
                shapes = "".join(f'<path d="{strokes.cross(spot).path}"/>' for spot in spots)
            yield self._element(mark, shapes)

    def rings(self) -> Iterator[str]:
        """Draw a ring round each end. The start's is green."""
        starts = {mark.stones: mark for mark in self._of_kind("start")}
        ends = {mark.stones: mark for mark in self._of_kind("end")}
        for mark in (ends | starts).values():
            yield self._element(mark, _disc(mark.stones[0], RING_RADIUS))

    def _of_kind(self, kind: str) -> list[Mark]:
        return [mark for mark in self.tones if mark.kind == kind]

    def _is_worth_showing(self, cross: Mark) -> bool:
        """A cross goes once one of its stones has all its links, unless it is being talked of."""
        return cross in self.always_shown or self.finished.isdisjoint(cross.stones)

    def _is_closed(self, stone: Cell, side: Direction) -> bool:
        """Whether several stones lie that way, and each is crossed out or has all its links."""
        (row, col), (down, right) = stone, side.step
        reach = range(1, max(self.puzzle.height, self.puzzle.width))
        others = self.stones.intersection((row + down * n, col + right * n) for n in reach)
        return len(others) > 1 and all(
            Mark.on_pair("cross", (stone, other)) in self.tones
            or (other in self.finished and Mark.on_pair("link", (stone, other)) not in self.tones)
            for other in others
        )

    def _spot_beside(self, stone: Cell, side: Direction, *, hugging: bool) -> Point:
        """Return the place for a cross on a side. Stones that touch share the one between them."""
        (row, col), (down, right) = stone, side.step
        facing_side = (row + down, col + right), side.opposite
        spot = self.spots.get((stone, side)) or self.spots.get(facing_side)
        if not spot:
            spot = strokes.clearest(strokes.spots_beside(stone, side, hugging=hugging), self.drawn)
            self.spots[stone, side] = spot
            self.drawn.append(strokes.cross(spot))
        return spot

    def _boxed_cross(self, stone: Cell, side: Direction) -> str:
        """Draw a cross on a box, which is one short, thick stroke so that it takes its tone."""
        spot = self._spot_beside(stone, side, hugging=True)
        x, y = spot
        box = f'<path d="M{x - BOX // 2} {y}h{BOX}" stroke-width="{BOX}" stroke-linecap="butt"/>'
        arms = f'd="{strokes.cross(spot, arm=7).path}" stroke="#fff" stroke-width="5"'
        return f'{box}<path class="on-box" {arms}/>'

    def _cross_in_lane(self, cross: Mark) -> str:
        """Draw the thin line of a link that would pass over stones, with a cross on it."""
        lanes = strokes.spots_in_lanes(cross.stones)
        spot = strokes.clearest(lanes, self.drawn)
        line, arms = strokes.in_lane(cross.stones, lanes[spot]), strokes.cross(spot)
        self.drawn += [line, arms]
        return f'<path d="{line.path}" stroke-width="3" opacity=".6"/><path d="{arms.path}"/>'

    def _element(self, mark: Mark, shapes: str) -> str:
        tone = self.tones[mark]
        kind = "end" if mark.kind == "start" else mark.kind
        places = " ".join(f"{row + 1},{col + 1}" for row, col in mark.stones)
        attributes = {"data-mark": kind, "data-stones": places, "class": tone}
        attributes |= {"stroke": COLOURS[tone], "stroke-width": str(WIDTHS[kind])}
        if mark.side:
            attributes["data-side"] = mark.side
        if mark.kind == "start":
            attributes |= {"data-start": "", "stroke": START_COLOUR, "stroke-width": "10"}
        if tone == "known" and (mark in self.jumped or self.sunk.issuperset(mark.stones)):
            attributes["opacity"] = ".2"
        if tone == "supposed":
            attributes["data-supposed"] = ""
        if tone == "supposed" and mark not in self.in_step:
            attributes["class"] += " earlier"
        written = " ".join(f'{name}="{value}"' for name, value in attributes.items())
        return f"<g {written}>{shapes}</g>"


def _tones(scene: Scene) -> dict[Mark, str]:
    """Return every mark of the scene with its tone, in the order for drawing: the newest last."""
    tones = dict.fromkeys(scene.known, "known")
    for mark in scene.suppositions:
        tones.setdefault(mark, "supposed")
    if scene.step and scene.is_supposing:
        for mark in scene.step.marks:
            tones.setdefault(mark, "supposed")
    elif scene.step:
        for pair in scene.step.recalled:
            tones.setdefault(Mark.on_pair("cross", pair), "known")
        for mark in scene.step.marks:
            tones.setdefault(mark, "new")
    if scene.wrong:
        del tones[scene.wrong]
        tones[scene.wrong] = "wrong"
    return tones


def _finished_stones(marks: Marks) -> set[Cell]:
    """Return the stones that have two links, and the ends that have one."""
    links = Counter(stone for mark in marks if mark.kind == "link" for stone in mark.stones)
    ends = {mark.stones[0] for mark in marks if mark.kind in ("end", "start")}
    return {stone for stone, count in links.items() if count == (1 if stone in ends else 2)}


def _evidence(step: Step) -> tuple[str, str]:
    """Draw what a step points to: the shading that goes under the stones, and their colours."""
    over = []
    if step.yellow:
        discs = "".join(_disc(stone, STONE_RADIUS + 2) for stone in step.yellow)
        over.append(f'<g class="marked" fill="#ffd43b" stroke="#5c4700">{discs}</g>')
    for stone in step.failing:
        is_also_yellow = stone in step.yellow
        disc = _disc(stone, STONE_RADIUS - 7 if is_also_yellow else STONE_RADIUS + 3)
        over.append(f'<g class="failing" fill="{COLOURS["wrong"]}">{disc}{_text("!", stone)}</g>')
    for number, stone in enumerate(step.counted, 1):
        disc = _disc(stone, STONE_RADIUS + 1)
        over.append(f'<g class="counted" fill="#33424a">{disc}{_text(str(number), stone)}</g>')
    return _shading(step.line), "".join(over)


def _shading(line: Route) -> str:
    if not line:
        return ""
    (top, left), (bottom, right) = line[0], line[-1]
    place = f'x="{left * CELL}" y="{top * CELL}"'
    size = f'width="{(right - left + 1) * CELL}" height="{(bottom - top + 1) * CELL}"'
    paint = 'fill="#ffb300" fill-opacity=".2" stroke="#d98f00" stroke-width="4"'
    return f'<rect class="shaded" {place} {size} rx="24" {paint}/>'


def _disc(stone: Cell, radius: int) -> str:
    x, y = centre(stone)
    return f'<circle cx="{x}" cy="{y}" r="{radius}"/>'


def _text(text: str, stone: Cell) -> str:
    x, y = centre(stone)
    return f'<text x="{x}" y="{y}" fill="#fff" {ON_STONE}>{text}</text>'
