"""Kaeru Jump: the application factory, and the entry point of the `kaeru` command."""

import sys
from collections.abc import Mapping
from typing import TYPE_CHECKING

from kaeru import cli

if TYPE_CHECKING:
    from flask import Flask


def create_app(config: Mapping[str, object] | None = None) -> "Flask":
    """`config` overrides Flask's own keys, and the KAERU_* variables under the same names."""
    from kaeru.web.application import build_app  # only now, so that `kaeru solve` starts quickly

    return build_app(config or {})


def main() -> None:
    sys.exit(cli.run())


if __name__ == "__main__":
    main()
