"""Answers the JSON requests of `POST /api/solve` and `kaeru solve --jsonl`."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from .errors import PuzzleError
from .formats.any_text import read_object
from .formats.data import load_json, with_frog
from .formats.text import decode_json
from .options import OPTIONS
from .reading import Note, Reading
from .result import Result
from .solving import solve

Json = dict[str, Any]


@dataclass(frozen=True)
class Responder:
    """Turns requests into replies. Bad input gives an error reply, never an exception.

    defaults     values for the options that a request leaves out
    max_seconds  a longer time limit is lowered to this, with a note
    reader       stands in for `read_object`, such as to call it in another process
    solver       stands in for `solve`, likewise
    translate    gives an English message in the user's language
    """

    defaults: Json = field(default_factory=dict)
    max_seconds: float | None = None
    reader: Callable[[Any], Reading] = read_object
    solver: Callable[..., Result] = solve
    translate: Callable[[str], str] = str

    def answer(self, body: bytes) -> Json:
        """Return the reply to one encoded JSON request."""
        request = None
        try:
            request = load_json(decode_json(body))
            reading = self.reader(request)
        except PuzzleError as error:
            return self.refuse(error, request)
        return self.solve(reading, request)

    def solve(self, reading: Reading, request: Json) -> Json:
        """Return the reply for a board that is already read. `request` has the other fields."""
        given = {name: request[name] for name in OPTIONS if request.get(name) is not None}
        if not isinstance(given.get("grade", True), bool):
            del given["grade"]  # a label, as in a collection of puzzles or a result sent back
        options = self.defaults | given
        if self._exceeds_max_seconds(options.get("time_limit")):
            options["time_limit"] = self.max_seconds
            note = Note("time_lowered", {"seconds": f"{self.max_seconds:g}"})
            reading = replace(reading, notes=(*reading.notes, note))
        try:
            puzzle = with_frog(reading.puzzle, request)
            result = self.solver(puzzle, **options)
        except PuzzleError as error:
            return self.refuse(error, request)
        remarks = write_remarks(reading.of(puzzle), self.translate)
        return _id_field(request) | result.to_dict(self.translate) | remarks

    def refuse(self, error: PuzzleError, request: object) -> Json:
        """Return the error reply, with the request's `id` if it has one."""
        return _id_field(request) | write_error(error.code, error.sentence(self.translate))

    def _exceeds_max_seconds(self, time_limit: object) -> bool:
        """Return False for what is not a number, which `solve` then refuses."""
        if self.max_seconds is None or not isinstance(time_limit, int | float):
            return False
        return time_limit > self.max_seconds


def write_error(code: str, message: str) -> Json:
    """Return the body of an error reply."""
    return {"error": {"code": code, "message": message}}


def write_remarks(reading: Reading, translate: Callable[[str], str] = str) -> Json:
    """Return a reply's `doubts`, for a picture, and its `notes`, if there are any."""
    remarks: Json = {}
    if reading.doubts is not None:
        remarks["doubts"] = reading.doubts
    if reading.notes:
        remarks["notes"] = [
            {"code": note.code, "message": note.sentence(translate)} for note in reading.notes
        ]
    return remarks


def _id_field(request: object) -> Json:
    """Return the request's `id` as a field for the reply, or no field if it has none."""
    if isinstance(request, dict) and "id" in request:
        return {"id": request["id"]}
    return {}
