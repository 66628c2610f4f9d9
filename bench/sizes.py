"""How reading and rendering grow with the cells of a board: python -m bench.sizes"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from timeit import repeat

from kaeru.solver import Puzzle, PuzzleError, read_puzzle, write_puzzle
from kaeru.solver.formats.codes import write_code

SIDES = 8, 26, 64


def refuse(text: str) -> None:
    with suppress(PuzzleError):
        read_puzzle(text)


def tasks(side: int) -> dict[str, Callable[[], object]]:
    """On a board full of stones, the most work for its size."""
    client = import_module("app").create_app().test_client()
    puzzle = Puzzle(["#" * side] * side, (0, 0))
    stones = "".join(f"&stone={row + 1},{col + 1}" for row, col in puzzle.stones)
    form, kind = f"rows={side}&cols={side}{stones}", "application/x-www-form-urlencoded"
    link = f"/?board={write_code(puzzle.rows)}&row=1&col=1"
    return {
        "Read a grid": partial(read_puzzle, write_puzzle(puzzle)),
        "Read CSV": partial(read_puzzle, "\n".join(map(",".join, puzzle.rows))),
        "Refuse pairs of numbers": partial(refuse, "2 2\n" * 6 * side**2),
        "Read a form": partial(client.post, "/", data=form, content_type=kind),
        "Render the page": partial(client.get, link),
        "Solve and render": partial(client.get, f"{link}&solve=1"),
    }


if __name__ == "__main__":
    print("| ms (µs a cell) |", " | ".join(f"{side} x {side}" for side in SIDES), "|")
    print("|---|--:|--:|--:|")
    by_side = {side: tasks(side) for side in SIDES}
    for name in by_side[SIDES[0]]:
        best = {side: min(repeat(by_side[side][name], number=1, repeat=15)) for side in SIDES}
        figures = (f"{time * 1e3:.1f} ({time * 1e6 / side**2:.1f})" for side, time in best.items())
        print(f"| {name} |", " | ".join(figures), "|")
