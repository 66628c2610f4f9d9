"""A link to a sheet shows the boards that it showed in the release that wrote it."""

import re
from html import unescape

import pytest

from kaeru.solver import Puzzle, read_puzzle
from tests.helpers import released


def puzzle(rows, start=None, facing=None):
    return Puzzle(rows.split(), start, facing)


# The boards are as the releases themselves read them. Release 1.0 had no sheets.
SHEETS = {
    # 1.1
    "/sheet?boards=3-2-gg_3-2-gg-2-1-right_3-2-gg-2-1_3-2-gg-left&title=Class+4%21": [
        puzzle(".## ##."),
        puzzle(".## ##.", (1, 0), "right"),
        puzzle(".## ##.", (1, 0)),
        puzzle(".## ##.", None, "left"),
    ],
    # 1.2
    "/sheet?boards=4-4-t930_4-4-e9ag&title=Week+2&amount=2&level=easy": [
        puzzle("...# .#.# #.## #..#"),
        puzzle("#... ##.# #.#. #.#."),
    ],
    # 1.3
    "/sheet?boards=8-8-vvvt7rsfkfvvu-6-2-up_8-8-vvbufpv7sfvvu-2-3-right"
    "&title=Frogs&amount=2&level=easy&kind=levels": [
        puzzle(
            "........ ........ ..#.##.. ...#.... .###.... .#.###.. ........ ........",
            (5, 1),
            "up",
        ),
        puzzle(
            "........ ..#.#... ...##... ...##... ...##... ...###.. ........ ........",
            (1, 2),
            "right",
        ),
    ],
    # 1.4
    "/sheet?boards=2-2-0-1-1-right_3-2-20-1-1-down&title=Week+3&level=rising&kind=levels": [
        puzzle("## ##", (0, 0), "right"),
        puzzle("### .##", (0, 0), "down"),
    ],
}


@pytest.mark.parametrize("link", SHEETS)
def test_a_sheet_shows_the_same_boards(client, link):
    figures = re.findall(r'<figure id="puzzle-.*?</figure>', client.get(link).text, re.DOTALL)
    for figure, expected in zip(figures, SHEETS[link], strict=True):
        cells = re.findall(r'<span( class="stone")?></span>', figure)
        assert "".join("#" if stone else "." for stone in cells) == "".join(expected.rows)
        assert read_puzzle(unescape(re.search(r'href="([^"]*)"', figure)[1])) == expected


def test_every_stored_sheet_is_listed():
    stored = {case["link"] for case in released("pages") if case["link"].startswith("/sheet")}
    assert stored
    assert stored <= set(SHEETS)
