"""The costliest requests that we can build for each route: python -m bench.worst YARDSTICK

Each goes to a server on loopback whose searches get a second. Its processor time is given in
readings of the YARDSTICK picture. Then all of them flood the server for `--seconds`. Needs Linux.
"""

import argparse
import json
import os
import re
import struct
import zlib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from statistics import median
from subprocess import PIPE, Popen
from time import monotonic, sleep
from typing import NamedTuple
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

import numpy as np
from PIL import Image, ImageDraw

from kaeru.solver import Puzzle, write_puzzle
from kaeru.solver.formats.codes import write_boards, write_code
from testkit.drawn import Style, draw, random_puzzle, saved

from .families import board
from .worker import KAERU

FULL = Puzzle(["#" * 64] * 64)
FORM = "application/x-www-form-urlencoded"
TEXTS = {  # what each repeats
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
    name: str
    path: str
    body: bytes | None = None
    type: str = "application/json"


def form(name: str, path: str, **fields: object) -> Call:
    return Call(name, path, urlencode(fields, doseq=True).encode(), FORM)


def texts() -> Iterator[Call]:
    for name, piece in TEXTS.items():
        longest = piece * (min(1_040_000 // len(urlencode({"": piece})), 299_000 // len(piece)))
        yield form(f"Sheet of {name}", "sheet", text=longest)
        twelve = f"{piece * (len(longest) // len(piece) // 13)}\n\n##\n##\n\n" * 12
        yield form(f"Sheet of twelve boards among {name}", "sheet", text=twelve)
        yield form(f"Import of {name}", "", action="import", text=(piece * 99_000)[:99_000])
    yield Call("JSON of lists", "api/solve", b'{"rows": [' + b"[]," * 340_000 + b"[]]}")
    yield Call("Bytes", "api/solve", Random(0).randbytes(2**20).replace(b"\0", b" "))


def boards() -> Iterator[Call]:
    link = f"board={write_code(FULL.rows)}"
    for path in "?solve=1&count=1", "?starts=1", "?unique=1", "?hint=4000", "play?", "sheet?":
        yield Call(f"Full board, {path}", f"{path}&{link}")
    for path in "watch?prune=1&step=80000&was=0", "board.png?", "board.svg?solve=1":
        yield Call(f"Full board, {path}", f"{path}&{link}")
    yield Call("Sheet of full boards", f"sheet?boards={write_boards([FULL] * 12)}")
    yield Call("Sheet of 9,000 boards", "sheet?boards=" + "_".join(["1-1-0"] * 9000))
    yield form("Sheet of full grids", "sheet", text=f"{write_puzzle(FULL)}\n" * 12)
    for level in "hard", "expert":
        yield form(f"New sheet, {level}", "sheet", level=level)
    yield Call("New game", "play")
    ticks = [f"{row + 1},{col + 1}" for row, col in FULL.stones]
    yield form("Full form", "", rows=64, cols=64, stone=ticks)
    thin = board("thin-64-240", 0)
    everything = {"routes": 10_000, "starts": True, "explain": True, "why": True}
    yield Call("Every option", "api/solve", json.dumps(thin | everything).encode())
    yield Call("Hint", "play/hint", json.dumps(thin | {"route": [], "start": None}).encode())


def discs(width: int, height: int, pitch: int) -> Image.Image:
    pen = ImageDraw.Draw(image := Image.new("L", (width, height), 255))
    for x in range(pitch, width, pitch):
        for y in range(pitch, height, pitch):
            pen.circle((x, y), pitch * 0.4, 0)
    return image


def files() -> Iterator[tuple[str, bytes]]:
    picture = draw(random_puzzle(Random(0)), Style(grid="through"))
    camera, large = picture.resize((8160, 6144)), picture.resize((5000, 5000))
    yield "Camera JPEG", saved(camera, "JPEG")
    yield "Progressive JPEG", (progressive := saved(camera, "JPEG", progressive=True))
    yield "Progressive JPEG, in full colour", saved(camera, "JPEG", progressive=True, subsampling=0)
    last_scan = progressive[progressive.rindex(b"\xff\xda") :][:30]
    yield "JPEG of 5,000 scans", progressive[:-2] + last_scan * 5000 + b"\xff\xd9"
    yield "JPEG of markers", b"\xff\xd8" + b"\xff\xe5\0\2" * 5_000_000
    yield "Transparent PNG", saved(large.convert("RGBA"), compress_level=1)
    yield "Lossless WebP", saved(picture.resize((4000, 4000)), "WEBP", lossless=True, method=0)
    yield "Thin PNG", saved(Image.new("L", (1, 5_400_000)))
    yield "Strip of discs", saved(discs(30_000, 120, 20))
    yield "Field of discs", saved(discs(2000, 2000, 14))
    noise = np.random.default_rng(0).integers(0, 256, (400, 400, 3), np.uint8)
    yield "Noise", saved(Image.fromarray(noise).resize((2000, 2000)), compress_level=1)
    chunk = b"\0\0\0\0prIv" + struct.pack(">I", zlib.crc32(b"prIv"))
    yield "PNG of chunks", saved(picture)[:33] + chunk * 1_700_000
    comment = b"!\xfe" + (b"\xff" + b"x" * 255) * 80_000 + b"\0"
    yield "GIF of comments", b"GIF89a\1\0\1\0\0\0\0" + comment


def send(url: str, call: Call) -> int:
    request = Request(url + call.path, call.body, {"Content-Type": call.type})
    try:
        reply = build_opener(ProxyHandler({})).open(request)
    except HTTPError as refusal:
        reply = refusal
    with reply:
        reply.read()
        return int(reply.status)


def processor_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def megabytes(pid: int, field: str) -> int:
    return int(Path(f"/proc/{pid}/status").read_text().split(f"{field}:")[1].split()[0]) // 1000


def flood(url: str, pid: int, calls: list[Call], seconds: float) -> None:
    until = monotonic() + seconds

    def keep_asking(seed: int) -> int:
        random, sent = Random(seed), 0
        while monotonic() < until:
            sent += bool(send(url, random.choice(calls)))
        return sent

    with ThreadPoolExecutor(4) as pool:
        counts = pool.map(keep_asking, range(4))
        usual = []
        for _ in range(10):
            sizes = []
            for _ in range(100):
                sleep(seconds / 1000)
                sizes.append(megabytes(pid, "VmRSS"))
            usual.append(round(median(sizes)))
        print(f"{sum(counts)} requests. Median MB in each tenth of the flood:", *usual)
    print("Peak MB:", megabytes(pid, "VmHWM"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("yardstick", type=Path)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--only", default="", help="a pattern for the names of requests")
    args = parser.parse_args()
    pictures = (Call(name, "api/solve", data, "image/png") for name, data in files())
    calls = [call for call in (*texts(), *boards(), *pictures) if re.search(args.only, call.name)]
    command = [*KAERU, "--host=127.0.0.1", "--port=0", "--time-limit=1", "--max-time-limit=1"]
    with Popen(command, stdout=PIPE, text=True) as server:
        try:
            assert server.stdout
            url = re.findall(r"http\S+", server.stdout.readline())[0]

            def cost(call: Call) -> tuple[float, int]:
                before, status = processor_seconds(server.pid), send(url, call)
                return processor_seconds(server.pid) - before, status

            reading = Call("", "api/solve", args.yardstick.read_bytes(), "image/png")
            unit = median(cost(reading)[0] for _ in range(5))
            print(f"A reading takes {unit:.2f} s\n| Request | Status | Readings | Peak MB so far |")
            for call in calls:
                seconds, status = cost(call)
                peak = megabytes(server.pid, "VmHWM")
                print(f"| {call.name} | {status} | {seconds / unit:.1f} | {peak} |", flush=True)
            if args.seconds:
                flood(url, server.pid, calls, args.seconds)
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
