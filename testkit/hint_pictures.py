"""Draws the pictures of docs/hints.md, each from a real step: `python -m testkit.hint_pictures`."""

from collections.abc import Iterator
from pathlib import Path

from kaeru.solver.deduction import line_rules, piece_rules, stone_rules
from kaeru.solver.deduction.pieces import Link
from kaeru.solver.puzzle import Cell, Direction, heading
from kaeru.solver.step import Step

from .diagrams import Diagram

FOLDER = Path(__file__).parent.parent / "docs" / "hints"

# In pixels.
CELL = 56
MARGIN = 10
STONE_RADIUS = 14
STUB_LENGTH = 27  # from the middle of the stone
BOW = 26  # how far a link bends aside, to pass over stones

# A picture has its own water, so it looks the same on a light page and on a dark one.
WATER, INK, KNOWN, NEW, RULED_OUT = "#dcecf5", "#1c2833", "#6b7782", "#0b57d0", "#c5221f"
STONE, MARKED, FROG = "#ffffff", "#ffd54a", "#188038"

Point = tuple[float, float]


def examples() -> Iterator[tuple[str, Diagram, Step | None]]:
    """Yield the name of each picture, its board, and the step that a rule finds there."""
    board = Diagram("A.B .CD", start="A", facing="right")
    yield "jump", board, stone_rules.only_jump(board.sketch())
    board = Diagram("ABCD .EF.")
    yield "ends", board, stone_rules.ends(board.sketch())
    board = Diagram("ABCD .EF.", ends="AD")
    yield "two_sides", board, stone_rules.two_sides(board.sketch(), board.stone("E"))
    board = Diagram("ABCD ..E. FG..", ends="DE", links="BC BG CE", used={"A": "right"})
    yield "partner", board, stone_rules.only_partner(board.sketch(), board.stone("A"))
    board = Diagram("AB.CD ...E. FG...", ends="DE", used={"B": "right", "C": "left"})
    yield "facing", board, stone_rules.facing_sides(board.sketch(), board.stone("B"))
    board = Diagram("ABCD .EF.", ends="AD", links="BE EF CF")
    yield "loop", board, piece_rules.loop(board.sketch(), board.stone("B"))
    board = Diagram("ABCD ..E. FG..", ends="DE", links="CE")
    yield "too_soon", board, piece_rules.too_soon(board.sketch())
    board = Diagram("ABCD ..E. FG..", ends="DE", links="CE BC BG FG AF AD")
    yield "start", board, piece_rules.which_end_starts(board.sketch())
    board = Diagram("A.B CDE FG.", start="F", ends="G", links="DG")
    yield "over_last", board, piece_rules.over_the_last_piece(board.sketch(), board.stone("D"))
    board = Diagram(".AB CDE FG.", start="F", links="CE")
    yield "order", board, piece_rules.order(board.sketch(), board.stone("C"))
    board = Diagram(".ABC DEFG", start="B", ends="D", links="AE CG")
    yield "turns", board, line_rules.turns(board.sketch(), board.line("DEFG"))
    board = Diagram("ABCD .EF.", ends="AD", links="BE EF CF", ruled_out="BC")
    yield "line", board, line_rules.pairing(board.sketch(), board.line("ABCD"))
    board = Diagram("ABC D.E .FG", start="A", facing="right")
    yield "trial", board, board.first_step("ADEGFBC")
    board = Diagram("AB CD", start="A")
    yield "choice", board, board.first_step("ABDC")


def picture(diagram: Diagram, step: Step) -> str:
    """Return an SVG of the board, with what was known in grey and what the step adds in colour."""
    width = diagram.puzzle.width * CELL + 2 * MARGIN
    height = diagram.puzzle.height * CELL + 2 * MARGIN
    shapes = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" fill="none" stroke-linecap="round" '
        'font-family="sans-serif" font-size="15" font-weight="bold" text-anchor="middle">',
        f'<rect width="{width}" height="{height}" rx="10" fill="{WATER}"/>',
        *_marks(diagram, step, NEW, RULED_OUT),
        *_marks(diagram, diagram.given, KNOWN, KNOWN),
        *(shape for stone in diagram.letters for shape in _stone(diagram, step, stone)),
        "</svg>",
    ]
    return "\n".join(shapes) + "\n"


def _marks(diagram: Diagram, step: Step, colour: str, cross_colour: str) -> Iterator[str]:
    """Yield the step's links, stubs and crosses."""
    for link in step.supposed:
        path, _ = _curve(diagram, link)
        yield f'<path d="{path}" stroke="{INK}" stroke-width="3" stroke-dasharray="3 6"/>'
    for link in step.links:
        path, _ = _curve(diagram, link)
        yield f'<path d="{path}" stroke="{colour}" stroke-width="5"/>'
    for stone, side in step.used:
        x, y = _centre(stone)
        down, right = side.step
        stub = f"M{x} {y}l{right * STUB_LENGTH} {down * STUB_LENGTH}"
        yield f'<path d="{stub}" stroke="{colour}" stroke-width="5"/>'
    for link in step.ruled_out:
        path, (x, y) = _curve(diagram, link)
        yield f'<path d="{path}" stroke="{cross_colour}"/>'
        cross = f"M{x - 5} {y - 5}l10 10m0 -10l-10 10"
        yield f'<path d="{cross}" stroke="{cross_colour}" stroke-width="3"/>'


def _stone(diagram: Diagram, step: Step, stone: Cell) -> Iterator[str]:
    """Yield a stone with its letter, and a ring if it is an end: green if it is the start."""
    x, y = _centre(stone)
    circle = f'<circle cx="{x}" cy="{y}"'
    fill = MARKED if stone in step.stones else STONE
    if stone in (diagram.puzzle.start, step.start):
        yield f'{circle} r="{STONE_RADIUS + 3}" stroke="{FROG}" stroke-width="6"/>'
    elif stone in (*diagram.given.ends, *step.ends):
        yield f'{circle} r="{STONE_RADIUS + 4}" stroke="{INK}" stroke-width="1.5"/>'
    yield f'{circle} r="{STONE_RADIUS}" fill="{fill}" stroke="{INK}" stroke-width="1.5"/>'
    yield f'<text x="{x}" y="{y + 5}" fill="{INK}">{diagram.letters[stone]}</text>'


def _curve(diagram: Diagram, link: Link) -> tuple[str, Point]:
    """Return a link's SVG path and its midpoint. It bows if it passes over a stone."""
    first, last = sorted(link)
    (x1, y1), (x2, y2) = _centre(first), _centre(last)
    x, y = (x1 + x2) / 2, (y1 + y2) / 2
    if not diagram.sketch().passed[link]:
        return f"M{x1} {y1}L{x2} {y2}", (x, y)
    left, up = (0, BOW) if heading(first, last) is Direction.RIGHT else (BOW, 0)
    return f"M{x1} {y1}Q{x - 2 * left} {y - 2 * up} {x2} {y2}", (x - left, y - up)


def _centre(stone: Cell) -> Point:
    row, col = stone
    return MARGIN + col * CELL + CELL // 2, MARGIN + row * CELL + CELL // 2


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, diagram, step in examples():
        if not step:
            raise SystemExit(f"The rule finds nothing in the picture {name}.")
        (FOLDER / f"{name}.svg").write_text(picture(diagram, step), encoding="utf-8")
        print(f"{name}: {step.message}")


if __name__ == "__main__":
    main()
