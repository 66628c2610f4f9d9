import pytest

from app import create_app
from kaeru.solver.options import OPTIONS
from tests.helpers import ENDLESS, STRANDED


def test_a_result_has_the_puzzle_as_it_was_read(client):
    request = {"id": [7], "rows": [[False, True]], "start": [0, 0], "facing": "Arriba", "x": 1}
    result = client.post("/api/solve", json=request).json
    assert result.pop("seconds") >= 0
    assert result == {
        "id": [7],
        "status": "solved",
        "rows": ["##"],
        "start": [0, 0],
        "facing": "up",
        "route": [[0, 0], [0, 1]],
        "moves": "R",
    }


def test_fields_overrule_the_text(client):
    result = client.post("/api/solve", json={"text": ">#", "facing": "left"}).json
    assert (result["start"], result["status"], result["route"]) == ([0, 0], "unsolvable", None)


def test_the_server_lowers_a_long_time_limit():
    client = create_app({"KAERU_MAX_TIME_LIMIT": 0.05}).test_client()
    request = {"rows": ENDLESS.rows, "count": 10**9, "time_limit": 1e300}
    assert client.post("/api/solve", json=request).json["solutions"]["complete"] is False


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ("", "bad_json"),
        ("[]", "bad_request"),
        ('{"rows": ["#"], "text": "#"}', "bad_request"),
        ('{"rows": [".."]}', "no_stones"),
        ('{"rows": ["#", "##"]}', "uneven_rows"),
        ('{"rows": ["#"], "start": [0, 1]}', "start_off_board"),
        ('{"rows": ["#"], "start": [true, 0]}', "bad_start"),
        ('{"rows": ["#"], "count": 1000000001}', "bad_amount"),
        ('{"rows": ["#"], "time_limit": NaN}', "huge_number"),
        ('{"rows": ["#"], "time_limit": 1e999}', "huge_number"),
        ('{"rows": ["#"], "count": ' + "9" * 5000 + "}", "huge_number"),
        ("[" * 5000, "json_depth"),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_request(client, body, code):
    reply = client.post("/api/solve", data=body)
    assert (reply.status_code, reply.json["error"]["code"]) == (400, code)


def test_the_openapi_file_names_every_field(client):
    with client.get("/api/openapi.json") as reply:
        schemas = reply.json["components"]["schemas"]
    options = {
        "count": 2,
        "routes": 2,
        "starts": True,
        "explain": True,
        "unique": True,
        "why": True,
    }
    result = client.post("/api/solve", json={"id": 1, "rows": STRANDED.rows, **options}).json
    assert {*result, "doubts", "notes"} == schemas["Result"]["properties"].keys()
    assert {"id", "rows", "text", "start", "facing", *OPTIONS} == {
        *schemas["Request"]["properties"]
    }
