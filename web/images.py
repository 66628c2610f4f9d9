"""Boards as images: the preview that a chat shows for a link, the download, and the icon."""

from flask import Blueprint, Response, redirect, request
from flask.typing import ResponseReturnValue
from resvg_py import svg_to_bytes

from ..solver.render import CELL, drawing
from .editor.answer import ask
from .editor.form import Entry, puzzle_in_link
from .urls import link

blueprint = Blueprint("images", __name__)

WIDTH, HEIGHT, MARGIN = 1200, 630, 25  # of a preview, in pixels
LARGEST_CELL = 120
SVG = "image/svg+xml"
KEPT = {"Cache-Control": "max-age=86400"}


@blueprint.get("/board.png")
def preview() -> Response:
    """A cell is a whole number of pixels, so that all stones are alike and the file stays small."""
    puzzle = puzzle_in_link()
    room = (WIDTH - 2 * MARGIN) // puzzle.width, (HEIGHT - 2 * MARGIN) // puzzle.height
    cell = min(*room, LARGEST_CELL)
    left, top = (WIDTH - cell * puzzle.width) // 2, (HEIGHT - cell * puzzle.height) // 2
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}">'
        f'<g transform="translate({left} {top}) scale({cell / CELL})">{drawing.board(puzzle)}</g>'
        "</svg>"
    )
    png = svg_to_bytes(svg, background="#f6f4ee", skip_system_fonts=True)
    return Response(png, mimetype="image/png", headers=KEPT)


@blueprint.get("/board.svg")
def download() -> ResponseReturnValue:
    entry = Entry.from_link(request.args)
    answer, busy = ask(entry)
    if entry.errors or busy or (answer and not answer.is_solution):
        return redirect(link(request.args), 303)  # the page says why there is no picture
    svg = drawing.picture(entry.puzzle, answer.shown if answer else ())
    headers = {"Content-Disposition": "attachment; filename=kaeru-jump.svg"}
    return Response(svg, mimetype=SVG, headers=headers)


@blueprint.get("/icon.svg")
def icon() -> Response:
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-36 -35 72 72">{drawing.FROG}</svg>'
    return Response(svg, mimetype=SVG, headers=KEPT)
