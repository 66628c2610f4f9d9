"""Generates games, and checks each by plain backtracking: python -m bench.levels [SEEDS]"""

import sys
from itertools import pairwise
from statistics import mean, median
from time import perf_counter

from kaeru.solver import Puzzle, difficulty, generate_game
from kaeru.solver.puzzle import neighbours
from testkit import plain


def touching(level: Puzzle) -> float:
    """The share of stones that touch another."""
    return mean(not set(neighbours(stone)).isdisjoint(level.stones) for stone in level.stones)


def broken_rules(game: list[Puzzle]) -> list[str]:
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
        "a compact first level": touching(game[0]) == 1
        and all(max(ns) - min(ns) < 5 for ns in zip(*game[0].stones, strict=True)),
        "eight stones in ten touch another": mean(map(touching, game)) >= 0.8,
    }
    return [rule for rule, kept in rules.items() if not kept]


def main(seeds: int = 200) -> int:
    shares: list[float] = []
    times, bad = [], 0
    for seed in range(seeds):
        began = perf_counter()
        game = generate_game(seed)
        times.append(perf_counter() - began)
        shares += map(touching, game)
        if broken := broken_rules(game):
            bad += 1
            print(f"seed {seed} breaks: {', '.join(broken)}")
    print(f"{seeds - bad} of {seeds} games meet every rule; {mean(shares):.0%} of stones touch")
    print(f"seconds a game: median {median(times):.2f}, worst {max(times):.2f}")
    return bad


if __name__ == "__main__":
    sys.exit(bool(main(*map(int, sys.argv[1:]))))
