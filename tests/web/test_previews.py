import re
from html import unescape
from io import BytesIO

import pytest
from PIL import Image

from kaeru.solver import Puzzle
from kaeru.solver.formats.codes import write_boards
from tests.helpers import LEVEL, generated, link_to, released, words_on

QUERY = link_to(LEVEL)[1:]


def tag(page, name):
    found = re.search(f'<meta property="og:{name}" content="([^"]*)"', page.text)
    return found and unescape(found[1])


@pytest.mark.parametrize(
    "path",
    [
        *(page + QUERY for page in ("/", "/play", "/watch", "/sheet")),
        f"/{QUERY}&solve=1",
        f"/{QUERY}&hint=3&time=2",
        f"/sheet?boards={write_boards([LEVEL])}",
    ],
)
def test_every_page_of_a_puzzle_has_the_same_preview(client, path):
    page = client.get(path)
    assert tag(page, "title") == "A frog puzzle with 10 stones"
    assert tag(page, "image") == f"http://localhost/board.png{QUERY}"


@pytest.mark.parametrize("page", ["/", "/play", "/watch"])
def test_a_preview_names_the_page_without_its_question(client, page):
    reply = client.get(f"{page}{QUERY}&solve=1&count=1&step=2")
    assert tag(reply, "url") == f"http://localhost{page}{QUERY}"
    assert tag(reply, "type") == "website"


def test_the_preview_of_a_sheet_names_all_of_it(client):
    path = f"/sheet?boards={write_boards([LEVEL, Puzzle(['##'])])}"
    assert tag(client.get(path), "url").startswith(f"http://localhost{path}")


def test_a_challenge_previews_as_a_challenge(client):
    levels = [Puzzle(**level) for level in released("games")[0]["levels"]]
    path = f"/play?levels={write_boards(levels)}"
    page = client.get(path)
    assert tag(page, "title") == "A ten-level challenge!"
    assert "same ten" in tag(page, "description")
    assert tag(page, "url") == f"http://localhost{path}"
    assert "same ten" not in tag(client.get(f"/play{QUERY}"), "description")


def test_a_challenge_has_a_preview_and_a_page_with_no_board_has_none(client):
    game = released("games")[0]
    assert tag(client.get(game["link"]), "image").endswith(link_to(Puzzle(**game["levels"][0]))[1:])
    assert [tag(client.get(path), "image") for path in ("/", "/watch", "/sheet")] == [None] * 3


@pytest.mark.parametrize(
    "puzzle",
    [
        LEVEL,
        Puzzle(["#"]),
        Puzzle(["#" * 64]),
        generated("uniform-64-50"),
        generated("planted-30-400"),
    ],
    ids=range(5),
)
def test_a_preview_has_the_size_that_chats_take(client, puzzle):
    png = client.get("/board.png" + link_to(puzzle)[1:])
    image = Image.open(BytesIO(png.data))
    assert (png.mimetype, image.format, image.size) == ("image/png", "PNG", (1200, 630))
    assert len(png.data) < 300_000


def test_a_preview_shows_the_puzzle_and_never_the_answer(client):
    def drawn(puzzle, **more):
        return client.get("/board.png" + link_to(puzzle, **more)[1:]).data

    assert drawn(LEVEL) == drawn(LEVEL, solve=1) == drawn(LEVEL, hint=2)
    others = Puzzle(LEVEL.rows), Puzzle(LEVEL.rows, LEVEL.start, "up"), Puzzle(LEVEL.rows[::-1])
    assert len({drawn(LEVEL), *map(drawn, others)}) == 4


@pytest.mark.parametrize(
    ("query", "cause"),
    [("", "code"), ("board=goishi/8/8/vv", "cut short"), (f"{QUERY[1:]}x", "rightx")],
)
def test_a_bad_link_has_no_preview_and_says_why(client, query, cause):
    page = client.get(f"/board.png?{query}")
    assert (page.status_code, cause in words_on(page)) == (400, True)
