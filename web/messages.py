"""The errors that only the web has, and their English wording."""

from ..solver import PuzzleError

WEB_ERRORS = {
    "busy": "The server is busy. Try again in a few seconds.",
    "worker_lost": "The server had to stop this request, perhaps because it needed too much memory or time. Please try again.",
    "picture_too_costly": "This picture needs too much memory or time to read. Take a screenshot of the board, or save a smaller copy.",
    "bad_side": "The size must be from 1 to {limit}, not “{value}”.",
    "row_off_board": "Row {value} is off the board. Choose a row from 1 to {limit}.",
    "col_off_board": "Column {value} is off the board. Choose a column from 1 to {limit}.",
    "bad_stone": "“{value}” is not a row and a column from 1 to {limit}.",
    "cuts_stones": "That size would cut off the stone at row {row}, column {col}. Remove it first.",
    "long_text": "The text is too long for a sheet: the limit is {limit} characters.",
    "long_title": "The title is too long: the limit is {limit} characters.",
    "bad_board_at": "The board that begins on line {line} cannot be read. {cause}",
}

# Any other error is the request's fault, and has status 400.
HTTP_STATUSES = {"too_large": 413, "picture_too_large": 413, "worker_lost": 500, "busy": 503}


def http_status(code: str) -> int:
    """Return the HTTP status that goes with an error's code."""
    return HTTP_STATUSES.get(code, 400)


class ServerError(PuzzleError):
    """The server could not do the work. Views show it as they do bad input, keeping the board."""

    wordings = WEB_ERRORS


class FormError(PuzzleError):
    """A field of a form that cannot be accepted. Its `code` is a key of WEB_ERRORS."""

    wordings = WEB_ERRORS
