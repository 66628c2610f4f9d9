"""Runs our solver beside others on files of boards: python -m bench.compare FILE...

Every answer is checked, and the exit status is 1 if any is wrong. With `--beside CHECKOUT` it is
also 1 if that checkout decides a board that this one does not.
"""

import argparse
import sys
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from kaeru.solver import Puzzle, check_route

from .worker import Json, Worker, read_boards, solve_command

OURS = "Kaeru Jump"
SOLVERS = {
    OURS: solve_command(),
    "CP-SAT": [sys.executable, "-m", "bench.peers", "cp_sat"],
    "clingo": [sys.executable, "-m", "bench.peers", "clingo"],
    "Plain, in Node": ["node", "bench/plain.js"],
}
GRACE_SECONDS = 0.3  # past its limit, for a solver to give up before it is killed


@dataclass
class Run:
    """One solver's results on one file. A board is known by its index in the file."""

    seconds: list[float] = field(default_factory=list)  # a time-out counts as the limit
    verdicts: dict[int, bool] = field(default_factory=dict)  # True is solvable; decided boards only
    peak_mb: float = 0


def run_solver(command: list[str], boards: list[Json], limit_seconds: float) -> Run:
    """Give a solver each board in turn. Raise IllegalRouteError if it returns a bad route."""
    worker = Worker(command)
    run = Run()
    for index, board in enumerate(boards):
        request = {name: board.get(name) for name in ("rows", "start", "facing")}
        request["time_limit"] = limit_seconds
        reply = worker.ask(request, limit_seconds + GRACE_SECONDS)
        if not reply or reply["status"] == "unknown" or reply["seconds"] > limit_seconds:
            run.seconds.append(limit_seconds)
            continue
        is_solved = reply["status"] == "solved"
        run.verdicts[index] = is_solved
        run.seconds.append(reply["seconds"])
        if is_solved:
            puzzle = Puzzle(board["rows"], board.get("start"), board.get("facing"))
            check_route(puzzle, reply["route"])
    worker.stop()
    run.peak_mb = worker.peak_mb
    return run


def count_wrong(run: Run, boards: list[Json], all_runs: list[Run]) -> int:
    """Count the verdicts that contradict the file, or a route that another solver found."""

    def is_solvable(index: int) -> bool:
        stated = boards[index].get("solvable")
        if stated is not None:
            return bool(stated)
        return any(other.verdicts.get(index) for other in all_runs)

    wrong = [index for index, verdict in run.verdicts.items() if verdict != is_solvable(index)]
    return len(wrong)


def print_row(title: str, solver: str, run: Run, wrong: int) -> None:
    print(
        f"| {title} | {solver} | {len(run.verdicts)} | {wrong} "
        f"| {median(run.seconds) * 1000:.2f} | {max(run.seconds) * 1000:.0f} "
        f"| {sum(run.seconds):.2f} | {run.peak_mb:.0f} |",
        flush=True,
    )


def report_losses(runs_by_file: dict[Path, dict[str, Run]], other: str) -> int:
    """Print how we fare against the solver `other`. Return how many boards only it decided."""
    lost = []
    our_seconds = other_seconds = 0.0
    for path, runs in runs_by_file.items():
        indexes = runs[other].verdicts.keys() - runs[OURS].verdicts.keys()
        lost += [f"{path}, line {index + 1}" for index in sorted(indexes)]
        our_seconds += sum(runs[OURS].seconds)
        other_seconds += sum(runs[other].seconds)
    print(f"\nTotal: {our_seconds:.2f} s here, {other_seconds:.2f} s in {other}")
    print(f"Boards decided there and not here: {len(lost)}", *lost, sep="\n")
    return len(lost)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--seconds", type=float, default=1, help="the limit for each board")
    parser.add_argument(
        "--solvers", nargs="+", choices=SOLVERS, help="by default all, or with --beside only ours"
    )
    parser.add_argument(
        "--beside", type=Path, metavar="CHECKOUT", help="also run this checkout of Kaeru Jump"
    )
    parser.add_argument("--plot", type=Path, help="draw boards decided against time, as SVG")
    args = parser.parse_args()
    if args.beside and not (args.beside / "app.py").is_file():
        parser.error(f"{args.beside} is not a checkout: it has no app.py")
    return args


def main() -> int:
    """Print the table, and return the exit status."""
    args = parse_arguments()
    commands = {}
    if args.beside:
        commands[OURS] = SOLVERS[OURS]
        commands[str(args.beside)] = solve_command(args.beside)
    for name in args.solvers or ([] if args.beside else SOLVERS):
        commands[name] = SOLVERS[name]

    print("| Boards | Solver | Decided | Wrong | Median ms | Worst ms | Total s | Peak MB |")
    print("|---|---|--:|--:|--:|--:|--:|--:|")
    runs_by_file = {}
    seconds_to_decide: dict[str, list[float]] = {name: [] for name in commands}
    failures = board_count = 0
    for path in args.files:
        boards = read_boards(path)
        board_count += len(boards)
        runs = {name: run_solver(commands[name], boards, args.seconds) for name in commands}
        runs_by_file[path] = runs
        for name, run in runs.items():
            seconds_to_decide[name] += [run.seconds[index] for index in run.verdicts]
            wrong = count_wrong(run, boards, list(runs.values()))
            failures += wrong
            print_row(f"{path.stem} ({len(boards)})", name, run, wrong)
    if args.beside:
        failures += report_losses(runs_by_file, str(args.beside))
    if args.plot:
        from .plot import draw  # only now, or its memory would count against each worker

        draw(seconds_to_decide, board_count, args.seconds, args.plot)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
