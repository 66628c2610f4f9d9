"""The reply to the game's script when a player asks for a hint. It has one of three forms.

    {"failure": text}
    {"mistake": {"text", "signs", "keep"}}   `keep` is how many stones of the route were right
    {"solution", "hints": [{"text", "marks", "facts", "reach"}]}

There is a hint for each press. `marks` and `signs` are SVG. `reach` is how many stones of
`solution` the frog has taken once the hint is given. The script sends `solution` and the `facts`
of the hints given back with its next question, so that no hint is given twice.
"""

from ...solver import Puzzle
from ...solver.analysis import Mistake
from ...solver.json_api import Json
from ...solver.render import drawing
from ..i18n import _
from .jobs import Plan, facts_of


def describe_plan(puzzle: Puzzle, plan: Plan, played: int) -> Json:
    """Return the hints for a player who has taken the first `played` stones of the solution."""
    # Clearing a level takes its board away. So that the hint can be read first, the frog makes
    # the last jump only if it is asked for by itself.
    max_reach = max(len(plan.solution) - 1, played + 1)
    hints = []
    for step, reach in plan.hints:
        hint = {
            "text": step.sentence(_) if step else _("The frog follows the pencil line."),
            "marks": drawing.pencil([step], puzzle.stones) if step else "",
            "facts": facts_of(step) if step else [],
            "reach": min(reach, max_reach),
        }
        hints.append(hint)
    return {"solution": plan.solution, "hints": hints}


def describe_mistake(mistake: Mistake | None) -> Json:
    """Return the mistake and its losing line. None stands for a board with no solution."""
    if mistake is None:
        return {"mistake": {"text": _("This board has no solution.")}}
    last_right_stone = max(0, mistake.jump_number - 1)
    line = drawing.losing(mistake.line.route[last_right_stone:])
    signs = line + drawing.signs("at-fault", mistake.line.stones)
    return {"mistake": {"text": mistake.sentence(_), "signs": signs, "keep": mistake.jump_number}}
