"""Fresh boards of seven families, as JSON lines: python -m bench.families thin-64-240 -n 20

A name is family-side-amount. The amount is a number of stones, but for `drawn` (shapes),
`islands` (the side of a cluster), `ring` and `band` (their thickness).
"""

import argparse
import json
from collections.abc import Callable
from itertools import product
from random import Random

from kaeru.solver.puzzle import Cell, Direction, draw_rows, heading


def planted(random: Random, side: int, amount: int) -> list[Cell]:
    """A random route, so the board is solvable. A cell that it passes over stays water."""
    landing = amount / side**2  # the chance to land on a free cell; raised if room runs out
    while True:
        stones = [(random.randrange(side), random.randrange(side))]
        used, facing = set(stones), None
        while len(stones) < amount:
            (row, col), rays = stones[-1], []
            for way in (way for way in Direction if way.opposite != facing):
                ray = [(row + way.step[0] * n, col + way.step[1] * n) for n in range(1, side)]
                if free := [c for c in ray if c not in used and min(c) >= 0 and max(c) < side]:
                    rays.append((way, free))
            if not rays:
                break
            facing, free = random.choice(rays)
            passed = int(random.expovariate(landing)) % len(free)
            used.update(free[: passed + 1])
            stones.append(free[passed])
        else:
            return stones
        landing *= 1.1


def uniform(random: Random, side: int, amount: int) -> list[Cell]:
    return random.sample(list(product(range(side), range(side))), amount)


def drawn(random: Random, side: int, amount: int) -> list[Cell]:
    """Blocks, frames and strokes."""
    stones: set[Cell] = set()
    for _ in range(amount):
        kind = random.choice(["block", "frame", "stroke"])
        size = [random.randint(2, max(3, side // (5 if kind == "block" else 3))) for _ in "hw"]
        if kind == "stroke":
            size[random.randrange(2)] = 1
        top, left = (random.randint(0, side - length) for length in size)
        for row, col in product(*map(range, size)):
            if kind != "frame" or row in (0, size[0] - 1) or col in (0, size[1] - 1):
                stones.add((top + row, left + col))
    return random.sample(sorted(stones), len(stones))


def islands(random: Random, side: int, amount: int) -> list[Cell]:
    """Dense clusters down the diagonal, each joined to the next by a stone or two."""
    stones: set[Cell] = set()
    for corner in range(0, side - amount + 1, amount):
        span = range(corner, corner + amount)
        stones.update(cell for cell in product(span, span) if random.random() < 0.55)
        for _ in range(random.randint(1, 2) if corner else 0):
            here, previous = random.choice(span), random.choice(span) - amount
            stones.add(random.choice([(here, previous), (previous, here)]))
    return random.sample(sorted(stones), len(stones))


def ring(random: Random, side: int, amount: int) -> list[Cell]:
    """The outline of an ellipse, `amount` cells thick."""
    down, across = (side / 2 - random.uniform(0.5, side / 10) for _ in "hw")

    def inside(cell: Cell, shrink: int) -> bool:
        row, col = (n - (side - 1) / 2 for n in cell)
        return (row / (down - shrink)) ** 2 + (col / (across - shrink)) ** 2 <= 1

    stones = [
        c for c in product(range(side), range(side)) if inside(c, 0) and not inside(c, amount)
    ]
    return random.sample(stones, len(stones))


def band(random: Random, side: int, amount: int) -> list[Cell]:
    """A diagonal strip, `amount` cells either side, and three quarters full."""
    strip = (cell for cell in product(range(side), range(side)) if abs(cell[0] - cell[1]) <= amount)
    stones = [cell for cell in strip if random.random() < 0.75]
    return random.sample(stones, len(stones))


def thin(random: Random, side: int, amount: int) -> list[Cell]:
    """Two stones in nearly every line, and the rest scattered."""
    stones = {cell for _ in "12" for cell in enumerate(random.sample(range(side), side))}
    while len(stones) < amount:
        stones.add((random.randrange(side), random.randrange(side)))
    return random.sample(sorted(stones), len(stones))


FAMILIES: dict[str, Callable[[Random, int, int], list[Cell]]] = {
    family.__name__: family for family in (planted, uniform, drawn, islands, ring, band, thin)
}


def board(name: str, seed: int) -> dict[str, object]:
    """A request for `kaeru solve --jsonl`. The frog is on the first stone, facing the second."""
    family, side, amount = name.split("-")
    stones = FAMILIES[family](Random(f"{name}-{seed}"), int(side), int(amount))
    request: dict[str, object] = {"id": f"{name}-{seed}", "start": stones[0]}
    request["facing"] = heading(*stones[:2])
    request["rows"] = draw_rows(int(side), int(side), stones)
    return request | ({"solvable": True} if family == "planted" else {})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+")
    parser.add_argument("-n", type=int, default=10, help="boards of each name")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    for name, number in product(args.names, range(args.n)):
        print(json.dumps(board(name, args.seed + number)))
