"""Fresh boards of seven families, as JSON lines: python -m bench.families thin-64-240 -n 20

A name is family-side-amount. The amount is a number of stones, but for `drawn` (shapes),
`islands` (the side of a cluster), `ring` and `band` (their thickness).

Each family is a function that returns the stones of a square board, with the start first.
"""

import argparse
import json
from collections.abc import Callable, Iterable
from itertools import product
from random import Random

from kaeru.solver.puzzle import Cell, Direction, draw_rows, heading

ISLAND_DENSITY = 0.55
BAND_DENSITY = 0.75


def all_cells(side: int) -> list[Cell]:
    return list(product(range(side), range(side)))


def shuffled(random: Random, stones: Iterable[Cell]) -> list[Cell]:
    """Return the stones in an order that depends only on the seed."""
    in_order = sorted(stones)
    return random.sample(in_order, len(in_order))


def two_in_each_line(random: Random, side: int) -> set[Cell]:
    """Return the cells of two random permutations: two in each line, but where they coincide."""
    first = enumerate(random.sample(range(side), side))
    second = enumerate(random.sample(range(side), side))
    return {*first, *second}


def cells_ahead(cell: Cell, direction: Direction, side: int) -> list[Cell]:
    """Return the cells from `cell` to the edge of the board, the nearest first."""
    row, col = cell
    row_step, col_step = direction.step
    ray = [(row + row_step * distance, col + col_step * distance) for distance in range(1, side)]
    return [ahead for ahead in ray if min(ahead) >= 0 and max(ahead) < side]


def random_route(random: Random, side: int, length: int, landing_rate: float) -> list[Cell] | None:
    """Return a legal route of `length` stones, or None if the walk runs out of room.

    `landing_rate` is roughly the chance to land on a free cell, rather than pass over it.
    """
    route = [(random.randrange(side), random.randrange(side))]
    used = set(route)  # a cell that was passed over must stay water
    facing = None
    while len(route) < length:
        choices = []
        for direction in Direction:
            free = [cell for cell in cells_ahead(route[-1], direction, side) if cell not in used]
            if free and direction.opposite != facing:
                choices.append((direction, free))
        if not choices:
            return None
        facing, free = random.choice(choices)
        passed_over = int(random.expovariate(landing_rate)) % len(free)
        used.update(free[: passed_over + 1])
        route.append(free[passed_over])
    return route


def planted(random: Random, side: int, stone_count: int) -> list[Cell]:
    """The stones of a random route, in order, so the board is solvable."""
    landing_rate = stone_count / side**2
    while True:
        route = random_route(random, side, stone_count, landing_rate)
        if route:
            return route
        landing_rate *= 1.1  # shorter jumps leave more room


def uniform(random: Random, side: int, stone_count: int) -> list[Cell]:
    """Stones scattered evenly."""
    return random.sample(all_cells(side), stone_count)


def drawn(random: Random, side: int, shape_count: int) -> list[Cell]:
    """Blocks, frames and strokes, as a person might draw them."""
    stones: set[Cell] = set()
    for _ in range(shape_count):
        kind = random.choice(["block", "frame", "stroke"])
        longest = max(3, side // (5 if kind == "block" else 3))
        size = [random.randint(2, longest), random.randint(2, longest)]
        if kind == "stroke":
            size[random.randrange(2)] = 1
        height, width = size
        top = random.randint(0, side - height)
        left = random.randint(0, side - width)
        for row, col in product(range(height), range(width)):
            is_on_edge = row in (0, height - 1) or col in (0, width - 1)
            if kind != "frame" or is_on_edge:
                stones.add((top + row, left + col))
    return shuffled(random, stones)


def islands(random: Random, side: int, island_side: int) -> list[Cell]:
    """Dense clusters down the diagonal, each joined to the next by a stone or two."""
    stones: set[Cell] = set()
    for corner in range(0, side - island_side + 1, island_side):
        lines = range(corner, corner + island_side)
        stones.update(cell for cell in product(lines, lines) if random.random() < ISLAND_DENSITY)
        bridges = random.randint(1, 2) if corner > 0 else 0
        for _ in range(bridges):
            line = random.choice(lines)
            previous_line = random.choice(lines) - island_side
            stones.add(random.choice([(line, previous_line), (previous_line, line)]))
    return shuffled(random, stones)


def ring(random: Random, side: int, thickness: int) -> list[Cell]:
    """The outline of an ellipse."""
    centre = (side - 1) / 2
    row_radius = side / 2 - random.uniform(0.5, side / 10)
    col_radius = side / 2 - random.uniform(0.5, side / 10)

    def is_inside(cell: Cell, inset: int) -> bool:
        down = (cell[0] - centre) / (row_radius - inset)
        across = (cell[1] - centre) / (col_radius - inset)
        return down**2 + across**2 <= 1

    disc = [cell for cell in all_cells(side) if is_inside(cell, 0)]
    return shuffled(random, [cell for cell in disc if not is_inside(cell, thickness)])


def band(random: Random, side: int, half_width: int) -> list[Cell]:
    """A strip along the diagonal, with holes."""
    strip = [(row, col) for row, col in all_cells(side) if abs(row - col) <= half_width]
    return shuffled(random, [cell for cell in strip if random.random() < BAND_DENSITY])


def thin(random: Random, side: int, stone_count: int) -> list[Cell]:
    """Two stones in nearly every line, and the rest scattered."""
    stones = two_in_each_line(random, side)
    while len(stones) < stone_count:
        stones.add((random.randrange(side), random.randrange(side)))
    return shuffled(random, stones)


FAMILIES: dict[str, Callable[[Random, int, int], list[Cell]]] = {
    family.__name__: family for family in (planted, uniform, drawn, islands, ring, band, thin)
}


def board(name: str, seed: int) -> dict[str, object]:
    """Return a request for `kaeru solve --jsonl`, the same for the same name and seed.

    The frog is on the first stone, facing the second.
    """
    family, side, amount = name.split("-")
    stones = FAMILIES[family](Random(f"{name}-{seed}"), int(side), int(amount))
    request: dict[str, object] = {
        "id": f"{name}-{seed}",
        "start": stones[0],
        "facing": heading(stones[0], stones[1]),
        "rows": draw_rows(int(side), int(side), stones),
    }
    if family == "planted":
        request["solvable"] = True
    return request


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+")
    parser.add_argument("-n", type=int, default=10, help="boards of each name")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    for name, number in product(args.names, range(args.n)):
        print(json.dumps(board(name, args.seed + number)))


if __name__ == "__main__":
    main()
