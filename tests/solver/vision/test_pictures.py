"""Boards read from pictures that the tests draw themselves."""

import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ExifTags, Image, ImageDraw, ImageFilter

from bench import pictures
from kaeru.solver import Direction, Puzzle, PuzzleError, read_puzzle, read_with_notes
from testkit.drawn import TREATMENTS, Style, draw, prose, random_picture, saved, squeezed
from tests.helpers import HOME, png_header

BOARD = read_puzzle("""
    .##..#
    ###.##
    ......
    .#>#..
    ##...#
""")
BARE = Puzzle(BOARD.rows)
IMAGE = draw(BOARD, Style())
INK = Style(water=(255, 255, 255), stone=(255, 255, 255), outline=1.5, grid="through")


def codes(reading):
    return [note.code for note in reading.notes]


@pytest.mark.parametrize(
    "style",
    [
        INK,
        Style(size=1, grid="through"),
        Style(size=0.6, grid="between", cell=30),
        Style(water=(40, 110, 130), stone=(200, 150, 0), squash=0.8),
        Style(water=(20, 120, 40), stone=(250, 250, 250), glossy=True),
        Style(water=(250, 250, 250), stone=(40, 180, 60), cell=150),
    ],
    ids=["rings", "touching", "small", "squashed", "green water", "green stones"],
)
def test_a_board_keeps_its_gaps_in_any_style(style):
    reading = read_with_notes(saved(draw(BARE, style)))
    assert (reading.puzzle, reading.doubts, codes(reading)) == (BARE, (), ["no_frog"])


@pytest.mark.parametrize("cell", [40, 46, 52])
def test_two_stones_side_by_side_are_not_taken_for_one_long_one(cell):
    board = Puzzle(["...##", "...##", ".#..#", "....#", "#.#.#"])
    for style in replace(INK, size=0.86), Style(size=0.76):
        assert read_puzzle(saved(draw(board, replace(style, cell=cell)))) == board


def painted(paint, *, cell=64, image=None):
    """The bare board, with `paint(pen, number, middle)` called for each stone."""
    image = image or Image.new("RGB", (8 * cell, 7 * cell), (238, 217, 181))
    for number, (row, col) in enumerate(BARE.stones):
        paint(ImageDraw.Draw(image), number, ((col + 1.5) * cell, (row + 1.5) * cell))
    return image


def in_four_colours():
    colours = "crimson", "dodgerblue", "darkorange", "purple"
    return painted(lambda pen, number, middle: pen.circle(middle, 25, colours[number % 4]))


def very_glossy():
    y, x = np.mgrid[-27:27, -27:27] + 0.5
    from_the_glint = np.hypot(x + 8, y + 11) / 40
    shades = (255, 238, 102), (204, 34, 0), (204, 51, 0)
    ball = np.dstack([np.interp(from_the_glint, [0, 0.35, 1], shade) for shade in shades])
    ball, mask = Image.fromarray(ball.astype("uint8")), Image.fromarray(np.hypot(x, y) < 27)
    image = painted(lambda *_: None)
    for row, col in BARE.stones:
        image.paste(ball, (64 * col + 69, 64 * row + 69), mask)
    return image


def in_a_heavy_grid():
    image = Image.new("RGB", (512, 448), "cornsilk")
    for n in range(64, 512, 64):
        ImageDraw.Draw(image).line([n, 64, n, 384], "black", 3)
        ImageDraw.Draw(image).line([64, n, 448, n], "black", 3)
    return painted(lambda pen, _, middle: pen.circle(middle, 25, "white", "black", 3), image=image)


def half_in_shadow():
    image = draw(BARE, replace(INK, cell=60))
    shadow = Image.new("L", image.size)
    ImageDraw.Draw(shadow).polygon([(330, 0), (480, 0), (480, 480), (150, 480)], 100)
    image.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(12)))
    return image


@pytest.mark.parametrize("picture", [in_four_colours, very_glossy, in_a_heavy_grid, half_in_shadow])
def test_stones_that_differ_from_each_other_or_within_themselves(picture):
    reading = read_with_notes(saved(picture()))
    assert (reading.puzzle, reading.doubts) == (BARE, ())


