"""Plain backtracking, with no pruning and no code from the solver. It judges the solver."""

from collections.abc import Iterator, Sequence

Cell = tuple[int, int]  # row and column, from 0
Step = tuple[int, int]  # a direction, as rows down and columns right
STEPS = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}


def stones_of(rows: Sequence[str]) -> set[Cell]:
    return {(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "#"}


def paths(rows: Sequence[str], start: Cell | None, facing: str | None) -> Iterator[list[Cell]]:
    """Yield every legal path, finished or not, depth first: up, right, down, then left.

    A `start` or `facing` of None allows any.
    """
    stones = stones_of(rows)

    def nearest_stone(frog: Cell, step: Step) -> Cell | None:
        row, col = frog
        while 0 <= row < len(rows) and 0 <= col < len(rows[0]):
            row, col = row + step[0], col + step[1]
            if (row, col) in stones:
                return row, col
        return None

    def extend(path: list[Cell], last_step: Step | None) -> Iterator[list[Cell]]:
        yield path
        frog = path[-1]
        stones.remove(frog)
        for step in STEPS.values():
            if (-step[0], -step[1]) == last_step:  # the frog never jumps backwards
                continue
            landing = nearest_stone(frog, step)
            if landing is not None:
                yield from extend([*path, landing], step)
        stones.add(frog)

    starts = [start] if start else sorted(stones)
    for first in starts:
        yield from extend([first], STEPS[facing] if facing else None)


def routes(rows: Sequence[str], start: Cell | None, facing: str | None) -> list[tuple[Cell, ...]]:
    """Every path that visits all the stones, in the order of `paths`."""
    stone_count = len(stones_of(rows))
    return [tuple(path) for path in paths(rows, start, facing) if len(path) == stone_count]
