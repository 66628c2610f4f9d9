"""Measures the memory and processor time of a process and all its descendants. Needs Linux.

Memory is the proportional set size (PSS), which counts a page once however many processes share
it. It is sampled, so a peak that is shorter than the interval can be missed.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from statistics import median
from threading import Event, Thread
from time import monotonic, sleep
from typing import Any

import psutil  # type: ignore[import-untyped]

SAMPLE_INTERVAL_SECONDS = 0.05
SETTLING_SECONDS = 3  # for the workers to start
PERIODS = 10  # steady memory is the highest median of any one period


@dataclass
class Usage:
    """What the processes used over a stretch of time."""

    samples_mb: list[float] = field(default_factory=list)
    processor_seconds: float = 0
    elapsed_seconds: float = 0

    @property
    def peak_mb(self) -> float:
        return max(self.samples_mb)

    @property
    def steady_mb(self) -> float:
        length = max(1, len(self.samples_mb) // PERIODS)
        starts = range(0, len(self.samples_mb) - length + 1, length)
        return max(median(self.samples_mb[start : start + length]) for start in starts)

    def __str__(self) -> str:
        return (
            f"steady {self.steady_mb:.0f} MB, peak {self.peak_mb:.0f} MB, "
            f"{self.processor_seconds:.2f} processor seconds in {self.elapsed_seconds:.1f} s"
        )


def _process_tree(pid: int) -> list[Any]:
    root = psutil.Process(pid)
    return [root, *root.children(recursive=True)]


def memory_mb(pid: int) -> float:
    """Return the present PSS of a process and its descendants."""
    total_bytes = 0
    for process in _process_tree(pid):
        with suppress(psutil.NoSuchProcess):  # a worker may end at any moment
            total_bytes += process.memory_full_info().pss
    return total_bytes / 1e6


def processor_seconds(pid: int) -> float:
    """Return the time used so far by a process and its descendants, with those that have ended."""
    total = 0.0
    for process in _process_tree(pid):
        with suppress(psutil.NoSuchProcess):
            times = process.cpu_times()
            total += times.user + times.system + times.children_user + times.children_system
    return total


@contextmanager
def measuring(pid: int) -> Iterator[Usage]:
    """Measure a process tree while the block runs. The result is whole once the block ends."""
    usage = Usage([memory_mb(pid)])
    finished = Event()

    def sample() -> None:
        while not finished.wait(SAMPLE_INTERVAL_SECONDS):
            usage.samples_mb.append(memory_mb(pid))

    sampler = Thread(target=sample)
    began = monotonic()
    seconds_before = processor_seconds(pid)
    sampler.start()
    try:
        yield usage
    finally:
        finished.set()
        sampler.join()
    usage.processor_seconds = processor_seconds(pid) - seconds_before
    usage.elapsed_seconds = monotonic() - began


def idle_usage(pid: int) -> Usage:
    """Let a server settle, and return what it then uses in a second with no requests."""
    sleep(SETTLING_SECONDS)
    with measuring(pid) as usage:
        sleep(1)
    return usage
