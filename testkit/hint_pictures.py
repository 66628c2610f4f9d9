"""Writes each rule's picture, and the rules in docs/hints.md: python -m testkit.hint_pictures

The pictures are real steps, drawn as the pages draw them. The words are those of the pages too.
"""

from collections.abc import Iterator
from pathlib import Path

from kaeru.solver import Puzzle, Step
from kaeru.solver.analysis.steps import told
from kaeru.solver.deduction import line_rules, piece_rules, stone_rules
from kaeru.solver.deduction.premises import with_premises
from kaeru.solver.messages import RULE_LESSONS, RULE_NAMES
from kaeru.solver.render import Scene, draw_scene, drawing, scenes_of
from kaeru.solver.render.arrows import CELL, centre
from kaeru.solver.render.strokes import STONE_RADIUS

from .diagrams import Diagram

HOME = Path(__file__).parent.parent
PAGE = HOME / "docs" / "hints.md"
FIRST_HEADING, NEXT_HEADING = (
    "## The rules\n",
    "## Limits\n",
)  # of the part of it that is written here
PIXELS_PER_CELL = 48


def examples() -> Iterator[tuple[Diagram, Step | None]]:
    """Yield a board for each rule, and the step that the rule finds there."""
    board = Diagram("A.B .CD", start="A", facing="right")
    yield board, stone_rules.only_jump(board.sketch())
    board = Diagram("ABCD .EF.")
    yield board, stone_rules.ends(board.sketch())
    board = Diagram("ABCD .EF.", ends="AD")
    yield board, stone_rules.two_sides(board.sketch(), board.stone("E"))
    board = Diagram("ABCD ..E. FG..", ends="DE", links="BC BG CE", used={"A": "right"})
    yield board, stone_rules.only_partner(board.sketch(), board.stone("A"))
    board = Diagram("AB.CD ...E. FG...", ends="DE", used={"B": "right", "C": "left"})
    yield board, stone_rules.facing_sides(board.sketch(), board.stone("B"))
    board = Diagram("ABCD .EF.", ends="AD", links="BE EF CF")
    yield board, piece_rules.loop(board.sketch(), board.stone("B"))
    board = Diagram("ABCD ..E. FG..", ends="DE", links="CE")
    yield board, piece_rules.too_soon(board.sketch())
    board = Diagram("ABCD ..E. FG..", ends="DE", links="CE BC BG FG AF AD")
    yield board, piece_rules.which_end_starts(board.sketch())
    board = Diagram(".AB CDE FG.", start="F", links="CE")
    yield board, piece_rules.order(board.sketch(), board.stone("C"))
    board = Diagram(".ABC DEFG", start="B", ends="D", links="AE CG")
    yield board, line_rules.turns(board.sketch(), board.line("DEFG"))
    board = Diagram("ABC D.E .FG", start="A", facing="right")
    yield board, board.first_step("ADEGFBC")
    board = Diagram("ABCD .EF.", ends="AD", links="BE EF CF", ruled_out="BC")
    yield board, line_rules.pairing(board.sketch(), board.line("ABCD"))
    board = Diagram("AB CD", start="A")
    yield board, board.first_step("ABDC")
    yield board, told("search", board.stones("AB"))


def picture(puzzle: Puzzle, scene: Scene) -> str:
    """Return an SVG file with its own water, so that it suits a light page and a dark one."""
    width, height = CELL * puzzle.width, CELL * puzzle.height
    stones = "".join(
        f'<circle cx="{x}" cy="{y}" r="{STONE_RADIUS}"/>' for x, y in map(centre, puzzle.stones)
    )
    frog = ""
    if puzzle.start:
        x, y = centre(puzzle.start)
        turn = drawing.degrees_from_up(puzzle.facing) if puzzle.facing else 0
        frog = f'<g transform="translate({x} {y}) rotate({turn}) scale(.72)">{drawing.FROG}</g>'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
        f' width="{PIXELS_PER_CELL * puzzle.width}" height="{PIXELS_PER_CELL * puzzle.height}">\n'
        f'<rect width="{width}" height="{height}" rx="24" fill="#b9e1e0"/>\n'
        f'<g fill="#4a5a62">{stones}</g>\n{draw_scene(puzzle, scene)}\n{frog}</svg>\n'
    )


def files() -> dict[Path, str]:
    """Return what each picture and docs/hints.md should hold."""
    contents = {}
    sections = []
    for diagram, found in examples():
        assert found
        step = with_premises(diagram.sketch(), found)
        scenes = scenes_of(step, diagram.given.marks)
        scene = scenes[-2] if step.trial else scenes[-1]  # a trial at its contradiction
        assert scene.step
        file = f"static/hints/{step.rule}.svg"
        contents[HOME / file] = picture(diagram.puzzle, scene)
        heading = f"### {RULE_NAMES[step.rule]}: `{step.rule}`"
        image = f"![{scene.step.message}](../{file})"
        sections.append(f"\n{heading}\n\n{image}\n\n{RULE_LESSONS[step.rule]}\n")

    text = PAGE.read_text("utf-8")
    before, _, rest = text.partition(FIRST_HEADING)
    _, _, after = rest.partition(NEXT_HEADING)
    contents[PAGE] = f"{before}{FIRST_HEADING}{''.join(sections)}\n{NEXT_HEADING}{after}"
    return contents


if __name__ == "__main__":
    for path, content in files().items():
        path.write_text(content, encoding="utf-8")
