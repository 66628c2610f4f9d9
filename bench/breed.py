"""Breeds boards that are slow to decide: python -m bench.breed [-n BOARDS] > bred.jsonl

This is hill climbing. Begin with two stones in each row and column, and a few more. Toggle a cell,
and keep the change unless the search then does less work. Work is counted, not timed, so a seed
always gives the same board.
"""

import json
from argparse import ArgumentParser
from random import Random

from kaeru.solver import Puzzle
from kaeru.solver.puzzle import Cell, draw_rows
from kaeru.solver.search.searcher import Searcher

from .families import two_in_each_line

TARGET_WORK = 3_000_000  # over a second of search: a board this slow is finished
SETUP_WORK = 5000  # charged for each trial, so that quick ones use up the budget too


def work_to_decide(puzzle: Puzzle) -> int:
    """Return the work that the search does on a board, stopping once it passes TARGET_WORK."""
    total = 0
    for work in Searcher(puzzle).find():
        total += work
        if total > TARGET_WORK:
            break
    return total


def breed(seed: int, work_budget: int) -> Puzzle:
    """Return the slowest puzzle found within the budget. An odd seed gives a fixed start."""
    random = Random(seed)
    side = random.randint(14, 22)

    def random_cell() -> Cell:
        return random.randrange(side), random.randrange(side)

    stones = two_in_each_line(random, side)
    extra_stones = round(side * random.uniform(0.6, 2))
    stones |= {random_cell() for _ in range(extra_stones)}
    start = random.choice(sorted(stones)) if seed % 2 else None
    most_work = 0
    while work_budget > 0 and most_work <= TARGET_WORK:
        any_cell = random_cell()
        any_stone = random.choice(sorted(stones))
        candidate = stones ^ {random.choice([any_cell, any_stone])}
        work = work_to_decide(Puzzle(draw_rows(side, side, candidate), start))
        work_budget -= work + SETUP_WORK
        if work >= most_work:
            stones, most_work = candidate, work
    return Puzzle(draw_rows(side, side, stones), start)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("-n", type=int, default=20, help="boards to breed")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--work", type=int, default=40_000_000, help="to spend on each board")
    args = parser.parse_args()
    for seed in range(args.seed, args.seed + args.n):
        puzzle = breed(seed, args.work)
        board = {"id": f"bred-{seed}", "rows": puzzle.rows, "start": puzzle.start, "facing": None}
        print(json.dumps(board), flush=True)


if __name__ == "__main__":
    main()
