"""Boards beside other boards, beside buttons, and at the picture's edge."""

from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw

from kaeru.solver import Puzzle, read_with_notes
from kaeru.solver.vision.outlines import connected_labels
from testkit.drawn import Style, draw, photographed, random_puzzle, saved, squeezed

WHITE = 255, 255, 255
CELL = 40
BOARDS = [
    Puzzle(["##.#", ".###", "##..", ".#.#"]),
    Puzzle(["#.##", "###.", "..##", "#.#."]),
    Puzzle([".###", "#.#.", "##.#", "#..#"]),
]


def read(image):
    reading = read_with_notes(saved(image, compress_level=1))
    return reading.puzzle, [note.code for note in reading.notes]


def in_a_row(grid):
    """The three boards, exactly in line and one cell apart."""
    page = Image.new("RGB", (16 * CELL, 7 * CELL), WHITE)
    for index, board in enumerate(BOARDS):
        drawing = draw(board, Style(water=WHITE, grid=grid, size=0.7))
        page.paste(drawing.crop((30, 70, 210, 250)), (5 * CELL * index + 30, 50))
    return page


@pytest.mark.parametrize("grid", ["between", "through"])
def test_of_like_boards_in_line_the_most_central_is_read(grid):
    assert read(in_a_row(grid)) == (BOARDS[1], ["took_middle", "no_frog"])


def test_two_boards_with_no_grid_that_are_out_of_step_are_not_given_as_sound():
    page = Image.new("RGB", (7 * CELL, 11 * CELL), WHITE)
    larger = Puzzle(["####", "#.##", "##.#", "####"])
    for board, top in (larger, 30), (BOARDS[0], 30 + 5 * CELL - 5):
        page.paste(draw(board, Style(water=WHITE, size=0.7)).crop((30, 70, 210, 250)), (50, top))
    puzzle, codes = read(photographed(page, Random(1)))
    assert puzzle == larger or "doubts" in codes


def test_a_whole_board_comes_before_a_more_central_one_that_is_cut():
    page = Image.new("RGB", (13 * CELL, 12 * CELL), WHITE)
    style = Style(water=WHITE, grid="between", size=0.7)
    large = Puzzle(["#####" * 2, "#.##." * 2, "##.##" * 2, ".###." * 2])
    page.paste(draw(large, style), (3 * CELL + CELL // 2, 3 * CELL))
    page.paste(draw(BOARDS[0], style).crop((30, 70, 210, 250)), (10, 10))
    assert read(page) == (BOARDS[0], ["took_left", "no_frog"])


def test_a_grid_that_leaves_the_picture_is_said_to_though_no_stone_is_cut():
    image = draw(Puzzle(["##.#.#", ".###.#", "##...#"]), Style(grid="between"))
    puzzle, codes = read(image.crop((0, 0, 5.5 * CELL, image.height)))
    assert (puzzle.width, codes) == (4, ["off_the_edge", "no_frog"])


@pytest.mark.parametrize("grid", ["between", "through", ""])
@pytest.mark.parametrize("seed", range(4))
def test_a_tab_bar_is_no_row_of_stones(grid, seed):
    random = Random(seed)
    puzzle = random_puzzle(random)
    board = draw(puzzle, Style(water=WHITE, grid=grid))
    screen = Image.new("RGB", (board.width, board.height + random.randint(100, 260)), WHITE)
    screen.paste(board)
    count = random.randint(4, 5)
    fill = random.choice([None, "black"])
    for index in range(count):
        centre = (index + 0.5) * screen.width / count, screen.height - 35
        ImageDraw.Draw(screen).circle(centre, 15, fill, "royalblue", 3)
    found, codes = read(screen)
    assert (squeezed(found), codes) == (squeezed(puzzle), ["no_frog"])


def test_connected_nodes_get_the_least_of_their_numbers():
    pairs = np.array([(5, 4), (1, 6), (4, 6), (3, 2)]).T
    assert connected_labels(7, pairs).tolist() == [0, 1, 2, 2, 1, 1, 1]
