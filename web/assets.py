"""The files that browsers and crawlers load and that are generated, so are not in static/."""

from flask import Blueprint, Response, render_template, request

from ..solver.puzzle import MAX_SIDE
from ..solver.render import drawing

blueprint = Blueprint("assets", __name__)

CACHE_FOR_A_DAY = {"Cache-Control": "max-age=86400"}

# These fetch one shared link and its picture to show a preview, and follow no links.
PREVIEW_BOTS = (
    "Discordbot",
    "facebookexternalhit",
    "LinkedInBot",
    "Slackbot",
    "TelegramBot",
    "Twitterbot",
    "WhatsApp",
)
# The fields of a query that ask for a further search, another step or a new game.
UNCRAWLED_FIELDS = (
    "count",
    "unique",
    "starts",
    "route",
    "why",
    "deduce",
    "then",
    "time",
    "step",
    "new",
    "hiroimono",
)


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


@blueprint.get("/robots.txt")
def robots() -> Response:
    """Return the rules for crawlers: a puzzle's page and its picture are open, further work is not.

    Crawlers look only at the root of a host, so each rule holds the site's path prefix.
    """
    prefix = request.script_root
    lines = [
        *(f"User-agent: {bot}" for bot in PREVIEW_BOTS),
        f"Allow: {prefix}/",
        "",
        "User-agent: *",
        *(f"Disallow: {prefix}/*?*{field}=" for field in UNCRAWLED_FIELDS),
        f"Disallow: {prefix}/play$",  # with no query, it makes a new game
        f"Disallow: {prefix}/board.svg",
    ]
    return Response("\n".join(lines) + "\n", mimetype="text/plain", headers=CACHE_FOR_A_DAY)
