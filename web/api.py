"""The routes for programs."""

import json
from contextlib import suppress

from flask import Blueprint, Response, abort, current_app, jsonify, request

from ..solver import PuzzleError
from ..solver.formats import MAX_BYTES, OPENING, load_json, picture_kind
from ..solver.json_api import Json, Responder
from ..solver.options import OPTIONS, SWITCHES
from .current import settings
from .i18n import _
from .serving.gate import Ticket, admitted
from .uploads import TOO_LARGE, read_upload

blueprint = Blueprint("api", __name__)


@blueprint.post("/api/solve")
def solve() -> Response:
    opening = request.stream.read(OPENING)
    with admitted() as ticket:
        responder = _responder(ticket)
        if _is_picture(opening):
            reply = _answer_picture(opening, responder)
        else:
            reply = responder.answer(opening + request.stream.read(MAX_BYTES))
    if ticket.refused:
        abort(503)
    status = 200
    if "error" in reply:
        status = 413 if reply["error"]["code"] in TOO_LARGE else 400
    return Response(json.dumps(reply) + "\n", status, mimetype="application/json")


def _is_picture(opening: bytes) -> bool:
    """By its content where that tells, since many clients send any file under one type."""
    with suppress(PuzzleError):  # a kind that cannot be read
        if not picture_kind(opening):
            return request.mimetype.startswith("image/") and not opening.lstrip().startswith(b"{")
    return True


def _responder(ticket: Ticket) -> Responder:
    limits = settings()
    return Responder({"time_limit": limits.time_limit}, limits.max_time_limit, ticket.cancelled, _)


def _answer_picture(opening: bytes, responder: Responder) -> Json:
    names = request.args.keys() & {"id", "start", "facing", *OPTIONS}
    fields = {name: _field(name, request.args[name]) for name in names if request.args[name]}
    try:
        if not picture_kind(opening):
            raise PuzzleError("not_a_picture")
        reading = read_upload(opening, request.stream)
    except PuzzleError as error:
        return responder.refuse(error, fields)
    return responder.solve(reading, fields)


def _field(name: str, text: str) -> object:
    """A query's text as the JSON that it stands for. What is not JSON stays text."""
    if name in SWITCHES:
        return {"true": True, "1": True, "false": False, "0": False}.get(text.lower(), text)
    if name != "id":
        with suppress(PuzzleError):
            return load_json(f"[{text.strip('[]')}]" if name == "start" else text)
    return text


@blueprint.get("/api/openapi.json")
def openapi() -> Response:
    """The file, and each option both in the query and in a request."""
    with current_app.open_resource(f"{current_app.static_folder}/openapi.json") as file:
        api = json.load(file)
    for name, schema in OPTIONS.items():
        parameter = {"name": name, "in": "query", "schema": dict(schema)}
        api["paths"]["/api/solve"]["post"]["parameters"].append(parameter)
        or_null = {"anyOf": [dict(schema), {"type": "null"}]}
        api["components"]["schemas"]["Request"]["properties"][name] = or_null
    return jsonify(api)


@blueprint.get("/healthz")
def health() -> Response:
    return jsonify(status="ok")
