"""Reference pictures that are easy to misread. They are kept outside the repository."""

import json
import re

import pytest
from PIL import Image

from kaeru.solver import Puzzle, PuzzleError, read_puzzle, read_with_notes
from testkit.drawn import saved
from tests.helpers import HOME

PICTURES = HOME.parent / "shared" / "pictures"
CASES = PICTURES / "faults" / "cases.jsonl"
pytestmark = pytest.mark.skipif(not CASES.exists(), reason="../shared is absent")


def cases():
    lines = CASES.read_text().splitlines() if CASES.exists() else []
    return [pytest.param(case, id=case["file"]) for case in map(json.loads, lines)]


def puzzles_of_sheet(description):
    """The puzzles of the sheet whose link is in the text."""
    boards = re.search(r"boards=([\w-]+)", description)[1].split("_")
    links = [f"https://puzz.link/p?goishi/{board.replace('-', '/')}" for board in boards]
    return [read_puzzle(link) for link in links]


@pytest.mark.parametrize("case", cases())
def test_every_case(case):
    reading = read_with_notes(CASES.with_name(case["file"]).read_bytes())
    codes = [note.code for note in reading.notes]
    if "expect" in case:
        assert reading.puzzle in puzzles_of_sheet(case["expect"])
        assert any(code.startswith("took_") for code in codes)
    elif "or_note" in case and "no_frog" in codes:
        assert reading.puzzle == Puzzle(case["rows"])
    else:
        assert reading.puzzle == Puzzle(case["rows"], case["start"], case["facing"])


@pytest.mark.parametrize(
    ("box", "width", "quality"),
    [
        ((0, 0, 600, 480), 330, 75),
        ((0, 0, 600, 480), 600, 60),
        ((0, 0, 600, 480), 600, 90),
        ((0, 0, 600, 480), 900, 75),
        ((0, 0, 600, 480), 1280, 45),  # the arrow keys are like stones round the frog
        ((0, 120, 600, 456), 640, 95),
        ((0, 58, 450, 480), 1080, 60),  # the seed heads are like heaps of stones
        ((150, 0, 528, 422), 1280, 95),
    ],
)
def test_the_title_screen_is_no_board(box, width, quality):
    title = Image.open(PICTURES / "none-01.png").convert("RGB").crop(box)
    resized = title.resize((width, width * title.height // title.width))
    with pytest.raises(PuzzleError, match="No board"):
        read_puzzle(saved(resized, "JPEG", quality=quality))
