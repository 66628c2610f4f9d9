"""Ways to look at other processes, and jobs that end theirs at a chosen moment."""

import os
import signal
import sys
import time
from multiprocessing.connection import Connection
from pathlib import Path

import pytest

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def state_of(pid):
    """R for running, S for sleeping, T for stopped, Z for dead; and None once it is gone."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0]
    except OSError:
        return None


def children_of(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return {int(child) for path in lists for child in path.read_text().split()}


def die_in_mid_reply():
    """A job whose process is killed once it has sent half of a large reply."""

    def send_half(pipe, data):
        if len(data) > 1000:
            os.write(pipe.fileno(), data[: len(data) // 2])
            os.kill(os.getpid(), signal.SIGKILL)
        os.write(pipe.fileno(), data)

    Connection._send = send_half
    return bytes(5_000_000)
