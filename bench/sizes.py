"""How reading and rendering grow with the cells of a board: python -m bench.sizes"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from timeit import repeat

from kaeru.app import create_app
from kaeru.solver import Puzzle, PuzzleError, read_puzzle, write_puzzle
from kaeru.solver.formats.codes import write_code

SIDES = 8, 26, 64
REPEATS = 15  # the fastest counts
FORM_TYPE = "application/x-www-form-urlencoded"


def read_bad_text(text: str) -> None:
    """Try to read a text that holds no board, and ignore the refusal."""
    with suppress(PuzzleError):
        read_puzzle(text)


def tasks(side: int) -> dict[str, Callable[[], object]]:
    """Return the calls to time, by name. The board is full, which is the most work for its size."""
    client = create_app({"PROPAGATE_EXCEPTIONS": True}).test_client()
    puzzle = Puzzle(["#" * side] * side, (0, 0))
    stones = "".join(f"&stone={row + 1},{col + 1}" for row, col in puzzle.stones)
    form = f"rows={side}&cols={side}{stones}"
    link = f"/?board={write_code(puzzle.rows)}&row=1&col=1"
    return {
        "Read a grid": partial(read_puzzle, write_puzzle(puzzle)),
        "Read CSV": partial(read_puzzle, "\n".join(map(",".join, puzzle.rows))),
        "Refuse pairs of numbers": partial(read_bad_text, "2 2\n" * 6 * side**2),
        "Read a form": partial(client.post, "/", data=form, content_type=FORM_TYPE),
        "Render the page": partial(client.get, link),
        "Solve and render": partial(client.get, f"{link}&solve=1"),
    }


def main() -> None:
    print("| ms (µs a cell) |", " | ".join(f"{side} x {side}" for side in SIDES), "|")
    print("|---|--:|--:|--:|")
    tasks_by_side = {side: tasks(side) for side in SIDES}
    for name in tasks_by_side[SIDES[0]]:
        figures = []
        for side in SIDES:
            seconds = min(repeat(tasks_by_side[side][name], number=1, repeat=REPEATS))
            microseconds_per_cell = seconds * 1e6 / side**2
            figures.append(f"{seconds * 1000:.1f} ({microseconds_per_cell:.1f})")
        print(f"| {name} |", " | ".join(figures), "|")


if __name__ == "__main__":
    main()
