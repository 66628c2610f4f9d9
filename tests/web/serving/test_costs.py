"""Each limit is decided before the work that it guards."""

import pytest
from PIL import Image

from kaeru.solver.formats import importer
from kaeru.web.sheet import form as sheet_form
from testkit.drawn import Style, draw, saved
from tests.helpers import LEVEL, png_header, words_on

PROGRESSIVE = saved(Image.new("RGB", (16, 16)), "JPEG", progressive=True, subsampling=0)


def claiming(jpeg, width, height):
    at = jpeg.index(b"\xff\xc2") + 5
    return jpeg[:at] + height.to_bytes(2) + width.to_bytes(2) + jpeg[at + 4 :]


def test_boards_are_counted_before_any_is_read(client, monkeypatch):
    monkeypatch.delattr(importer, "read_text")
    monkeypatch.delattr(sheet_form, "read_boards")
    assert "12 puzzles, not 14000" in words_on(
        client.post("/sheet", data={"text": "##\n\n" * 14_000})
    )
    assert "12 puzzles, not 99" in words_on(client.get("/sheet?boards=" + "_".join(["1-1-0"] * 99)))
    assert "300000 characters" in words_on(client.post("/sheet", data={"text": "x" * 300_001}))


@pytest.mark.parametrize(
    ("data", "limit"),
    [
        (png_header(5_400_000, 1), "at most 30000"),
        (png_header(1, 30_001), "at most 30000"),
        (claiming(PROGRESSIVE, 9000, 6400), "400 MB"),
        (b"\xff\xd8" + b"\xff\xe5\0\2" * 100_000, "pieces: the limit is 200000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_picture_is_refused_from_its_header(client, data, limit):
    assert limit in client.post("/api/solve", data=data).json["error"]["message"]


def test_a_camera_photo_is_read_upright_by_its_xmp(client):
    sideways = draw(LEVEL, Style()).rotate(90, expand=True).resize((6144, 6144))
    photo = Image.new("RGB", (8160, 6144), Style().water)
    photo.paste(sideways)
    data = saved(photo, "JPEG", xmp=b'<x tiff:Orientation="6"/>')
    assert client.post("/api/solve", data=data).json["rows"] == [
        "##..",
        "####",
        "##..",
        ".#..",
        ".#..",
    ]
