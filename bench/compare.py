"""Runs our solver beside three peers on files of boards, and checks every answer."""

import argparse
import sys
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from kaeru.solver import Puzzle, check_route

from .worker import KAERU, Json, Worker, read_boards

SOLVERS = {
    "Kaeru Jump": [*KAERU, "solve", "--jsonl", "-"],
    "CP-SAT": [sys.executable, "-m", "bench.peers", "cp_sat"],
    "clingo": [sys.executable, "-m", "bench.peers", "clingo"],
    "Plain, in Node": ["node", "bench/plain.js"],
}


@dataclass
class Run:
    times: list[float] = field(default_factory=list)  # a time-out counts as the limit
    verdicts: dict[int, bool] = field(default_factory=dict)  # by the board's place in its file
    megabytes: float = 0


def run(command: list[str], boards: list[Json], seconds: float) -> Run:
    worker, done = Worker(command), Run()
    for number, board in enumerate(boards):
        puzzle = {name: board.get(name) for name in ("rows", "start", "facing")}
        reply = worker.ask(puzzle | {"time_limit": seconds}, seconds + 0.3)
        if reply and reply["status"] != "unknown" and reply["seconds"] <= seconds:
            done.verdicts[number] = reply["status"] == "solved"
            done.times.append(reply["seconds"])
            if reply["status"] == "solved":
                check_route(
                    Puzzle(board["rows"], puzzle["start"], puzzle["facing"]), reply["route"]
                )
        else:
            done.times.append(seconds)
    worker.stop()
    done.megabytes = worker.megabytes
    return done


def wrong(done: Run, boards: list[Json], runs: list[Run]) -> int:
    """Verdicts against the file's, or against a route that another solver found."""

    def truth(n: int) -> bool:
        known = boards[n].get("solvable")
        return any(other.verdicts.get(n) for other in runs) if known is None else bool(known)

    return sum(verdict != truth(n) for n, verdict in done.verdicts.items())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--seconds", type=float, default=1, help="for each board")
    parser.add_argument("--solvers", nargs="+", choices=SOLVERS, default=list(SOLVERS))
    parser.add_argument("--plot", type=Path, help="draw boards decided against time, as SVG")
    args = parser.parse_args()
    print("| Boards | Solver | Decided | Wrong | Median ms | Worst ms | Total s | Peak MB |")
    print("|---|---|--:|--:|--:|--:|--:|--:|")
    decided: dict[str, list[float]] = {name: [] for name in args.solvers}
    mistakes = total = 0
    for path in args.files:
        boards = read_boards(path)
        total += len(boards)
        runs = {name: run(SOLVERS[name], boards, args.seconds) for name in args.solvers}
        for name, done in runs.items():
            decided[name] += [done.times[n] for n in done.verdicts]
            mistakes += (bad := wrong(done, boards, list(runs.values())))
            print(
                f"| {path.stem} ({len(boards)}) | {name} | {len(done.verdicts)} | {bad} "
                f"| {median(done.times) * 1000:.2f} | {max(done.times) * 1000:.0f} "
                f"| {sum(done.times):.2f} | {done.megabytes:.0f} |",
                flush=True,
            )
    if args.plot:
        from .plot import draw  # only now, or its memory would count against each worker

        draw(decided, total, args.seconds, args.plot)
    return mistakes


if __name__ == "__main__":
    sys.exit(bool(main()))
