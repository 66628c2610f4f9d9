"""How often the right fix is suggested first: python -m bench.fixes FILE

Each stone of each level is taken out in turn. Where that makes the level unsolvable, the right fix
is to put the stone back.
"""

import sys
from pathlib import Path
from statistics import median

from kaeru.solver import Fix, Puzzle, solve

from .worker import read_boards


def main(path: str) -> None:
    ranks = []  # of the right fix, from 0, where it is suggested at all
    times_ms = []
    for board in read_boards(Path(path)):
        level = Puzzle(board["rows"], board["start"], board["facing"])
        for stone in set(level.stones) - {level.start}:
            result = solve(Fix("remove", stone).apply(level), explain=True)
            if result.fixes is None:
                continue
            times_ms.append(result.seconds * 1000)
            right_fix = Fix("add", stone)
            if right_fix in result.fixes:
                ranks.append(result.fixes.index(right_fix))
    total = len(times_ms)
    first = ranks.count(0) / total
    top_five = len([rank for rank in ranks if rank < 5]) / total
    print(f"{total} unsolvable boards: first {first:.1%}, in the first five {top_five:.1%}")
    print(f"ms for the whole answer: median {median(times_ms):.0f}, worst {max(times_ms):.0f}")


if __name__ == "__main__":
    main(sys.argv[1])
