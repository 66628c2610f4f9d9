"""What the game's script asks of the server: a hint, a jump, or a drawing of its marks.

These are no part of the API. A request has the puzzle, the `route` so far, the `marks`, and those
of them that are the player's `own`. A reply has one of these forms.

    {"scenes": [{"card", "drawing", "marks", "linked"}]}
                                                 a hint: HTML, SVG, and the marks that stay
    {"route": [...]}                             the route with one more jump
    {"drawing": svg, "linked", "blocked"}
    {"mistake": {"text", "signs", "keep"}}       `keep` is how many stones of the route were right
    {"failure": text}                            with `marks`, the sound ones, if some were not

Beside `scenes` may stand `wrong`, the first mark that no route fits. Once the links join every
stone, `linked` is their route, or else `blocked` has the "text", "places" and "signs" that say
why not.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from operator import index
from typing import Any, NamedTuple, NoReturn

from flask import Blueprint, abort, make_response, render_template, request

from ...solver import IllegalRouteError, Puzzle, PuzzleError, Step, check_route
from ...solver.analysis import (
    Blocked,
    Finished,
    Mistake,
    OutOfTimeError,
    WrongMark,
    next_hint,
    next_jump,
    run_links,
)
from ...solver.formats import decode_json, load_json, read_object
from ...solver.json_api import Json
from ...solver.marks import MAX_MARKS, Marks, read_marks
from ...solver.messages import BLOCKED_CHAINS
from ...solver.puzzle import Route
from ...solver.render import Scene, drawing, scenes_of, supposing
from ..current import settings
from ..hints import place
from ..i18n import _
from ..serving.workers import run_reader, run_search
from .jobs import draw_scenes, with_clock

blueprint = Blueprint("game_hints", __name__)


class Position(NamedTuple):
    puzzle: Puzzle
    route: Route
    marks: Marks
    own: Marks


@blueprint.post("/play/hint")
def hint() -> Json:
    """Reply with the scenes of the next hint, or with what has gone wrong."""
    position = _read_position()
    found = _search(next_hint, position)
    marks = position.marks
    if isinstance(found, Step):
        return {"scenes": _describe_scenes(position, scenes_of(found, marks))}
    if isinstance(found, Finished):
        return {"scenes": _describe_scenes(position, [Scene(marks)])}
    if isinstance(found, WrongMark):
        # The scene that points to the mark stands in for that of supposing it.
        consequences = supposing(found.walk, marks, found.mark)[1:]
        scenes = [Scene(marks, wrong=found.mark), *consequences]
        return {"scenes": _describe_scenes(position, scenes), "wrong": str(found.mark)}
    return _describe_mistake(found)


@blueprint.post("/play/jump")
def jump() -> Json:
    """Reply with the next jump of a winning route, or with the mistake."""
    found = _search(next_jump, _read_position())
    return {"route": found} if isinstance(found, tuple) else _describe_mistake(found)


@blueprint.post("/play/drawing")
def draw() -> Json:
    """Reply with the marks as they are. It says nothing of whether they are right."""
    position = _read_position()
    [svg] = _drawings(position, [Scene(position.marks)])
    return {"drawing": svg, **_describe_chain(position, position.marks)}


def _read_position() -> Position:
    """Return what was posted, or else end the request with status 400."""
    try:
        data = load_json(decode_json(request.get_data()))
        puzzle = read_object(data).puzzle
        route = tuple((index(row), index(col)) for row, col in data["route"])
        if route or puzzle.start:
            check_route(puzzle, route, whole=False)
    except (PuzzleError, IllegalRouteError, KeyError, TypeError, ValueError):
        abort(400)
    if len(route) >= len(puzzle.stones):
        abort(400)  # no jump is left
    texts = data.get("marks", [])
    try:
        return Position(puzzle, route, read_marks(texts, puzzle), _sound(data.get("own"), puzzle))
    except PuzzleError as error:
        sound = [str(mark) for mark in _sound(texts, puzzle)]
        _fail(error.sentence(_), status=400, marks=sound)


def _sound(texts: object, puzzle: Puzzle) -> Marks:
    """Return those of some marks that can be read."""
    marks: Marks = ()
    for text in texts[:MAX_MARKS] if isinstance(texts, list) else []:
        with suppress(PuzzleError):
            marks += read_marks([text], puzzle)
    return marks


def _search(find: Callable[..., Any], position: Position) -> Any:
    """Return what `next_hint` or `next_jump` finds in a worker, or end the request."""
    job = partial(find, position.puzzle, position.route, position.marks)
    try:
        return run_search(partial(with_clock, job, settings().time_limit))
    except OutOfTimeError:
        _fail(_("No hint was found in time."), status=200)


def _fail(text: str, status: int, **more: object) -> NoReturn:
    abort(make_response({"failure": text, **more}, status))


def _drawings(position: Position, scenes: list[Scene]) -> list[str]:
    job = partial(draw_scenes, position.puzzle, scenes, position.route, position.own)
    return run_reader(job, request.content_length or 0)


def _describe_scenes(position: Position, scenes: list[Scene]) -> list[Json]:
    return [
        {
            "card": render_template("game/hint.html", scene=scene, has_more=scene != scenes[-1]),
            "drawing": svg,
            "marks": [str(mark) for mark in scene.kept],
            "linked": _describe_chain(position, scene.kept).get("linked"),
        }
        for scene, svg in zip(scenes, _drawings(position, scenes), strict=True)
    ]


def _describe_chain(position: Position, marks: Marks) -> Json:
    """Return `linked` or `blocked` if the links join every stone, and else nothing."""
    found = run_links(position.puzzle, position.route, marks)
    if isinstance(found, Blocked):
        text = _(BLOCKED_CHAINS[found.fault])
        places = _("Red: {stones}.").format(stones="; ".join(map(place, found.stones)))
        signs = drawing.signs("at-fault", found.stones)
        return {"blocked": {"text": text, "places": places, "signs": signs}}
    return {"linked": found} if found else {}


def _describe_mistake(mistake: Mistake | None) -> Json:
    """Return the mistake and its losing line. None stands for a board with no solution."""
    if mistake is None:
        return {"mistake": {"text": _("This board has no solution.")}}
    last_right_stone = max(0, mistake.jump_number - 1)
    line = drawing.losing(mistake.line.route[last_right_stone:])
    signs = line + drawing.signs("at-fault", mistake.line.stones)
    return {"mistake": {"text": mistake.sentence(_), "signs": signs, "keep": mistake.jump_number}}
