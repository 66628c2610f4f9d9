"""The Docker image's health check. It reads the server's own flags, to know where to ask."""

from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path

from ..web.settings import Settings
from . import parse, settings_given

LOOPBACK = {"0.0.0.0": "127.0.0.1", "*": "127.0.0.1", "::": "::1"}


def check(processes: Path = Path("/proc")) -> None:
    """Raises an error unless the server answers."""
    settings = Settings.read(settings_given(parse(_server_arguments(processes))))
    host = LOOPBACK.get(settings.host, settings.host)
    with closing(HTTPConnection(host, settings.port, timeout=4)) as connection:
        connection.request("GET", "/healthz")
        if (status := connection.getresponse().status) != 200:
            raise SystemExit(f"The server answered {status}.")


def _server_arguments(processes: Path) -> list[str]:
    """Those of the oldest process that runs app.py. With `--init`, it is not the very first."""
    for folder in sorted(processes.glob("[0-9]*"), key=lambda folder: int(folder.name)):
        with suppress(OSError):
            words = (folder / "cmdline").read_text().split("\0")[:-1]
            if words[1:2] == ["app.py"]:
                return words[2:]
    return []
