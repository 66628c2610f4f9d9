"""Boards as images: the preview that a chat shows for a link, and the download."""

from flask import Blueprint, Response, redirect, request
from flask.typing import ResponseReturnValue
from resvg_py import svg_to_bytes

from ..solver.render import CELL, drawing
from .assets import CACHE_FOR_A_DAY
from .editor.answer import ServerBusyError, find_answer
from .editor.form import PuzzleForm
from .editor.question import Question
from .urls import link, puzzle_in_link

blueprint = Blueprint("images", __name__)

# The preview, in pixels.
WIDTH = 1200
HEIGHT = 630
MARGIN = 25
MAX_CELL_SIZE = 120


@blueprint.get("/board.png")
def preview() -> Response:
    """Return the link's puzzle as a PNG, without its answer."""
    puzzle = puzzle_in_link()
    # A whole number of pixels, so that all stones look alike and the file stays small.
    cell_size = min(
        (WIDTH - 2 * MARGIN) // puzzle.width,
        (HEIGHT - 2 * MARGIN) // puzzle.height,
        MAX_CELL_SIZE,
    )
    left = (WIDTH - cell_size * puzzle.width) // 2
    top = (HEIGHT - cell_size * puzzle.height) // 2
    scale = cell_size / CELL
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}">'
        f'<g transform="translate({left} {top}) scale({scale})">{drawing.board(puzzle)}</g>'
        "</svg>"
    )
    png = svg_to_bytes(svg, background="#f6f4ee", skip_system_fonts=True)
    return Response(png, mimetype="image/png", headers=CACHE_FOR_A_DAY)


@blueprint.get("/board.svg")
def download() -> ResponseReturnValue:
    """Return the link's puzzle as an SVG file, with its route if the link asks for one.

    If that cannot be drawn, redirect to the solver page, which says why.
    """
    form = PuzzleForm.from_link(request.args)
    to_solver_page = redirect(link(request.args), 303)
    try:
        answer = find_answer(form, Question.from_link(request.args))
    except ServerBusyError:
        return to_solver_page
    if form.errors or (answer and not answer.is_solution):
        return to_solver_page
    svg = drawing.picture(form.puzzle, answer.shown if answer else ())
    headers = {"Content-Disposition": "attachment; filename=kaeru-jump.svg"}
    return Response(svg, mimetype="image/svg+xml", headers=headers)
