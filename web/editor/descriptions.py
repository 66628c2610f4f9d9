"""Puts an answer into words, in the language of the request."""

from collections import defaultdict

from ...solver import Direction, Line, Puzzle
from ...solver.puzzle import Cell
from ...solver.rules import directions
from ..hints import place
from ..i18n import _, ngettext
from ..words import direction_names, frog_names
from .answer import Answer

ARROWS = {Direction.UP: "↑", Direction.RIGHT: "→", Direction.DOWN: "↓", Direction.LEFT: "←"}


def headline(answer: Answer) -> str:
    """Return the verdict in a few words, such as "Solved in 9 jumps"."""
    result = answer.result
    if answer.is_proposal:
        return _proposal_headline(answer)
    if result.starts:
        count = len(result.starts.stones)
        if count:
            return ngettext("{count} possible start", "{count} possible starts", count)
        return _("No stone works as a start") if result.starts.complete else _("Out of time")
    jumps = len(answer.shown) - 1
    if answer.is_solution:
        return ngettext("Solved in {count} jump", "Solved in {count} jumps", jumps)
    if answer.hints:
        return _("Hint {number}").format(number=answer.hints.count)
    return _("No solution") if result.reason else _("Out of time")


def _proposal_headline(answer: Answer) -> str:
    if answer.proposal_ran_out:
        return _("Out of time")
    if not answer.proposal:
        is_first = answer.question.unique == 1
        return _("No small change found") if is_first else _("No other change found")
    if answer.proposal.places_frog and not answer.proposal.stone_changes:
        return _("Placing the frog leaves one route")
    count = len(answer.proposal.changes)
    if count == 0:
        return _("It already has just one route")
    return ngettext("{count} change leaves one route", "{count} changes leave one route", count)


def describe_line(line: Line) -> str:
    """Return where a losing line starts and how it goes, like "Row 2, column 3 →↓"."""
    arrows = "".join(ARROWS[direction] for direction in directions(line.route))
    return f"{place(line.route[0])} {arrows}"


def describe_jump(number: int, way: Direction, landing: Cell) -> str:
    """Return a jump in words, like "Jump 3: Down to row 2, column 4."."""
    row, col = landing
    where = _("to row {row}, column {col}").format(row=row + 1, col=col + 1)
    return f"{_('Jump {number}').format(number=number)}: {direction_names()[way]} {where}."


def describe_cells(puzzle: Puzzle, answer: Answer | None) -> dict[Cell, str]:
    """Return what a screen reader says of each cell that has the frog, a jump or a sign on it."""
    phrases: defaultdict[Cell, list[str]] = defaultdict(list)
    if puzzle.start:
        phrases[puzzle.start].append(frog_names()[puzzle.facing or ""])
    if answer:
        jump = _("Jump {number}")
        for number, cell in enumerate(answer.shown):
            phrases[cell].append(_("Start") if number == 0 else jump.format(number=number))
        sign_names = {
            "left-over": _("To be removed") if answer.is_proposal else _("Not reached"),
            "to-add": _("To be added"),
            "fork": _("Routes part here"),
            "at-fault": _("At fault"),
            "possible-start": _("Possible start"),
        }
        for kind, cells in answer.signs.items():
            for cell in cells:
                phrases[cell].append(sign_names[kind])
    return {cell: ". ".join(parts) for cell, parts in phrases.items()}
