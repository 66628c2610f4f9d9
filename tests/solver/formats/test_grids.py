"""Typed boards: every stone is read, or the text is refused, and what is left out is said."""

import doctest
import pkgutil
from contextlib import suppress
from importlib import import_module
from itertools import product
from random import Random

import pytest

from kaeru.solver import Puzzle, PuzzleError, read_puzzle, read_with_notes
from kaeru.solver.formats import grid, pzpr
from kaeru.solver.formats.grid.layouts import CHARACTERS, split_cells
from kaeru.solver.formats.grid.wrapping import plain_lines
from tests.helpers import shared

BOARD = Puzzle([".##.", "#..#", "##.#"], (2, 0), "right")


@pytest.mark.parametrize(
    "text",
    [
        '" ## "\n"#  #"\n"># #"',
        "level = [' ## ',\n         '#  #',\n         '># #']",
        'String[] rows = {\n  " ## ",\n  "#  #",\n  "># #",\n};',
        '[" ## ", "#  #", "># #"]',
        '" ## \\n" +\n"#  #\\n" +\n"># #";',
        'board = """\\\n.##.\n#..#\n>#.#\n"""',
        "<level><![CDATA[\n ##\n#  #\n># #\n]]></level>",
        "((0, 1, 1, 0), (1, 0, 0, 1), ('R', 1, 0, 1))",
        "`.##.`\n`#..#`\n`>#.#`",
        "＋○○＋\n○＋＋○\n→○＋○",
        "┌●●┐\n●┼┼●\n→●┴●",
        "🌊⚪⚪🌊\n⚪🌊🌊⚪\n➡️⚪🌊⚪",
        "|   | A | B | C | D |\n|---|---|---|---|---|\n| 1 |   | x | x |   |\n| 2 | x |   |   | x |\n| 3 | > | x |   | x |",  # noqa: E501
        "| | | | |\n|:-:|:-:|:-:|:-:|\n| |x|x| |\n|x| | |x|\n|>|x| |x|",
        "+----+\n| ## |\n|#  #|\n|># #|\n+----+",
        ".##.,,\n#..#,,\n>#.#,,",
        "・●●・\n●・・●\n→●・●".encode("shift_jis"),
    ],
)
def test_wrapping_is_not_board(text):
    reading = read_with_notes(text)
    assert (reading.puzzle, reading.notes) == (BOARD, ())


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (",0,1,2\n0,1,1,0\n1,0,1,1", ["##.", ".##"]),
        ("   0  1\n0  1  0\n1  1  1", ["#.", "##"]),
        ("row,A,B\n1,x,\n2,x,x", ["#.", "##"]),
        (",0,1,2\n0,1,0,1", ["#.#"]),
        ("0;x;\n1;x;x", ["#.", "##"]),
        ("0,1,2\n0,1,1\n1,0,1", [".##", "#.#"]),
        ("0,1,1\n1,0,1", [".##", "#.#"]),
        ("[[1. 0.]\n [1. 1.]]", ["#.", "##"]),
        ('"x x"\n"   "\n"x x"', ["#.#", "...", "#.#"]),
    ],
)
def test_an_index_is_told_from_cells(text, rows):
    assert read_puzzle(text) == Puzzle(rows)


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("Level 7\n=======\n.##.\n#..#\n>#.#\nAny ideas?", [1, 2, 6]),
        ("Level 7,,,\n,x,x,\nx,,,x\n>,x,,x", [1]),
        ("Hello, here is mine:\n0,1,1,0\n1,0,0,1\n>,1,0,1", [1]),
        ("m = [[0,1,1,0], // top\n// [1,1,1,1],\n[1,0,0,1],\n['>',1,0,1]]", [1, 2]),
        ("From https://example.org/x.o\n ##\n#  #\n># #", [1]),
        ("Try this\n/?board=goishi/4/3/iog&row=3&col=1&dir=right", [1]),
    ],
)
def test_what_is_left_out_is_said(text, lines):
    reading = read_with_notes(text)
    assert (reading.puzzle, [note.values["line"] for note in reading.notes]) == (BOARD, lines)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x,x,\n,x,x\n,S,", "Line 3, column 2 has “S”, which is not a board symbol. Write cell 2"),
        ("frog\tx\t\nx\tx\tx", "has “frog”"),
        ("x;x;x\n;;ox", "has “ox”, which is more than one cell"),
        ("x x x\n\n  S", "has “S”"),
        (". . start\n# # #\n. # .", "has “start”"),
        (".#+\n###", "has “+”"),
        ("x,S\nS,x", "F for the frog"),
        ("[(1,0),(1,1)]", "coordinates"),
        ("x,y\n3,4\n3,5\n6,5", "coordinates"),
        ("0 1\n1 1\n2 1", "coordinates"),
        ('{"cells": [[0, 4], [2, 4]]}', "coordinates"),
        ("2 2\n" * 24_000, "coordinates"),
        ("see https://example.org/level?id=7", "This address has no board"),
    ],
    ids=lambda text: text[:20],
)
def test_a_refusal_names_the_cell_or_the_kind(text, message):
    with pytest.raises(PuzzleError) as refusal:
        read_puzzle(text)
    assert message in str(refusal.value)


