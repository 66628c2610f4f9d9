"""The Watch page: backtracking, one step at a time."""

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from ...solver import Puzzle, lesson, read_puzzle
from ...solver.messages import REASONS
from ...solver.search import Clock
from ..current import settings
from ..i18n import _
from ..serving.gate import admitted
from ..urls import link, puzzle_in_link
from .recording import Recording

blueprint = Blueprint("watch", __name__)

FIRST_LESSON = read_puzzle("""
    #...
    #..#
    ####
    #..^
""")
# What the line of the listing holds that each kind of event comes from.
LINES = {"ready": "def search", "start": '"jump"', "lift": '"back"'}
LINES |= {"cut_off": "yield fault", "dead_ends": "yield fault"}


@blueprint.get("/watch")
def show() -> ResponseReturnValue:
    current_puzzle = puzzle_in_link() if "board" in request.args else None
    puzzle = current_puzzle or FIRST_LESSON
    plain, pruned = Recording(puzzle, look_ahead=False), Recording(puzzle, look_ahead=True)
    with admitted() as ticket:
        clock = Clock(settings().time_limit, ticket.cancelled)
        clock.run(plain.record(), clock.remaining / 2)
        clock.run(pruned.record())
    if ticket.refused:
        abort(503)
    shown, other = (pruned, plain) if request.args.get("prune", 0, type=int) else (plain, pruned)
    step = request.args.get("step", 0, type=int)
    if (was := request.args.get("was", type=int)) is not None:  # the switch sends the other's step
        step = step if was == shown.look_ahead else shown.step_like(other, step)
        prune = 1 if shown.look_ahead else None
        return redirect(link(puzzle, "watch.show", prune=prune, step=step), 303)
    moment, sentences = shown.at(step), _sentences()
    listing = lesson.listing(look_ahead=shown.look_ahead)
    return render_template(
        "watch/page.html",
        puzzle=puzzle,
        current_puzzle=current_puzzle,
        position=Puzzle(puzzle.rows, moment.path[-1] if moment.path else None, moment.facing),
        plain=plain,
        pruned=pruned,
        shown=shown,
        moment=moment,
        sentences=sentences,
        listing=listing,
        lines={k: listing.count("\n", 0, listing.index(LINES.get(k, f'"{k}"'))) for k in sentences},
        program=lesson.program(puzzle, look_ahead=shown.look_ahead),
    )


def _sentences() -> dict[str, str]:
    """What to say of each kind of event. {way}, {row} and {col} are the frog's."""
    ahead = _("Looking ahead shows that no route goes on from here.")
    return {
        "ready": _("The search tries the jumps in the order up, right, down, left. Press Next."),
        "start": _("Any stone may be first, so the frog tries row {row}, column {col}."),
        "jump": _(
            "The frog jumps to row {row}, column {col} ({way}), and the stone behind it sinks."
        ),
        "stuck": _("The frog is stuck: it has no jump, and stones are left."),
        "cut_off": f"{ahead} {_(REASONS['cut_off'])}",
        "dead_ends": f"{ahead} {_(REASONS['dead_ends'])}",
        "back": _(
            "Nothing is left to try there. The frog goes back to row {row}, column {col}, and that stone rises."
        ),
        "lift": _("No route begins on that stone, so the frog is taken off it."),
        "solved": _("Every stone has been visited. This is the route."),
        "unsolvable": _("Everything has been tried, so there is no route."),
    }
