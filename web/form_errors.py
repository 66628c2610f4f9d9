"""What can be wrong with the form's own fields, as against a board."""

from ..solver import PuzzleError
from ..solver.messages import translatable as _

FORM_ERRORS = {
    "bad_side": _("The size must be from 1 to {limit}, not “{value}”."),
    "row_off_board": _("Row {value} is off the board, whose rows are 1 to {limit}."),
    "col_off_board": _("Column {value} is off the board, whose columns are 1 to {limit}."),
    "bad_stone": _("“{value}” is not a row and a column from 1 to {limit}."),
    "cuts_stones": _(
        "That size would cut off the stone at row {row}, column {col}. Remove it first."
    ),
    "long_text": _("The text is too long for a sheet: the limit is {limit} characters."),
    "long_title": _("The title is too long: the limit is {limit} characters."),
    "bad_board_at": _("The board that begins on line {line} cannot be read. {cause}"),
}


class FormError(PuzzleError):
    wording = FORM_ERRORS
