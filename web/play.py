"""The game page. Its link holds the boards themselves; the playing is all in the browser."""

from collections.abc import Sequence

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from ..solver import Puzzle, PuzzleError
from ..solver.formats.codes import read_challenge, read_query, write_challenge
from ..solver.levels import GAME, make_levels
from .i18n import _
from .queue import in_turn
from .urls import link

blueprint = Blueprint("play", __name__)


def new_levels(targets: Sequence[float]) -> list[Puzzle]:
    """A level for each difficulty. That is bounded work, so it waits its turn."""
    return in_turn("making", lambda: make_levels(targets, None))


@blueprint.get("/play")
def show() -> ResponseReturnValue:
    try:
        if "levels" in request.args:
            levels = read_challenge(request.args["levels"], len(GAME))
            path = link({"levels": write_challenge(levels)}, "play.show")
        elif "board" in request.args:
            levels = [read_query(request.args)]
            path = link(levels[0], "play.show")
            if not levels[0].stones:
                raise PuzzleError("no_stones")
        else:
            levels = new_levels(GAME)
            return redirect(link({"levels": write_challenge(levels)}, "play.show"), 303)
    except PuzzleError as error:
        return render_template("error.html", status=400, message=error.sentence(_)), 400
    return render_template("play.html", levels=levels, path=path)
