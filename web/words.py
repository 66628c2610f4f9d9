"""Wording that both templates and scripts need, in the language of the request."""

from ..solver import Direction, Grade, Line
from ..solver.messages import ERRORS
from ..solver.puzzle import Cell
from ..solver.rules import directions
from .editor.answer import Answer
from .i18n import _, ngettext


def direction_names() -> dict[Direction, str]:
    return dict(zip(Direction, (_("Up"), _("Right"), _("Down"), _("Left")), strict=True))


def frog_names() -> dict[str, str]:
    return {
        "": _("Frog, facing any way"),
        "up": _("Frog, facing up"),
        "right": _("Frog, facing right"),
        "down": _("Frog, facing down"),
        "left": _("Frog, facing left"),
    }


def goal() -> str:
    return _("Jump the frog to every stone, never backwards. Each one sinks behind it.")


def grade_names() -> dict[Grade, str]:
    return dict(zip(Grade, (_("Easy"), _("Medium"), _("Hard"), _("Expert")), strict=True))


def describe_line(line: Line, first: int) -> str:
    """Its jumps as arrows, from the stone of that number."""
    (row, col), ways = line.route[first], directions(line.route[first:])
    place = _("Row {row}, column {col}").format(row=row + 1, col=col + 1)
    return f"{place} {''.join('↑→↓←'[[*Direction].index(way)] for way in ways)}"


def headline(answer: Answer) -> str:
    result, jumps = answer.result, len(answer.shown) - 1
    if answer.is_proposal:
        if not result.unique:
            return _("No changes were found")
        if count := len(result.unique.changes):
            return ngettext(
                "{count} change leaves one route", "{count} changes leave one route", count
            )
        return _("It has one route already")
    if result.starts:
        count = len(result.starts.stones)
        if count:
            return ngettext("{count} possible start", "{count} possible starts", count)
        return _("No stone can be the start") if result.starts.complete else _("Out of time")
    if answer.is_solution:
        return ngettext("Solved in {count} jump", "Solved in {count} jumps", jumps)
    if result.route:
        return _("Hint {number} of {total}").format(number=jumps, total=len(result.route) - 1)
    return _("No solution") if result.reason else _("Out of time")


def describe_cells(
    start: Cell | None, facing: Direction | None, answer: Answer | None
) -> dict[Cell, str]:
    """What a screen reader says of a cell after its place: all that the drawing shows there."""
    notes: list[tuple[Cell, str]] = [(start, frog_names()[facing or ""])] if start else []
    if answer:
        jump = _("Jump {number}")
        notes += [(cell, jump.format(number=n)) for n, cell in enumerate(answer.shown) if n]
        notes += [(cell, _("Start")) for cell in answer.shown[:1]]
        names = {"to-add": _("To be added"), "possible-start": _("Possible start")}
        names["left-over"] = _("To be removed") if answer.is_proposal else _("Left over")
        for kind, cells in answer.signs.items():
            notes += [(cell, names.get(kind, _("At fault"))) for cell in cells]
    described: dict[Cell, str] = {}
    for cell, text in notes:
        described[cell] = f"{described[cell]}. {text}" if cell in described else text
    return described


def script_messages() -> dict[str, str]:
    """Everything that the scripts say, by the key that they use."""
    return {f"frog-{way}": name for way, name in frog_names().items()} | {
        **{str(way): name for way, name in direction_names().items()},
        "cell": _("Row {row}, column {col}"),
        "copied": _("Copied: {name}"),
        "not-copied": _("Copying is blocked here. Copy the selected text yourself."),
        "loaded": _("The board is loaded."),
        "nothing-to-copy": _("There is nothing to copy yet."),
        "not-a-file": _("That could not be read as a file. Is it a folder?"),
        "press-edit": _("An answer is showing. Press Edit to take stones away."),
        "changed": _("You changed the board, so the answer is gone. Undo takes that back."),
        "cancelled": _("The search was cancelled."),
        "offline": _("The server did not answer. Your board is still here."),
        "too-large": _(ERRORS["too_large"]),
        "cuts-stones": _(ERRORS["cuts_stones"]),
        "bad-side": _(ERRORS["bad_side"]),
        "at-start": _("Start on row {row}, column {col}"),
        "at-jump": _("Jump {number} of {total}: {jump}"),
        "at-closest": _("Not a solution. Closest route: jump {number} of {total}"),
        "play": _("Play"),
        "pause": _("Pause"),
        "level": _("Level {number} of {total}"),
        "choose-start": _(
            "Choose a stone to start on: tap it, or reach it with Tab and press Enter."
        ),
        "position": _("Row {row}, column {col}. Stones to go: {left}."),
        "options": _("Open jumps: {jumps}."),
        "no-turning-back": _("The frog cannot turn back."),
        "no-stone": _("There is no stone that way."),
        "not-in-line": _("The frog jumps only along its row or column."),
        "not-nearest": _("A nearer stone is in the way."),
        "stuck": _("The frog is stuck. Undo a jump, or restart the level."),
        "cleared": _("Level cleared!"),
        "thinking": _("Looking for a hint…"),
        "busy": _(ERRORS["busy"]),
        "rules": goal(),
        "tap": _("Tap a stone, or swipe."),
        "challenge": _("A challenge of ten levels!"),
        "no-first-jump": _("The frog has no jump at all, so this board has no solution."),
        "sunk": _("Sunk. Press to go back to it."),
        "left-off": _("You left a game at level {number}."),
        "left-challenge": _("You left a challenge at level {number}."),
        "helped": _("with help"),
        "replay": _("played again"),
    }
