"""The routes for programs."""

import json

from flask import Blueprint, Response, abort, current_app, jsonify, request

from ..solver.formats.requests import answer
from .gate import admitted
from .i18n import _
from .settings import settings

blueprint = Blueprint("api", __name__)


@blueprint.post("/api/solve")
def solve() -> Response:
    body, limits = request.get_data(), settings()
    with admitted() as ticket:
        reply = answer(
            body,
            {"time_limit": limits.time_limit},
            max_seconds=limits.max_time_limit,
            cancelled=ticket.cancelled,
            translate=_,
        )
    if ticket.refused:
        abort(503)
    return Response(
        json.dumps(reply) + "\n", 400 if "error" in reply else 200, mimetype="application/json"
    )


@blueprint.get("/api/openapi.json")
def openapi() -> Response:
    return current_app.send_static_file("openapi.json")


@blueprint.get("/healthz")
def health() -> Response:
    return jsonify(status="ok")
