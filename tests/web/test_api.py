import json
import re
from io import BytesIO

import pytest

from app import create_app
from kaeru.solver.options import OPTIONS
from testkit.drawn import Style, draw
from tests.helpers import ENDLESS, LEVEL, STRANDED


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
        "steps": True,
    }
    result = client.post("/api/solve", json={"id": 1, "rows": STRANDED.rows, **options}).json
    assert {*result, "doubts", "notes"} == schemas["Result"]["properties"].keys()
    assert {"id", "rows", "text", "start", "facing", *OPTIONS} == {
        *schemas["Request"]["properties"]
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("name", ["ﾃｽﾄ-ｷ", "a\ufffdb"])
def test_an_id_comes_back_unaltered(client, name, encoding):
    body = json.dumps({"id": name, "rows": ["#"]}, ensure_ascii=False).encode(encoding)
    assert client.post("/api/solve", data=body).json.get("id") == name


@pytest.mark.parametrize(
    ("body", "code", "said"),
    [
        (b'{"id": "\xe9", "rows": ["#"]}', "not_utf8", "byte 9"),
        (b'\xef\xbb\xbf{"id": "\xe9", "rows": ["#"]}', "not_utf8", "byte 12"),
        (b'{"rows": ["#"], "count": 1, "count": 2}', "repeated_key", "“count”"),
    ],
)
def test_bad_json_is_refused_with_its_cause(client, body, code, said):
    error = client.post("/api/solve", data=body).json["error"]
    assert error["code"] == code
    assert said in error["message"]


@pytest.mark.parametrize("query", ["start=4,1", "start=4&start=1"])
def test_a_picture_as_a_generated_client_sends_it(client, query):
    picture = BytesIO()
    draw(LEVEL, Style()).save(picture, "PNG")
    reply = client.post(
        f"/api/solve?{query}", data=picture.getvalue(), content_type="application/octet-stream"
    )
    assert reply.json.get("start") == [4, 1]


def objects_in(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from objects_in(item)


def test_the_openapi_file_keeps_to_what_client_generators_read(client):
    """openapi-python-client skips an operation that breaks any of these rules."""
    api = client.get("/api/openapi.json").json
    body = api["paths"]["/api/solve"]["post"]["requestBody"]
    assert body["content"].keys() == {"application/json", "application/octet-stream"}
    for schema in objects_in(api):
        if "enum" in schema:
            assert len({type(value) for value in schema["enum"]}) == 1, schema
        if schema.get("type") == "array":
            assert "items" in schema, schema
        if "$ref" in schema:
            named = re.fullmatch(r"#/components/(\w+)/(\w+)", schema["$ref"])
            assert named, schema
            assert named[2] in api["components"][named[1]]
