"""The server's log, on standard error: a line for each request, and the application's warnings."""

import logging
import sys
import time
from logging.handlers import QueueHandler, QueueListener
from queue import Queue
from urllib.parse import quote

from waitress.channel import HTTPChannel
from waitress.task import ErrorTask, Task, WSGITask

MAX_UNWRITTEN_LINES = 10_000
MAX_FIELD_LENGTH = 200

log = logging.getLogger("kaeru")


def start_logging() -> None:
    """Send this process's log to standard error.

    A thread does the writing, so a pipe that is full or closed loses lines and delays no request.
    """
    logging.raiseExceptions = False  # drop a line that cannot be queued or written
    # Not sys.stderr itself: starting a worker flushes that, and would wait for a blocked write.
    stream = open(  # noqa: SIM115 (it stays open until the process ends)
        sys.stderr.fileno(), "w", encoding="utf-8", errors="backslashreplace", closefd=False
    )
    lines: Queue[logging.LogRecord] = Queue(MAX_UNWRITTEN_LINES)
    QueueListener(lines, logging.StreamHandler(stream)).start()
    logging.basicConfig(
        format="%(asctime)s %(levelname)s %(message)s",
        datefmt="%Y-%m-%dT%H:%M:%S%z",
        handlers=[QueueHandler(lines)],
    )
    log.setLevel(logging.INFO)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # it warns whenever a request waits


def _escape(text: str) -> str:
    """Return the start of a method or a path, percent-encoded so that it cannot forge a line."""
    return quote(text, encoding="latin-1", errors="replace")[:MAX_FIELD_LENGTH]


class _LoggedTask(Task):
    """Logs a line like `GET /play 200 12 ms`. The query and the body are the user's own."""

    def service(self) -> None:
        started = time.perf_counter()
        try:
            super().service()
        finally:
            if self.complete:  # otherwise there is no status, and an error task follows
                milliseconds = (time.perf_counter() - started) * 1000
                method = _escape(getattr(self.request, "command", ""))  # absent if malformed
                path = _escape(getattr(self.request, "path", ""))
                status = self.status.split()[0]
                log.info("%s %s %s %.0f ms", method or "-", path or "-", status, milliseconds)


class _LoggedWSGITask(_LoggedTask, WSGITask):
    """A request that the application answers."""


class _LoggedErrorTask(_LoggedTask, ErrorTask):
    """A request that waitress refuses by itself, such as one that is far too large."""


class LoggedChannel(HTTPChannel):
    """A connection that logs each of its requests."""

    task_class = _LoggedWSGITask
    error_task_class = _LoggedErrorTask
