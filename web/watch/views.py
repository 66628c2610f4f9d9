"""The Watch page: backtracking, one step at a time."""

from functools import partial

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from ...solver import Puzzle, lesson, read_puzzle
from ...solver.messages import REASONS
from ..current import settings
from ..i18n import _
from ..serving.workers import run_bounded
from ..urls import link, puzzle_in_link
from .jobs import prepare_lesson, step_after_switching

blueprint = Blueprint("watch", __name__)

FIRST_LESSON = read_puzzle("""
    #...
    #..#
    ####
    #..^
""")


@blueprint.get("/watch")
def show() -> ResponseReturnValue:
    """Show one stop of the search of the link's puzzle, or of a small example."""
    current_puzzle = puzzle_in_link() if "board" in request.args else None
    puzzle = current_puzzle or FIRST_LESSON
    seconds = settings().time_limit
    look_ahead = request.args.get("prune", 0, type=int) != 0
    step = request.args.get("step", 0, type=int)
    then = request.args.get("then", 0, type=int)

    # The "Look ahead" switch sends its previous state, and the step that was showing then.
    previous_prune = request.args.get("was", type=int)
    if previous_prune is not None:
        if look_ahead != (previous_prune != 0):
            step = run_bounded(partial(step_after_switching, puzzle, look_ahead, step, seconds))
        prune = 1 if look_ahead else None
        return redirect(link(puzzle, "watch.show", prune=prune, step=step, then=then or None), 303)

    prepared = run_bounded(partial(prepare_lesson, puzzle, look_ahead, step, then, seconds))
    shown = prepared.pruned if look_ahead else prepared.plain
    moment = prepared.moment
    return render_template(
        "watch/page.html",
        puzzle=puzzle,
        current_puzzle=current_puzzle,
        position=Puzzle(puzzle.rows, moment.path[-1] if moment.path else None, moment.facing),
        lesson=prepared,
        shown=shown,
        sentences=_sentences(),
        listing=lesson.listing(look_ahead=shown.look_ahead),
        helpers=lesson.helpers(look_ahead=shown.look_ahead),
        program=lesson.program(puzzle, look_ahead=shown.look_ahead),
    )


def _sentences() -> dict[str, str]:
    """Return what to say of each kind of stop. {way}, {row} and {col} are the running call's."""
    ahead = _("Looking ahead shows that this cannot work.")
    return {
        "ready": _("From each stone the frog tries up, then right, down and left. Press Next."),
        "start": _("The frog can start anywhere, so it tries row {row}, column {col}."),
        "jump": _(
            "The frog jumps to row {row}, column {col} ({way}), and the stone behind it sinks."
        ),
        "call": _("solve() calls itself, to go on from row {row}, column {col}."),
        "stuck": _("The frog is stuck: there are stones left, but it cannot jump."),
        "cut_off": f"{ahead} {_(REASONS['cut_off'])}",
        "dead_ends": f"{ahead} {_(REASONS['dead_ends'])}",
        "pruned": _("hopeless() is true, so this call returns False without trying a jump."),
        "exhausted": _(
            "Every jump from row {row}, column {col} has failed, so this call returns False."
        ),
        "back": _(
            "Nothing is left to try there. The frog goes back to row {row}, column {col}, and that stone comes back up."
        ),
        "lift": _("No route starts on that stone, so the frog leaves it."),
        "solved": _("Every stone has been visited. This is the route."),
        "passed_up": _(
            "True comes back to the call at row {row}, column {col}, which passes it up."
        ),
        "finished": _("The first call returns True too, and the search ends. This is the route."),
        "unsolvable": _("Everything has been tried, so there is no route."),
    }
