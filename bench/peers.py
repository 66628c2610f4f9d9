"""The puzzle for two general solvers, on one thread each. A JSON request a line.

Both models choose jumps between stones in one line, and order the stones so that any that is passed
over has sunk. Both say "passes over" once for each pair of stones, so they grow with the square of
a line, not its cube.
"""

import json
import sys
from collections import defaultdict
from time import monotonic
from typing import Any

from kaeru.solver import Direction, Puzzle
from testkit.checker import jumps

Answer = tuple[str, dict[int, int]]  # a status, and the stone after each stone; -1 is the bank

PROGRAM = """
stone(0..n-1).
ray(A,D,B) :- next(A,D,B).
ray(A,D,C) :- ray(A,D,B), next(B,D,C).
1 { jump(-1,none,A) : start(A) } 1.
{ jump(A,D,B) : ray(A,D,B) } 1 :- stone(A).
:- stone(B), #count { A : jump(A,_,B) } != 1.
leaves(A,D) :- jump(A,D,_).
faces(B,D) :- jump(_,D,B).
faces(B,D) :- jump(-1,_,B), facing(D).
:- faces(A,D), leaves(A,E), opposite(D,E).
passes(A,D,B) :- jump(A,D,C), next(B,D,C), B != A.
passes(A,D,B) :- passes(A,D,C), next(B,D,C), B != A.
#edge (A,B) : jump(A,_,B).
#edge (B,A) : passes(A,_,B).
#show jump/3.
"""


def nexts(puzzle: Puzzle) -> dict[tuple[int, Direction], int]:
    """The stone beside each stone, by number and direction."""
    number = {stone: n for n, stone in enumerate(puzzle.stones)}
    return {
        (n, way): number[beside]
        for stone, n in number.items()
        for way in Direction
        if (beside := jumps(stone, None, number).get(way.step))
    }


def starts(puzzle: Puzzle) -> list[int]:
    return [n for n, stone in enumerate(puzzle.stones) if puzzle.start in (None, stone)]


def clingo(puzzle: Puzzle, deadline: float) -> Answer:
    """Jumps as arcs, in order by acyclicity."""
    from clingo import Control

    facts = [f"next({a},{way},{b})." for (a, way), b in nexts(puzzle).items()]
    facts += [f"start({n})." for n in starts(puzzle)] + [f"facing({puzzle.facing or 'none'})."]
    facts += [f"opposite({way},{way.opposite})." for way in Direction]
    control = Control(["--warn=none", "-c", f"n={len(puzzle.stones)}"])
    control.add(PROGRAM + "".join(facts))
    control.ground()
    after: dict[int, int] = {}

    def keep(model: Any) -> None:
        for source, _, target in (jump.arguments for jump in model.symbols(shown=True)):
            after[source.number] = target.number

    with control.solve(on_model=keep, async_=True) as search:
        if not search.wait(max(0, deadline - monotonic())):
            return "unknown", {}
    return "solved" if after else "unsolvable", after


def cp_sat(puzzle: Puzzle, deadline: float) -> Answer:
    """A circuit through the bank, with a position for each stone."""
    from ortools.sat.python import cp_model

    model, count, beside = cp_model.CpModel(), len(puzzle.stones), nexts(puzzle)
    place = [model.new_int_var(0, count - 1, "") for _ in range(count)]
    arcs = {(a, -1): model.new_bool_var("") for a in range(count)}
    sides = defaultdict(list)  # jumps in or out on one side of a stone: two would be turning back
    for a in starts(puzzle):
        arcs[-1, a] = first = model.new_bool_var("")
        model.add(place[a] == 0).only_enforce_if(first)
        if puzzle.facing:
            sides[a, puzzle.facing.opposite, "first"].append(first)
    for (a, way), nearest in beside.items():
        b: int | None = nearest
        passes = None  # the stone before b
        while b is not None:
            arcs[a, b] = jump = model.new_bool_var("")
            model.add(place[b] == place[a] + 1).only_enforce_if(jump)
            for side in (a, way, "first"), (a, way, "any"), (b, way.opposite, "any"):
                sides[side].append(jump)
            further = model.new_bool_var("")
            model.add(place[b] < place[a]).only_enforce_if(further)
            if passes is not None:
                model.add_implication(jump, passes)
                model.add_implication(further, passes)
            b, passes = beside.get((b, way)), further
    for rivals in sides.values():
        model.add_at_most_one(rivals)
    model.add_circuit([(a + 1, b + 1, jump) for (a, b), jump in arcs.items()])
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = max(0, deadline - monotonic())
    status = solver.solve(model)
    if status in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return "solved", {a: b for (a, b), jump in arcs.items() if solver.value(jump)}
    return "unsolvable" if status == cp_model.INFEASIBLE else "unknown", {}


def main(name: str) -> None:
    for request in map(json.loads, sys.stdin):
        puzzle, began = Puzzle(request["rows"], request["start"], request["facing"]), monotonic()
        status, after = {"clingo": clingo, "cp_sat": cp_sat}[name](
            puzzle, began + request["time_limit"]
        )
        seconds, route, stone = monotonic() - began, [], -1
        while (stone := after.get(stone, -1)) >= 0:
            route.append(puzzle.stones[stone])
        print(json.dumps({"status": status, "route": route, "seconds": seconds}), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
