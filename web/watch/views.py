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
# For each kind of event, how the line of the listing that causes it begins.
LINE_STARTS = {
    "ready": "def solve",
    "start": "        route.append",
    "jump": "        route.append",
    "stuck": "    return False",
    "cut_off": "    if hopeless",
    "dead_ends": "    if hopeless",
    "back": "        route.pop",
    "lift": "        route.pop",
    "solved": "        return True",
    "unsolvable": "    return False",
}


@blueprint.get("/watch")
def show() -> ResponseReturnValue:
    """Show one step of the search of the link's puzzle, or of a small example."""
    current_puzzle = puzzle_in_link() if "board" in request.args else None
    puzzle = current_puzzle or FIRST_LESSON
    seconds = settings().time_limit
    look_ahead = request.args.get("prune", 0, type=int) != 0
    step = request.args.get("step", 0, type=int)

    # The "Look ahead" switch sends its previous state, and the step that was showing then.
    previous_prune = request.args.get("was", type=int)
    if previous_prune is not None:
        if look_ahead != (previous_prune != 0):
            step = run_bounded(partial(step_after_switching, puzzle, look_ahead, step, seconds))
        prune = 1 if look_ahead else None
        return redirect(link(puzzle, "watch.show", prune=prune, step=step), 303)

    prepared = run_bounded(partial(prepare_lesson, puzzle, look_ahead, step, seconds))
    shown = prepared.pruned if look_ahead else prepared.plain
    moment = prepared.moment
    sentences = _sentences()
    listing = lesson.listing(look_ahead=shown.look_ahead)
    return render_template(
        "watch/page.html",
        puzzle=puzzle,
        current_puzzle=current_puzzle,
        position=Puzzle(puzzle.rows, moment.path[-1] if moment.path else None, moment.facing),
        plain=prepared.plain,
        pruned=prepared.pruned,
        next_dead_end=prepared.next_dead_end,
        events_json=prepared.events_json,
        shown=shown,
        moment=moment,
        route=prepared.route,
        sentences=sentences,
        listing=listing,
        lines=_line_indexes(listing),
        helpers=lesson.helpers(look_ahead=shown.look_ahead),
        program=lesson.program(puzzle, look_ahead=shown.look_ahead),
    )


def _line_indexes(listing: str) -> dict[str, int]:
    """Return the line to mark, from 0, for each kind of event that this listing can cause."""
    return {
        kind: index
        for index, line in enumerate(listing.splitlines())
        for kind, start in LINE_STARTS.items()
        if line.startswith(start)
    }


def _sentences() -> dict[str, str]:
    """Return what to say of each kind of event. {way}, {row} and {col} are the frog's."""
    ahead = _("Looking ahead shows that this cannot work.")
    return {
        "ready": _("From each stone the frog tries up, then right, down and left. Press Next."),
        "start": _("The frog can start anywhere, so it tries row {row}, column {col}."),
        "jump": _(
            "The frog jumps to row {row}, column {col} ({way}), and the stone behind it sinks."
        ),
        "stuck": _("The frog is stuck: there are stones left, but it cannot jump."),
        "cut_off": f"{ahead} {_(REASONS['cut_off'])}",
        "dead_ends": f"{ahead} {_(REASONS['dead_ends'])}",
        "back": _(
            "Nothing is left to try there. The frog goes back to row {row}, column {col}, and that stone comes back up."
        ),
        "lift": _("No route starts on that stone, so the frog leaves it."),
        "solved": _("Every stone has been visited. This is the route."),
        "unsolvable": _("Everything has been tried, so there is no route."),
    }
