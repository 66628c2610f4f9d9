"""The JSON contract of `POST /api/solve` and `kaeru solve --jsonl`: a request in, a reply out."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from .errors import PuzzleError
from .formats.any_text import read_object
from .formats.data import load_json, with_frog
from .formats.text import decode
from .options import OPTIONS
from .reading import Note, Reading
from .result import Fix, Result, Unique
from .solving import solve

Json = dict[str, Any]


@dataclass(frozen=True)
class Responder:
    """Answers requests on the terms of one front end."""

    defaults: Json = field(default_factory=dict)  # for the options that a request leaves out
    max_seconds: float | None = None
    cancelled: Callable[[], bool] | None = None
    translate: Callable[[str], str] = str

    def answer(self, request: bytes) -> Json:
        """The result of a request in JSON, or its error."""
        data = None
        try:
            data = load_json(decode(request))
            reading = read_object(data)
        except PuzzleError as error:
            return self.refuse(error, data)
        return self.solve(reading, data)

    def solve(self, reading: Reading, data: Json) -> Json:
        """The same for a board that has been read already. `data` has the other fields."""
        options = self.defaults | {
            name: data[name] for name in OPTIONS if data.get(name) is not None
        }
        seconds = options.get("time_limit")
        if self.max_seconds and isinstance(seconds, int | float) and seconds > self.max_seconds:
            options["time_limit"] = self.max_seconds
            lowered = Note("time_lowered", {"seconds": f"{self.max_seconds:g}"})
            reading = replace(reading, notes=(*reading.notes, lowered))
        try:
            reading = reading.of(with_frog(reading.puzzle, data))
            result = solve(reading.puzzle, cancelled=self.cancelled, **options)
        except PuzzleError as error:
            return self.refuse(error, data)
        return _echo(data) | write_result(result, options) | write_remarks(reading, self.translate)

    def refuse(self, error: PuzzleError, data: object) -> Json:
        return _echo(data) | write_error(error.code, error.sentence(self.translate))


def _echo(data: object) -> Json:
    return {"id": data["id"]} if isinstance(data, dict) and "id" in data else {}


def write_error(code: str, message: str) -> Json:
    return {"error": {"code": code, "message": message}}


def write_remarks(reading: Reading, translate: Callable[[str], str] = str) -> Json:
    remarks: Json = {} if reading.doubts is None else {"doubts": reading.doubts}
    notes = [{"code": note.code, "message": note.sentence(translate)} for note in reading.notes]
    return remarks | ({"notes": notes} if notes else {})


def write_result(result: Result, options: Json) -> Json:
    extras = {
        "routes": result.routes,
        "solutions": result.solutions and asdict(result.solutions),
        "starts": result.starts and asdict(result.starts),
        "reason": result.reason and asdict(result.reason),
        "closest": result.closest,
        "fixes": result.fixes and _write_fixes(result.fixes),
        "fixes_complete": result.fixes_complete,
    }
    return {
        "status": result.status,
        **asdict(result.puzzle),
        "route": result.route,
        "moves": result.moves,
        **{name: value for name, value in extras.items() if value is not None},
        **({"unique": _write_unique(result.unique)} if options.get("unique") else {}),
        **(_write_why(result) if options.get("why") else {}),
        "seconds": round(result.seconds, 6),
    }


def _write_fixes(fixes: tuple[Fix, ...]) -> list[Json]:
    return [{fix.kind: fix.value} for fix in fixes]


def _write_why(result: Result) -> Json:
    return {"why": result.why and [*map(asdict, result.why)], "grade": result.grade}


def _write_unique(unique: Unique | None) -> Json | None:
    return {"rows": unique.rows, "changes": _write_fixes(unique.changes)} if unique else None
