"""Starts a checkout's web server on loopback, and sends it requests."""

import argparse
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from http.client import HTTPException
from itertools import islice
from pathlib import Path
from subprocess import PIPE, STDOUT, Popen
from threading import Thread
from time import monotonic, sleep
from typing import IO, NamedTuple
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from .worker import THIS_CHECKOUT, kaeru_command

NO_REPLY = 0  # in place of a status, when the connection broke or timed out
TIMEOUT_SECONDS = 60
MAX_REQUESTS_PER_CLIENT = 100_000
OPENER = build_opener(ProxyHandler({}))


class Server(NamedTuple):
    url: str  # ends with a slash
    pid: int


class Reply(NamedTuple):
    status: int
    body: bytes
    seconds: float


def add_beside_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--beside", type=Path, metavar="CHECKOUT", help="also run this checkout of Kaeru Jump"
    )


def each_checkout(beside: Path | None) -> Iterator[Path]:
    """Yield this checkout and then `beside`, if given, printing a heading before each."""
    for checkout in filter(None, [THIS_CHECKOUT, beside]):
        print(f"\n## {checkout}\n", flush=True)
        yield checkout


@contextmanager
def running_server(*options: str, checkout: Path = THIS_CHECKOUT) -> Iterator[Server]:
    """Run a server on a free port, with these command-line options, until the block ends.

    Its log is discarded. Raises RuntimeError, with what it printed, if it does not start.
    """
    command = [*kaeru_command(checkout), "--host=127.0.0.1", "--port=0", *options]
    with Popen(command, stdout=PIPE, stderr=STDOUT, text=True) as process:
        try:
            assert process.stdout
            url = _read_url(process.stdout)
            # A server whose pipe is full would stop at its next log line.
            Thread(target=process.stdout.read, daemon=True).start()
            yield Server(url, process.pid)
        finally:
            process.terminate()


def _read_url(output: IO[str]) -> str:
    """Read a server's output up to the line with its address, and return that address."""
    lines = []
    for line in output:
        found = re.search(r"http://127\.0\.0\.1:\d+/", line)
        if found:
            return found[0]
        lines.append(line)
    raise RuntimeError(f"The server did not start:\n{''.join(lines)}")


def fetch(request: Request) -> Reply:
    """Send a request with no proxy, follow redirects, and return the reply, even an error."""
    began = monotonic()
    try:
        try:
            response = OPENER.open(request, timeout=TIMEOUT_SECONDS)
        except HTTPError as refusal:
            response = refusal
        with response:
            status, body = response.status, response.read()
    except (OSError, HTTPException):
        status, body = NO_REPLY, b""
    return Reply(status, body, monotonic() - began)


def fetch_until(
    deadline: float, requests: Iterable[Request], pause_seconds: float = 0
) -> list[Reply]:
    """Send one request after another until `monotonic()` reaches the deadline.

    The replies' bodies are dropped, to save memory.
    """
    replies = []
    for request in islice(requests, MAX_REQUESTS_PER_CLIENT):
        if monotonic() >= deadline:
            break
        replies.append(fetch(request)._replace(body=b""))
        sleep(pause_seconds)
    return replies
