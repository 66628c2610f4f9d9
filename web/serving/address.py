"""Lets the health check ask the server where it listens, whichever flag or variable chose that.

They meet at an abstract Unix socket. That is a name in the Linux kernel and not a file, so it
works on a read-only filesystem, and it goes when the server does.
"""

import json
import os
import socket
import zlib
from contextlib import suppress
from pathlib import Path
from threading import Thread
from time import sleep

TIMEOUT_SECONDS = 2
RETRY_SECONDS = 0.1


def publish_address(host: str, port: int) -> None:
    """Give the address to all who ask, until the process ends.

    Does nothing outside Linux, or if a server from the same folder is doing so already.
    """
    with suppress(OSError):
        name = _socket_name()
        listener = socket.socket(socket.AF_UNIX)
        listener.bind(name)
        listener.listen()
        message = json.dumps([host, port]).encode()
        Thread(target=_send_to_all, args=(listener, message), daemon=True).start()


def published_address() -> tuple[str, int]:
    """Return the host and port of the server started in this folder. Raises OSError if none."""
    name = _socket_name()
    with socket.socket(socket.AF_UNIX) as connection:
        connection.settimeout(TIMEOUT_SECONDS)
        connection.connect(name)
        with connection.makefile() as message:
            host, port = json.load(message)
    return host, port


def _socket_name() -> str:
    """Return a name for this container and working folder. Raises OSError outside Linux.

    Containers that share a network also share these names, but not their process namespaces.
    """
    container = Path("/proc/self/ns/pid").stat().st_ino
    folder = zlib.crc32(os.getcwdb())
    return f"\0kaeru-{container}-{folder}"


def _send_to_all(listener: socket.socket, message: bytes) -> None:
    while True:
        try:
            connection, _ = listener.accept()
            with connection:
                connection.sendall(message)
        except OSError:  # the one who asked has left, or we are out of files for now
            sleep(RETRY_SECONDS)
