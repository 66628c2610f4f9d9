"""Puts the Flask application together."""

import mimetypes
from collections.abc import Mapping
from pathlib import Path

from flask import Flask

from . import api, assets, i18n, images, templating
from .editor import views as editor
from .game import hints as game_hints
from .game import views as game
from .serving import middleware, workers
from .settings import Settings
from .sheet import views as sheet
from .watch import views as watch

PROJECT_ROOT = Path(__file__).resolve().parent.parent  # holds templates/ and static/
MIME_TYPES = {".js": "text/javascript", ".css": "text/css", ".json": "application/json"}


def build_app(config: Mapping[str, object]) -> Flask:
    """Return a new application. `config` holds Flask's settings and our KAERU_* ones.

    Raises SettingError if one of ours is bad, in `config` or in the environment.
    """
    # Windows' registry may give other types, and browsers then refuse to run the scripts.
    for extension, mime_type in MIME_TYPES.items():
        mimetypes.add_type(mime_type, extension)

    app = Flask("kaeru", root_path=str(PROJECT_ROOT), instance_path=str(PROJECT_ROOT))
    app.config.update(middleware.LIMITS)
    app.config.update(config)
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}

    settings = Settings.read(app.config)
    app.extensions["settings"] = settings

    workers.install(app, settings)
    i18n.install(app)
    templating.install(app)
    middleware.install(app, settings)
    for views in (editor, game, game_hints, watch, sheet, images, assets, api):
        app.register_blueprint(views.blueprint)
    return app
