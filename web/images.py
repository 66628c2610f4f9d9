"""Boards as images: the preview that a chat shows for a link, and the download."""

from functools import partial

from flask import Blueprint, Response, redirect, request
from flask.typing import ResponseReturnValue

from ..solver.render import drawing, preview_png
from .assets import CACHE_FOR_A_DAY
from .editor.form import PuzzleForm
from .editor.question import Question
from .editor.views import answer_for
from .serving.workers import run_bounded
from .urls import link, puzzle_in_link

blueprint = Blueprint("images", __name__)


@blueprint.get("/board.png")
def preview() -> Response:
    """Return the link's puzzle as a PNG, without its answer."""
    puzzle = puzzle_in_link()
    png = run_bounded(partial(preview_png, puzzle))
    return Response(png, mimetype="image/png", headers=CACHE_FOR_A_DAY)


@blueprint.get("/board.svg")
def download() -> ResponseReturnValue:
    """Return the link's puzzle as an SVG file, with its route if the link asks for one.

    If that cannot be drawn, redirect to the solver page, which says why.
    """
    form = PuzzleForm.from_link(request.args)
    answer = answer_for(form, Question.from_link(request.args))
    if form.errors or (answer and not answer.is_solution):
        return redirect(link(request.args), 303)
    svg = drawing.picture(form.puzzle, answer.shown if answer else ())
    name = "kaeru-jump-answer.svg" if answer else "kaeru-jump.svg"
    headers = {"Content-Disposition": f"attachment; filename={name}"}
    return Response(svg, mimetype="image/svg+xml", headers=headers)
