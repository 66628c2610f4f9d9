"""Picture files: their kinds, orientation, transparency, limits and damage."""

import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageDraw
from PIL.ExifTags import Base as Tag
from pillow_heif import HeifImageFile

from kaeru.solver import Puzzle, PuzzleError, read_puzzle
from kaeru.solver.formats import OPENING, picture_kind
from kaeru.solver.vision.loading import _check_size, load
from testkit.drawn import Style, draw, saved
from tests.helpers import HOME, png_header

BOARD = Puzzle([".##..#", "###.##", "#.....", ".###..", "##...#"])
IMAGE = draw(BOARD, Style())


def exif_with(**tags):
    exif = Image.Exif()
    for name, value in tags.items():
        exif[Tag[name]] = value
    return exif


def sideways(kind):
    return saved(IMAGE.rotate(90, expand=True), kind, exif=exif_with(Orientation=6))


FILES = {kind: saved(IMAGE, kind) for kind in ("PNG", "JPEG", "WebP", "GIF", "BMP", "TIFF", "AVIF")}
# This is `sideways("HEIF")`. Writing it here would register the plugin for every test.
FILES["HEIC"] = Path(__file__).with_name("sideways.heic").read_bytes()


@pytest.mark.parametrize("kind", FILES)
def test_each_kind_is_known_by_its_opening_and_read(kind):
    assert picture_kind(FILES[kind][:OPENING]) == kind
    assert read_puzzle(FILES[kind]) == BOARD


