"""What the person who runs the server can choose, by flag or by KAERU_* variable."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any
from urllib.parse import urlsplit

from ..solver.errors import printable
from ..solver.options import DEFAULT_SECONDS

# How long a page looks for fixes or reasons, unless the user gives a time limit. It is short
# because the verdict is not shown until they are found.
EXPLAIN_SECONDS = 1.0


class SettingError(ValueError):
    """A setting is bad. The message names it, and says what it may be."""


def _between(kind: Callable[[str], float], low: float, high: float) -> Callable[[str], float]:
    """Return a parser for an int or a float from `low` to `high`."""

    def parse(text: str) -> float:
        number = kind(text)
        if not low <= number <= high:
            raise ValueError
        return number

    return parse


def _parse_url(text: str) -> str:
    """Accept a plain http(s) address with no user, query or fragment. Drop its final slash."""
    if not text.isascii() or not text.isprintable() or any(char in text for char in " ?#@%"):
        raise ValueError
    url = urlsplit(text)
    if url.scheme not in ("http", "https") or not url.hostname or url.port == 0:
        raise ValueError
    return text.rstrip("/")


def _parse_boolean(text: str) -> bool:
    if text.lower() in ("1", "true", "yes"):
        return True
    if text.lower() in ("0", "false", "no"):
        return False
    raise ValueError


def _setting(default: object, parse: Callable[[str], object], meaning: str) -> Any:
    """Declare a field. `parse` raises ValueError on bad text; `meaning` is for help and errors."""
    return field(default=default, metadata={"parse": parse, "meaning": meaning})


@dataclass(frozen=True)
class Settings:
    host: str = _setting("127.0.0.1", str, "the address to listen on")
    port: int = _setting(8000, _between(int, 0, 65535), "a port from 1 to 65535, or 0 for any")
    time_limit: float = _setting(
        DEFAULT_SECONDS,
        _between(float, 0.001, 3600),
        "the usual seconds for a search, from 0.001 to 3600",
    )
    max_time_limit: float = _setting(
        60.0, _between(float, 0.001, 3600), "the most seconds for a search, from 0.001 to 3600"
    )
    max_searches: int = _setting(
        2, _between(int, 1, 64), "how many long searches may run at once, from 1 to 64"
    )
    workers: int = _setting(
        0, _between(int, 0, 64), "how many cores to use, from 1 to 64, or 0 for up to four"
    )
    public_url: str = _setting(
        "", _parse_url, "the address for share links, like https://example.org/kaeru"
    )
    behind_proxy: bool = _setting(
        False, _parse_boolean, "yes or no: whether to trust X-Forwarded-Host, -Proto and -Prefix"
    )

    @classmethod
    def read(cls, overrides: Mapping[str, object]) -> "Settings":
        """Take each KAERU_* value from `overrides`, or else from the environment.

        A blank one keeps its default, except that the port then comes from PORT, which hosting
        platforms set. Raises SettingError for the first that is bad.
        """
        values: dict[str, Any] = {}
        for setting in fields(cls):
            name = variable(setting.name)
            text = str(overrides.get(name, _from_environment(name))).strip()
            if not text and setting.name == "port":
                name = "PORT"
                text = _from_environment(name).strip()
            if not text:
                continue
            try:
                values[setting.name] = setting.metadata["parse"](text)
            except ValueError:
                raise SettingError(
                    f"{flag(setting.name)} ({name}) cannot be “{printable(text)}”."
                    f" It is {setting.metadata['meaning']}."
                ) from None

        max_seconds = values.get("max_time_limit", cls.max_time_limit)
        values.setdefault("time_limit", min(cls.time_limit, max_seconds))
        if values["time_limit"] > max_seconds:
            raise SettingError(
                f"--time-limit cannot be above --max-time-limit, which is {max_seconds:g}."
            )
        return cls(**values)


def _from_environment(name: str) -> str:
    """Return the variable's value, or "" if it is unset or was set by Kubernetes.

    For a service called kaeru, Kubernetes sets KAERU_PORT=tcp://..., which is not meant for us.
    """
    text = os.environ.get(name, "")
    return "" if text.startswith("tcp://") else text


def variable(name: str) -> str:
    """Return a setting's environment variable, such as KAERU_TIME_LIMIT."""
    return f"KAERU_{name.upper()}"


def flag(name: str) -> str:
    """Return a setting's command-line flag, such as --time-limit."""
    return f"--{name.replace('_', '-')}"
