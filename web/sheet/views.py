"""A sheet of puzzles to print. Its link holds the boards and the title."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from ...solver import Grade, Puzzle, PuzzleError, Result, generate_puzzles, solve
from ...solver.errors import Verbatim
from ...solver.formats import read_boards, read_each, read_number, write_boards
from ..current import settings
from ..editor.form import puzzle_in_link
from ..i18n import _
from ..serving.gate import admitted
from ..serving.queue import in_turn
from ..urls import link

blueprint = Blueprint("sheet", __name__)

MOST_BOARDS = 12
LONGEST_TITLE = 80
LONGEST_TEXT = 300_000  # twelve of the largest boards, in TRUE and FALSE


class Wishes(NamedTuple):
    """The form, as it was typed."""

    title: str = ""
    amount: str = str(MOST_BOARDS)
    level: str = "medium"
    text: str = ""

    @classmethod
    def of(cls, fields: Mapping[str, str]) -> "Wishes":
        return cls(**{name: fields[name] for name in cls._fields if name in fields})


@blueprint.get("/sheet")
def show() -> ResponseReturnValue:
    wishes = Wishes.of(request.args)
    try:
        if boards := request.args.get("boards"):
            return _page(wishes, _checked(_linked(boards), wishes))
        return _page(wishes, [puzzle_in_link()] if "board" in request.args else [])
    except PuzzleError as error:
        return _page(wishes, [], [error.sentence(_)]), 400


@blueprint.post("/sheet")
def submit() -> ResponseReturnValue:
    wishes, remarks = Wishes.of(request.form), list[str]()
    replaced = request.form.get("replace", 0, type=int)
    before: list[Puzzle] = []  # the sheet on show, which a refusal keeps
    try:
        if boards := request.form.get("boards"):
            before = _checked(_linked(boards), Wishes())
        if request.form.get("action") == "retitle":
            puzzles = before
        elif 1 <= replaced <= len(before):
            puzzles = [*before]
            puzzles[replaced - 1] = _made(_answers([before[replaced - 1]])[0].grade or wishes.level)
        else:
            puzzles = _pasted(wishes.text, remarks) if wishes.text.strip() else _generated(wishes)
        _checked(puzzles, wishes)
    except PuzzleError as error:
        return _page(wishes, before, [error.sentence(_)]), 400
    if remarks:  # no link can hold them
        return _page(wishes, puzzles, remarks)
    return redirect(_link(wishes, puzzles) + (f"#puzzle-{replaced}" if replaced else ""), 303)


def _check_count(count: int) -> None:
    if not 1 <= count <= MOST_BOARDS:
        raise PuzzleError("too_many_boards", value=count, limit=MOST_BOARDS)


def _linked(boards: str) -> list[Puzzle]:
    _check_count(boards.count("_") + 1)
    return read_boards(boards)


def _pasted(text: str, remarks: list[str]) -> list[Puzzle]:
    if len(text) > LONGEST_TEXT:
        raise PuzzleError("long_text", limit=LONGEST_TEXT)
    puzzles = []
    for line, outcome in read_each(text, most=MOST_BOARDS):
        if isinstance(outcome, PuzzleError):
            if line:
                raise PuzzleError("bad_board_at", line=line, cause=Verbatim(outcome.sentence(_)))
            raise outcome
        puzzles.append(outcome.puzzle)
        remarks += [note.sentence(_) for note in outcome.notes]
    return puzzles


def _generated(wishes: Wishes) -> list[Puzzle]:
    _check_count(count := read_number(wishes.amount))
    return sorted((_made(wishes.level) for _ in range(count)), key=lambda one: len(one.stones))


def _made(grade: str) -> Puzzle:
    """A turn for each, so that somebody's new game does not wait for the whole sheet."""
    known = grade if grade in [*Grade] else Wishes().level
    return in_turn("making", lambda: generate_puzzles(grade=known))[0]


def _checked(puzzles: list[Puzzle], wishes: Wishes) -> list[Puzzle]:
    if len(wishes.title) > LONGEST_TITLE:
        raise PuzzleError("long_title", limit=LONGEST_TITLE)
    if not all(puzzle.stones for puzzle in puzzles):
        raise PuzzleError("no_stones")
    return puzzles


def _link(wishes: Wishes, puzzles: list[Puzzle]) -> str:
    asked = {name: typed for name, typed in wishes._asdict().items() if name != "text"}
    unusual = {name: typed for name, typed in asked.items() if typed != getattr(Wishes(), name)}
    return link({"boards": write_boards(puzzles), **unusual}, "sheet.show")


def _answers(puzzles: list[Puzzle]) -> list[Result]:
    """The boards share one time limit."""
    with admitted() as ticket:
        seconds = settings().time_limit / max(1, len(puzzles))
        answer = partial(solve, count=2, why=True, time_limit=seconds, cancelled=ticket.cancelled)
        results = [answer(puzzle) for puzzle in puzzles]
    return abort(503) if ticket.refused else results


def _page(wishes: Wishes, puzzles: list[Puzzle], remarks: list[str] | None = None) -> str:
    return render_template(
        "sheet/page.html",
        wishes=wishes,
        results=_answers(puzzles),
        remarks=remarks or [],
        boards=write_boards(puzzles),
        path=_link(wishes, puzzles),
        in_hand=puzzles[0] if puzzles else None,
    )
