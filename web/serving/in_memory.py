"""Serving with no temporary folder, as on a read-only filesystem.

Waitress and Werkzeug normally move a large body to a temporary file. Here it stays in memory. To
bound that memory, large uploads take turns: one that does not fit is left unread until it does.
"""

import tempfile
import time
from io import BytesIO
from typing import ClassVar

from flask import Flask
from waitress.parser import HTTPRequestParser

from .logs import LoggedChannel
from .middleware import MAX_BODY, LinkRequest

SMALL_BODY_BYTES = 512 * 1024  # waitress holds this much in memory in any case
MAX_HELD_BYTES = MAX_BODY  # for all larger bodies together


def has_temporary_folder() -> bool:
    try:
        tempfile.gettempdir()  # it tries writing a file in each of the usual places
    except FileNotFoundError:
        return False
    return True


def keep_uploads_in_memory(app: Flask) -> None:
    """Make the application parse the files in a form without writing them to disk."""
    app.request_class = _InMemoryRequest


class _InMemoryRequest(LinkRequest):
    def _get_file_stream(self, *_args: object, **_kwargs: object) -> BytesIO:
        """Werkzeug's documented hook for where an uploaded file goes."""
        return BytesIO()


def _body_bytes(request: HTTPRequestParser) -> int:
    """Return the most that waitress will read of the body. A chunked one does not say its size."""
    return MAX_BODY if request.chunked else min(request.content_length, MAX_BODY)


class InMemoryChannel(LoggedChannel):
    """A connection that reads a large body only when there is room for the whole of it."""

    # The large requests that have been given room. Only waitress's main thread uses this.
    admitted: ClassVar[dict[HTTPRequestParser, "InMemoryChannel"]] = {}

    def readable(self) -> bool:
        """Tell waitress's loop whether to read from this connection now."""
        if not super().readable():
            return False
        request = self.request
        if request is None or request in self.admitted:
            return True
        if _body_bytes(request) <= SMALL_BODY_BYTES:
            return True
        if self._held_bytes() + _body_bytes(request) <= MAX_HELD_BYTES:
            self.admitted[request] = self
            return True
        self.last_activity = time.time()  # it is waiting for us, so do not close it as idle
        return False

    @classmethod
    def _held_bytes(cls) -> int:
        """Forget the requests that are over, and return the room that the others take."""
        for request, channel in list(cls.admitted.items()):
            is_arriving = channel.connected and request is channel.request
            is_being_answered = request in channel.requests
            if not (is_arriving or is_being_answered):
                del cls.admitted[request]
        return sum(_body_bytes(request) for request in cls.admitted)
