"""Seeded ways to write a board as people do: a style, marks, remarks round it, and an encoding."""

import json
from collections.abc import Callable, Sequence
from random import Random

from kaeru.solver import Direction, Puzzle

Grid = list[list[str]]


def joined(between: str, before: str = "", after: str = "") -> Callable[[Grid], str]:
    return lambda rows: "\n".join(before + between.join(row) + after for row in rows)


def labelled(between: str, first: int, letters: bool = False) -> Callable[[Grid], str]:
    def write(rows: Grid) -> str:
        names = [chr(65 + n) if letters else str(first + n) for n in range(len(rows[0]))]
        body = ([str(n), *row] for n, row in enumerate(rows, first))
        return joined(between)([[" " * (between == " "), *names], *body])

    return write


def table(rows: Grid) -> str:
    header, *body = joined(" | ", "| ", " |")(rows).split("\n")
    return "\n".join([header, "|---" * len(rows[0]) + "|", *body])


MARKED: list[Sequence[str]] = [
    "#.",
    "o.",
    "x.",
    "X-",
    "O_",
    "*.",
    "#~",
    "10",
    "●·",
    "x·",
    "○＋",
    "●・",
    "🪨🟦",
]
WORDS: list[Sequence[str]] = [("true", "false"), ("TRUE", "FALSE"), ("1", "0"), ("1.0", "0.0")]
EMPTY: list[Sequence[str]] = [(stone, "") for stone in "xXo#1●"]
SPACES: list[Sequence[str]] = ["x ", "O ", "# "]
# How to write the rows, and the pairs of marks for stone and water that suit it.
STYLES: dict[str, tuple[Callable[[Grid], str], Sequence[Sequence[str]]]] = {
    "packed": (joined(""), MARKED + SPACES),
    "indented": (joined("", "    "), MARKED),
    "trimmed": (lambda rows: "\n".join("".join(row).rstrip() for row in rows), SPACES),
    "spaced": (joined(" "), MARKED + WORDS),
    "double spaced": (joined("", "", "\n"), MARKED),
    "commas": (joined(","), MARKED + WORDS + EMPTY),
    "commas and spaces": (joined(", "), MARKED + EMPTY),
    "semicolons": (joined(";"), MARKED + EMPTY),
    "tabs": (joined("\t"), MARKED + WORDS + EMPTY),
    "quoted cells": (joined('","', '"', '"'), WORDS + EMPTY),
    "one column": (joined("", "", ",,"), MARKED),
    "numbered": (labelled(" ", 1), MARKED),
    "lettered": (labelled(" ", 1, letters=True), MARKED),
    "indexed": (labelled(",", 0), WORDS + EMPTY),
    "table": (table, MARKED + SPACES),
    "framed": (joined("", "|", "|"), MARKED + SPACES),
    "fenced": (lambda rows: f"```\n{joined('')(rows)}\n```", MARKED + SPACES),
    "strings": (lambda rows: f"board = {json.dumps([*map(''.join, rows)], indent=4)}", MARKED[:8]),
    "quoted rows": (joined("", "'", "',"), MARKED + SPACES),
    "matrix": (lambda rows: f"var m = [\n{joined(', ', '  [', '],')(rows)}\n];", WORDS),
    "one line": (lambda rows: str(rows), MARKED),
    "numpy": (lambda rows: f"[{joined(' ', ' [', ']')(rows)[1:]}]", WORDS),
    "contest": (lambda rows: f"{len(rows)} {len(rows[0])}\n{joined('')(rows)}", ["o."]),
}
ABOVE = [
    "Level 3", "Level 1", "Level 10", "Puzzle", "A", "Q1", "L3", "hi", "ok", "Bob", "Fox",
    "???", "3)", "#1", "8x8", "No. 5", "Ex. 1", "Lv.3", "2024-05-01", "# Level 3", "## Board",
    "### Level 1", "// level 3", "**Level 3**", "[Level 3]", "--- Level 3 ---",
    "Level 3\n=======", "Level 3\n-------", 'Level 3 ["hard"]', "Stage 3 (hard)", "(x = stone)",
    "Hi,", "Hi all,", "Level,3", "Title,Level 3", "V1,V2,V3", "Column1\tColumn2", "sep=;",
    "Start: 2,1", "Start (2,1), facing right", "Legend: # stone, . water, > frog",
    "Hola, no puedo con este nivel", "Nivel difícil", "問題1", "[12:03] bob: try this",
    "<bob> try this", "From https://example.org/a.html", "Board:", "Good luck", "Floor 2",
]  # fmt: skip
BELOW = [
    "Thanks!", "Thanks,\nAna", "Gracias, Ana", "Jo", "thx", "EOF", "END", "?", ":)", ":-)", "🙏",
    "---", "...", "p. 12", "Total,9", "14 stones", "x = stone", "# = stone", "> = frog",
    "^ frog", "1 = stone, 0 = water", "x = stone, o = frog", "Solution: RDLU",
    "Answer: R, D, L, U", "Moves: R D L U", "start = (1, 0)", "start = [1, 0]",
    'facing = "right"', "Route: (1,0) (1,1) (0,1)", "print(solve(board))",
    "Frog at (2, 1), facing right", "Any ideas?",
]  # fmt: skip
ENCODINGS = ["utf-8"] * 6 + ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp932", "cp1252"]


def spell(puzzle: Puzzle, random: Random) -> tuple[bytes, Puzzle]:
    """A file, and the puzzle that it means: some have no frog, and some no margin of water."""
    write, pairs = STYLES[random.choice([*STYLES])]
    stone, water = random.choice(pairs)
    if random.random() < 0.5:
        puzzle = cropped(puzzle)
    rows = [[stone if mark == "#" else water for mark in row] for row in puzzle.rows]
    if puzzle.start and puzzle.facing and random.random() < 0.6:
        frogs = random.choice(["^>v<", "URDL"])
        rows[puzzle.start[0]][puzzle.start[1]] = frogs[[*Direction].index(puzzle.facing)]
    else:
        puzzle = Puzzle(puzzle.rows)
    above, below = random.choice(ABOVE), random.choice(BELOW)
    if write in (STYLES["commas"][0], STYLES["semicolons"][0]) and random.random() < 0.5:
        above += write([[""] * puzzle.width])  # as a spreadsheet saves its title
    gap = random.choice(["\n", "\n\n"])
    text = (above + gap) * (random.random() < 0.5) + write(rows)
    text += (gap + below) * (random.random() < 0.4) + random.choice(["", "\n"])
    text = text.replace("\n", random.choice(["\n", "\r\n"]))
    try:
        return text.encode(random.choice(ENCODINGS)), puzzle
    except UnicodeEncodeError:
        return text.encode(), puzzle


def cropped(puzzle: Puzzle) -> Puzzle:
    rows, cols = zip(*puzzle.stones, strict=True)
    top, left = min(rows), min(cols)
    start = puzzle.start and (puzzle.start[0] - top, puzzle.start[1] - left)
    board = [row[left : max(cols) + 1] for row in puzzle.rows[top : max(rows) + 1]]
    return Puzzle(board, start, puzzle.facing)
