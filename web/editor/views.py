"""The solver page. A form is answered with a redirect to its link, and a link with the page."""

from base64 import b64encode
from dataclasses import asdict
from urllib.parse import urlencode

from flask import Blueprint, Response, make_response, redirect, render_template, request
from flask.blueprints import BlueprintSetupState
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from ...solver import Grade, Note, PuzzleError, Reading, generate_puzzles
from ...solver.formats import OPENING, parse_query, read_with_notes, write_puzzle, write_query
from ...solver.generate import generate_level
from ...solver.messages import ENDINGS, REASONS
from ...solver.puzzle import MAX_SIDE
from ...solver.render import drawing
from .. import urls, words
from ..current import settings
from ..i18n import decimal
from ..images import KEPT
from ..serving.gate import RETRY_AFTER
from ..serving.queue import in_turn
from ..uploads import TOO_LARGE, read_upload
from ..urls import link
from .answer import Answer, Question, ask
from .examples import EXAMPLES
from .form import USUAL_SIDE, Entry

blueprint = Blueprint("editor", __name__)

# What each button asks. An unknown action solves.
QUESTIONS = {
    **dict.fromkeys(["resize", "export", "language"], Question()),
    "starts": Question(starts=True),
    "unique": Question(unique=True),
    "count": Question(solve=True, count=True),
}
HIROIMONO = {"small": 12, "middling": 18, "large": 24}  # stones


@blueprint.record_once
def _lend_to_templates(state: BlueprintSetupState) -> None:
    state.app.jinja_env.globals.update(drawing=drawing, urls=urls, words=words)
    state.app.jinja_env.globals.update(
        link=link, asdict=asdict, b64encode=b64encode, write_query=write_query
    )


@blueprint.get("/")
def show() -> ResponseReturnValue:
    entry = Entry.from_link(request.args)
    answer, busy = ask(entry)
    return _page(entry, answer, busy=busy)


@blueprint.post("/")
def submit() -> ResponseReturnValue:
    entry, action = Entry.from_form(request.form), request.form.get("action", "")
    asked = QUESTIONS.get(action, Question(solve=True))
    if action == "import":
        reading = _import(entry)
        if reading and (reading.view or reading.notes):  # no link can show those
            return _page(entry, reading=reading)
        asked = Question()
    elif action in [*Grade]:
        entry.take_board(in_turn("making", lambda: generate_level(Grade(action))))
        asked = Question()
    elif action in HIROIMONO:
        entry.take_board(*in_turn("making", lambda: generate_puzzles(HIROIMONO[action])))
        asked = Question()
    elif asked != Question() and not (entry.errors or entry.puzzle.stones):
        entry.errors["board"] = PuzzleError("no_stones")
    if entry.errors:
        return _page(entry)
    if action == "play":
        return redirect(link(entry.puzzle, "game.show"), 303)
    if action == "hint":
        last = _last_question(entry)
        asked = Question(hint=last.hint + 1, route=last.route)
    elif action == "language":
        asked = _last_question(entry)
    export, lang = "1" if action == "export" else None, request.args.get("lang")
    return redirect(link(entry.query | asked.query, export=export, lang=lang), 303)


def _last_question(entry: Entry) -> Question:
    """What the page that was posted had answered, unless the puzzle has changed since."""
    shown = MultiDict(parse_query(request.form.get("shown", "")))
    return (
        Entry.from_link(shown).puzzle == entry.puzzle and Question.from_link(shown)
    ) or Question()


@blueprint.get("/sizes.css")
def sizes() -> Response:
    return Response(render_template("sizes.css", most=MAX_SIDE), mimetype="text/css", headers=KEPT)


def _import(entry: Entry) -> Reading | None:
    with entry.checking("text"):
        if upload := request.files.get("file"):
            reading = read_upload(upload.read(OPENING), upload.stream, USUAL_SIDE)
        else:
            reading = read_with_notes(entry.typed["text"])
        entry.take_board(reading.puzzle)
        return reading
    return None


def _page(
    entry: Entry,
    answer: Answer | None = None,
    *,
    busy: bool = False,
    reading: Reading | None = None,
) -> Response:
    notes = reading.notes if reading and not reading.view else ()
    notes += (Note("variant"),) if request.args.get("variant") else ()
    if answer and entry.seconds and answer.seconds < entry.seconds:
        notes += (Note("time_lowered", {"seconds": decimal(answer.seconds)}),)
    page = render_template(
        "editor/page.html",
        entry=entry,
        query=urlencode(entry.query_as_typed | (answer.question.query if answer else {}), safe="/"),
        puzzle=entry.puzzle,
        in_hand=entry.puzzle if entry.puzzle.stones else None,
        answer=answer,
        busy=busy,
        settings=settings(),
        write_puzzle=write_puzzle,
        EXAMPLES=EXAMPLES,
        REASONS=REASONS,
        ENDINGS=ENDINGS,
        notes=notes,
        reading=reading if reading and reading.view else None,
    )
    if busy:
        return make_response(page, 503, RETRY_AFTER)
    if any(error.code in TOO_LARGE for error in entry.errors.values()):
        return make_response(page, 413)
    return make_response(page, 400 if entry.errors else 200)
