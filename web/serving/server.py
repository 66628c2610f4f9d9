"""Serves the application with waitress, until Ctrl-C or SIGTERM."""

import ctypes
import logging
import os
import platform
import signal
import sys
import threading

from flask import Flask
from waitress.server import MultiSocketServer, create_server

from ..settings import SettingError, Settings
from .middleware import MAX_BODY
from .queue import QUEUES, WAITING_ROOM

SPARE_THREADS = 24  # beyond the long searches: for pages, and for searches still on their allowance
CONNECTIONS = 500  # Windows' `select` stops at 512; a browser tab holds up to six
FILES_EACH = 3  # its socket, and perhaps a large request and a large reply
IDLE_SECONDS = 30
M_ARENA_MAX, M_MMAP_THRESHOLD = -8, -3  # from malloc.h
STACK = 1_048_576  # bytes for each thread; the usual 8 MB adds up under a cap on memory


def serve(app: Flask) -> None:
    settings: Settings = app.extensions["settings"]
    threading.stack_size(STACK)
    _keep_memory_level(app)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's others would only spin
    try:
        server = create_server(
            app,
            host=settings.host,
            port=settings.port,
            threads=settings.max_searches + WAITING_ROOM * len(QUEUES) + SPARE_THREADS,
            connection_limit=_make_room_for_connections(),
            channel_timeout=IDLE_SECONDS,
            cleanup_interval=5,
            backlog=2048,
            asyncore_use_poll=True,  # where there is one; `select` cannot watch a file past 1023
            channel_request_lookahead=1,  # so that a search hears when its client has gone
            max_request_body_size=MAX_BODY,  # up to here, our own page says "too large"
            max_request_header_size=65_536,
            clear_untrusted_proxy_headers=False,  # the application decides whether to trust them
            ident="kaeru",
        )
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "no such address"
        raise SettingError(
            f"Cannot listen on {settings.host}, port {settings.port}: {cause}."
        ) from None
    if isinstance(server, MultiSocketServer):  # for a name with several addresses
        port = server.effective_listen[0][1]
    else:
        port = int(server.getsockname()[1])
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    sys.setswitchinterval(0.001)  # a page waits this long for a busy thread, at each of its steps
    for stop in signal.SIGTERM, signal.SIGINT:
        signal.signal(stop, _stop)
    print(f"Kaeru Jump is at http://{host}:{port}/ (Ctrl-C stops it)", flush=True)
    server.run()


def _keep_memory_level(app: Flask) -> None:
    """Left alone, glibc gives threads heaps of their own, and each keeps what it once needed."""
    if platform.libc_ver()[0] == "glibc":
        (libc := ctypes.CDLL(None)).mallopt(M_ARENA_MAX, 1)
        libc.mallopt(M_MMAP_THRESHOLD, 2**20)  # larger blocks go back when freed
        app.teardown_request(lambda _: libc.malloc_trim(0))  # and so do the holes among the rest


def _make_room_for_connections() -> int:
    """How many can be held. macOS allows only 256 open files, until a program asks for more."""
    if sys.platform == "win32":
        return CONNECTIONS
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = CONNECTIONS * FILES_EACH + 100
    if allowed == resource.RLIM_INFINITY or allowed >= wanted:
        return CONNECTIONS
    allowed = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
    resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, most))
    return min(CONNECTIONS, allowed - 40)


def _stop(*_: object) -> None:
    """Waitress would wait for the searches under way. With no state to save, there is no need."""
    os._exit(0)
