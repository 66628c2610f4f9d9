import os
import re
import struct
import subprocess
import sys
import zlib
from contextlib import contextmanager
from html import unescape
from pathlib import Path
from random import Random

import pytest

from bench import families
from bench.worker import read_boards
from kaeru.solver import Direction, Puzzle, read_puzzle
from kaeru.solver.formats.codes import write_query
from kaeru.solver.puzzle import draw_rows
from testkit import checker, plain

HOME = Path(__file__).resolve().parent.parent
KAERU = [sys.executable, str(HOME / "app.py")]

LEVEL = read_puzzle("""
    ........
    ..##....
    ..####..
    ..##....
    ...#....
    ...>....
    ........
    ........
""")
STRANDED = read_puzzle("""
    >##.
    .##.
    ...#
""")
ENDLESS = Puzzle(["#" * 20] * 20, (0, 0))  # solved at once, but its routes are never all counted


def generated(name, seed=0):
    board = families.board(name, seed)
    return Puzzle(board["rows"], board["start"], board["facing"])


def small_puzzles(seed, count, most=12):
    """Scattered boards of two stones or more, with every mix of fixed and free start and facing."""
    random = Random(seed)
    for _ in range(count):
        height, width = random.randint(1, 6), random.randint(2, 6)
        cells = [(row, col) for row in range(height) for col in range(width)]
        stones = random.sample(cells, random.randint(2, min(most, len(cells))))
        start, facing = random.choice([stones[0], None]), random.choice([*Direction, None])
        yield Puzzle(draw_rows(height, width, stones), start, facing)


def plain_routes(puzzle):
    return plain.routes(puzzle.rows, puzzle.start, puzzle.facing)


def shared(name):
    """The cases in a file of reference data, which is not part of the project."""
    path = HOME.parent / "shared" / f"{name}.jsonl"
    if not path.exists():
        pytest.skip("the reference data in ../shared is absent")
    return read_boards(path)


def link_to(puzzle, **more):
    query = write_query(puzzle.rows, puzzle.start, puzzle.facing) | more
    return "/?" + "&".join(f"{name}={value}" for name, value in query.items())


def form_of(puzzle, **more):
    row, col = (n + 1 for n in puzzle.start) if puzzle.start else ("", "")
    stones = [f"{r + 1},{c + 1}" for r, c in puzzle.stones]
    form = {"rows": puzzle.height, "cols": puzzle.width, "row": row, "col": col}
    return form | {"dir": str(puzzle.facing or ""), "stone": stones} | more


def png_header(width, height):
    """The beginning of a picture that says how large it is."""
    chunk = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    crc = struct.pack(">I", zlib.crc32(chunk))
    return b"\x89PNG\r\n\x1a\n\0\0\0\r" + chunk + crc + b"\0\0\0\0IDAT"


def words_on(response):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


def ticks_on(response):
    found = re.findall(r'name="stone" value="(\d+),(\d+)"[^>]* checked', response.text)
    return tuple((int(row) - 1, int(col) - 1) for row, col in found)


def moves_on(response):
    listed = re.search(r'<ol id="moves">(.*?)</ol>', response.text, re.DOTALL)
    return listed and "".join(re.findall(r"<li[^>]*>(\w)", listed[1]))


@contextmanager
def serving(*command, cwd=None, stderr=None, **variables):
    """The real server on a free port. Gives the process, with its `address`. Logs to `stderr`."""
    env = os.environ | {"KAERU_PORT": "0"} | variables
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=stderr, text=True, cwd=cwd, env=env
    ) as server:
        try:
            server.address = re.search(r"http://\S+(?=/ )", server.stdout.readline())[0]
            yield server
        finally:
            server.terminate()


def released(name):
    """What users stored with each release. Add folders to tests/releases, and never edit one."""
    paths = sorted((HOME / "tests" / "releases").glob(f"*/{name}.jsonl"))
    assert paths
    return [case for path in paths for case in read_boards(path)]


def legal_jumps(stones, frog, facing):
    """Where the frog can land, by direction, in classic order."""
    found = checker.jumps(frog, facing and facing.step, stones)
    return {way: found[way.step] for way in Direction if way.step in found}
