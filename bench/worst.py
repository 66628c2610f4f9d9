"""Times the costliest requests that we can build: python -m bench.worst SCREENSHOT

Each goes alone to a server on loopback whose searches get a second. The time to read an ordinary
SCREENSHOT is printed for scale. Then all of them flood the server for `--seconds`. Needs Linux.
"""

import argparse
import os
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from statistics import median
from time import monotonic, sleep

from .costly_requests import Call, all_calls
from .server import Server, running_server, send

FLOOD_CLIENTS = 4
FLOOD_PERIODS = 10  # steady memory is the highest median of any one period
SAMPLES_PER_PERIOD = 100


def processor_seconds(pid: int) -> float:
    """Return the user and system time that a process has used so far."""
    user_ticks, system_ticks = Path(f"/proc/{pid}/stat").read_text().split()[13:15]
    return (int(user_ticks) + int(system_ticks)) / os.sysconf("SC_CLK_TCK")


def memory_mb(pid: int, field: str) -> int:
    """Return a process's resident size: "VmRSS" for the present one, "VmHWM" for the peak."""
    status = Path(f"/proc/{pid}/status").read_text()
    kilobytes = status.split(f"{field}:")[1].split()[0]
    return int(kilobytes) // 1000


def measure(server: Server, call: Call) -> tuple[float, int]:
    """Send one request. Return the server's processor seconds for it, and the HTTP status."""
    before = processor_seconds(server.pid)
    status = send(call.request(server.url))
    return processor_seconds(server.pid) - before, status


def flood(server: Server, calls: list[Call], seconds: float) -> None:
    """Send random calls from several clients, and print the server's steady and peak memory."""
    deadline = monotonic() + seconds

    def send_until_deadline(seed: int) -> int:
        random = Random(seed)
        sent = 0
        while monotonic() < deadline:
            send(random.choice(calls).request(server.url))
            sent += 1
        return sent

    medians_mb = []
    with ThreadPoolExecutor(FLOOD_CLIENTS) as pool:
        counts = pool.map(send_until_deadline, range(FLOOD_CLIENTS))
        for _ in range(FLOOD_PERIODS):
            samples_mb = []
            for _ in range(SAMPLES_PER_PERIOD):
                sleep(seconds / (FLOOD_PERIODS * SAMPLES_PER_PERIOD))
                samples_mb.append(memory_mb(server.pid, "VmRSS"))
            medians_mb.append(median(samples_mb))
    peak_mb = memory_mb(server.pid, "VmHWM")
    print(f"{sum(counts)} requests. Memory: steady {max(medians_mb):.0f} MB, peak {peak_mb} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("screenshot", type=Path)
    parser.add_argument("--seconds", type=float, default=600, help="of the flood; 0 for none")
    parser.add_argument("--only", default="", help="a pattern for the names of requests")
    args = parser.parse_args()
    calls = [call for call in all_calls() if re.search(args.only, call.name)]
    ordinary = Call("Screenshot", "api/solve", args.screenshot.read_bytes(), "image/png")
    with running_server("--time-limit=1", "--max-time-limit=1") as server:
        ordinary_seconds = median(measure(server, ordinary)[0] for _ in range(5))
        print(f"Reading {args.screenshot.name} takes {ordinary_seconds:.2f} s")
        print("| Request | Status | Processor seconds | Peak MB so far |")
        for call in calls:
            seconds, status = measure(server, call)
            peak_mb = memory_mb(server.pid, "VmHWM")
            print(f"| {call.name} | {status} | {seconds:.2f} | {peak_mb} |", flush=True)
        if args.seconds:
            flood(server, calls, args.seconds)


if __name__ == "__main__":
    main()