def test_a_blank_line_within_a_board_is_said():
    assert read_with_notes(">#.\n.#.\n\n##.\n.#.").notes[0].values == {"line": 3}


def test_a_heading_above_a_narrow_board():
    assert read_puzzle("# Level 1\n>#\n.#").rows == ("##", ".#")


def test_an_empty_edge_is_water_and_that_is_said():
    reading = read_with_notes("x,x,\n,x,")
    assert (reading.puzzle.rows, reading.notes[0].code) == (("##.", ".#."), "empty_edge")


def joined(between, before="", after=""):
    return lambda rows: "\n".join(before + between.join(row) + after for row in rows)


def numbered(rows):
    header = ["", *map(str, range(len(rows[0])))]
    return joined(",")([header, *([str(n), *row] for n, row in enumerate(rows))])


def quoted(rows):
    return [[f'"{cell}"' for cell in row] for row in rows]


STYLES = {  # how to write the rows, and each pair of marks for stone and water
    "packed": (joined(""), ["#.", "o-", "10", "X_", "○・", "🪨🟦", "x ", "O "]),
    "spaced": (joined(" "), ["#.", "x-", "10", "●+"]),
    "trimmed": (lambda rows: "\n".join("".join(row).rstrip() for row in rows), ["x ", "# "]),
    "commas": (joined(","), ["10", ("x", ""), ("TRUE", "FALSE")]),
    "tabs": (joined("\t"), ["10", ("x", "")]),
    "quoted cells": (lambda rows: joined(";")(quoted(rows)), ["10", ("o", "")]),
    "indexed": (numbered, ["10", ("x", "")]),
    "table": (joined(" | ", "| ", " |"), ["o.", "x "]),
    "strings": (
        lambda rows: f"b = [\n{joined('', '  «', '»,')(rows)}\n]".translate(QUOTES),
        ["X ", "#."],
    ),
    "matrix": (lambda rows: f"[{joined(', ', '[', '],')(rows)}]", ["10", ("true", "false")]),
}
QUOTES = str.maketrans("«»", '""')
STRAYS = [*"S@?kcé9%=+/\\!$&:()[]{}'\"`,;|★😀", "frog", "Start", "xx", "x?", "??", "22"]


