"""Boards decided against time, a line for each solver."""

from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure

SOONEST = 1e-4  # seconds


def draw(decided: dict[str, list[float]], total: int, seconds: float, path: Path) -> None:
    figure = Figure(figsize=(7, 3.8), layout="constrained")
    axes = figure.subplots()
    for (name, times), style in zip(decided.items(), ["-", "--", "-.", ":"], strict=False):
        steps = [SOONEST, *sorted(max(time, SOONEST) for time in times), seconds]
        counts = [*range(len(times) + 1), len(times)]
        axes.step(steps, counts, style, where="post", label=f"{name}: {len(times)}")
    axes.set(xscale="log", xlim=(SOONEST, seconds), ylim=(0, total * 1.02))
    axes.set(xlabel="Seconds allowed for a board", ylabel=f"Boards decided, of {total}")
    axes.grid(alpha=0.3)
    axes.legend(loc="upper left")
    with rc_context({"svg.fonttype": "none"}):
        figure.savefig(path, metadata={"Date": None, "Creator": None})
