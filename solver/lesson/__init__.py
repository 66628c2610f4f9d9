"""The search that people watch.

    plain.py, ahead.py    the function on show, without and with looking ahead
    moves.py, faults.py   what it calls
    tracing.py            runs it, and records its events from outside
    stops.py              the lines that it executes at those events, and between them
    source.py             its text, and a program to copy

The first four are shown as they are, and are what runs. So they import nothing but each other.
"""

from .source import helpers, listing, program
from .stops import Stop, list_stops
from .tracing import ARRIVING, DEAD_ENDS, LEAVING, Event, trace

__all__ = [
    "ARRIVING",
    "DEAD_ENDS",
    "LEAVING",
    "Event",
    "Stop",
    "helpers",
    "list_stops",
    "listing",
    "program",
    "trace",
]