def written(random, style, stray=None):
    """A random board in a style, the stones that are to be seen in it, and the text."""
    write, pairs = STYLES[style]
    height, width = random.randint(2, 5), random.randint(3, 5)
    cells = list(product(range(height), range(width)))
    stones = {(0, random.randrange(width)), (height - 1, random.randrange(width))}
    stones |= set(random.sample(cells, random.randint(1, len(cells) // 2)))
    stone, water = random.choice(pairs)
    rows = [[stone if (r, c) in stones else water for c in range(width)] for r in range(height)]
    if stray:
        row, col = random.choice([0, height - 1, random.randrange(height)]), random.randrange(width)
        rows[row][col] = stray
        stones.add((row, col))  # whatever was meant by it, it was not nothing
    return stones, random.choice(["", "Level seven\n", "My board:\n\n"]) + write(rows)


@pytest.mark.parametrize("style", STYLES)
def test_a_board_in_any_style_is_read_and_a_spoilt_one_loses_no_stone(style):
    random = Random(style)
    for _ in range(200):
        stones, text = written(random, style)
        read = read_puzzle(text).stones
        assert len(read) == len(stones), text
    for stray in STRAYS * 30:
        # A word is no one cell where a cell is a character, and a delimiter is no stray.
        packed = style in ("packed", "trimmed", "strings")
        if (packed and len(stray) > 1) or (stray in ",;|" and style != "strings"):
            continue
        if (style, stray) in [("trimmed", "`"), *product(["matrix"], "[](){}")]:  # that is syntax
            continue
        stones, text = written(random, style, stray)
        with suppress(PuzzleError):
            reading = read_with_notes(text)  # a stray alone on its line may be taken for a title
            said = stray == "+" or any(stray in str(note) for note in reading.notes)
            if said and stray.isalpha() and reading.puzzle.height == 1:
                continue  # so may a word beside the only other row
            assert len(reading.puzzle.stones) >= len(stones) - said, text


def test_reference_boards_as_found():
    for case in shared("formats/found"):
        try:
            puzzle = read_puzzle(case["text"])
        except PuzzleError as error:
            assert case.get("or_refuse") or case.get("refuse", "\0") in str(error), case["name"]
        else:
            assert puzzle == Puzzle(case["rows"], case["start"], case["facing"]), case["name"]


def test_reference_texts_that_a_release_read():
    cases = shared("formats/released")
    assert [read_or_refusal(case["text"]) for case in cases] == [
        Puzzle(case["rows"], case["start"], case["facing"]) for case in cases
    ]


def read_or_refusal(text):
    try:
        return read_puzzle(text)
    except PuzzleError as error:
        return f"{text!r}: {error}"


@pytest.mark.parametrize(
    "text",
    [
        "Fox\n###\n#.#",
        "#1\n###\n#.#\n-----",
        '"Easy, short",,\nx,x,x\nx,,x',
        "sep=;\nx;x;x\nx;;x",
        "Puzzle,,\nx,x,x\nx,,x\nTotal,5,",
        "A\nxxx\nx x\n🙏",
    ],
)
def test_a_title_is_no_row(text):
    reading = read_with_notes(text)
    assert (reading.puzzle.rows, reading.notes[0].values["line"]) == (("###", "#.#"), 1)


@pytest.mark.parametrize("text", ["Fox\nxxx\nx.x", "---\n###\n#.#"])
def test_a_line_that_could_be_either_is_named(text):
    assert read_or_refusal(text).partition(": ")[2].startswith("It is not clear whether line 1 ")


@pytest.mark.parametrize(
    "text",
    [
        ". # #\n. # ?",
        "# # #\n# # ?",
        ".  #  #\n.  #  ?",
        "    .##\n    .#?",
        "  ..?",
        ". # #\n .#?",
        "| . # # |\n| . # ? |",
        "1 . # #\n2 . # ?",
        ".,#,#\n.,#,?",
        "xxx\nx ?",
    ],
)
def test_an_error_counts_cells_and_not_the_spacing(text):
    with pytest.raises(PuzzleError, match=r"has “\?”.* Write cell 3 "):
        read_puzzle(text)


@pytest.mark.parametrize(
    "text",
    [
        "// int m[3][4] = {{'.','o','o','.'},\n//  {'o','.','.','o'},\n//  {'R','o','.','o'}};",
        "# m = [[0, 1, 1, 0],\n#      [1, 0, 0, 1],\n#      ['>', 1, 0, 1]]",
        "// .##.\n// #..#\n// >#.#",
        "//pond = { { 'x', 'x' },\n//  { '.', 'R' } };",
    ],
)
def test_a_commented_out_board_is_refused_at_its_first_line(text):
    with pytest.raises(PuzzleError, match=r"^Line 1, column 1 "):
        read_puzzle(text)


def lines_of(text, separator=CHARACTERS):
    return [split_cells(line, separator) for line in plain_lines(text)]


def test_the_examples_in_docstrings():
    names = [module.name for module in pkgutil.iter_modules(grid.__path__, f"{grid.__name__}.")]
    results = [
        doctest.testmod(module, extraglobs={"lines_of": lines_of}, optionflags=doctest.ELLIPSIS)
        for module in [grid, pzpr, *map(import_module, names)]
    ]
    assert sum(result.attempted for result in results) > 0
    assert sum(result.failed for result in results) == 0


def test_a_line_of_spaces_in_a_csv_file_is_a_blank_line():
    assert read_with_notes(",x,x\nx,x,\n  \n>,x,") == read_with_notes(",x,x\nx,x,\n\n>,x,")


@pytest.mark.parametrize(
    ("text", "line"), [("x,x,\n,x,x\nxxx", 3), ("|  O\n  O \n    \nOOOO\n O  ", 4)]
)
def test_a_packed_row_among_delimited_rows_is_refused(text, line):
    with pytest.raises(PuzzleError, match=f"^Line {line}, .* more than one cell"):
        read_puzzle(text)


@pytest.mark.parametrize("title", ["Level 3\n-------", "---", "#1\n", "Fox\n***", "1\n~~~~\n"])
@pytest.mark.parametrize(
    "table",
    [
        "  1 2 3 4\n1 . # # .\n2 # . . #\n3 > # . #",
        "  A B C D\n1 - * * -\n2 * - - *\n3 > * - *",
        "  1234\n1 .oo.\n2 o..o\n3 >o.o",
        ",0,1,2,3\n0,0,1,1,0\n1,1,0,0,1\n2,>,1,0,1",
    ],
)
def test_a_numbered_grid_is_read_under_a_title_of_symbols(title, table):
    reading = read_with_notes(f"{title}\n{table}")
    assert (reading.puzzle, reading.notes[0].values["line"]) == (BOARD, 1)


@pytest.mark.parametrize("label", ["1 2 3 4", "3 4"])
def test_a_header_or_a_size_is_found_under_a_rule(label):
    reading = read_with_notes(f"Level 3\n-------\n{label}\n. # # .\n# . . #\n> # . #")
    assert (reading.puzzle, [note.values["line"] for note in reading.notes]) == (BOARD, [1, 2])


def test_a_mistyped_row_of_digits_is_no_header():
    with pytest.raises(PuzzleError, match="Line 2, column 5 has “2”"):
        read_puzzle("1 0 0\n0 1 2\n1 1 0\n0 1 1")


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("1 . v . .\n\nand then\n3 # # . #\n5 # # # .", 4),
        (">###\n####\n\nor else\n?#.#\n?##.", 5),
        (">#\n.#\n\nand then\n? # # # # #", 5),
        ("##.\n.##\n  1 2 3\n1 > # #\n2 # # #", 1),
    ],
)
def test_what_is_left_out_may_not_look_like_a_board(text, line):
    with pytest.raises(PuzzleError, match=f"^Line {line} looks like part of a board"):
        read_puzzle(text)


@pytest.mark.parametrize(
    ("text", "wall", "stone"),
    [
        ("######\n#.oo.#\n#>o..#\n######", "#", "o"),
        ("xxxxx\nx>o.x\nxxxxx", "x", "o"),
        (">o#o\n.o.o", "#", "o"),
        ("#01\nooo\n>.o", "#", "1"),
    ],
)
def test_a_stone_that_may_be_a_wall_is_refused_with_both_symbols(text, wall, stone):
    with pytest.raises(PuzzleError, match=f"^Both “{wall}” and “{stone}” are used"):
        read_puzzle(text)


@pytest.mark.parametrize("pair", ["●○", "⚫⚪", "XO"])
def test_black_and_white_stones_go_together(pair):
    assert read_puzzle(".bw.\nw..b\n>b.w".translate(str.maketrans("bw", pair))) == BOARD
