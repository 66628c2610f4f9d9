"""The files that every page loads and that are generated, so are not in static/."""

from flask import Blueprint, Response, render_template

from ..solver.puzzle import MAX_SIDE
from ..solver.render import drawing

blueprint = Blueprint("assets", __name__)

CACHE_FOR_A_DAY = {"Cache-Control": "max-age=86400"}


@blueprint.get("/icon.svg")
def icon() -> Response:
    """Return the frog, for the browser's tab."""
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-36 -35 72 72">{drawing.FROG}</svg>'
    return Response(svg, mimetype="image/svg+xml", headers=CACHE_FOR_A_DAY)


@blueprint.get("/sizes.css")
def sizes() -> Response:
    """Return a style rule for every number of rows and of columns that a board can have."""
    css = render_template("sizes.css", max_side=MAX_SIDE)
    return Response(css, mimetype="text/css", headers=CACHE_FOR_A_DAY)
