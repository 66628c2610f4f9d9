"""Backtracking. Rows and columns count from 0."""

from collections import defaultdict
from collections.abc import Callable, Iterator

Cell = tuple[int, int]  # row, column
Frog = tuple[Cell, str]  # and the way that it faces
Line = tuple[int, int]  # row n is (0, n), column n (1, n)
Pond = dict[Line, set[Cell]]  # the stones that are left
Step = tuple[str, list[Cell]]


def search(
    stones: list[Cell],
    starts: list[Frog],
    look: Callable[[Pond, Frog], Step | None] | None,
) -> Iterator[Step]:
    """Yields what happens at each step."""
    pond: Pond = defaultdict(set)
    for stone in stones:
        toggle(pond, stone)
    path: list[Cell] = []
    untried = [starts]  # a list for each depth
    while untried[-1] or path:
        if not untried[-1]:
            untried.pop()
            toggle(pond, path.pop())
            yield "back", path
            continue
        frog = untried[-1].pop(0)
        path.append(frog[0])
        yield "jump", path
        if len(path) == len(stones):
            yield "solved", path
            return
        untried.append(list(jumps(pond, frog)))
        if not untried[-1]:
            yield "stuck", []
        elif look and (fault := look(pond, frog)):
            untried[-1].clear()
            yield fault
        toggle(pond, frog[0])
    yield "unsolvable", []


def toggle(pond: Pond, stone: Cell) -> None:
    """Sinks a stone, or raises it."""
    pond[0, stone[0]] ^= {stone}
    pond[1, stone[1]] ^= {stone}


def jumps(pond: Pond, frog: Frog) -> Iterator[Frog]:
    """To the nearest stone each way but back."""
    cell, facing = frog
    row, col = pond[0, cell[0]], pond[1, cell[1]]
    if facing != "down" and min(col) < cell:
        yield max(s for s in col if s < cell), "up"
    if facing != "left" and max(row) > cell:
        yield min(s for s in row if s > cell), "right"
    if facing != "up" and max(col) > cell:
        yield min(s for s in col if s > cell), "down"
    if facing != "right" and min(row) < cell:
        yield max(s for s in row if s < cell), "left"
