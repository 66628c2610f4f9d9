"""A reading must explain the picture: what is hidden, faint or cut is never lost in silence."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageDraw
from resvg_py import svg_to_bytes

from kaeru.solver import Direction, Puzzle, read_puzzle, read_with_notes
from kaeru.solver.render.drawing import frog
from kaeru.solver.vision.ground import split_at_outlines
from testkit.drawn import Style, draw, saved
from tests.solver.vision.test_lattice import marks_at

LEVEL = read_puzzle("""
    .##.#
    #####
    #.###
    ##.##
    .^.#.
""")
BARE = Puzzle(LEVEL.rows)
CELL = 60
STYLE = Style(water=(60, 130, 150), stone=(200, 150, 0), ink=(255, 255, 255), cell=CELL)


def centre(row, col):
    return (col + 1.5) * CELL, (row + 2.5) * CELL


def read(image):
    reading = read_with_notes(saved(image, compress_level=1))
    return reading, [note.code for note in reading.notes]


def pond(puzzle=LEVEL):
    """Stones with shadows, on water that darkens downwards and so passes through their grey."""
    image = draw(puzzle, STYLE)
    pixels = np.array(image)
    depth = np.linspace(0, 1, image.height)[:, None, None]
    water = (1 - depth) * (170, 220, 240) + depth * (0, 50, 70)
    backdrop = Image.fromarray(np.broadcast_to(water, pixels.shape).astype("uint8"))
    for x, y in (centre(*stone) for stone in puzzle.stones):
        ImageDraw.Draw(backdrop).circle((x + 1, y + 4), 25, (90, 50, 0))
    is_drawn = np.abs(pixels - np.array(STYLE.water)).max(axis=2) > 60
    backdrop.paste(image, mask=Image.fromarray(is_drawn))
    return backdrop


def test_a_clean_pond_has_no_note():
    reading, codes = read(pond())
    assert (reading.puzzle, codes) == (LEVEL, [])


def test_in_grey_a_stone_of_the_waters_shade_has_not_sunk():
    image, (x, y) = pond(BARE), centre(*LEVEL.start)
    ImageDraw.Draw(image).ellipse([x - 21, y - 6, x + 21, y + 22], (90, 60, 0))  # a frog's shadow
    ImageDraw.Draw(image).ellipse([x - 21, y - 14, x + 21, y + 9], "lime", "black")
    ImageDraw.Draw(image).ellipse([x + 6, y - 30, x + 22, y - 4], "lime", "black")
    reading, _ = read(image.convert("L"))
    assert (reading.puzzle.rows, reading.puzzle.start) == (LEVEL.rows, LEVEL.start)
    assert reading.doubts == (LEVEL.start,)  # a grey shape is not plainly a frog


def test_a_ring_among_filled_stones_has_sunk():
    image = draw(LEVEL, STYLE)
    for cell in (2, 1), (3, 2):
        ImageDraw.Draw(image).circle(centre(*cell), 24, None, "white", 3)
    reading, codes = read(image)
    assert (reading.puzzle, codes) == (LEVEL, [])


@pytest.mark.parametrize("fill", ["#f4f4f4", "#303034"])
def test_the_cells_under_a_dialog_are_doubts(fill):
    image = pond()
    (left, top), (right, bottom) = centre(1.5, 1.4), centre(2.5, 3.6)
    ImageDraw.Draw(image).rectangle([left, top, right, bottom], fill)
    ImageDraw.Draw(image).text((left + 8, top + 8), "Battery low", "grey", font_size=14)
    reading, _ = read(image)
    assert reading.doubts == ((2, 2), (2, 3))


@pytest.mark.parametrize("gap_rows", [0, 1])
@pytest.mark.parametrize("shown_pixels", [6, 14])
def test_slivers_of_a_row_say_that_the_board_is_cut(shown_pixels, gap_rows):
    top_row, *others = LEVEL.rows
    image = pond(Puzzle([top_row, *["....."] * gap_rows, *others], (4 + gap_rows, 1), "up"))
    top = centre(0, 0)[1] + 24 - shown_pixels
    reading, codes = read(image.crop((0, top, image.width, image.height)))
    assert (codes, reading.doubts) == (["off_the_edge", "doubts"], ((0, 1), (0, 2), (0, 4)))


@pytest.mark.parametrize("strength", [0.25, 0.5])
def test_one_faint_stone_is_one_doubt(strength):
    without = Puzzle([*LEVEL.rows[:2], "#..##", *LEVEL.rows[3:]], LEVEL.start, LEVEL.facing)
    reading, _ = read(Image.blend(pond(without), pond(), strength))
    assert reading.puzzle in (LEVEL, without)
    assert reading.doubts == ((2, 2),)


def test_a_green_stone_is_a_doubt_and_no_frog():
    image = draw(BARE, STYLE)
    ImageDraw.Draw(image).circle(centre(2, 2), 24, "limegreen")
    reading, _ = read(image)
    assert (reading.puzzle, reading.doubts) == (BARE, ((2, 2),))


@pytest.mark.parametrize("size", [1.6, 2.2, 3])
@pytest.mark.parametrize("tip", [(-4, -10), (-10, -26)])
def test_a_pointer_is_never_a_frog_in_silence(tip, size):
    image = draw(BARE, Style(cell=CELL, size=0.7))
    outline = np.array([(0, 0), (0, 16), (4, 12.5), (7, 19), (9.5, 18), (6.7, 11.5), (11.5, 11.5)])
    points = np.add(centre(2, 2), tip) + size * outline
    ImageDraw.Draw(image).polygon(points.ravel().tolist(), "white", "black")
    reading, _ = read(image)
    assert reading.puzzle == BARE or reading.doubts == ((2, 2),)


def printout(puzzle, cell_pixels):
    """The puzzle as the sheet prints it: thin rings and a grey frog, on a thick pale grid."""
    lines = "".join(f"M{at} 0V800M0 {at}H800" for at in range(0, 801, 100))
    rings = "".join(
        f'<circle cx="{100 * col + 50}" cy="{100 * row + 50}" r="33"/>'
        for row, col in puzzle.stones
    )
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-80 -80 960 960">'
        f'<path d="{lines}" stroke="#ccc" stroke-width="7"/>'
        f'<g fill="none" stroke="#000" stroke-width="3">{rings}</g>'
        f"{frog(puzzle.start, puzzle.facing)}</svg>"
    )
    png = svg_to_bytes(svg_string=svg, width=round(9.6 * cell_pixels), background="#fff")
    return Image.open(BytesIO(bytes(png))).convert("L")


@pytest.mark.parametrize("facing", [*Direction, None])
@pytest.mark.parametrize("cell_pixels", [30, 46])
def test_our_own_printout_is_read_whole_with_its_facing(cell_pixels, facing):
    puzzle = Puzzle([".....#", "##.###", "##.#..", "......", "##...."], (4, 1), facing)
    reading, codes = read(printout(puzzle, cell_pixels))
    assert (reading.puzzle, codes) == (puzzle, [] if facing else ["no_facing"])


def group_sizes(boxes, right_shift_pixels=0):
    """How two sets of six stones in one border are grouped, once these boxes are drawn too."""
    left = np.array([(100, 100), (140, 100), (100, 140), (140, 140), (100, 180), (140, 180)])
    right = left + np.array([160, right_shift_pixels])
    image = Image.new("RGB", (420, 300), "white")
    for box in [40, 40, 380, 260], *boxes:
        ImageDraw.Draw(image).rectangle(box, None, "black")
    groups = split_at_outlines(image, marks_at(np.vstack([left, right]), radius=14))
    return [len(group.detections) for group in groups]


RIGHT_BOX = [230, 70, 330, 225]
# Each is a panel that touches the border, and runs close beside one side of that box.
PANELS = [40, 40, 222, 260], [338, 40, 380, 260], [222, 40, 338, 62], [222, 233, 338, 260]


@pytest.mark.parametrize(("shift_pixels", "sizes"), [(0, [12]), (17, [6, 6])])
def test_a_box_that_is_hemmed_in_parts_only_stones_that_are_out_of_step(shift_pixels, sizes):
    assert group_sizes([RIGHT_BOX, *PANELS], shift_pixels) == sizes


@pytest.mark.parametrize("missing", PANELS)
def test_a_box_with_bare_ground_on_any_side_parts_stones_that_are_in_step(missing):
    panels = [panel for panel in PANELS if panel != missing]
    assert group_sizes([RIGHT_BOX, *panels]) == [6, 6]


def test_a_sliver_beyond_a_whole_border_is_no_part_of_the_board():
    white = 255, 255, 255
    image = draw(BARE, Style(white, white, cell=CELL, size=0.7, outline=2, grid="between"))
    x, y = centre(-1, 2)
    ImageDraw.Draw(image).circle((x, y), 21, None, "black", 2)
    reading, codes = read(image.crop((0, y + 10, image.width, image.height)))
    assert (reading.puzzle, codes) == (BARE, ["no_frog"])


def test_a_sliver_in_a_cut_grid_is_a_doubt():
    image = draw(BARE, Style(cell=CELL, grid="between"))
    top = centre(0, 0)[1] + 14
    reading, _ = read(image.crop((0, top, image.width, image.height)))
    assert reading.doubts == ((0, 1), (0, 2), (0, 4))


def test_a_few_stones_do_not_make_a_screenshot_slanted():
    image = draw(read_puzzle("#.#\n..#"), STYLE)
    x, y = centre(1, 1)
    image.paste(draw(read_puzzle(">"), STYLE).crop((60, 120, 120, 180)), (int(x) - 27, int(y) - 34))
    assert "photo" not in read(image)[1]
