"""The game page. Its link holds the boards themselves; the playing is all in the browser."""

from itertools import takewhile

from flask import Blueprint, abort, jsonify, redirect, render_template, request
from flask.typing import ResponseReturnValue

from ..solver import IllegalRouteError, Puzzle, PuzzleError, check_route
from ..solver.formats.any_text import read_object
from ..solver.formats.codes import read_boards, write_boards
from ..solver.formats.data import load_json
from ..solver.formats.text import decode
from ..solver.hints import Hint, find_hints
from ..solver.making.levels import GAME
from ..solver.messages import HINTS
from ..solver.work import Clock
from .current import settings
from .dealing import new_game
from .entry import puzzle_in_link
from .gate import admitted
from .i18n import _
from .urls import link
from .words import direction_names

blueprint = Blueprint("play", __name__)


@blueprint.get("/play")
def show() -> ResponseReturnValue:
    if "levels" in request.args:
        levels = _read_challenge(request.args["levels"])
        path = link({"levels": write_boards(levels)}, "play.show")
    elif "board" in request.args:
        levels = [puzzle_in_link()]
        path = link(levels[0], "play.show")
    else:
        # The ending tells the script that this is no challenge, and whether "New game" was pressed.
        path = link({"levels": write_boards(new_game())}, "play.show")
        return redirect(path + ("#new" if "new" in request.args else "#own"), 303)
    seconds = settings().time_limit
    return render_template(
        "play.html", levels=levels, in_hand=levels[0], path=path, seconds=seconds
    )


def _read_challenge(text: str) -> list[Puzzle]:
    """Ten levels, each with a start and a facing."""
    levels = read_boards(text, "bad_challenge") if text.count("_") < len(GAME) else []
    whole = [*takewhile(lambda level: level.start and level.facing, levels)]
    if len(whole) < len(GAME):
        raise PuzzleError("bad_challenge", number=len(whole) + 1 if levels else len(GAME))
    return levels


@blueprint.post("/play/hint")
def hint() -> ResponseReturnValue:
    """For the game's own script, and no part of the API: a puzzle, and the `route` so far."""
    try:
        data = load_json(decode(request.get_data()))
        puzzle = read_object(data).puzzle
        route = tuple((int(row), int(col)) for row, col in data["route"])
        if route or puzzle.start:
            check_route(puzzle, route, whole=False)
    except (PuzzleError, IllegalRouteError, KeyError, TypeError, ValueError):
        abort(400)
    if len(route) >= len(puzzle.stones):
        abort(400)
    with admitted() as ticket:
        hints = find_hints(puzzle, route, Clock(settings().time_limit, ticket.cancelled))
    if ticket.refused and hints[0].code == "unknown":
        abort(503)
    return jsonify([_worded(hint) for hint in hints])


def _worded(hint: Hint) -> dict[str, object]:
    row, col = hint.stones[0] if hint.stones else (0, 0)
    way = direction_names()[hint.way] if hint.way else ""
    text = _(HINTS[hint.code]).format(way=way, row=row + 1, col=col + 1, number=hint.keep)
    if hint.code == "unknown":
        return {"text": text}
    if hint.code in ("jump", "start"):
        return {"text": text, "stones": [], "cell": (row, col)}
    return {"text": text, "stones": hint.stones, "keep": hint.keep}
