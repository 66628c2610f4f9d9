"""Serves the application with waitress, until Ctrl-C or SIGTERM."""

import ctypes
import os
import platform
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from flask import Flask
from waitress.server import BaseWSGIServer, MultiSocketServer, create_server

from ..settings import SettingError, Settings
from .address import publish_address
from .logs import LoggedChannel, start_logging
from .middleware import MAX_BODY
from .process import STOP_SIGNALS, WorkerLostError
from .spooling import SpoolingParser, choose_temporary_folder
from .workers import max_slow_requests, worker_processes

SPARE_THREADS = 32  # for pages and quick jobs, while the other lanes are full
MAX_CONNECTIONS = 500  # Windows' `select` stops at 512; a browser tab holds up to six
FILES_PER_CONNECTION = 3  # its socket, and perhaps a large request and the picture in it
OTHER_FILES = 100  # for the log, the pipes to the workers, and the like
IDLE_SECONDS = 30
M_MMAP_THRESHOLD = -3  # from malloc.h
LARGE_BLOCK_BYTES = 128 * 1024  # what glibc starts with

Server = BaseWSGIServer | MultiSocketServer  # the latter for a host name with several addresses


class _Channel(LoggedChannel):
    """One client's connection."""

    parser_class = SpoolingParser


def serve(app: Flask) -> None:
    """Start the workers, print the address, and answer requests until a signal ends the process.

    Raises SettingError if the address cannot be listened on, or the system allows too few
    processes. The server never runs without workers, since they hold the caps on each job.
    """
    settings: Settings = app.extensions["settings"]
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # while starting, stop as for Ctrl-C
    _return_large_blocks_when_freed()
    with ExitStack() as stack:
        with _naming_the_process_limit(settings):
            start_logging()
            server = _listen(app, settings)
            port = _port_of(server)
            publish_address(settings.host, port)
            _leave_working_folder()
            choose_temporary_folder()
            lanes = stack.enter_context(worker_processes(app))

        def exit_at_once(*_: object) -> None:
            """End without waiting for the requests under way. Nothing needs saving."""
            lanes.close()
            os._exit(0)

        for stop_signal in STOP_SIGNALS:
            signal.signal(stop_signal, exit_at_once)
        host = f"[{settings.host}]" if ":" in settings.host else settings.host
        print(f"Kaeru Jump is at http://{host}:{port}/ (Ctrl-C stops it)", flush=True)
        server.run()


@contextmanager
def _naming_the_process_limit(settings: Settings) -> Iterator[None]:
    """Raise SettingError if a thread or a worker cannot start in the block."""
    try:
        yield
    except (RuntimeError, WorkerLostError) as error:  # Python has no narrower error for a thread
        raise SettingError(
            f"Cannot start ({error}). The server needs {_thread_count(settings)} threads, and a few"
            " more for each worker: raise `ulimit -u`, or the container's limit on processes."
        ) from None


def _thread_count(settings: Settings) -> int:
    """Return how many requests are handled at once. One that waits for a worker has a thread."""
    return max_slow_requests(settings) + SPARE_THREADS


def _leave_working_folder() -> None:
    """Move to the root. A new worker enters our folder, and fails if that is gone or closed."""
    os.chdir(os.sep)


def _return_large_blocks_when_freed() -> None:
    """Fix the size from which glibc gives a freed block back to the system.

    Left alone, it raises that size to the largest upload so far, and each of its many heaps for
    threads then keeps about twice as much for good: a gigabyte in all, under a flood.
    """
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES)


def _listen(app: Flask, settings: Settings) -> Server:
    """Return a server that is bound to its address, and not yet running."""
    sockets: dict[int, Any] = {}  # waitress fills this in
    try:
        server = create_server(
            app,
            map=sockets,
            host=settings.host,
            port=settings.port,
            threads=_thread_count(settings),
            connection_limit=_make_room_for_connections(),
            channel_timeout=IDLE_SECONDS,
            cleanup_interval=5,
            backlog=2048,
            asyncore_use_poll=True,  # where there is one; `select` cannot watch a file past 1023
            channel_request_lookahead=1,  # so that a search hears when its client has gone
            max_request_body_size=MAX_BODY,  # up to here, our own page says "too large"
            outbuf_overflow=MAX_BODY,  # a reply is at most a few MB, and needs no temporary file
            max_request_header_size=65_536,
            clear_untrusted_proxy_headers=False,  # the application decides whether to trust them
            ident="kaeru",
        )
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "no such address"
        raise SettingError(
            f"Cannot listen on {settings.host}, port {settings.port}: {cause}."
        ) from None
    for listener in sockets.values():
        if isinstance(listener, BaseWSGIServer):
            listener.channel_class = _Channel
    return server


def _port_of(server: Server) -> int:
    """Return the port in use, which the system chose if the setting was 0."""
    if isinstance(server, MultiSocketServer):
        return int(server.effective_listen[0][1])
    return int(server.getsockname()[1])


def _make_room_for_connections() -> int:
    """Raise the limit on open files (256 on macOS), and return how many connections fit in it."""
    if sys.platform == "win32":
        return MAX_CONNECTIONS
    import resource

    soft_limit, hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MAX_CONNECTIONS * FILES_PER_CONNECTION + OTHER_FILES
    if soft_limit == resource.RLIM_INFINITY or soft_limit >= wanted:
        return MAX_CONNECTIONS
    soft_limit = wanted if hard_limit == resource.RLIM_INFINITY else min(wanted, hard_limit)
    resource.setrlimit(resource.RLIMIT_NOFILE, (soft_limit, hard_limit))
    return min(MAX_CONNECTIONS, max(soft_limit - OTHER_FILES, soft_limit // 2))
