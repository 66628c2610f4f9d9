"""Wording that several pages or their scripts share, in the language of the request."""

from ..solver import Direction, Grade
from ..solver.messages import ERRORS, NOTES
from .i18n import _
from .messages import WEB_ERRORS


def direction_names() -> dict[Direction, str]:
    return {
        Direction.UP: _("Up"),
        Direction.RIGHT: _("Right"),
        Direction.DOWN: _("Down"),
        Direction.LEFT: _("Left"),
    }


def frog_names() -> dict[str, str]:
    """Return the frog's label for each facing. The empty key is for a free one."""
    return {
        "": _("Frog, facing any way"),
        "up": _("Frog, facing up"),
        "right": _("Frog, facing right"),
        "down": _("Frog, facing down"),
        "left": _("Frog, facing left"),
    }


def goal() -> str:
    """Return the rules in one line."""
    return _("Get the frog to every stone. It can’t jump backwards, and stones sink behind it.")


def rules() -> str:
    """Return the rules in full, for someone who is about to play."""
    return _(
        "Get the frog to every stone. It jumps along its row or column to the nearest stone, "
        "never backwards, and stones sink behind it."
    )


def facing_rule() -> str:
    """Return what the facing means for a printed puzzle, which names it from `frog_names`."""
    return _("The first move can’t go backwards either: a frog facing up can’t start downwards.")


def earlier_board() -> str:
    """Return what is said of the board on show when a new one has been refused."""
    return _("Nothing was loaded. This is still the earlier board.")


def grade_names() -> dict[Grade, str]:
    return {
        Grade.EASY: _("Easy"),
        Grade.MEDIUM: _("Medium"),
        Grade.HARD: _("Hard"),
        Grade.EXPERT: _("Expert"),
    }


def script_messages() -> dict[str, str]:
    """Return everything that the scripts say, by the key that they pass to `say`."""
    return {
        **{f"frog-{facing}": name for facing, name in frog_names().items()},
        **{str(direction): name for direction, name in direction_names().items()},
        "cell": _("Row {row}, column {col}"),
        "copied": _("Copied: {name}"),
        "not-copied": _(
            "Your browser blocked copying. The text is selected, so you can copy it yourself."
        ),
        "loaded": _("The board is loaded."),
        "nothing-to-copy": _("There is nothing to copy yet."),
        "not-a-file": _("That could not be read as a file. Is it a folder?"),
        "press-star": _("Choose a stone with a star, or press Edit to change the board."),
        "press-edit": _("An answer is showing. Press Edit to take stones away."),
        "changed": _("You changed the board, so the answer is gone. Undo takes that back."),
        "undid-adding": _("Undo took away the stone at row {row}, column {col}."),
        "undid-removing": _("Undo put back the stone at row {row}, column {col}."),
        "undid-frog": _("Undo took back the last change to the frog."),
        "undid-board": _("Undo brought back the earlier board."),
        "redo-for-hints": _("Redo returns to the board that has your hints."),
        "redo-for-answer": _("Redo returns to the board that has your answer."),
        "back-to-hints": _("Back to your hints"),
        "back-to-answer": _("Back to the answer"),
        "cancelled": _("The search was cancelled."),
        "offline": _("The server did not answer. Your board is still here."),
        "too-large": _(ERRORS["too_large"]),
        "picture-too-large": _(ERRORS["picture_too_large"]),
        "earlier-board": earlier_board(),
        "picture-gone": _("The picture can no longer be opened. Choose it again."),
        "upload-dropped": _("You changed the board, so the file was not loaded."),
        "doubts": _(NOTES["doubts"]),
        "framed": _("Frame: {left}% to {right}% across, {top}% to {bottom}% down"),
        "cuts-stones": _(WEB_ERRORS["cuts_stones"]),
        "bad-side": _(WEB_ERRORS["bad_side"]),
        "at-start": _("Start on row {row}, column {col}"),
        "at-jump": _("Jump {number} of {total}: {jump}"),
        "at-closest": _("Not a solution. Closest route: jump {number} of {total}"),
        "play": _("Run"),
        "pause": _("Pause"),
        "level": _("Level {number} of {total}"),
        "choose-start": _("Choose a stone to start on. Tap it, or use Tab and Enter."),
        "position": _("Row {row}, column {col}. Stones left: {left}."),
        "options": _("Possible jumps: {jumps}."),
        "no-turning-back": _("The frog cannot turn back."),
        "no-stone": _("There is no stone that way."),
        "not-in-line": _("The frog jumps only along its row or column."),
        "not-nearest": _("Another stone is in the way."),
        "stuck": _("The frog is stuck. Undo a jump, or restart the level."),
        "cleared": _("Level cleared!"),
        "thinking": _("Looking for a hint…"),
        "busy": _(WEB_ERRORS["busy"]),
        "rules": rules(),
        "pencil": _(
            "Tap two stones in a line, or drag between them, to link them. "
            "Do it again for a cross, and once more to rub it out."
        ),
        "pencil-picked": _("Now choose another stone in its row or column."),
        "pencil-not-in-line": _("A link joins two stones in one row or column."),
        "drew-link": _("Linked: {stones}."),
        "drew-cross": _("Crossed out: {stones}."),
        "drew-nothing": _("Rubbed out: {stones}."),
        "rubbed-out": _("That mark is rubbed out. Draw on, or take another hint."),
        "rubbed-out-all": _("All marks are rubbed out. Undo brings them back."),
        "strokes-taken-back": _("Pencil strokes taken back: {count}."),
        "jumps-taken-back": _("Jumps taken back: {count}."),
        "all-joined": _("The links join every stone."),
        "tap": _("Tap a stone, or swipe."),
        "challenge": _("A ten-level challenge!"),
        "no-first-jump": _("The frog cannot make a first jump, so this board has no solution."),
        "sunk": _("Sunk. Press to go back to it."),
        "left-off": _("You left a game at level {number}."),
        "left-challenge": _("You left a challenge at level {number}."),
        "helped": _("with help"),
        "replay": _("played again"),
    }
