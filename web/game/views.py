"""The game page. Its link holds the boards themselves; the playing is all in the browser."""

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from ...solver import IllegalRouteError, Puzzle, PuzzleError, check_route, solve
from ...solver.analysis import (
    OutOfTimeError,
    Remark,
    complete_route,
    explain_choice,
    first_mistake,
    objection,
)
from ...solver.formats import decode_json, load_json, read_boards, read_object, write_boards
from ...solver.generate import LEVEL_BITS
from ...solver.json_api import Json
from ...solver.puzzle import Route
from ...solver.render import drawing
from ...solver.search import Clock
from ..current import settings
from ..i18n import _
from ..serving.gate import admitted
from ..settings import EXPLAIN_SECONDS
from ..urls import link, puzzle_in_link
from .dealing import new_game

blueprint = Blueprint("game", __name__)

GRADING_SECONDS = 0.1  # for each level; a real one takes a few thousandths


@blueprint.get("/play")
def show() -> ResponseReturnValue:
    """Show the link's ten levels or its one puzzle. With neither, redirect to a new game."""
    if "levels" in request.args:
        levels = _read_challenge(request.args["levels"])
        path = link({"levels": write_boards(levels)}, "game.show")
    elif "board" in request.args:
        levels = [puzzle_in_link()]
        path = link(levels[0], "game.show")
    else:
        path = link({"levels": write_boards(new_game())}, "game.show")
        # Tells the script that this is no challenge, and whether "New game" was pressed.
        fragment = "#new" if "new" in request.args else "#own"
        return redirect(path + fragment, 303)
    grades = [solve(level, why=True, time_limit=GRADING_SECONDS).grade for level in levels]
    return render_template(
        "game/page.html",
        levels=levels,
        grades=grades,
        current_puzzle=levels[0],
        path=path,
        settings=settings(),
    )


def _read_challenge(text: str) -> list[Puzzle]:
    """Return the ten levels of a link, each with a start and a facing.

    Raises PuzzleError with the number of the first level that is bad or missing.
    """
    level_count = len(LEVEL_BITS)
    if text.count("_") + 1 > level_count:  # counted before any is read
        raise PuzzleError("bad_challenge", number=level_count)
    levels = read_boards(text, "bad_challenge")
    for number, level in enumerate(levels, 1):
        if not (level.start and level.facing):
            raise PuzzleError("bad_challenge", number=number)
    if len(levels) < level_count:
        raise PuzzleError("bad_challenge", number=len(levels) + 1)
    return levels


@blueprint.post("/play/hint")
def hint() -> ResponseReturnValue:
    """For the game's own script, and no part of the API: a puzzle, and the `route` so far."""
    try:
        data = load_json(decode_json(request.get_data()))
        puzzle = read_object(data).puzzle
        route = tuple((int(row), int(col)) for row, col in data["route"])
        if route or puzzle.start:
            check_route(puzzle, route, whole=False)
    except (PuzzleError, IllegalRouteError, KeyError, TypeError, ValueError):
        abort(400)
    if len(route) >= len(puzzle.stones):
        abort(400)
    with admitted() as ticket:
        try:
            return _hints(puzzle, route, Clock(settings().time_limit, ticket.cancelled))
        except OutOfTimeError:
            return abort(503) if ticket.refused else [{"text": _("No hint was found in time.")}]


def _hints(puzzle: Puzzle, route: Route, clock: Clock) -> list[Json]:
    """One for each press: why the other choices lose, and then the right one."""
    if whole := complete_route(puzzle, route, clock):
        right = whole[: len(route) + 1]
        remarks = explain_choice(puzzle, right, clock.within(EXPLAIN_SECONDS))
        answer = " ".join(r.sentence(_) for r in [Remark("hint", right), *remarks] if not r.lines)
        reasons = [_drawn(one, _("{reason} Ask again for more.")) for one in remarks if one.lines]
        return [*reasons, {"text": answer, "signs": "", "cell": right[-1]}]
    if not (wrong := first_mistake(puzzle, route, clock)):
        return [{"text": _("This board has no solution."), "signs": ""}]
    wording = _("Jump {number} was the mistake. {reason}") if wrong[1:] else "{reason}"
    return [_drawn(objection(puzzle, wrong, clock), wording) | {"keep": len(wrong) - 1}]


def _drawn(remark: Remark, wording: str) -> Json:
    line, jumps = remark.lines[0], len(remark.choice) - 1
    signs = drawing.losing(line.route[max(0, jumps - 1) :]) + drawing.signs("at-fault", line.stones)
    return {"text": wording.format(reason=remark.sentence(_), number=jumps), "signs": signs}
