"""Where a large upload waits: in a temporary file. With no room for one, the answer is 503."""

import errno
import logging
import tempfile
from contextlib import suppress
from io import RawIOBase
from typing import Any, NoReturn

from waitress.buffers import OverflowableBuffer
from waitress.parser import HTTPRequestParser
from werkzeug.exceptions import ServiceUnavailable

SHARED_MEMORY_FOLDER = "/dev/shm"  # Docker keeps it writable on a read-only filesystem
NO_ROOM_ERRORS = (errno.ENOSPC, errno.EDQUOT)

log = logging.getLogger("kaeru")


def choose_temporary_folder() -> None:
    """Put temporary files in shared memory, if none of the usual folders can be written to."""
    try:
        tempfile.gettempdir()
    except FileNotFoundError:
        log.info("There is no temporary folder, so large uploads wait in %s.", SHARED_MEMORY_FOLDER)
        tempfile.tempdir = SHARED_MEMORY_FOLDER


def refusal_of_upload(cause: OSError) -> ServiceUnavailable:
    """Log why an upload could not be stored, and return the error for status 503."""
    log.warning("Refused an upload that %s cannot hold: %s", tempfile.gettempdir(), cause.strerror)
    return ServiceUnavailable()


class _DroppedBody(RawIOBase):
    """Stands for a body that could not be stored. Reading it refuses the request."""

    def __init__(self, cause: OSError) -> None:
        self.cause = cause

    def readinto(self, _buffer: object) -> NoReturn:
        raise refusal_of_upload(self.cause)


class _BodyBuffer(OverflowableBuffer):
    """Drops a body that cannot be stored, but receives the rest, so that the client hears why."""

    dropped: _DroppedBody | None = None
    received_bytes = 0

    def __len__(self) -> int:
        return self.received_bytes

    def append(self, data: bytes) -> None:
        self.received_bytes += len(data)
        if self.dropped:
            return
        try:
            super().append(data)
        except OSError as error:
            self.dropped = _DroppedBody(error)
            with suppress(OSError):  # closing tries the failed write again
                self.close()

    def getfile(self) -> Any:
        return self.dropped or super().getfile()


class SpoolingParser(HTTPRequestParser):
    """Waitress's reader of one request, with a buffer that outlives a full folder."""

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if self.body_rcv is not None:
            self.body_rcv.buf = _BodyBuffer(self.adj.inbuf_overflow)
