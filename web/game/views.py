"""The game page. Its link holds the boards themselves; the playing is all in the browser."""

from functools import partial

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from ...solver import Puzzle, PuzzleError, generate_game, generate_puzzles
from ...solver.formats import read_boards, write_boards
from ...solver.generate import LEVEL_BITS
from ..current import settings
from ..serving.workers import run_bounded
from ..urls import link, puzzle_in_link
from .jobs import generate_similar, grade_levels

blueprint = Blueprint("game", __name__)


@blueprint.get("/play")
def show() -> ResponseReturnValue:
    """Show the link's ten levels or its one puzzle. With neither, redirect to a new game.

    With a puzzle and `new`, redirect to another puzzle like it. With `hiroimono`, redirect to a new
    Hiroimono of that grade.
    """
    if "hiroimono" in request.args:
        [puzzle] = run_bounded(partial(generate_puzzles, grade=request.args["hiroimono"]))
        return redirect(link(puzzle, "game.show"), 303)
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