def test_a_screen_of_round_icons_is_no_board():
    image = Image.new("RGB", (600, 500), "white")
    for number in range(20):
        colour = ("crimson", "dodgerblue", "darkorange")[number % 3]
        ImageDraw.Draw(image).circle(
            (100 + 100 * (number % 5), 90 + 100 * (number // 5)), 36, colour
        )
    with pytest.raises(PuzzleError, match="No board"):
        read_puzzle(saved(image))


def test_three_lights_of_a_window_are_no_game():
    image = draw(read_puzzle("##>"), Style())
    for x, colour in (60, "red"), (100, "gold"):
        ImageDraw.Draw(image).circle((x, 100), 16, colour)
    with pytest.raises(PuzzleError, match="No board"):
        read_puzzle(saved(image))


def test_a_round_thing_that_is_apart_and_unlike_the_stones_is_left_out_in_doubt():
    image = draw(Puzzle([row + "..." for row in BARE.rows] + ["." * 9] * 2), Style())
    ImageDraw.Draw(image).circle((380, 340), 16, "orange")
    reading = read_with_notes(saved(image))
    assert (reading.puzzle.stones, reading.doubts) == (BARE.stones, ((6, 8),))


def test_a_button_in_line_with_solid_stones_is_none_of_them():
    image = draw(Puzzle([*BARE.rows, "......"]), Style())
    ImageDraw.Draw(image).rectangle([0, 280, 320, 360], (240, 240, 235))
    ImageDraw.Draw(image).circle((260, 300), 16, "white", "black", 2)
    assert read_puzzle(saved(image)).stones == BARE.stones


def test_rings_have_not_sunk_just_because_a_few_lie_on_ink():
    image = draw(BOARD, replace(INK, grid=""))
    for x in 100, 140:  # behind two stones of the top row
        ImageDraw.Draw(image).rectangle([x - 20, 80, x + 20, 120], "black")
        ImageDraw.Draw(image).circle((x, 100), 15, "white")
    assert read_puzzle(saved(image)).stones == BOARD.stones


def test_a_photo_from_straight_above_is_known_by_its_grain():
    grain = np.random.default_rng(0).normal(0, 4, (*IMAGE.size[::-1], 1))
    photo = Image.fromarray((np.asarray(IMAGE) + grain).clip(0, 255).astype("uint8"))
    assert codes(read_with_notes(saved(photo))) == ["photo"]


def test_stones_that_no_route_could_reach_are_in_doubt():
    board = Puzzle([row + "...." for row in BARE.rows] + [".......###"])
    assert read_with_notes(saved(draw(board, Style()))).doubts == ((5, 7), (5, 8), (5, 9))


@pytest.mark.parametrize("facing", Direction)
def test_the_frog_and_its_facing(facing):
    puzzle = Puzzle(BOARD.rows, BOARD.start, facing)
    reading = read_with_notes(saved(draw(puzzle, Style())))
    assert (reading.puzzle, codes(reading)) == (puzzle, [])


@pytest.mark.parametrize(
    ("facing", "head"),
    [("left", (-0.3, 0.14)), ("right", (0.3, 0.14)), ("up", (0, 0.1)), ("down", (0, 0.3))],
)
def test_a_sitting_frog_is_told_by_its_highest_part(facing, head):
    image, (offset, half) = draw(BARE, Style(cell=60)), head
    pen, x, y = ImageDraw.Draw(image), 3.5 * 60, 5.5 * 60
    pen.ellipse([x - 22, y - 6, x + 22, y + 14], "lime")
    pen.rectangle([x + 50 * (offset - half), y - 22, x + 50 * (offset + half), y + 4], "lime")
    assert read_puzzle(saved(image)) == Puzzle(BOARD.rows, BOARD.start, facing)


@pytest.mark.parametrize("text", ["#.#\n...\n.>.", "#..#..<", "..#\n...\n#.^"])
def test_the_last_few_stones_of_a_level(text):
    puzzle = read_puzzle(text)
    assert read_puzzle(saved(draw(puzzle, Style()))) == puzzle


def test_a_frog_whose_colour_bleeds_into_the_water_is_found():
    image = draw(BARE, Style(water=(40, 110, 130), stone=(200, 150, 0)))
    pen, x, y = ImageDraw.Draw(image), 3.5 * 40, 5.5 * 40
    pen.pieslice([x - 23, y - 23, x + 23, y + 23], 150, 390, (40, 150, 110))
    pen.ellipse([x - 16, y - 8, x + 16, y + 16], "lime")
    pen.rectangle([x - 4, y - 19, x + 4, y], "lime")
    assert read_puzzle(saved(image)).start == BOARD.start


def test_the_largest_board():
    random = Random(0)
    rows = ["".join(random.choices("#.", k=64)) for _ in range(64)]
    assert read_puzzle(saved(draw(Puzzle(rows), Style(cell=22)))) == Puzzle(rows)


def see_through():
    image = draw(BARE, replace(INK, stone=(0, 0, 0))).convert("L")
    clear = Image.new("RGBA", image.size)  # black where nothing shows
    clear.putalpha(image.point(lambda grey: 255 - grey))
    return saved(clear)


def sideways():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    return saved(IMAGE.rotate(90, expand=True), "JPEG", exif=exif)


FILES = {
    **{kind: (saved(IMAGE, kind), BOARD) for kind in ("PNG", "JPEG", "WEBP", "GIF", "BMP")},
    "palette": (saved(IMAGE.quantize(32)), BOARD),
    "CMYK": (saved(IMAGE.convert("CMYK"), "JPEG"), BOARD),
    "grey": (saved(draw(BARE, INK).convert("L")), BARE),
    "16 bits": (
        saved(draw(BARE, Style()).convert("I").point(lambda n: n * 257).convert("I;16")),
        BARE,
    ),
    "transparent": (see_through(), BARE),
    "sideways": (sideways(), BOARD),
    "huge": (saved(IMAGE.resize((6400, 6400)), "JPEG"), BOARD),
}


@pytest.mark.parametrize("name", FILES)
def test_kinds_of_file(name):
    data, puzzle = FILES[name]
    assert read_puzzle(data) == puzzle


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"%PDF-1.7\n", "PDF files cannot be read"),
        (b'<?xml version="1.0"?>\n<svg xmlns="x"/>', "SVG drawings cannot be read"),
        *((FILES[kind][0][:1500], "cut short") for kind in ("PNG", "JPEG", "WEBP", "GIF", "BMP")),
        (png_header(11_000, 11_000), "400 MB"),
        (png_header(10, 10) + bytes(20 * 2**20), "the limit is 20 MB"),
        (saved(Image.new("RGB", (1, 1))), "No board was found"),
        (saved(Image.new("RGB", (3000, 2))), "No board was found"),
        *((saved(prose(Random(seed), (1000, 600))), "No board was found") for seed in range(4)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_says_what_to_do(data, message):
    with pytest.raises(PuzzleError, match=message):
        read_puzzle(data)


def test_a_stone_that_is_mostly_hidden_is_in_doubt():
    image = IMAGE.copy()
    ImageDraw.Draw(image).rectangle([84, 80, 103, 118], Style().water)
    reading = read_with_notes(saved(image))
    assert (reading.doubts, codes(reading)) == (((0, 1),), ["doubts"])


def test_a_board_cut_by_the_edge_is_in_doubt():
    reading = read_with_notes(saved(IMAGE.crop((0, 0, 262, IMAGE.height))))
    assert set(reading.doubts) == {(0, 5), (1, 5), (4, 5)}
    assert codes(reading) == ["off_the_edge", "doubts"]


@pytest.mark.parametrize("left", [327, 340, 370, 420])
def test_of_two_boards_the_larger_is_taken_and_that_is_said(left):
    both = Image.new("RGB", (800, IMAGE.height), Style().water)
    both.paste(draw(Puzzle(["###", "#.#", "##."]), Style()), (left - 327, 0))
    both.paste(draw(BARE, Style()), (2 * left - 420, 0))
    reading = read_with_notes(saved(both))
    assert (reading.puzzle, codes(reading)) == (BARE, ["took_right", "no_frog"])


def test_a_page_of_boards_is_never_taken_for_one_in_silence():
    page, board = Image.new("RGB", (660, 660), Style().water), draw(BARE, Style())
    for corner in (0, 0), (7, 215), (0, 430), (290, 8), (296, 209), (290, 423):
        page.paste(board.crop((40, 80, 280, 280)), [n + 20 for n in corner])
    reading = read_with_notes(saved(page))
    assert reading.doubts or (reading.puzzle == BARE and codes(reading)[0].startswith("took_"))


def test_a_small_board_is_padded_with_its_view():
    reading = read_with_notes(saved(IMAGE), least_side=8)
    assert (reading.puzzle.height, reading.puzzle.width, reading.puzzle.start) == (8, 8, (4, 3))
    assert squeezed(read_puzzle(reading.view)) == squeezed(BOARD)


@pytest.mark.parametrize("treatment", TREATMENTS)
def test_a_board_in_a_random_style_is_read_back_or_doubted_or_refused(treatment):
    outcomes = []
    for seed in range(1000, 1012):
        (puzzle, data), reading = random_picture(seed, treatment), None
        with suppress(PuzzleError):
            reading = read_with_notes(data)
        outcomes.append(pictures.outcome(reading, puzzle))
    assert "wrong" not in outcomes
    assert outcomes.count("right, flagged" if treatment == "photo" else "right") >= 10


SMALL = [saved(IMAGE.reduce(4), kind) for kind in ("PNG", "JPEG", "WEBP", "GIF", "BMP")]


@settings(max_examples=300)
@given(st.sampled_from(SMALL), st.integers(0, 400), st.binary(max_size=8), st.integers(0, 8))
def test_any_bytes_give_a_puzzle_or_our_own_error(data, at, put, cut):
    try:
        assert read_puzzle(data[:at] + put + data[at + cut :]).stones
    except PuzzleError as error:
        assert str(error).endswith(".")


def test_text_needs_neither_numpy_nor_pillow():
    code = "import app, solver, sys; app.create_app(); solver.read_puzzle(b'##')"
    code += "; sys.exit('numpy' in sys.modules or 'PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=HOME).returncode == 0


def test_reference_pictures():
    folder = HOME.parent / "shared" / "pictures"
    if not folder.exists():
        pytest.skip("the reference data in ../shared is absent")
    for case in pictures.from_folder(folder):
        reading = None
        with suppress(PuzzleError):
            reading = read_with_notes(case.data)
        verdict = pictures.outcome(reading, case.puzzle)
        if not case.puzzle:
            assert verdict == "refused", case.name
        elif case.kind == "real photo" and len(case.puzzle.stones) > 60:  # a whole game of go
            assert verdict not in ("right", "wrong"), case.name
        else:
            assert "flagged" in verdict or "photo" not in case.kind, case.name
            assert squeezed(reading.puzzle) == squeezed(case.puzzle), case.name
