"""The frog is found whatever the tint, and is not invented on a stone that is only marked."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

from kaeru.solver import Direction, Puzzle, read_puzzle
from testkit.drawn import Style, draw, saved

BARE = read_puzzle("#.##.\n##.##\n.##..\n#..##\n#####")
START = (2, 2)
POND = Style(water=(60, 130, 150), stone=(200, 150, 0), ink=(255, 255, 255), cell=60, size=0.7)
PAPER = Style(water=(255, 255, 255), stone=(255, 255, 255), cell=60, size=0.7, outline=2)
X, Y = 210, 270  # the middle of the start's cell, in pixels; a stone's radius is 21


def grey(image):
    return image.convert("L").convert("RGB")


def red_filter(image):
    return Image.fromarray((np.asarray(image) * (1, 0.4, 0.3)).astype("uint8"))


def blue_wash(image):
    return Image.blend(image, Image.new("RGB", image.size, "blue"), 0.6)


def with_sitting_frog(head_offset, board=BARE):
    image = draw(Puzzle(board.rows), POND)
    pen = ImageDraw.Draw(image)
    pen.ellipse([X - 19, Y - 6, X + 19, Y + 19], (90, 60, 0))  # its shadow
    pen.ellipse([X - 19, Y - 12, X + 19, Y + 8], "lime", "black")
    head = X + head_offset
    pen.ellipse([head - 7, Y - 27, head + 7, Y - 4], "lime", "black")
    return image


def read(image):
    return read_puzzle(saved(image))


@pytest.mark.parametrize("tint", [red_filter, blue_wash])
@pytest.mark.parametrize(("facing", "head_offset"), [("left", -12), ("right", 12), ("up", 0)])
def test_a_sitting_frog_under_a_tint(tint, facing, head_offset):
    assert read(tint(with_sitting_frog(head_offset))) == Puzzle(BARE.rows, START, facing)


@pytest.mark.parametrize(("facing", "head_offset"), [("left", -12), ("right", 12), ("up", 0)])
def test_a_sitting_frog_in_grey_never_faces_the_wrong_way(facing, head_offset):
    puzzle = read(grey(with_sitting_frog(head_offset)))
    assert puzzle in (Puzzle(BARE.rows, START, facing), Puzzle(BARE.rows, START))


@pytest.mark.parametrize("facing", Direction)
def test_a_round_frog_in_grey(facing):
    puzzle = Puzzle(BARE.rows, START, facing)
    assert read(grey(draw(puzzle, Style()))) == puzzle


@pytest.mark.parametrize("tint", [red_filter, blue_wash])
def test_a_tinted_frog_is_not_taken_for_a_stone_of_another_colour(tint):
    few = Puzzle(BARE.rows[:-1], START, "left")
    assert read(tint(with_sitting_frog(-12, few))) == few


def test_a_frog_that_reeds_mostly_hide():
    image = with_sitting_frog(0)
    for x in range(X - 20, X + 21, 7):
        ImageDraw.Draw(image).line([x, Y + 40, x + 4, Y - 35], (130, 150, 120), 4)
    assert read(image).start == START


MARKINGS = {
    "number": lambda pen: pen.text((X, Y), "28", "black", font_size=26, anchor="mm"),
    "triangle": lambda pen: pen.regular_polygon((X, Y, 19), 3, fill="black"),
    "ring": lambda pen: pen.circle((X, Y), 12, None, "black", 3),
    "black stone": lambda pen: pen.circle((X, Y), 21, "black"),
    "red stone": lambda pen: pen.circle((X, Y), 21, "red"),
}


@pytest.mark.parametrize("style", [POND, PAPER], ids=["pond", "paper"])
@pytest.mark.parametrize("marking", MARKINGS)
def test_a_marked_stone_is_no_frog(marking, style):
    image = draw(BARE, style)
    MARKINGS[marking](ImageDraw.Draw(image))
    assert read(image).start is None
    assert read(grey(image)).start is None
