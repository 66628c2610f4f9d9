"""The job that reads an ordinary picture. Worker processes import this, so it has no Flask."""

from ..solver import Reading, read_with_notes
from ..solver.formats import picture_megapixels

# A screenshot is within both. A picture past either may take hundreds of MB, even to open.
MAX_ORDINARY_MEGAPIXELS = 6
MAX_ORDINARY_BYTES = 5_000_000


def read_unless_large(data: bytes, least_side: int) -> Reading | None:
    """Return the reading of a picture, or None if it is too large to decode beside another."""
    if picture_megapixels(data) > MAX_ORDINARY_MEGAPIXELS:
        return None
    return read_with_notes(data, least_side=least_side)
