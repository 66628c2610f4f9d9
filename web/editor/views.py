"""The solver page: read the form, search for a route, render the page.

A posted form is answered with a redirect to a link that holds the puzzle and the question.
Opening that link does the search, so every answer can be reloaded, bookmarked and shared.
"""

from functools import partial

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from ...solver import Grade, Note, Puzzle, Reading, generate_puzzles
from ...solver.formats import OPENING, parse_query
from ...solver.generate import generate_level
from ..current import settings
from ..serving.workers import run_bounded, run_search
from ..settings import EXPLAIN_SECONDS
from ..uploads import read_pasted, read_upload
from ..urls import link
from .answer import Answer, Limits, find_answer
from .form import DEFAULT_SIDE, PuzzleForm
from .page import render_page
from .question import HINT, JUMP, Question

blueprint = Blueprint("editor", __name__)

# A button posts its `action`. Solve posts none, and an unknown action solves too.
QUESTIONS = {
    "starts": Question(starts=1),
    "unique": Question(unique=1),
    "count": Question(solve=1, count=1),
}
PRESSES = {"hint": HINT, "jump": JUMP}
RANDOM_PUZZLE_ACTIONS = set(Grade)
ACTIONS_WITHOUT_SEARCH = {"import", "resize", "export", *RANDOM_PUZZLE_ACTIONS}
ACTIONS_THAT_LOAD_TEXT = {"", *PRESSES}  # these mean the board in the paste box, if there is one


@blueprint.get("/")
def show() -> ResponseReturnValue:
    """Show the puzzle in the link, with the answer if the link asks for one."""
    form = PuzzleForm.from_link(request.args)
    answer = answer_for(form, Question.from_link(request.args))
    return render_page(form, answer)


@blueprint.post("/")
def submit() -> ResponseReturnValue:
    """Redirect to the link for the posted form, or show the form again with its errors."""
    form = PuzzleForm.from_post(request.form)
    action = request.form.get("action", "")

    reading = None
    has_text_to_load = action in ACTIONS_THAT_LOAD_TEXT and form.typed["text"].strip()
    if action == "import" or has_text_to_load:
        reading = _import_puzzle(form)
    elif action in RANDOM_PUZZLE_ACTIONS:
        with form.catch_error("board"):
            is_hiroimono = "hiroimono" in request.form
            form.set_puzzle(_random_puzzle(Grade(action), is_hiroimono=is_hiroimono))
    elif action not in ACTIONS_WITHOUT_SEARCH and action != "language":
        form.require_stones()

    if form.errors:
        return render_page(form)

    question = _question_for(action, form)
    if reading and (reading.view or reading.notes):  # a link cannot hold a picture or a note
        answer = answer_for(form, question if question.wants_route else None)
        return render_page(form, answer, reading=reading)

    query = form.query | question.query
    if action == "export":
        query["export"] = "1"
    return redirect(link(query, lang=request.args.get("lang")), 303)


def answer_for(form: PuzzleForm, question: Question | None) -> Answer | None:
    """Search the form's puzzle. Return None if there is no question or the form has errors.

    If the solver refuses the puzzle or the server is busy, that becomes an error on the form.
    """
    if question is None or form.errors:
        return None
    max_seconds = settings().max_time_limit
    limits = Limits(
        total_seconds=min(form.time_limit or settings().time_limit, max_seconds),
        explain_seconds=min(form.time_limit or EXPLAIN_SECONDS, max_seconds),
    )
    search = partial(find_answer, form.puzzle, question, limits, classic_order=form.classic_order)
    with form.catch_error("board"):
        return run_search(search)
    return None


def _question_for(action: str, form: PuzzleForm) -> Question:
    """Return what the pressed button asks of the solver, which may be nothing."""
    if action in ACTIONS_WITHOUT_SEARCH:
        return Question()
    if action == "language":
        return _previous_question(form)
    if action in PRESSES:
        return _previous_question(form).after_press(PRESSES[action])
    if action == "previous":
        return _previous_question(form).before_last_press()
    return QUESTIONS.get(action, Question(solve=1))


def _previous_question(form: PuzzleForm) -> Question:
    """Return what the posted page had answered, or an empty question if the puzzle has changed."""
    previous_link = MultiDict(parse_query(request.form.get("shown", "")))
    if PuzzleForm.from_link(previous_link).puzzle != form.puzzle:
        return Question()
    return Question.from_link(previous_link) or Question()


def _import_puzzle(form: PuzzleForm) -> Reading | None:
    """Load the uploaded file, or else the pasted text, into the form, and return what was read.

    If it cannot be read, record the error on the form and return None.
    """
    upload = request.files.get("file")
    with form.catch_error("text"):
        if upload:
            reading = read_upload(upload.read(OPENING), upload.stream, least_side=DEFAULT_SIDE)
            if request.form.get("photo"):  # a part that was cut from a photo may not look like one
                reading = reading.with_note(Note("photo"))
        else:
            reading = read_pasted(form.typed["text"])
        form.set_puzzle(reading.puzzle)
        form.typed["text"] = ""  # or the next Solve would load it again, over any changes
        return reading
    return None


def _random_puzzle(grade: Grade, *, is_hiroimono: bool) -> Puzzle:
    """Generate a puzzle of this grade: a Hiroimono, or else a level with a frog."""
    if is_hiroimono:
        return run_bounded(partial(generate_puzzles, grade=grade))[0]
    return run_bounded(partial(generate_level, grade))
