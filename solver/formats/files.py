"""Tells what kind of file some bytes are, by how they begin. A file's name is never trusted."""

import re

from ..errors import PuzzleError

MAX_PICTURE_BYTES = 20 * 1_048_576
OPENING = 2000  # bytes, which are enough to tell the kind

PICTURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "WebP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM.{12}[\x0c\x28\x34\x38\x40\x6c\x7c]\0\0\0",
}
UNREADABLE = {  # by error code
    "heic": rb"....ftyp(hei[cxms]|hev[cx]|m[is]f1)",
    "other_picture": rb"....ftypavi[fs]|II\*\0|MM\0\*|\xff\x0a|\0\0\0\x0c(JXL|jP ) |8BPS",
    "pdf": rb"%PDF-",
    "svg": rb"(\xef\xbb\xbf)?\s*+(<[?!][^>]*+>\s*+)*+<svg\b",
}


def picture_kind(data: bytes) -> str | None:
    """None for what may be text. A picture that cannot be read is refused, with advice."""
    for code, opening in UNREADABLE.items():
        if re.match(opening, data[:OPENING], re.DOTALL):
            raise PuzzleError(code)
    for kind, opening in PICTURES.items():
        if re.match(opening, data, re.DOTALL):
            if len(data) > MAX_PICTURE_BYTES:
                raise PuzzleError("picture_too_large")
            return kind
    return None
