"""Generates games, and checks each by plain backtracking: python -m bench.levels [SEEDS]"""

import sys
from itertools import pairwise
from statistics import mean, median
from time import perf_counter

from kaeru.solver import Puzzle, difficulty, generate_game
from kaeru.solver.puzzle import neighbours
from testkit import plain


def touching_share(level: Puzzle) -> float:
    """Return the share of the stones that are next to another stone."""
    stones = set(level.stones)
    touching = [stone for stone in stones if stones.intersection(neighbours(stone))]
    return len(touching) / len(stones)


def is_compact(level: Puzzle) -> bool:
    """Tell whether every stone touches another, and all fit in 5 x 5 cells."""
    rows, cols = zip(*level.stones, strict=True)
    height = max(rows) - min(rows) + 1
    width = max(cols) - min(cols) + 1
    return touching_share(level) == 1 and max(height, width) <= 5


def broken_rules(game: list[Puzzle]) -> list[str]:
    """Return the name of each rule for a game's levels that this game breaks."""
    routes = [plain.routes(level.rows, level.start, level.facing) for level in game]
    bits = [difficulty(level, found[0]) for level, found in zip(game, routes, strict=True)]
    steps = [later - earlier for earlier, later in pairwise(bits)]
    rules = {
        "ten levels": len(game) == 10,
        "within 8 x 8": all(max(level.height, level.width) <= 8 for level in game),
        "8 to 26 stones": all(8 <= len(level.stones) <= 26 for level in game),
        "one route each": all(len(found) == 1 for found in routes),
        "difficulty rises strictly": min(steps) > 0,
        "in steps of 0.5 to 2 bits": min(steps) >= 0.5 and max(steps) <= 2,
        "from at most 2.6 bits to over 12.3": bits[0] <= 2.6 and bits[-1] > 12.3,
        "a compact first level": is_compact(game[0]),
        "eight stones in ten touch another": mean(map(touching_share, game)) >= 0.8,
    }
    return [rule for rule, is_kept in rules.items() if not is_kept]


def main(game_count: int = 200) -> int:
    """Check a game for each seed from 0. Return the exit status: 1 if any breaks a rule."""
    shares: list[float] = []
    seconds = []
    good_games = 0
    for seed in range(game_count):
        began = perf_counter()
        game = generate_game(seed)
        seconds.append(perf_counter() - began)
        shares += map(touching_share, game)
        broken = broken_rules(game)
        if broken:
            print(f"seed {seed} breaks: {', '.join(broken)}")
        else:
            good_games += 1
    print(f"{good_games} of {game_count} games meet every rule; {mean(shares):.0%} of stones touch")
    print(f"seconds a game: median {median(seconds):.2f}, worst {max(seconds):.2f}")
    return 0 if good_games == game_count else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
