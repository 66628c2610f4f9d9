"""Pictures through the form and the API."""

import json
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from random import Random
from urllib.request import Request, urlopen

import pytest
from werkzeug.datastructures import FileStorage, MultiDict
from werkzeug.test import encode_multipart

from kaeru.solver import Puzzle, solve
from testkit.drawn import Style, draw, photographed, saved
from tests.helpers import LEVEL, STRANDED, form_of, moves_on, png_header, ticks_on, words_on
from tests.solver.vision.test_check import printout

SHOT = saved(draw(LEVEL, Style()))


def send(client, data, query=""):
    return client.post(f"/api/solve?{query}", data=data, content_type="image/png")


def upload(client, data):
    fields = MultiDict(form_of(STRANDED, action="import", file=FileStorage(BytesIO(data), "a.txt")))
    boundary, body = encode_multipart(fields)
    return client.post("/", data=body, content_type=f"multipart/form-data; boundary={boundary}")


def test_the_form_fills_the_board_and_shows_the_picture_but_no_answer(client):
    page = upload(client, SHOT)
    assert (page.text.count('name="stone"'), ticks_on(page)) == (64, LEVEL.stones)
    assert 'name="row" value="6"' in page.text
    assert 'src="data:image/jpeg' in page.text
    assert moves_on(page) is None


def test_a_facing_that_was_not_read_is_asked_for(client):
    picture = saved(printout(Puzzle(LEVEL.rows, LEVEL.start), cell_pixels=46))
    assert "which way the frog faces" in words_on(upload(client, picture))
    result = send(client, picture).json
    assert (result["facing"], result["notes"][0]["code"]) == (None, "no_facing")


def test_a_photo_comes_with_a_call_to_check_it(client):
    photo = saved(photographed(draw(LEVEL, Style()), Random(1)), "JPEG")
    assert "Check that" in words_on(upload(client, photo))
    assert [note["code"] for note in send(client, photo).json["notes"]] == ["photo"]
    assert "Check that" not in words_on(upload(client, SHOT))


def test_the_api_takes_its_options_from_the_query(client):
    result = send(client, SHOT, "count=5&starts=1&order=classic&time_limit=2.5&id=7").json
    assert (result["id"], result["moves"], result["doubts"]) == ("7", solve(LEVEL).moves, [])
    assert result["solutions"] == {"found": 1, "complete": True}
    assert result["start"] in result["starts"]["stones"]
    assert send(client, SHOT, "start=0,1").json["start"] == [0, 1]
    assert send(client, SHOT, "count=many").json["error"]["code"] == "bad_amount"


@pytest.mark.parametrize(
    ("data", "status", "code"),
    [
        (SHOT[:999], 400, "damaged_picture"),
        (b"%PDF-1.4", 400, "pdf"),
        (png_header(11_000, 11_000), 400, "too_many_pixels"),
        (SHOT + bytes(20 * 2**20), 413, "picture_too_large"),
    ],
    ids=range(4),
)
def test_a_refused_picture_keeps_the_board(client, data, status, code):
    reply, page = send(client, data), upload(client, data)
    assert (reply.status_code, reply.json["error"]["code"]) == (status, code)
    assert (page.status_code, ticks_on(page)) == (status, STRANDED.stones)
    assert reply.json["error"]["message"] in words_on(page)


def test_only_a_picture_may_pass_the_limit_for_text(client):
    assert send(client, SHOT + bytes(2 * 2**20)).status_code == 200
    assert upload(client, b"#" * 2 * 2**20).status_code == 413
    assert send(client, b"##").json["error"]["code"] == "not_a_picture"


def test_thirty_pictures_at_once_are_all_read_while_pages_are_answered(address):
    def ask(_):
        request = Request(f"{address}/api/solve", SHOT, {"Content-Type": "image/png"})
        with urlopen(request) as reply:
            return json.load(reply)["status"]

    with ThreadPoolExecutor(30) as pool:
        asked = [pool.submit(ask, n) for n in range(30)]
        asked[0].result()
        with urlopen(address) as page:
            assert page.status == 200
        assert not all(one.done() for one in asked)
        assert [one.result() for one in asked] == ["solved"] * 30
