"""Seeded ways to write a board as people do: a style, marks, remarks round it, and an encoding."""

import json
from collections.abc import Callable, Sequence
from random import Random

from kaeru.solver import Direction, Puzzle

Grid = list[list[str]]  # the mark of each cell, row by row
Writer = Callable[[Grid], str]


def joined(between: str, before: str = "", after: str = "") -> Writer:
    """A writer that puts `between` between cells, and `before` and `after` round each row."""
    return lambda rows: "\n".join(before + between.join(row) + after for row in rows)


def labelled(between: str, first: int, letters: bool = False) -> Writer:
    """A writer that numbers rows from `first`, and heads columns with numbers or letters."""

    def write(rows: Grid) -> str:
        columns = range(len(rows[0]))
        names = [chr(ord("A") + col) if letters else str(first + col) for col in columns]
        corner = " " if between == " " else ""
        body = [[str(number), *row] for number, row in enumerate(rows, first)]
        return joined(between)([[corner, *names], *body])

    return write


def table(rows: Grid) -> str:
    """Write a Markdown table, whose header is the board's first row."""
    header, *body = joined(" | ", "| ", " |")(rows).split("\n")
    rule = "|---" * len(rows[0]) + "|"
    return "\n".join([header, rule, *body])


# Each of these lists holds pairs: the mark for a stone, then the mark for water.
SYMBOLS: list[Sequence[str]] = [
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
STYLES: dict[str, tuple[Writer, Sequence[Sequence[str]]]] = {
    "packed": (joined(""), SYMBOLS + SPACES),
    "indented": (joined("", "    "), SYMBOLS),
    "trimmed": (lambda rows: "\n".join("".join(row).rstrip() for row in rows), SPACES),
    "spaced": (joined(" "), SYMBOLS + WORDS),
    "double spaced": (joined("", "", "\n"), SYMBOLS),
    "commas": (joined(","), SYMBOLS + WORDS + EMPTY),
    "commas and spaces": (joined(", "), SYMBOLS + EMPTY),
    "semicolons": (joined(";"), SYMBOLS + EMPTY),
    "tabs": (joined("\t"), SYMBOLS + WORDS + EMPTY),
    "quoted cells": (joined('","', '"', '"'), WORDS + EMPTY),
    "one column": (joined("", "", ",,"), SYMBOLS),
    "numbered": (labelled(" ", 1), SYMBOLS),
    "lettered": (labelled(" ", 1, letters=True), SYMBOLS),
    "indexed": (labelled(",", 0), WORDS + EMPTY),
    "table": (table, SYMBOLS + SPACES),
    "framed": (joined("", "|", "|"), SYMBOLS + SPACES),
    "fenced": (lambda rows: f"```\n{joined('')(rows)}\n```", SYMBOLS + SPACES),
    "strings": (lambda rows: f"board = {json.dumps([*map(''.join, rows)], indent=4)}", SYMBOLS[:8]),
    "quoted rows": (joined("", "'", "',"), SYMBOLS + SPACES),
    "matrix": (lambda rows: f"var m = [\n{joined(', ', '  [', '],')(rows)}\n];", WORDS),
    "one line": (lambda rows: str(rows), SYMBOLS),
    "numpy": (lambda rows: f"[{joined(' ', ' [', ']')(rows)[1:]}]", WORDS),
    "contest": (lambda rows: f"{len(rows)} {len(rows[0])}\n{joined('')(rows)}", ["o."]),
}
# Text that people put above and below a board. Much of it looks like a row.
TITLES = [
    "Level 3", "Level 1", "Level 10", "Puzzle", "A", "Q1", "L3", "hi", "ok", "Bob", "Fox",
    "???", "3)", "#1", "8x8", "No. 5", "Ex. 1", "Lv.3", "2024-05-01", "# Level 3", "## Board",
    "### Level 1", "// level 3", "**Level 3**", "[Level 3]", "--- Level 3 ---",
    "Level 3\n=======", "Level 3\n-------", 'Level 3 ["hard"]', "Stage 3 (hard)", "(x = stone)",
    "Hi,", "Hi all,", "Level,3", "Title,Level 3", "V1,V2,V3", "Column1\tColumn2", "sep=;",
    "Start: 2,1", "Start (2,1), facing right", "Legend: # stone, . water, > frog",
    "Hola, no puedo con este nivel", "Nivel difícil", "問題1", "[12:03] bob: try this",
    "<bob> try this", "From https://example.org/a.html", "Board:", "Good luck", "Floor 2",
]  # fmt: skip
FOOTERS = [
    "Thanks!", "Thanks,\nAna", "Gracias, Ana", "Jo", "thx", "EOF", "END", "?", ":)", ":-)", "🙏",
    "---", "...", "p. 12", "Total,9", "14 stones", "x = stone", "# = stone", "> = frog",
    "^ frog", "1 = stone, 0 = water", "x = stone, o = frog", "Solution: RDLU",
    "Answer: R, D, L, U", "Moves: R D L U", "start = (1, 0)", "start = [1, 0]",
    'facing = "right"', "Route: (1,0) (1,1) (0,1)", "print(solve(board))",
    "Frog at (2, 1), facing right", "Any ideas?",
]  # fmt: skip
ENCODINGS = ["utf-8"] * 6 + ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp932", "cp1252"]


def spell(puzzle: Puzzle, random: Random) -> tuple[bytes, Puzzle]:
    """Write a puzzle in a random way. Return the file, and the puzzle that it should be read as.

    That puzzle may have lost its frog, or its margin of water.
    """
    style = random.choice([*STYLES])
    write, mark_pairs = STYLES[style]
    stone, water = random.choice(mark_pairs)
    if random.random() < 0.5:
        puzzle = cropped(puzzle)
    rows = [[stone if mark == "#" else water for mark in row] for row in puzzle.rows]
    if puzzle.start and puzzle.facing and random.random() < 0.6:
        frog_marks = dict(zip(Direction, random.choice(["^>v<", "URDL"]), strict=True))
        row, col = puzzle.start
        rows[row][col] = frog_marks[puzzle.facing]
    else:
        puzzle = Puzzle(puzzle.rows)

    title, footer = random.choice(TITLES), random.choice(FOOTERS)
    if style in ("commas", "semicolons") and random.random() < 0.5:
        title += write([[""] * puzzle.width])  # a spreadsheet pads its title with empty cells
    gap = random.choice(["\n", "\n\n"])
    text = write(rows)
    if random.random() < 0.5:
        text = title + gap + text
    if random.random() < 0.4:
        text += gap + footer
    text += random.choice(["", "\n"])
    text = text.replace("\n", random.choice(["\n", "\r\n"]))
    try:
        return text.encode(random.choice(ENCODINGS)), puzzle
    except UnicodeEncodeError:
        return text.encode(), puzzle


def cropped(puzzle: Puzzle) -> Puzzle:
    """The puzzle without the margin of water round its stones."""
    rows, cols = zip(*puzzle.stones, strict=True)
    top, bottom = min(rows), max(rows)
    left, right = min(cols), max(cols)
    start = (puzzle.start[0] - top, puzzle.start[1] - left) if puzzle.start else None
    board = [row[left : right + 1] for row in puzzle.rows[top : bottom + 1]]
    return Puzzle(board, start, puzzle.facing)
