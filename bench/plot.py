"""Draws the boards decided against the time allowed (a cactus plot), for bench.compare."""

from itertools import cycle
from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure

MIN_SECONDS = 1e-4  # where the logarithmic axis begins


def draw(
    seconds_to_decide: dict[str, list[float]], board_count: int, limit_seconds: float, path: Path
) -> None:
    """Save a line for each solver, given its times on the boards that it decided."""
    figure = Figure(figsize=(7, 3.8), layout="constrained")
    axes = figure.subplots()
    styles = cycle(["-", "--", "-.", ":"])
    for solver, times in seconds_to_decide.items():
        shown = sorted(max(seconds, MIN_SECONDS) for seconds in times)
        steps = [MIN_SECONDS, *shown, limit_seconds]
        counts = [*range(len(times) + 1), len(times)]
        axes.step(steps, counts, next(styles), where="post", label=f"{solver}: {len(times)}")
    axes.set(xscale="log", xlim=(MIN_SECONDS, limit_seconds), ylim=(0, board_count * 1.02))
    axes.set(xlabel="Seconds allowed for a board", ylabel=f"Boards decided, of {board_count}")
    axes.grid(alpha=0.3)
    axes.legend(loc="upper left")
    with rc_context({"svg.fonttype": "none"}):
        figure.savefig(path, metadata={"Date": None, "Creator": None})
