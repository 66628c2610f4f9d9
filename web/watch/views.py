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
    """Show one step of the search of the link's puzzle, or of a small example."""
    current_puzzle = puzzle_in_link() if "board" in request.args else None
    puzzle = current_puzzle or FIRST_LESSON
    plain, pruned = _record_searches(puzzle)
    look_ahead = request.args.get("prune", 0, type=int) != 0
    shown, other = (pruned, plain) if look_ahead else (plain, pruned)
    step = request.args.get("step", 0, type=int)

    # The "Look ahead" switch sends its previous state, and the step that was showing then.
    previous_prune = request.args.get("was", type=int)
    if previous_prune is not None:
        if look_ahead != (previous_prune != 0):
            step = shown.matching_step(other, step)
        prune = 1 if look_ahead else None
        return redirect(link(puzzle, "watch.show", prune=prune, step=step), 303)

    moment = shown.at(step)
    sentences = _sentences()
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


def _record_searches(puzzle: Puzzle) -> tuple[Recording, Recording]:
    """Record the search without and with looking ahead. Aborts with 503 when busy."""
    plain = Recording(puzzle, look_ahead=False)
    pruned = Recording(puzzle, look_ahead=True)
    with admitted() as ticket:
        clock = Clock(settings().time_limit, ticket.cancelled)
        clock.run(plain.record(), clock.remaining / 2)
        clock.run(pruned.record())
    if ticket.refused:
        abort(503)
    return plain, pruned


def _sentences() -> dict[str, str]:
    """Return what to say of each kind of event. {way}, {row} and {col} are the frog's."""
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
