"""The game page. Its link holds the boards themselves; the playing is all in the browser."""

from functools import partial

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from ...solver import IllegalRouteError, Puzzle, PuzzleError, check_route, generate_game
from ...solver.analysis import OutOfTimeError
from ...solver.formats import decode_json, load_json, read_boards, read_object, write_boards
from ...solver.generate import LEVEL_BITS
from ...solver.json_api import Json
from ..current import settings
from ..i18n import _
from ..serving.workers import run_bounded, run_search
from ..urls import link, puzzle_in_link
from .hints import describe_mistake, describe_plan
from .jobs import Plan, Position, find_hints, generate_similar, grade_levels

blueprint = Blueprint("game", __name__)


@blueprint.get("/play")
def show() -> ResponseReturnValue:
    """Show the link's ten levels or its one puzzle. With neither, redirect to a new game.

    With a puzzle and `new`, redirect to another puzzle like it.
    """
    if "board" in request.args and "new" in request.args:
        similar = run_bounded(partial(generate_similar, puzzle_in_link()))
        return redirect(link(similar, "game.show"), 303)
    if "levels" in request.args:
        levels = _read_challenge(request.args["levels"])
        path = link({"levels": write_boards(levels)}, "game.show")
    elif "board" in request.args:
        levels = [puzzle_in_link()]
        path = link(levels[0], "game.show")
    else:
        path = link({"levels": write_boards(run_bounded(generate_game))}, "game.show")
        # Tells the script that this is no challenge, and whether "New game" was pressed.
        # The script stores that with the run, and takes it out of the address.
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
    """For the game's own script, and no part of the API. `hints.py` describes the reply."""
    try:
        data = load_json(decode_json(request.get_data()))
        puzzle = read_object(data).puzzle
        position = _read_position(puzzle, data)
    except (PuzzleError, IllegalRouteError, KeyError, TypeError, ValueError):
        abort(400)
    try:
        found = run_search(partial(find_hints, puzzle, position, settings().time_limit))
    except OutOfTimeError:
        return {"failure": _("No hint was found in time.")}
    if isinstance(found, Plan):
        return describe_plan(puzzle, found, played=len(position.route))
    return describe_mistake(found)


def _read_position(puzzle: Puzzle, data: Json) -> Position:
    """Return the `route` so far, with the `solution` and `facts` of any earlier hints.

    Raises IllegalRouteError, KeyError, TypeError or ValueError if they do not fit the puzzle.
    """
    route = tuple((int(row), int(col)) for row, col in data["route"])
    solution = tuple((int(row), int(col)) for row, col in data.get("solution", []))
    if route or puzzle.start:
        check_route(puzzle, route, whole=False)
    if len(route) >= len(puzzle.stones):
        raise ValueError("no jump is left")
    if solution:
        check_route(puzzle, solution)
        if solution[: len(route)] != route:
            raise ValueError("the route has left the solution")
    return Position(route, solution, frozenset(data.get("facts", [])))
