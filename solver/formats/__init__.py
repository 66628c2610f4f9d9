"""Boards in and out. Any input is either refused with a PuzzleError or read as puzzles."""

from ..reading import Attempt
from .addresses import WEB_ADDRESS, holds_board
from .any_text import read_object
from .codes import (
    parse_query,
    read_boards,
    read_code,
    read_facing_field,
    read_number,
    read_query,
    read_start_field,
    write_boards,
    write_query,
)
from .data import load_json
from .exporter import WRITERS, write_puzzle
from .files import MAX_PICTURE_BYTES, OPENING, picture_kind
from .importer import Source, read_each, read_puzzle, read_puzzles, read_with_notes
from .pages import picture_megapixels
from .text import MAX_BYTES, decode, decode_json

__all__ = [
    "MAX_BYTES",
    "MAX_PICTURE_BYTES",
    "OPENING",
    "WEB_ADDRESS",
    "WRITERS",
    "Attempt",
    "Source",
    "decode",
    "decode_json",
    "holds_board",
    "load_json",
    "parse_query",
    "picture_kind",
    "picture_megapixels",
    "read_boards",
    "read_code",
    "read_each",
    "read_facing_field",
    "read_number",
    "read_object",
    "read_puzzle",
    "read_puzzles",
    "read_query",
    "read_start_field",
    "read_with_notes",
    "write_boards",
    "write_puzzle",
    "write_query",
]
