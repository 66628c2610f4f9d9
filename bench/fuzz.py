"""Fuzzes every parser with atheris: python -m bench.fuzz -max_total_time=600 [CORPUS]"""

import json
import sys
from contextlib import suppress
from functools import partial

import atheris

for name in [name for name in sys.modules if name.startswith("kaeru.")]:
    del sys.modules[name]  # so that it is imported again, with coverage instrumentation

with atheris.instrument_imports(include=["kaeru"]):
    from kaeru.solver import PuzzleError, read_puzzle, solve, write_puzzle
    from kaeru.solver.formats import WRITERS
    from kaeru.solver.formats.codes import read_boards
    from kaeru.solver.json_api import Responder


def check_input(data: bytes) -> None:
    """Raise unless the data is refused with our own error, or survives a write and a read."""
    no_search = partial(solve, cancelled=lambda: True)
    reply = Responder(solver=no_search).answer(data)
    json.dumps(reply, allow_nan=False)  # raises if the reply is not valid JSON
    with suppress(PuzzleError):
        read_boards(data.decode("latin-1"))
    try:
        puzzle = read_puzzle(data)
    except PuzzleError as error:
        assert str(error).isprintable()
        return
    for name in WRITERS.keys() - {"svg"}:
        assert read_puzzle(write_puzzle(puzzle, name)).rows == puzzle.rows


if __name__ == "__main__":
    atheris.Setup(sys.argv, check_input)
    atheris.Fuzz()