@pytest.mark.parametrize("kind", FILES)
def test_a_file_that_is_cut_short_is_called_damaged(kind):
    with pytest.raises(PuzzleError, match=f"This {kind} picture is damaged"):
        read_puzzle(FILES[kind][: len(FILES[kind]) // 2])


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WebP", "TIFF", "AVIF"])
def test_a_sideways_picture_is_turned_upright(kind):
    assert read_puzzle(sideways(kind)) == BOARD


def test_an_avif_may_lead_with_the_brand_that_it_shares_with_heic():
    assert read_puzzle(FILES["AVIF"].replace(b"ftypavif", b"ftypmif1")) == BOARD


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WebP"])
@pytest.mark.parametrize("block", [b"not a TIFF header", b"II*\0\x08\0\0\0\x09\0cut", b"II*\0"])
def test_damaged_exif_is_ignored_without_a_warning(kind, block):
    assert read_puzzle(saved(IMAGE, kind, exif=b"Exif\0\0" + block)) == BOARD


@pytest.mark.parametrize("kind", ["JPEG", "TIFF", "AVIF"])
def test_a_camera_is_known_by_its_make(kind):
    photo = saved(IMAGE, kind, exif=exif_with(Make="Acme"))
    assert load(photo, kind).info["from_camera"]
    assert not load(FILES[kind], kind).info["from_camera"]


@pytest.mark.parametrize("has_grid", [False, True])
@pytest.mark.parametrize("outline", [None, "black"])
@pytest.mark.parametrize(
    "fills",
    [["white"], ["black"], ["grey"], ["ivory"], ["white", "black"], ["white", *["black"] * 6]],
    ids="-".join,
)
def test_stones_of_any_shade_on_a_transparent_ground(fills, outline, has_grid):
    image = Image.new("RGBA", (420, 360))
    pen = ImageDraw.Draw(image)
    if has_grid:
        for at in range(60, 420, 60):
            pen.line([at, 60, at, 300], "black")
        for at in range(60, 360, 60):
            pen.line([60, at, 360, at], "black")
    for number, (row, col) in enumerate(sorted(BOARD.stones)):
        pen.circle((60 * (col + 1), 60 * (row + 1)), 23, fills[number % len(fills)], outline, 2)
    assert read_puzzle(saved(image)) == BOARD


@pytest.mark.parametrize(
    "title", ["BM", "GIF89a", "RIFF my WEBP", "The ftypheic", "The ftypavif", "II*", "8BPS", "P1"]
)
def test_typed_text_is_never_a_picture(title):
    assert picture_kind(f"{title} puzzle\n##.\n.##\n###\n".encode()) is None


def jpeg_claiming(side_px, mode, **options):
    """Return a progressive JPEG whose header gives this size, and whose pixels are missing."""
    data = saved(Image.new(mode, (16, 16)), "JPEG", progressive=True, **options)
    return data.replace(b"\x08\0\x10\0\x10", b"\x08" + side_px.to_bytes(2) * 2)[:-4]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (png_header(10_001, 10_000), "400 MB"),  # Pillow warns of this size
        (png_header(20_000, 20_000), "400 MB"),  # and refuses this one
        (png_header(30_001, 1), "30001 x 1"),
        (jpeg_claiming(10_100, "RGB"), "400 MB"),
        (jpeg_claiming(7600, "RGB", subsampling=0), "400 MB"),
        (jpeg_claiming(6700, "CMYK"), "400 MB"),
        (b"\0\0\0\x0cJXL \r\n\x87\n", "save it as PNG or JPEG"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_picture_is_refused_by_its_header(data, message):
    with pytest.raises(PuzzleError, match=message):
        read_puzzle(data)


A4_AT_600_DPI = (4961, 7016)
PHONE = (8064, 6048)


def header(kind, mode="RGB", info=None, **options):
    """Return a small picture that is opened but not decoded, and its kind."""
    if kind == "HEIC":
        image = HeifImageFile(BytesIO(FILES[kind]))
        image._mode = mode
        image.info |= {"chroma": 420, "bit_depth": 8} | (info or {})
        return image, kind
    return Image.open(BytesIO(saved(Image.new(mode, (16, 16)), kind, **options))), kind


@pytest.mark.parametrize(
    ("opened", "fits", "too_large"),
    [
        (header("TIFF", "1"), (18_000, 18_000), (19_000, 19_000)),
        (header("TIFF"), PHONE, (8000, 8000)),
        (header("TIFF", exif=exif_with(Orientation=3)), A4_AT_600_DPI, PHONE),
        (header("PNG", "I;16"), (14_000, 14_000), (15_000, 15_000)),
        (header("JPEG", "CMYK"), (13_000, 13_000), (21_000, 21_000)),
        (header("JPEG", progressive=True, subsampling=0), PHONE, (8000, 8000)),
        (header("HEIC"), (8192, 6144), (8000, 8000)),
        (header("HEIC", "RGBA"), (5000, 5000), PHONE),
        (header("HEIC", info={"chroma": 444}), (5000, 5000), PHONE),
        (header("WebP"), (5000, 5000), A4_AT_600_DPI),
        (header("AVIF"), (5000, 5000), A4_AT_600_DPI),
    ],
)
def test_the_limit_is_on_the_memory_that_the_header_implies(opened, fits, too_large):
    image, kind = opened
    image._size = fits
    _check_size(image, kind)
    image._size = too_large
    with pytest.raises(PuzzleError, match="400 MB"):
        _check_size(image, kind)


def test_an_a4_scan_at_600_dpi_is_read():
    page = Image.new("L", A4_AT_600_DPI, "white")
    pen = ImageDraw.Draw(page)
    for row, col in BOARD.stones:
        pen.circle((1000 + 400 * col, 1500 + 400 * row), 150, "black")
    assert read_puzzle(saved(page.convert("1"), "TIFF", compression="group4")) == BOARD


def test_pillow_and_the_warning_filters_are_left_as_they_were():
    script = """if True:
        import sys, warnings, numpy
        from PIL import Image

        def settings():
            return Image.MAX_IMAGE_PIXELS, dict(Image.registered_extensions()), warnings.filters[:]

        before = settings()
        import solver
        solver.read_puzzle(sys.stdin.buffer.read())
        assert settings() == before
    """
    subprocess.run([sys.executable, "-c", script], input=FILES["HEIC"], cwd=HOME, check=True)
