"""Writes a result as plain text. Rows and columns count from 1."""

from collections.abc import Collection, Iterable, Iterator

from ..solver import Reading, Result, Step
from ..solver.messages import ENDINGS, REASONS
from ..solver.puzzle import Cell, Puzzle, Route
from ..solver.rules import directions, letters

MAX_FIXES_SHOWN = 5


def report(result: Result, asked: Collection[str]) -> str:
    """Return the board, the verdict and the extras. `asked` names the options that were given."""
    paragraphs = [_draw_board(result.puzzle, result.route or result.closest or ())]
    if result.route:
        paragraphs += _describe_route(result.puzzle, result.route)
    else:
        paragraphs += _describe_failure(result)
    paragraphs += _describe_routes_and_starts(result)
    if "why" in asked:
        paragraphs.append(_describe_why(result))
    elif "grade" in asked and result.route:
        paragraphs.append(f"Grade: {result.grade or 'too large to grade, or out of time'}.")
    if "steps" in asked and result.route:
        paragraphs.append(_describe_steps(result))
    if "unique" in asked:
        paragraphs.append(_describe_unique(result))
    return "\n\n".join(paragraphs)


def remarks(reading: Reading) -> Iterator[str]:
    """Yield what the user should know about how the input was read: notes, then doubtful cells."""
    for note in reading.notes:
        yield str(note)
    if reading.doubts:
        yield _titled_list("In doubt:", map(_cell_name, reading.doubts))


def _draw_board(puzzle: Puzzle, route: Route) -> str:
    """Draw the grid. Each stone on the route shows the number of its jump, and the start 0."""
    labels = {cell: str(number) for number, cell in enumerate(route)}
    last_jump = len(route) - 1
    cell_width = max(len(str(last_jump)), len(str(puzzle.width))) + 1
    header = "".join(f"{col + 1:>{cell_width}}" for col in range(puzzle.width))
    lines = ["    " + header, "   +" + "-" * len(header)]
    for row, marks in enumerate(puzzle.rows):
        cells = [labels.get((row, col), mark) for col, mark in enumerate(marks)]
        lines.append(f"{row + 1:>2} |" + "".join(cell.rjust(cell_width) for cell in cells))
    return "\n".join(lines)


def _describe_route(puzzle: Puzzle, route: Route) -> Iterator[str]:
    facing = f", facing {puzzle.facing}" if puzzle.facing else ""
    yield f"Solved. Start on {_cell_name(route[0])}{facing}."
    jumps = zip(directions(route), route[1:], strict=True)
    lines = [
        f"{number:>4}. {direction.title():<5} to {_cell_name(cell)}"
        for number, (direction, cell) in enumerate(jumps, 1)
    ]
    yield "\n".join(lines) or "No jump is needed."


def _describe_failure(result: Result) -> Iterator[str]:
    if result.reason:
        yield f"No solution. {REASONS[result.reason.code]}"
    else:
        yield "Out of time: there may or may not be a route. Try a longer --time-limit."
    visited = len(result.closest or ())
    total = len(result.puzzle.stones)
    yield f"The closest route, numbered above, visits {visited} of {total} stones."
    if result.reason and result.reason.stones:
        yield _titled_list("Marked stones:", map(_cell_name, result.reason.stones))
    if result.fixes:
        fixes = [fix.sentence() for fix in result.fixes[:MAX_FIXES_SHOWN]]
        yield _titled_list("Any one of these makes it solvable:", fixes)
    if result.fixes_complete is False:
        yield "Time ran out before every change was tried. Try a longer --time-limit."


def _describe_routes_and_starts(result: Result) -> Iterator[str]:
    if result.solutions:
        at_least = "" if result.solutions.complete else "at least "
        yield f"Routes: {at_least}{result.solutions.found}"
    if result.routes:
        lines = [f"  from {_cell_name(route[0])}: {letters(route)}" for route in result.routes]
        yield "\n".join(lines)
    if result.starts:
        title = "Possible starts:" if result.starts.complete else "Possible starts found in time:"
        starts = [_cell_name(stone) for stone in result.starts.stones]
        yield _titled_list(title, starts or ["none"])


def _describe_why(result: Result) -> str:
    grade = f"Grade: {result.grade}.\n" if result.grade else ""
    if result.why is None:
        return f"{grade}There are too many reasons to list, or time ran out."
    items = []
    for line in result.why:
        start = _cell_name(line.route[0])
        moves = letters(line.route) or "at once"
        stones = "; ".join(map(_cell_name, line.stones))
        items.append(f"from {start}: {moves}. {ENDINGS[line.code]} ({stones})")
    return grade + _titled_list("Moves that lead to a dead end:", items or ["none"])


def _step_lines(step: Step) -> list[str]:
    """Return a step's trial, its sentence, the stones that this speaks of, and what it links."""
    lines = [line for supposed in step.trial for line in _step_lines(supposed)]
    lines.append(step.message)
    for name, stones in ("Yellow", step.yellow), ("Red", step.failing), ("Numbered", step.counted):
        if stones:
            lines.append(f"  {name}: {'; '.join(map(_cell_name, stones))}.")
    return lines + [f"  Link {_cell_name(a)} and {_cell_name(b)}." for a, b in step.links]


def _describe_steps(result: Result) -> str:
    if result.steps is None:
        return "The board is too large to work out step by step, or time ran out."
    lines = []
    for number, step in enumerate(result.steps, 1):
        first, *others = _step_lines(step)
        lines += [f"{number:>2}. {first}", *(f"    {line}" for line in others)]
    return _titled_list("Working it out:", lines or ["No step is needed."])


def _describe_unique(result: Result) -> str:
    if not result.unique:
        return "No small change that makes the route unique was found in time."
    changes = [fix.sentence() for fix in result.unique.changes]
    return _titled_list("For exactly one route:", changes or ["change nothing"])


def _cell_name(cell: Cell) -> str:
    row, col = cell
    return f"row {row + 1}, column {col + 1}"


def _titled_list(title: str, items: Iterable[str]) -> str:
    return "\n  ".join([title, *items])
