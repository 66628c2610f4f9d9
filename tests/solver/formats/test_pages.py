"""A TIFF of several pages: a board for each, and a word about any that is left out."""

from io import BytesIO

import pytest
from PIL import Image
from PIL.ExifTags import Base as Tag
from PIL.TiffImagePlugin import AppendingTiffWriter

from kaeru.solver import Puzzle, PuzzleError, read_puzzles, read_with_notes
from kaeru.solver.formats import pages, picture_megapixels, read_each
from testkit.drawn import Style, draw

FIRST = Puzzle([".##..#", "###.##", "#.....", ".###..", "##...#"])
SECOND = Puzzle(["##.#", ".###", "#.#.", "####"])
ONE, TWO = draw(FIRST, Style()), draw(SECOND, Style()).convert("L")
COVER = Image.new("1", (300, 400), "white")


def tiff(*images, thumbnail=None):
    file = BytesIO()
    with AppendingTiffWriter(file) as writer:
        for image in images:
            tags = {Tag.NewSubfileType: int(image is thumbnail)}
            image.save(writer, "TIFF", tiffinfo=tags)
            writer.newFrame()
        return file.getvalue()


def test_each_page_is_a_board_with_its_number():
    found = list(read_each(tiff(ONE, COVER, TWO)))
    assert [(page, reading.puzzle) for page, reading in found] == [(1, FIRST), (3, SECOND)]
    assert str(found[0][1].notes[0]).endswith("no board was found on them: 2.")


def test_a_board_behind_a_cover_is_the_only_board():
    [(page, reading)] = read_each(tiff(COVER, TWO))
    assert (page, reading.puzzle) == (None, SECOND)


@pytest.mark.parametrize(("images", "page"), [((ONE, TWO), 1), ((COVER, ONE, TWO), 2)])
def test_where_one_board_is_wanted_the_first_is_read_with_a_note(images, page):
    reading = read_with_notes(tiff(*images))
    assert reading.puzzle == FIRST
    assert f"Page {page} was read" in str(reading.notes[0])


def test_a_thumbnail_is_no_page():
    data = tiff(ONE, TWO, thumbnail=TWO)
    assert read_puzzles(data) == [FIRST]
    assert [note.code for note in read_with_notes(data).notes] == ["no_frog"]


@pytest.mark.parametrize("read", [read_puzzles, read_with_notes])
def test_pages_with_no_board_are_refused(read):
    with pytest.raises(PuzzleError, match="No board was found"):
        read(tiff(COVER, COVER))


def test_pages_past_the_limit_get_an_error_and_the_first_is_still_read(monkeypatch):
    monkeypatch.setattr(pages, "MAX_PAGES", 1)
    (_, reading), (page, error) = read_each(tiff(ONE, TWO, TWO))
    assert (reading.puzzle, page, error.code) == (FIRST, 2, "too_many_pages")
    assert read_with_notes(tiff(ONE, TWO)).puzzle == FIRST


@pytest.mark.parametrize("kept_bytes", [20, 2000], ids=["in its header", "in its pixels"])
def test_a_page_that_is_cut_short_does_not_spoil_the_one_before(kept_bytes):
    data = tiff(ONE, TWO)[: len(tiff(ONE)) + kept_bytes]
    (_, reading), (_, error) = read_each(data)
    assert (reading.puzzle, error.code) == (FIRST, "damaged_picture")
    assert picture_megapixels(data) == picture_megapixels(tiff(ONE))


def test_a_file_is_as_large_as_its_largest_page():
    assert picture_megapixels(tiff(COVER, Image.new("1", (4000, 2000)))) == 8
