"""The HTTP API: solving, the OpenAPI description and the health check."""

import json
from functools import partial
from typing import Any
from urllib.parse import parse_qs

from flask import Blueprint, Response, current_app, jsonify, request

from ..solver import Puzzle, PuzzleError, Reading, Result
from ..solver import solve as solve_puzzle
from ..solver.formats import MAX_BYTES, OPENING, load_json, picture_kind, read_object
from ..solver.json_api import Json, Responder
from ..solver.options import OPTIONS, SWITCHES
from .current import settings
from .i18n import _
from .messages import http_status
from .serving.workers import run_reader, run_search, stuck_lanes
from .uploads import read_upload

blueprint = Blueprint("api", __name__)

QUERY_FIELDS = ("id", "start", "facing", *OPTIONS)
QUERY_BOOLEANS = {"true": True, "1": True, "false": False, "0": False}


@blueprint.post("/api/solve")
def solve() -> Response:
    """Solve the JSON request or picture in the body. An error has status 400, 413, 500 or 503."""
    opening = request.stream.read(OPENING)
    if _is_picture(opening):
        reply = _answer_picture(opening, _responder(len(opening)))
    else:
        body = opening + request.stream.read(MAX_BYTES)
        reply = _responder(len(body)).answer(body)
    status = http_status(reply["error"]["code"]) if "error" in reply else 200
    return Response(json.dumps(reply) + "\n", status, mimetype="application/json")


def _is_picture(opening: bytes) -> bool:
    """Return whether a body that starts with these bytes is meant as a picture.

    The content counts for more than the Content-Type, which many clients set wrongly.
    """
    try:
        if picture_kind(opening):
            return True
    except PuzzleError:  # a kind of picture that cannot be read, such as PDF
        return True
    looks_like_json = opening.lstrip().startswith(b"{")
    return request.mimetype.startswith("image/") and not looks_like_json


def _responder(body_length: int) -> Responder:
    """Return a Responder that keeps the server's limits, and reads and solves in the workers."""

    def read_in_worker(fields: object) -> Reading:
        return run_reader(partial(read_object, fields), body_length)

    def solve_in_worker(puzzle: Puzzle, **options: Any) -> Result:
        return run_search(partial(solve_puzzle, puzzle, **options))

    return Responder(
        defaults={"time_limit": settings().time_limit},
        max_seconds=settings().max_time_limit,
        reader=read_in_worker,
        solver=solve_in_worker,
        translate=_,
    )


def _answer_picture(opening: bytes, responder: Responder) -> Json:
    """Return the reply for the picture in the body, whose first bytes are already read."""
    fields = _query_fields()
    try:
        if not picture_kind(opening):
            raise PuzzleError("not_a_picture")
        reading = read_upload(opening, request.stream)
    except PuzzleError as error:
        return responder.refuse(error, fields)
    return responder.solve(reading, fields)


def _query_fields() -> Json:
    """Return the request fields that the query string gives. An empty value is left out."""
    fields = {}
    for name in QUERY_FIELDS:
        text = request.args.get(name)
        if name == "start" and text and "," not in text:
            # Some generated clients send a list as start=ROW&start=COL, and our
            # `request.args` keeps only one value for each name.
            query = parse_qs(request.query_string.decode(errors="replace"))
            text = ",".join(query.get(name, [text]))
        if text:
            fields[name] = _parse_query_value(name, text)
    return fields


def _parse_query_value(name: str, text: str) -> object:
    """Return the JSON value that the text stands for, or else the text, for `solve` to check."""
    if name == "id":
        return text
    if name in SWITCHES:
        return QUERY_BOOLEANS.get(text.lower(), text)
    as_json = f"[{text.strip('[]')}]" if name == "start" else text
    try:
        return load_json(as_json)
    except PuzzleError:
        return text


@blueprint.get("/api/openapi.json")
def openapi() -> Response:
    """Serve static/openapi.json, with each option added to the query and to the Request schema."""
    with current_app.open_resource(f"{current_app.static_folder}/openapi.json") as file:
        api = json.load(file)
    parameters = api["paths"]["/api/solve"]["post"]["parameters"]
    properties = api["components"]["schemas"]["Request"]["properties"]
    for name, schema in OPTIONS.items():
        parameters.append({"name": name, "in": "query", "schema": dict(schema)})
        properties[name] = {"anyOf": [dict(schema), {"type": "null"}]}
    return jsonify(api)


@blueprint.get("/healthz")
def health() -> tuple[Response, int]:
    """Say that the server is up, or with status 503 which of its lanes are stuck."""
    stuck = stuck_lanes()
    if stuck:
        return jsonify(status="stuck", lanes=stuck), 503
    return jsonify(status="ok"), 200
