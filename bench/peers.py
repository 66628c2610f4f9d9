"""Models of the puzzle for two general solvers: python -m bench.peers {clingo,cp_sat}

Each runs on one thread, and answers one JSON request a line for bench.compare.

Both models choose jumps between stones in one line, and order the stones so that any that is passed
over has sunk. Both say "passes over" once for each pair of stones, so they grow with the square of
a line, not its cube. A stone is known by its index in `Puzzle.stones`.
"""

import json
import sys
from collections import defaultdict
from time import monotonic
from typing import Any

from kaeru.solver import Direction, Puzzle
from testkit.checker import jumps

BANK = -1  # a dummy node, before the first stone and after the last
Answer = tuple[str, dict[int, int]]  # a status, and the successor of each node on the route

CLINGO_PROGRAM = """
stone(0..n-1).
% B lies somewhere in direction D from A.
ray(A,D,B) :- next(A,D,B).
ray(A,D,C) :- ray(A,D,B), next(B,D,C).
% One jump leaves the bank, at most one leaves each stone, and exactly one lands on each.
1 { jump(-1,none,A) : start(A) } 1.
{ jump(A,D,B) : ray(A,D,B) } 1 :- stone(A).
:- stone(B), #count { A : jump(A,_,B) } != 1.
% The frog never turns back.
leaves(A,D) :- jump(A,D,_).
faces(B,D) :- jump(_,D,B).
faces(B,D) :- jump(-1,_,B), facing(D).
:- faces(A,D), leaves(A,E), opposite(D,E).
% The jump from A passes over B.
passes(A,D,B) :- jump(A,D,C), next(B,D,C), B != A.
passes(A,D,B) :- passes(A,D,C), next(B,D,C), B != A.
% An edge means "is visited before", and clingo keeps the edges acyclic.
#edge (A,B) : jump(A,_,B).
#edge (B,A) : passes(A,_,B).
#show jump/3.
"""


def nearest_stones(puzzle: Puzzle) -> dict[tuple[int, Direction], int]:
    """Map a stone and a direction to the nearest stone that way, where there is one."""
    index_of = {stone: index for index, stone in enumerate(puzzle.stones)}
    nearest = {}
    for stone, index in index_of.items():
        landings = jumps(stone, None, index_of)
        for way in Direction:
            if way.step in landings:
                nearest[index, way] = index_of[landings[way.step]]
    return nearest


def starts(puzzle: Puzzle) -> list[int]:
    """Return the stones that a route may begin on."""
    return [index for index, stone in enumerate(puzzle.stones) if puzzle.start in (None, stone)]


def clingo(puzzle: Puzzle, deadline: float) -> Answer:
    """Solve as an answer set program, giving up when `monotonic()` reaches the deadline."""
    from clingo import Control

    facts = [f"next({a},{way},{b})." for (a, way), b in nearest_stones(puzzle).items()]
    facts += [f"start({n})." for n in starts(puzzle)]
    facts += [f"facing({puzzle.facing or 'none'})."]
    facts += [f"opposite({way},{way.opposite})." for way in Direction]
    control = Control(["--warn=none", "-c", f"n={len(puzzle.stones)}"])
    control.add(CLINGO_PROGRAM + "".join(facts))
    control.ground()
    successors: dict[int, int] = {}

    def record_route(model: Any) -> None:
        for source, _, target in (jump.arguments for jump in model.symbols(shown=True)):
            successors[source.number] = target.number

    with control.solve(on_model=record_route, async_=True) as search:
        has_finished = search.wait(max(0, deadline - monotonic()))
        if not has_finished:
            return "unknown", {}
    status = "solved" if successors else "unsolvable"
    return status, successors


def cp_sat(puzzle: Puzzle, deadline: float) -> Answer:
    """Solve as a circuit through the bank, giving up when `monotonic()` reaches the deadline."""
    from ortools.sat.python import cp_model

    model = cp_model.CpModel()
    count = len(puzzle.stones)
    nearest = nearest_stones(puzzle)
    position = [model.new_int_var(0, count - 1, "") for _ in range(count)]  # in the route
    arcs = {(stone, BANK): model.new_bool_var("") for stone in range(count)}
    # Two jumps on the same side of a stone would be turning back. The "first" groups set being
    # the start against leaving backwards; the "any" groups set arriving against leaving.
    exclusive = defaultdict(list)
    for stone in starts(puzzle):
        is_first = model.new_bool_var("")
        arcs[BANK, stone] = is_first
        model.add(position[stone] == 0).only_enforce_if(is_first)
        if puzzle.facing:
            exclusive[stone, puzzle.facing.opposite, "first"].append(is_first)
    for source, way in nearest:
        target = nearest.get((source, way))
        passes_previous = None  # the jump passes over the stone just before the target
        while target is not None:
            jump = model.new_bool_var("")
            arcs[source, target] = jump
            model.add(position[target] == position[source] + 1).only_enforce_if(jump)
            exclusive[source, way, "first"].append(jump)
            exclusive[source, way, "any"].append(jump)
            exclusive[target, way.opposite, "any"].append(jump)
            passes_target = model.new_bool_var("")
            model.add(position[target] < position[source]).only_enforce_if(passes_target)
            if passes_previous is not None:
                model.add_implication(jump, passes_previous)
                model.add_implication(passes_target, passes_previous)
            target = nearest.get((target, way))
            passes_previous = passes_target
    for group in exclusive.values():
        model.add_at_most_one(group)
    # CP-SAT numbers nodes from 0, so shift them all to make room for the bank.
    model.add_circuit([(source + 1, target + 1, arc) for (source, target), arc in arcs.items()])
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = max(0, deadline - monotonic())
    status = solver.solve(model)
    if status in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return "solved", dict(ends for ends, arc in arcs.items() if solver.value(arc))
    if status == cp_model.INFEASIBLE:
        return "unsolvable", {}
    return "unknown", {}


def main(name: str) -> None:
    solve = {"clingo": clingo, "cp_sat": cp_sat}[name]
    for request in map(json.loads, sys.stdin):
        puzzle = Puzzle(request["rows"], request["start"], request["facing"])
        began = monotonic()
        status, successors = solve(puzzle, began + request["time_limit"])
        seconds = monotonic() - began
        route = []
        stone = successors.get(BANK, BANK)
        while stone != BANK:
            route.append(puzzle.stones[stone])
            stone = successors.get(stone, BANK)
        print(json.dumps({"status": status, "route": route, "seconds": seconds}), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
