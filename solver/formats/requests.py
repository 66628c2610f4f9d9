"""The JSON contract of `POST /api/solve` and `kaeru solve --jsonl`: a request in, a reply out."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from ..errors import PuzzleError
from ..result import Result
from ..solving import solve
from . import read_object
from .data import load_json
from .text import decode

Json = dict[str, Any]
OPTIONS = "time_limit", "order", "count", "routes", "starts", "explain"


def answer(
    request: bytes,
    defaults: Json,
    *,
    max_seconds: float | None = None,
    cancelled: Callable[[], bool] | None = None,
    translate: Callable[[str], str] = str,
) -> Json:
    """The result of a request, or its error. `defaults` fills in the options left out."""
    reply: Json = {}
    try:
        data = load_json(decode(request))
        if isinstance(data, dict) and "id" in data:
            reply["id"] = data["id"]
        puzzle = read_object(data)
        options = defaults | {name: data[name] for name in OPTIONS if data.get(name) is not None}
        if max_seconds and type(options.get("time_limit")) in (int, float):
            options["time_limit"] = min(options["time_limit"], max_seconds)
        return reply | write_result(solve(puzzle, cancelled=cancelled, **options))
    except PuzzleError as error:
        return reply | write_error(error.code, error.sentence(translate))


def write_error(code: str, message: str) -> Json:
    return {"error": {"code": code, "message": message}}


def write_result(result: Result) -> Json:
    extras = {
        "routes": result.routes,
        "solutions": result.solutions and asdict(result.solutions),
        "starts": result.starts and asdict(result.starts),
        "reason": result.reason and asdict(result.reason),
        "closest": result.closest,
        "fixes": result.fixes and [{fix.kind: fix.value} for fix in result.fixes],
    }
    return {
        "status": result.status,
        **asdict(result.puzzle),
        "route": result.route,
        "moves": result.moves,
        **{name: value for name, value in extras.items() if value is not None},
        "seconds": round(result.seconds, 6),
    }
