"""The Watch page: backtracking, one step at a time."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from ..solver import Puzzle, PuzzleError, read_puzzle
from ..solver.formats.codes import read_query
from ..solver.messages import REASONS
from ..solver.work import Clock
from .current import settings
from .gate import admitted
from .i18n import _
from .recording import Recording

blueprint = Blueprint("watch", __name__)

FIRST_LESSON = read_puzzle("""
    #...
    #..#
    ####
    #..^
""")
# The line of templates/watch/listing.txt that each kind of event is on.
LINES = {"ready": 1, "start": 1, "jump": 10, "back": 11, "solved": 3}
GIVING_UP = 13


@blueprint.get("/watch")
def show() -> ResponseReturnValue:
    try:
        puzzle = read_query(request.args) if "board" in request.args else FIRST_LESSON
        if not puzzle.stones:
            raise PuzzleError("no_stones")
    except PuzzleError as error:
        return render_template("error.html", status=400, message=error.sentence(_)), 400
    plain, pruned = Recording(puzzle, look_ahead=False), Recording(puzzle, look_ahead=True)
    with admitted() as ticket:
        clock = Clock(settings().time_limit, ticket.cancelled)
        clock.run(plain.record(), clock.remaining / 2)
        clock.run(pruned.record())
    if ticket.refused:
        abort(503)
    shown = pruned if request.args.get("prune", 0, type=int) else plain
    moment = shown.at(request.args.get("step", 0, type=int))
    sentences = _sentences()
    return render_template(
        "watch/page.html",
        puzzle=puzzle,
        position=Puzzle(puzzle.rows, moment.path[-1] if moment.path else None, moment.facing),
        plain=plain,
        pruned=pruned,
        shown=shown,
        moment=moment,
        sentences=sentences,
        lines={kind: LINES.get(kind, GIVING_UP) for kind in sentences},
        call=_call(puzzle),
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


def _call(puzzle: Puzzle) -> str:
    """The lines that run the listing on this puzzle."""
    facing = puzzle.facing.step if puzzle.facing else None
    stones = f"stones = {{{', '.join(map(str, puzzle.stones))}}}"
    if puzzle.start:
        return f"{stones}\nprint(solve(stones - {{{puzzle.start}}}, {puzzle.start}, {facing}))"
    routes = f"routes = (solve(stones - {{frog}}, frog, {facing}) for frog in sorted(stones))"
    return f"{stones}\n{routes}\nprint(next(filter(None, routes), None))"
