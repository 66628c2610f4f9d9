"""Reads the pages of a picture file, a board to a page. Only a TIFF has more than one.

`vision` is imported inside the functions: NumPy is slow to import, and text does not need it.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from ..errors import PuzzleError
from ..reading import Attempt, Note, Reading
from .files import picture_kind

MAX_PAGES = 10  # a worker must have time to look through them all


def picture_megapixels(data: bytes) -> float:
    """The millions of pixels in a picture's largest page, going by the headers.

    A later page that will be refused unread does not count. Raise PuzzleError if the first will.
    """
    kind = picture_kind(data)
    if not kind:
        raise PuzzleError("not_a_picture")
    from ..vision.loading import decoded_megapixels, page_frames

    first, *later = page_frames(data, kind)[:MAX_PAGES]
    largest = decoded_megapixels(data, kind, first)
    for frame in later:
        with suppress(PuzzleError):
            largest = max(largest, decoded_megapixels(data, kind, frame))
    return largest


def read_first_board(data: bytes, kind: str, least_side: int) -> Reading:
    """Read the first page that shows a board, with a note if the file has other pages.

    Raise PuzzleError if none does, or if an earlier page cannot be read.
    """
    from ..vision.loading import page_frames

    frames = page_frames(data, kind)
    for page, attempt in enumerate(_attempts(data, kind, frames, least_side), 1):
        if isinstance(attempt, PuzzleError):
            raise attempt
        if attempt and len(frames) > 1:
            return _with_note(attempt, Note("took_page", {"page": page}))
        if attempt:
            return attempt
    raise PuzzleError("no_board_in_picture")


def read_every_page(data: bytes, kind: str) -> list[tuple[int | None, Attempt]]:
    """Return each page's board or error, after its number, which is None if there is only one.

    A page with no board is left out, and the first board has a note of it. Raise PuzzleError if
    the file cannot be opened, or if every page is left out.
    """
    from ..vision.loading import page_frames

    attempts = dict(enumerate(_attempts(data, kind, page_frames(data, kind)), 1))
    kept = {page: attempt for page, attempt in attempts.items() if attempt}
    if not kept:
        raise PuzzleError("no_board_in_picture")
    empty_pages = [str(page) for page in attempts if page not in kept]
    for page, attempt in kept.items():
        if empty_pages and isinstance(attempt, Reading):
            kept[page] = _with_note(attempt, Note("empty_pages", {"pages": ", ".join(empty_pages)}))
            break
    return [(page if len(kept) > 1 else None, attempt) for page, attempt in kept.items()]


def _attempts(
    data: bytes, kind: str, frames: list[int], least_side: int = 1
) -> Iterator[Attempt | None]:
    """Yield each page's board or error, or None if it shows no board.

    The pages past MAX_PAGES get one error between them.
    """
    from ..vision import read_picture

    for frame in frames[:MAX_PAGES]:
        attempt: Attempt | None
        try:
            attempt = read_picture(data, kind, least_side, frame)
        except PuzzleError as error:
            # A new error, since the traceback of this one holds the page's pixels.
            is_empty = error.code == "no_board_in_picture"
            attempt = None if is_empty else PuzzleError(error.code, **error.values)
        yield attempt
    if len(frames) > MAX_PAGES:
        yield PuzzleError("too_many_pages", limit=MAX_PAGES)


def _with_note(reading: Reading, note: Note) -> Reading:
    return replace(reading, notes=(note, *reading.notes))
