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
    def parse(text: str) -> float:
        if not low <= (number := kind(text)) <= high:
            raise ValueError
        return number

    return parse


def _url(text: str) -> str:
    url = urlsplit(text)
    plain = text.isascii() and text.isprintable() and not set(text) & set(" ?#@%")
    if not (plain and url.scheme in ("http", "https") and url.hostname and url.port != 0):
        raise ValueError
    return text.rstrip("/")


def _switch(text: str) -> bool:
    return bool(["0", "1", "false", "true", "no", "yes"].index(text.lower()) % 2)


def _setting(default: object, parse: Callable[[str], object], meaning: str) -> Any:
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
    public_url: str = _setting(
        "", _url, "the address for share links, like https://example.org/kaeru"
    )
    behind_proxy: bool = _setting(
        False, _switch, "yes or no: whether to trust X-Forwarded-Host, -Proto and -Prefix"
    )

    @classmethod
    def read(cls, overrides: Mapping[str, object]) -> "Settings":
        values: dict[str, Any] = {}
        for setting in fields(cls):
            name = variable(setting.name)
            if text := str(overrides.get(name, _from_environment(name))).strip():
                try:
                    values[setting.name] = setting.metadata["parse"](text)
                except ValueError:
                    raise SettingError(
                        f"{flag(setting.name)} ({name}) cannot be “{printable(text)}”."
                        f" It is {setting.metadata['meaning']}."
                    ) from None
        most = values.get("max_time_limit", cls.max_time_limit)
        if values.setdefault("time_limit", min(cls.time_limit, most)) > most:
            raise SettingError(f"--time-limit cannot be above --max-time-limit, which is {most:g}.")
        return cls(**values)


def _from_environment(name: str) -> str:
    """Kubernetes sets KAERU_PORT=tcp://... for a service called kaeru. That is not meant for us."""
    text = os.environ.get(name, "")
    return "" if text.startswith("tcp://") else text


def variable(name: str) -> str:
    return f"KAERU_{name.upper()}"


def flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"
