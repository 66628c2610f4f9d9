"""A sheet of puzzles to print. Its link holds the boards and the title."""

from collections.abc import Sequence
from functools import partial

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from ...solver import Puzzle, PuzzleError, Result
from ...solver.formats import write_boards
from ..current import settings
from ..i18n import _
from ..messages import ServerError, http_status
from ..serving.workers import run_bounded
from ..urls import link, puzzle_in_link
from .form import MAX_TITLE_LENGTH, RISING, SheetForm, Style, read_linked_puzzles
from .jobs import new_puzzle, solve_all

blueprint = Blueprint("sheet", __name__)


@blueprint.get("/sheet")
def show() -> ResponseReturnValue:
    """Show the sheet in the link, a sheet of the link's one puzzle, or just the form."""
    form = SheetForm.from_fields(request.args)
    puzzles: list[Puzzle] = []
    try:
        puzzles = read_linked_puzzles(request.args.get("boards", ""))
        if not puzzles and "board" in request.args:
            puzzles = [puzzle_in_link()]
        if puzzles:
            form = form.describing(puzzles)
            form.check_title()
    except PuzzleError as error:
        return _render_page(form, puzzles, [error.sentence(_)], http_status(error.code))
    return _render_page(form, puzzles)


@blueprint.post("/sheet")
def submit() -> ResponseReturnValue:
    """Make or change a sheet, and redirect to it. After an error the previous sheet stays.

    The action "enter" is the Enter key. It makes a new sheet only if a setting has changed.
    """
    form = SheetForm.from_fields(request.form)
    action = request.form.get("action")
    number_to_replace = request.form.get("replace", 0, type=int)
    previous: list[Puzzle] = []
    notes: list[str] = []
    try:
        previous = read_linked_puzzles(request.form.get("boards", ""))
        form.check_title()
        if action == "retitle" or (action == "enter" and not form.asks_for_other_than(previous)):
            puzzles = previous
        elif 1 <= number_to_replace <= len(previous):
            puzzles = _replace_puzzle(previous, number_to_replace - 1, form.sheet_style)
        elif form.text.strip():
            puzzles, notes = form.read_pasted_puzzles()
            form = form.describing(puzzles)
        else:
            puzzles = _generate_sheet(form.style, form.read_amount())
            form = form.describing(puzzles)
    except PuzzleError as error:
        return _render_page(form, previous, [error.sentence(_)], http_status(error.code))

    if notes:  # a link cannot hold them
        return _render_page(form, puzzles, notes)
    fragment = f"#puzzle-{number_to_replace}" if number_to_replace else ""
    return redirect(_link_to_sheet(form, puzzles) + fragment, 303)


def _generate_sheet(style: Style, count: int) -> list[Puzzle]:
    """Return new and different puzzles, in order of grade and then of size.

    Each queues by itself, so that somebody's new game does not wait for a whole sheet.
    """
    ranks: dict[Puzzle, int] = {}
    for grade in style.grades(count):
        puzzle = run_bounded(partial(new_puzzle, grade, style.with_frog, list(ranks)))
        ranks[puzzle] = grade.rank
    return sorted(ranks, key=lambda puzzle: (ranks[puzzle], len(puzzle.stones)))


def _replace_puzzle(puzzles: list[Puzzle], index: int, style: Style) -> list[Puzzle]:
    """Return a copy with a new puzzle at `index`, of the old one's kind and grade.

    If the old one has no grade, the new one gets the style's grade for that place.
    """
    old = puzzles[index]
    [result] = _solve_all([old])
    grade = result.grade or style.grades(len(puzzles))[index]
    changed = list(puzzles)
    changed[index] = run_bounded(partial(new_puzzle, grade, old.start is not None, puzzles))
    return changed


def _solve_all(puzzles: list[Puzzle]) -> list[Result]:
    if not puzzles:
        return []
    return run_bounded(partial(solve_all, puzzles, settings().time_limit))


def _link_to_sheet(form: SheetForm, puzzles: list[Puzzle]) -> str:
    return link({"boards": write_boards(puzzles), **form.query}, "sheet.show")


def _render_page(
    form: SheetForm, puzzles: list[Puzzle], messages: Sequence[str] = (), status: int = 200
) -> tuple[str, int]:
    """Return the page with the puzzles and their answers. `messages` stand above the form."""
    try:
        results = _solve_all(puzzles)
    except ServerError as error:  # the form still holds the puzzles and what was typed
        results, messages, status = [], [error.sentence(_)], http_status(error.code)
    html = render_template(
        "sheet/page.html",
        form=form,
        MAX_TITLE_LENGTH=MAX_TITLE_LENGTH,
        RISING=RISING,
        results=results,
        messages=messages,
        boards=write_boards(puzzles),
        path=_link_to_sheet(form, puzzles),
        current_puzzle=puzzles[0] if puzzles else None,
    )
    return html, status
