"""The game's heavy work. Worker processes import this, so it has no Flask."""

from collections.abc import Callable
from typing import TypeVar

from ...solver import Grade, Puzzle, generate_puzzles, solve
from ...solver.generate import generate_level
from ...solver.marks import Marks
from ...solver.puzzle import Route
from ...solver.render import Scene, draw_scene
from ...solver.search import Clock
from ..settings import EXPLAIN_SECONDS

T = TypeVar("T")

GRADING_SECONDS = 0.1  # for each level; a real one takes a few thousandths


def grade_levels(levels: list[Puzzle]) -> list[Grade | None]:
    """Return each level's grade, or None if it has no route or is slow to grade."""
    return [solve(level, grade=True, time_limit=GRADING_SECONDS).grade for level in levels]


def generate_similar(puzzle: Puzzle) -> Puzzle:
    """Return a new puzzle of the same grade, with a free start if this one has one.

    A puzzle that has no route, or cannot be graded in time, counts as hard.
    """
    grade = solve(puzzle, grade=True, time_limit=EXPLAIN_SECONDS).grade or Grade.HARD
    if puzzle.start:
        return generate_level(grade)
    return generate_puzzles(grade=grade)[0]


def with_clock(
    find: Callable[[Clock], T], seconds: float, *, cancelled: Callable[[], bool] | None
) -> T:
    """Run a search that takes a Clock, which has to be started in the worker."""
    return find(Clock(seconds, cancelled))


def draw_scenes(puzzle: Puzzle, scenes: list[Scene], jumps: Route, own: Marks) -> list[str]:
    return [draw_scene(puzzle, scene, jumps, own) for scene in scenes]
