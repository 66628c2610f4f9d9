"""Generates games, and checks each by plain backtracking: python -m bench.levels [SEEDS]"""

import sys
from collections import Counter
from itertools import pairwise, product
from statistics import mean, median
from time import process_time

from kaeru.solver import Puzzle, difficulty, generate_game, solve
from kaeru.solver.puzzle import neighbours
from kaeru.solver.symmetry import canonical_form
from testkit import plain

AMPLE_SECONDS = 600
FLIPS = {"left to right": (1, -1), "top to bottom": (-1, 1), "half turn": (-1, -1)}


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


def best_symmetry(level: Puzzle) -> tuple[int, str]:
    """Return how many stones have no image under the symmetry that fits best, and its name."""
    stones = set(level.stones)
    fits = []
    for name, (down, right) in FLIPS.items():
        row_shifts = range(2 * level.height) if down < 0 else [0]
        col_shifts = range(2 * level.width) if right < 0 else [0]
        for row_shift, col_shift in product(row_shifts, col_shifts):
            images = {(row_shift + down * row, col_shift + right * col) for row, col in stones}
            fits.append((len(stones - images), name))
    return min(fits)


def keeps_its_word(puzzle: Puzzle) -> bool:
    """Tell whether the hints need no search, and for an easy or medium puzzle no trial."""
    result = solve(puzzle, grade=True, steps=True, time_limit=AMPLE_SECONDS)
    assert result.steps
    barred = {"search", "trial"} if result.grade in ("easy", "medium") else {"search"}
    return barred.isdisjoint(step.rule for step in result.steps)


def broken_rules(game: list[Puzzle]) -> list[str]:
    """Return the name of each rule for a game's levels that this game breaks."""
    routes = [plain.routes(level.rows, level.start, level.facing) for level in game]
    bits = [difficulty(level, found[0]) for level, found in zip(game, routes, strict=True)]
    steps = [later - earlier for earlier, later in pairwise(bits)]
    astray, symmetries = zip(*map(best_symmetry, game), strict=True)
    shapes = {canonical_form(Puzzle(level.rows)) for level in game}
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
        "six are symmetric": astray.count(0) >= 6,
        "at most five stones astray": max(astray) <= 5,
        "the symmetries vary": len(set(symmetries)) > 1,
        "no shape twice": len(shapes) == len(game),
        "each keeps its grade's word": all(map(keeps_its_word, game)),
    }
    return [rule for rule, is_kept in rules.items() if not is_kept]


def main(game_count: int = 200) -> int:
    """Check a game for each seed from 0. Return the exit status: 1 if any breaks a rule."""
    shares: list[float] = []
    seconds = []
    astray: Counter[int] = Counter()
    good_games = 0
    for seed in range(game_count):
        began = process_time()
        game = generate_game(seed)
        seconds.append(process_time() - began)
        shares += map(touching_share, game)
        astray.update(best_symmetry(level)[0] for level in game)
        broken = broken_rules(game)
        if broken:
            print(f"seed {seed} breaks: {', '.join(broken)}")
        else:
            good_games += 1
    print(f"{good_games} of {game_count} games meet every rule; {mean(shares):.0%} of stones touch")
    print(f"levels by stones astray: {dict(sorted(astray.items()))}")
    print(f"seconds a game: median {median(seconds):.2f}, worst {max(seconds):.2f}")
    return 0 if good_games == game_count else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
