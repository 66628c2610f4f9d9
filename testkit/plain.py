"""Plain backtracking, with no pruning and no code from the solver. It judges the solver."""

from collections.abc import Iterator, Sequence

Cell = tuple[int, int]
STEPS = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}


def stones_of(rows: Sequence[str]) -> set[Cell]:
    return {(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "#"}


def paths(rows: Sequence[str], start: Cell | None, facing: str | None) -> Iterator[list[Cell]]:
    """Every legal path, finished or not, in classic order."""
    stones = stones_of(rows)

    def onward(path: list[Cell], step: Cell | None) -> Iterator[list[Cell]]:
        yield path
        stones.remove(path[-1])
        for down, right in STEPS.values():
            row, col = path[-1]
            while (-down, -right) != step and 0 <= row < len(rows) and 0 <= col < len(rows[0]):
                row, col = row + down, col + right
                if (row, col) in stones:
                    yield from onward([*path, (row, col)], (down, right))
                    break
        stones.add(path[-1])

    for first in [start] if start else sorted(stones):
        yield from onward([first], STEPS[facing] if facing else None)


def routes(rows: Sequence[str], start: Cell | None, facing: str | None) -> list[tuple[Cell, ...]]:
    count = len(stones_of(rows))
    return [tuple(path) for path in paths(rows, start, facing) if len(path) == count]
