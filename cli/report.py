"""A result as plain text. Rows and columns count from 1."""

from collections.abc import Collection, Iterable, Iterator

from ..solver import Reading, Result, Status
from ..solver.messages import ENDINGS, REASONS
from ..solver.puzzle import Cell, Puzzle, Route
from ..solver.rules import directions, letters

FIXES_SHOWN = 5


def report(result: Result, asked: Collection[str]) -> str:
    extras = {"why": _why, "unique": _unique}
    more = (write(result) for option, write in extras.items() if option in asked)
    return "\n\n".join([*_paragraphs(result), *more])


def _why(result: Result) -> str:
    grade = f"Grade: {result.grade}.\n" if result.grade else ""
    if result.why is None:
        return f"{grade}The reasons are too many to list, or time ran out."
    lines = [
        f"from {_place(line.route[0])}: {letters(line.route) or 'at once'}. {ENDINGS[line.code]}"
        f" ({'; '.join(map(_place, line.stones))})"
        for line in result.why
    ]
    return grade + _listed("Ways that lose:", lines or ["none"])


def _unique(result: Result) -> str:
    if not result.unique:
        return "No few changes that leave exactly one route were found in time."
    changes = [fix.sentence() for fix in result.unique.changes]
    return _listed("For exactly one route:", changes or ["change nothing"])


def remarks(reading: Reading) -> Iterator[str]:
    yield from map(str, reading.notes)
    if reading.doubts:
        yield _listed("In doubt:", map(_place, reading.doubts))


def _paragraphs(result: Result) -> Iterator[str]:
    route = result.route or result.closest or ()
    yield _board(result.puzzle, route)
    if result.status is Status.SOLVED:
        facing = f", facing {result.puzzle.facing}" if result.puzzle.facing else ""
        yield f"Solved. Start on {_place(route[0])}{facing}."
        jumps = enumerate(zip(directions(route), route[1:], strict=True), 1)
        yield (
            "\n".join(f"{n:>4}. {way.title():<5} to {_place(to)}" for n, (way, to) in jumps)
            or "No jump is needed."
        )
    else:
        if result.reason:
            yield f"No solution. {REASONS[result.reason.code]}"
        else:
            yield "Out of time: there may or may not be a route. Try a longer --time-limit."
        total = len(result.puzzle.stones)
        yield f"The closest route, numbered above, visits {len(route)} of {total} stones."
    if result.reason and result.reason.stones:
        yield _listed("Marked stones:", map(_place, result.reason.stones))
    if result.fixes:
        yield _listed(
            "Any one of these makes it solvable:",
            (fix.sentence() for fix in result.fixes[:FIXES_SHOWN]),
        )
    if result.fixes_complete is False:
        yield "Time ran out before every change was tried. Try a longer --time-limit."
    if result.solutions:
        yield f"Routes: {'' if result.solutions.complete else 'at least '}{result.solutions.found}"
    if result.routes:
        yield "\n".join(f"  from {_place(other[0])}: {letters(other)}" for other in result.routes)
    if result.starts:
        title = "Possible starts:" if result.starts.complete else "Possible starts found in time:"
        yield _listed(title, [*map(_place, result.starts.stones)] or ["none"])


def _board(puzzle: Puzzle, route: Route) -> str:
    """Each stone shows the jump that lands on it, and the start shows 0."""
    labels = {cell: str(number) for number, cell in enumerate(route)}
    width = max(len(str(len(route) - 1)), len(str(puzzle.width))) + 1
    lines = ["    " + "".join(f"{col + 1:>{width}}" for col in range(puzzle.width))]
    lines.append("   +" + "-" * width * puzzle.width)
    for row, marks in enumerate(puzzle.rows):
        cells = (labels.get((row, col), mark) for col, mark in enumerate(marks))
        lines.append(f"{row + 1:>2} |" + "".join(f"{cell:>{width}}" for cell in cells))
    return "\n".join(lines)


def _place(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def _listed(title: str, items: Iterable[str]) -> str:
    return "\n  ".join([title, *items])
