"""Breeds boards that are slow to decide: python -m bench.breed [-n BOARDS] > bred.jsonl

Begin with two stones in each row and column, and a few more. Toggle a cell, and keep the change if
the search then does more work. Work is counted, not timed, so a seed always gives the same board.
"""

import json
from argparse import ArgumentParser
from random import Random

from kaeru.solver import Puzzle
from kaeru.solver.puzzle import Cell, draw_rows
from kaeru.solver.search.searcher import Searcher

ENOUGH = 3_000_000  # work, which is over a second


def work_on(side: int, stones: set[Cell]) -> int:
    total = 0
    for work in Searcher(Puzzle(draw_rows(side, side, stones))).find():
        if (total := total + work) > ENOUGH:
            break
    return total


def breed(seed: int, budget: int) -> tuple[str, ...]:
    random = Random(seed)
    side = random.randint(14, 22)

    def any_cell() -> Cell:
        return random.randrange(side), random.randrange(side)

    stones = {cell for _ in "ab" for cell in enumerate(random.sample(range(side), side))}
    stones |= {any_cell() for _ in range(round(side * random.uniform(0.6, 2)))}
    most = 0
    while budget > 0 and most <= ENOUGH:
        changed = stones ^ {random.choice([any_cell(), random.choice(sorted(stones))])}
        budget -= (work := work_on(side, changed)) + 5000
        if work >= most:
            stones, most = changed, work
    return draw_rows(side, side, stones)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("-n", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--work", type=int, default=40_000_000, help="to spend on each board")
    args = parser.parse_args()
    for seed in range(args.seed, args.seed + args.n):
        board = {
            "id": f"bred-{seed}",
            "rows": breed(seed, args.work),
            "start": None,
            "facing": None,
        }
        print(json.dumps(board), flush=True)
