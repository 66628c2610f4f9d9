"""The costliest requests that we can build for each URL of the server, for bench.worst."""

import json
import struct
import zlib
from collections.abc import Iterator
from random import Random
from typing import NamedTuple
from urllib.parse import urlencode
from urllib.request import Request

import numpy as np
from PIL import Image, ImageDraw

from kaeru.solver import Puzzle, write_puzzle
from kaeru.solver.formats.codes import write_boards, write_code
from testkit.drawn import Style, draw, random_puzzle, saved

from .families import board

FULL_BOARD = Puzzle(["#" * 64] * 64)
FORM_TYPE = "application/x-www-form-urlencoded"

# Each is just under a limit of the server's, so that the request is not refused unread.
MAX_BODY_BYTES = 1_040_000
MAX_SHEET_CHARACTERS = 299_000
MAX_IMPORT_CHARACTERS = 99_000

REPEATED_TEXTS = {  # each is repeated to fill a request
    "tiny boards": "##\n##\n\n",
    "contest boards": "1 1\nU\n",
    "links": "goishi/1/1/0\n",
    "broken links": "?board=goishi/64/64/\n" + "0\n" * 30,
    "requests": '{"rows": ["#"]}\n',
    "accents": "\u0301\u0316",
    "cells": "1,1;1|1\t",
    "strings": '["#.","#"],',
    "brackets": "([{",
    "quotes": "\"' `",
    "titles": "a, b; c | d\t" * 8 + "\n",
    "spaces": " ",
}


class Call(NamedTuple):
    """A named request: a POST if it has a body, and otherwise a GET."""

    name: str
    path: str
    body: bytes | None = None
    content_type: str = "application/json"

    def request(self, server_url: str) -> Request:
        return Request(server_url + self.path, self.body, {"Content-Type": self.content_type})


def form(name: str, path: str, **fields: object) -> Call:
    """Return a call that posts the fields as a form."""
    return Call(name, path, urlencode(fields, doseq=True).encode(), FORM_TYPE)


def text_calls() -> Iterator[Call]:
    """Yield requests whose text is slow to parse."""
    for name, piece in REPEATED_TEXTS.items():
        encoded_bytes = len(urlencode({"": piece}))
        repeats = min(MAX_BODY_BYTES // encoded_bytes, MAX_SHEET_CHARACTERS // len(piece))
        yield form(f"Sheet of {name}", "sheet", text=piece * repeats)
        filler = piece * (repeats // 13)  # twelve of these leave room for the boards
        twelve_boards = f"{filler}\n\n##\n##\n\n" * 12
        yield form(f"Sheet of twelve boards among {name}", "sheet", text=twelve_boards)
        imported = (piece * MAX_IMPORT_CHARACTERS)[:MAX_IMPORT_CHARACTERS]
        yield form(f"Import of {name}", "", action="import", text=imported)
    yield Call("JSON of lists", "api/solve", b'{"rows": [' + b"[]," * 340_000 + b"[]]}")
    yield Call("Bytes", "api/solve", Random(0).randbytes(2**20).replace(b"\0", b" "))


def board_calls() -> Iterator[Call]:
    """Yield requests that are slow to search, generate or draw."""
    link = f"board={write_code(FULL_BOARD.rows)}"
    for path in "?solve=1&count=1", "?starts=1", "?unique=1", "?hint=4000", "play?", "sheet?":
        yield Call(f"Full board, {path}", f"{path}&{link}")
    for path in "watch?prune=1&step=80000&was=0", "board.png?", "board.svg?solve=1":
        yield Call(f"Full board, {path}", f"{path}&{link}")
    yield Call("Sheet of full boards", f"sheet?boards={write_boards([FULL_BOARD] * 12)}")
    yield Call("Sheet of 9,000 boards", "sheet?boards=" + "_".join(["1-1-0"] * 9000))
    yield form("Sheet of full grids", "sheet", text=f"{write_puzzle(FULL_BOARD)}\n" * 12)
    for level in "hard", "expert":
        yield form(f"New sheet, {level}", "sheet", level=level)
    yield Call("New game", "play")
    ticks = [f"{row + 1},{col + 1}" for row, col in FULL_BOARD.stones]
    yield form("Full form", "", rows=64, cols=64, stone=ticks)
    thin = board("thin-64-240", 0)
    everything = {"routes": 10_000, "starts": True, "explain": True, "why": True}
    yield Call("Every option", "api/solve", json.dumps(thin | everything).encode())
    yield Call("Hint", "play/hint", json.dumps(thin | {"route": [], "start": None}).encode())


def discs(width: int, height: int, spacing_px: int) -> Image.Image:
    """Return a picture filled with a grid of black discs, each of which looks like a stone."""
    image = Image.new("L", (width, height), 255)
    pen = ImageDraw.Draw(image)
    for x in range(spacing_px, width, spacing_px):
        for y in range(spacing_px, height, spacing_px):
            pen.circle((x, y), spacing_px * 0.4, 0)
    return image


def picture_files() -> Iterator[tuple[str, bytes]]:
    """Yield the name and the bytes of pictures that are slow to decode or to read."""
    picture = draw(random_puzzle(Random(0)), Style(grid="through"))
    camera = picture.resize((8160, 6144))  # 50 megapixels
    large = picture.resize((5000, 5000))
    yield "Camera JPEG", saved(camera, "JPEG")
    progressive = saved(camera, "JPEG", progressive=True)
    yield "Progressive JPEG", progressive
    yield "Progressive JPEG, in full colour", saved(camera, "JPEG", progressive=True, subsampling=0)
    start_of_image, start_of_scan, end_of_image = b"\xff\xd8", b"\xff\xda", b"\xff\xd9"
    short_scan = progressive[progressive.rindex(start_of_scan) :][:30]
    unfinished = progressive.removesuffix(end_of_image)
    yield "JPEG of 5,000 scans", unfinished + (short_scan * 5000) + end_of_image
    empty_segment = b"\xff\xe5\0\2"
    yield "JPEG of markers", start_of_image + (empty_segment * 5_000_000)
    yield "Transparent PNG", saved(large.convert("RGBA"), compress_level=1)
    yield "Lossless WebP", saved(picture.resize((4000, 4000)), "WEBP", lossless=True, method=0)
    yield "TIFF in one strip", saved(large, "TIFF", compression="tiff_lzw", strip_size=2**30)
    avif = saved(picture.resize((4000, 4000)), "AVIF", speed=10, subsampling="4:4:4")
    yield "AVIF in full colour", avif
    yield "Thin PNG", saved(Image.new("L", (1, 5_400_000)))
    yield "Strip of discs", saved(discs(30_000, 120, 20))
    yield "Field of discs", saved(discs(2000, 2000, 14))
    noise = np.random.default_rng(0).integers(0, 256, (400, 400, 3), np.uint8)
    yield "Noise", saved(Image.fromarray(noise).resize((2000, 2000)), compress_level=1)
    png_header = saved(picture)[:33]  # the signature and IHDR
    empty_chunk = b"\0\0\0\0prIv" + struct.pack(">I", zlib.crc32(b"prIv"))
    yield "PNG of chunks", png_header + (empty_chunk * 1_700_000)
    gif_header = b"GIF89a\1\0\1\0\0\0\0"
    comment_block = b"\xff" + (b"x" * 255)
    yield "GIF of comments", gif_header + b"!\xfe" + (comment_block * 80_000) + b"\0"


def all_calls() -> Iterator[Call]:
    """Yield every costly request."""
    yield from text_calls()
    yield from board_calls()
    for name, data in picture_files():
        yield Call(name, "api/solve", data, "image/png")
