"""The Docker image's health check."""

from contextlib import closing
from http.client import HTTPConnection

from ..web.serving.address import published_address
from ..web.settings import Settings

# Where to reach a server that listens on every address.
LOOPBACK = {"0.0.0.0": "127.0.0.1", "*": "127.0.0.1", "::": "::1"}
TIMEOUT_SECONDS = 4


def check() -> None:
    """Raise an error unless the server that was started in this folder answers."""
    host, port = _server_address()
    connection = HTTPConnection(LOOPBACK.get(host, host), port, timeout=TIMEOUT_SECONDS)
    with closing(connection):
        connection.request("GET", "/healthz")
        status = connection.getresponse().status
    if status != 200:
        raise SystemExit(f"The server answered {status}.")


def _server_address() -> tuple[str, int]:
    """Ask the server. Another WSGI server does not say, so then go by the variables."""
    try:
        return published_address()
    except OSError:
        settings = Settings.read({})
        return settings.host, settings.port
