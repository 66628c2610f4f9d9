"""Kaeru Jump: the application factory, and the entry point of the `kaeru` command."""

import sys
from collections.abc import Mapping
from pathlib import Path
from types import ModuleType

HOME = Path(__file__).resolve().parent

# Installed, this folder is the package `kaeru`. In a checkout, make it so.
if not __package__:
    sys.modules.setdefault("kaeru", ModuleType("kaeru")).__path__ = [str(HOME)]

from flask import Flask

from kaeru import cli
from kaeru.web import api, guards, i18n, pages, play
from kaeru.web.gate import Gate
from kaeru.web.queue import Queue
from kaeru.web.settings import Settings


def create_app(config: Mapping[str, object] | None = None) -> Flask:
    """`config` overrides Flask's own keys, and the KAERU_* variables under the same names."""
    app = Flask("kaeru", root_path=str(HOME), instance_path=str(HOME))
    app.config.update(guards.LIMITS)
    app.config.update(config or {})
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    settings = app.extensions["settings"] = Settings.read(app.config)
    app.extensions["gate"] = Gate(settings.max_searches)
    app.extensions["queue"] = Queue()
    i18n.install(app, HOME / "translations")
    guards.install(app, settings)
    for views in pages, play, api:
        app.register_blueprint(views.blueprint)
    return app


def main() -> None:
    sys.exit(cli.run(create_app))


if __name__ == "__main__":
    main()
