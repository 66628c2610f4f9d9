"""Renders the solver page from a form and its answer."""

from contextlib import nullcontext
from dataclasses import replace
from threading import Lock
from urllib.parse import urlencode

from flask import Response, make_response, render_template, request

from ...solver import Note, Reading
from ...solver.analysis import position_after
from ...solver.formats import write_puzzle
from ...solver.messages import ENDINGS, REASONS
from ...solver.render import drawing
from ..current import settings
from ..i18n import decimal
from ..messages import http_status
from . import descriptions
from .answer import Answer
from .examples import EXAMPLES, FIRST_EXAMPLE
from .form import PuzzleForm

# A large page takes megabytes while it is rendered, and threads would not render two any sooner.
_large_page_lock = Lock()


def render_page(
    form: PuzzleForm,
    answer: Answer | None = None,
    *,
    reading: Reading | None = None,
) -> Response:
    """Return the page, with the status of the form's gravest error if it has any.

    `reading` is what was just imported. Its notes are shown, and its picture lies under the board.
    """
    statuses = [http_status(error.code) for error in form.errors.values()]
    # Solve on an empty pond is how many people begin, so it gets advice and no error message.
    needs_stones = "board" in form.errors and form.errors["board"].code == "no_stones"
    if needs_stones:
        other_errors = {name: error for name, error in form.errors.items() if name != "board"}
        form = replace(form, errors=other_errors)

    puzzle = form.puzzle
    query = form.query_as_typed
    if answer:
        query |= answer.question.query
    is_large = puzzle.height * puzzle.width > drawing.VAST
    with _large_page_lock if is_large else nullcontext():
        html = render_template(
            "editor/page.html",
            form=form,
            puzzle=puzzle,
            current_puzzle=puzzle if puzzle.stones else None,
            query=urlencode(query, safe="/"),
            answer=answer,
            needs_stones=needs_stones,
            notes=_notes(form, answer, reading),
            reading=reading if reading and reading.view else None,
            settings=settings(),
            descriptions=descriptions,
            position_after=position_after,
            write_puzzle=write_puzzle,
            EXAMPLES=EXAMPLES,
            FIRST_EXAMPLE=FIRST_EXAMPLE,
            REASONS=REASONS,
            ENDINGS=ENDINGS,
        )
    return make_response(html, max(statuses, default=200))


def _notes(form: PuzzleForm, answer: Answer | None, reading: Reading | None) -> list[Note]:
    """Return the notes to show under the verdict. Those on a picture have a card of their own."""
    notes: list[Note] = []
    if reading and not reading.view:
        notes.extend(reading.notes)
    if request.args.get("variant"):
        notes.append(Note("variant"))
    if answer and form.time_limit and answer.time_limit < form.time_limit:
        notes.append(Note("time_lowered", {"seconds": decimal(answer.time_limit)}))
    return notes
