"""The game page. Its link holds the boards themselves; the playing is all in the browser."""

from functools import partial

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from ...solver import IllegalRouteError, Puzzle, PuzzleError, check_route, generate_game
from ...solver.analysis import (
    OutOfTimeError,
    Remark,
)
from ...solver.formats import decode_json, load_json, read_boards, read_object, write_boards
from ...solver.generate import LEVEL_BITS
from ...solver.json_api import Json
from ...solver.render import drawing
from ..current import settings
from ..i18n import _
from ..serving.workers import run_bounded, run_search
from ..urls import link, puzzle_in_link
from .jobs import Hints, find_hints, grade_levels

blueprint = Blueprint("game", __name__)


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
        path = link({"levels": write_boards(run_bounded(generate_game))}, "game.show")
        # Tells the script that this is no challenge, and whether "New game" was pressed.
        fragment = "#new" if "new" in request.args else "#own"
        return redirect(path + fragment, 303)
    grades = run_bounded(partial(grade_levels, levels))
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
    search = partial(find_hints, puzzle, route, settings().time_limit)
    try:
        return _worded(run_search(search))
    except OutOfTimeError:
        return [{"text": _("No hint was found in time.")}]


def _worded(hints: Hints) -> list[Json]:
    """One for each press: why the other choices lose, and then the right one."""
    if hints.right:
        remarks = [Remark("hint", hints.right), *hints.remarks]
        answer = " ".join(remark.sentence(_) for remark in remarks if not remark.lines)
        reasons = [_drawn(one, _("{reason} Ask again for more.")) for one in remarks if one.lines]
        return [*reasons, {"text": answer, "signs": "", "cell": hints.right[-1]}]
    if not hints.wrong:
        return [{"text": _("This board has no solution."), "signs": ""}]
    wording = _("Jump {number} was the mistake. {reason}") if hints.wrong[1:] else "{reason}"
    return [_drawn(hints.remarks[0], wording) | {"keep": len(hints.wrong) - 1}]


def _drawn(remark: Remark, wording: str) -> Json:
    line, jumps = remark.lines[0], len(remark.choice) - 1
    signs = drawing.losing(line.route[max(0, jumps - 1) :]) + drawing.signs("at-fault", line.stones)
    return {"text": wording.format(reason=remark.sentence(_), number=jumps), "signs": signs}
