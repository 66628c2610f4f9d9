"""Starts a checkout's web server on loopback, and sends it requests."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE, Popen
from typing import NamedTuple
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from .worker import THIS_CHECKOUT, kaeru_command


class Server(NamedTuple):
    url: str  # ends with a slash
    pid: int


@contextmanager
def running_server(*options: str, checkout: Path = THIS_CHECKOUT) -> Iterator[Server]:
    """Run a server on a free port, with these command-line options, until the block ends."""
    command = [*kaeru_command(checkout), "--host=127.0.0.1", "--port=0", *options]
    with Popen(command, stdout=PIPE, text=True) as process:
        try:
            assert process.stdout
            greeting = process.stdout.readline()
            url = re.findall(r"http\S+", greeting)[0]
            yield Server(url, process.pid)
        finally:
            process.terminate()


def send(request: Request) -> int:
    """Send a request with no proxy, read the whole reply, and return its status, even an error."""
    opener = build_opener(ProxyHandler({}))
    try:
        reply = opener.open(request)
    except HTTPError as refusal:
        reply = refusal
    with reply:
        reply.read()
        return int(reply.status)
