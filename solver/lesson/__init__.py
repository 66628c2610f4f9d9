"""The search that people watch.

    plain.py, ahead.py    the function on show, without and with looking ahead
    moves.py, faults.py   what it calls
    tracing.py            runs it, and records its steps from outside
    source.py             its text, and a program to copy

The first four are shown as they are, and are what runs. So they import nothing but each other.
"""

from .source import helpers, listing, program
from .tracing import DEAD_ENDS, Event, trace

__all__ = ["DEAD_ENDS", "Event", "helpers", "listing", "program", "trace"]
