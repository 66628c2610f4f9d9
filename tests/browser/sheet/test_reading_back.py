"""A sheet is printed, and pictures of it are read back."""

from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageOps

from kaeru.solver import generate_puzzles, read_with_notes
from kaeru.solver.formats.codes import write_boards
from testkit.drawn import photographed, saved, squeezed

PIXEL_RATIO = 1.5
PAGE_MARGIN_PIXELS = 74  # 1.3 cm, which a printer adds and a screenshot does not
A4 = {"width": 794, "height": 1123}
MIDDLE_LEFT = 2  # of the six puzzles, this one has neighbours above, below and beside it


class Sheet:
    """A picture of a sheet's first page, with its puzzles and the box of each in pixels."""

    def __init__(self, open_page, seed, media):
        self.puzzles = [generate_puzzles(stones, seed=seed)[0] for stones in range(9, 15)]
        boards = write_boards(self.puzzles)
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


@pytest.mark.parametrize(("seed", "media"), [(1, "print"), (3, "screen"), (4, "print")])
def test_a_sheet_is_read_back_whole_loosely_framed_and_cropped(open_page, seed, media):
    sheet = Sheet(open_page, seed, media)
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
