"""How a job is timed where it runs. Worker processes import this, so it has no Flask.

Every limit counts processor time. So a job gets as far on a crowded server as on an idle one.
"""

from collections.abc import Callable
from time import thread_time
from typing import Protocol, TypeVar

from ...solver.search import counting_processor_time

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class SearchJob(Protocol[T_co]):
    """A job that may never end. It calls `cancelled` every few milliseconds, as `solve` does."""

    def __call__(self, *, cancelled: Callable[[], bool] | None) -> T_co: ...


class NeedsLongerError(Exception):
    """A search has used up the time of a quick one."""


def on_processor_time(job: Callable[[], T]) -> T:
    """Run a job, with every Clock in it counting processor time."""
    with counting_processor_time():
        return job()


def briefly(search: SearchJob[T], seconds: float) -> T:
    """Run a search, but raise NeedsLongerError after `seconds`: it gives no partial answer."""
    deadline = thread_time() + seconds

    def raise_if_overdue() -> bool:
        if thread_time() > deadline:
            raise NeedsLongerError
        return False

    return search(cancelled=raise_if_overdue)
