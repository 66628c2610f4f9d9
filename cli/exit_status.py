"""The command's exit statuses. Scripts rely on these numbers; see docs/api.md."""

from enum import IntEnum


class ExitStatus(IntEnum):
    OK = 0
    UNSOLVABLE = 1
    BAD_INPUT = 2
    OUT_OF_TIME = 3
    CRASHED = 70  # EX_SOFTWARE in sysexits.h
    INTERRUPTED = 130  # as a shell reports SIGINT
    PIPE_CLOSED = 141  # as a shell reports SIGPIPE
