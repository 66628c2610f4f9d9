"""What a JSON request's numbers mean, and how they come back."""

import json

import pytest

from kaeru.solver.json_api import Responder


@pytest.mark.parametrize("rows", ['["##"]', "null"], ids=["answered", "refused"])
@pytest.mark.parametrize("given", ["1", "1.0", "1e2", "-0.0", '[2.0, {"run": 3.0, "of": 4}]'])
def test_an_id_keeps_its_value_and_its_type(given, rows):
    reply = Responder().answer(f'{{"id": {given}, "rows": {rows}}}'.encode())
    assert repr(reply["id"]) == repr(json.loads(given))


def test_any_other_whole_number_may_have_a_decimal_point():
    reply = Responder().answer(b'{"rows": [[1.0, 1.0]], "start": [0.0, 1.0], "count": 2.0}')
    assert json.dumps([reply["start"], reply["solutions"]["found"]]) == "[[0, 1], 1]"
