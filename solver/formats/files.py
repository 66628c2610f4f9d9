"""Tells a picture from text by its first bytes. A file's name is never trusted.

This only decides which reader gets the file, and what to call the file if it is damaged. Pillow
then identifies the picture, in `vision.loading`. It cannot be asked here: it needs the whole
file, which the server keeps out of memory while a picture waits its turn.
"""

import re

from ..errors import PuzzleError

MAX_PICTURE_BYTES = 20 * 1_048_576
OPENING = 2000  # how many of a file's first bytes `picture_kind` needs

# Each signature includes a zero byte or invalid UTF-8, so a text that begins "GIF89a" stays text.
PICTURE_SIGNATURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff \xd8 \xff",
    "WebP": rb"RIFF .{4} WEBP .*? \0",
    "GIF": rb"GIF8[79]a .*? \0",
    "BMP": rb"BM .{13} \0\0\0",  # it ends with the size of the header, a small 32-bit number
    "TIFF": rb"II [*+] \0 | MM \0 [*+]",
    # These two share a container, which opens with a list of four-letter brands. AVIF is tried
    # first, because an AVIF file may lead with the general brand mif1 or msf1.
    "AVIF": rb"\0\0 .. ftyp (.{4}){0,8} avi[fs]",
    "HEIC": rb"\0\0 .. ftyp (he[iv][cxms] | m[is]f1)",
}

# Files that may show a board but cannot be read, by the code of the error that says what to do.
REFUSED_SIGNATURES = {
    "pdf": rb"%PDF-",
    "svg": rb"""
        (\xef\xbb\xbf)? \s*+       # a byte order mark
        (<[?!] [^>]*+ > \s*+)*+    # declarations and comments
        <svg\b
    """,
    "other_picture": rb"""
        \xff\x0a | \0\0\0\x0c JXL  # JPEG XL
        | \0\0\0\x0c jP            # JPEG 2000
        | 8BPS\0                   # Photoshop
    """,
}


def picture_kind(data: bytes) -> str | None:
    """Return the kind of picture that `data` begins like, such as "PNG", or None if it may be text.

    `data` is a whole file, or its first OPENING bytes. Raise PuzzleError for a kind that cannot
    be read, and for a picture of more than MAX_PICTURE_BYTES.
    """
    error_code = _first_match(REFUSED_SIGNATURES, data)
    if error_code:
        raise PuzzleError(error_code)
    kind = _first_match(PICTURE_SIGNATURES, data)
    if kind and len(data) > MAX_PICTURE_BYTES:
        raise PuzzleError("picture_too_large")
    return kind


def _first_match(signatures: dict[str, bytes], data: bytes) -> str | None:
    """Return the name of the first signature that `data` begins with, or None."""
    for name, signature in signatures.items():
        if re.match(signature, data[:OPENING], re.DOTALL | re.VERBOSE):
            return name
    return None
