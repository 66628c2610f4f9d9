"""A sheet is printed, and pictures of it are read back."""

from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageOps

from kaeru.solver import read_with_notes
from kaeru.solver.formats.codes import read_boards
from testkit.drawn import photographed, saved, squeezed

PIXEL_RATIO = 1.5
PAGE_MARGIN_PIXELS = 74  # 1.3 cm, which a printer adds and a screenshot does not
A4 = {"width": 794, "height": 1123}
MIDDLE_LEFT = 2  # of the six puzzles, this one has neighbours above, below and beside it

IN_STEP = "5-4-t7t0_6-4-llq6s_6-4-v0ark_5-5-ip0uf_6-5-0spv5t_6-5-nln351"  # 1 and 3 fit one lattice
PLAIN = "6-3-2shs_6-4-buc5s_5-5-ip1uf_5-5-tfqg2_7-4-vg3mb8_6-5-3ub6s9"
TALL = "5-4-gjdu_4-5-0umb_4-6-1dsbe_6-4-apfa2_6-5-bumbd8_6-5-nnuhh0"  # 3's caption is like a stone


class Sheet:
    """A picture of a sheet's first page, with its puzzles and the box of each in pixels."""

    def __init__(self, open_page, boards, media):
        self.puzzles = read_boards(boards)
        page = open_page(f"/sheet?boards={boards}", viewport=A4, device_scale_factor=PIXEL_RATIO)
        page.emulate_media(media=media)
        leaf = page.locator(".leaf").first
        printed = Image.open(BytesIO(leaf.screenshot())).convert("RGB")
        self.image = ImageOps.expand(printed, PAGE_MARGIN_PIXELS, "white")
        origin = leaf.bounding_box()
        self.boxes = []
        for puzzle, board in zip(self.puzzles, leaf.locator(".fitted").all(), strict=True):
            box = board.bounding_box()
            left, top = box["x"] - origin["x"], box["y"] - origin["y"]
            width = box["height"] * puzzle.width / puzzle.height  # the link fills its column
            sides = left, top, left + width, top + box["height"]
            self.boxes.append([side * PIXEL_RATIO + PAGE_MARGIN_PIXELS for side in sides])

    def framed(self, index, margin_cells):
        """The picture, cropped to one puzzle and a margin."""
        left, top, right, bottom = self.boxes[index]
        margin = margin_cells * (right - left) / self.puzzles[index].width
        width, height = self.image.size
        first = max(0, left - margin), max(0, top - margin)
        return self.image.crop((*first, min(width, right + margin), min(height, bottom + margin)))


def read(image):
    reading = read_with_notes(saved(image, compress_level=1))
    return squeezed(reading.puzzle), {note.code for note in reading.notes}


@pytest.mark.parametrize(
    ("boards", "media", "seed"),  # the seed is that of the simulated camera
    [(IN_STEP, "print", 1), (PLAIN, "screen", 3), (TALL, "print", 4)],
    ids=["in step", "on screen", "tall"],
)
def test_a_sheet_is_read_back_whole_loosely_framed_and_cropped(open_page, boards, media, seed):
    sheet = Sheet(open_page, boards, media)
    puzzles = [squeezed(puzzle) for puzzle in sheet.puzzles]

    for whole in sheet.image, photographed(sheet.image, Random(seed)):
        puzzle, codes = read(whole)
        assert puzzle in puzzles
        assert any(code.startswith("took_") for code in codes)

    loose = sheet.framed(MIDDLE_LEFT, margin_cells=2.2)
    for picture in loose, photographed(loose, Random(seed)):
        puzzle, codes = read(picture)
        assert puzzle == puzzles[MIDDLE_LEFT]
        assert "off_the_edge" not in codes

    cropped = sheet.framed(MIDDLE_LEFT, margin_cells=0.2)
    assert read(cropped) == (puzzles[MIDDLE_LEFT], {"no_frog"})

    width, height = cropped.size
    for corner in (width, 0.75 * height), (width, 0.6 * height), (0.6 * width, height):
        _, codes = read(cropped.crop((0, 0, *corner)))
        assert "off_the_edge" in codes


def test_a_printed_grid_keeps_its_border_at_the_pages_margin(open_page):
    sheet = Sheet(open_page, PLAIN, "print")
    left, top, _, _ = sheet.boxes[MIDDLE_LEFT]
    across_border = sheet.image.convert("L").crop((left - 3, top + 10, left + 3, top + 11))
    darkest, _ = across_border.getextrema()
    assert darkest < 230
