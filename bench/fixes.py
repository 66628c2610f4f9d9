"""Takes each stone out of each level, and ranks putting it back: python -m bench.fixes FILE"""

import sys
from pathlib import Path
from statistics import mean, median

from kaeru.solver import Fix, Puzzle, solve

from .worker import read_boards


def main(path: str) -> None:
    ranks, times = [], []
    for board in read_boards(Path(path)):
        level = Puzzle(board["rows"], board["start"], board["facing"])
        for stone in set(level.stones) - {level.start}:
            result = solve(Fix("remove", stone).apply(level), explain=True)
            if result.fixes is not None:
                right = Fix("add", stone)
                ranks.append(result.fixes.index(right) if right in result.fixes else 99)
                times.append(result.seconds * 1000)
    first, five = (mean(rank < top for rank in ranks) for top in (1, 5))
    print(f"{len(ranks)} unsolvable boards: first {first:.1%}, in the first five {five:.1%}")
    print(f"ms for the whole answer: median {median(times):.0f}, worst {max(times):.0f}")


if __name__ == "__main__":
    main(sys.argv[1])
