"""Puts the Flask application together."""

import mimetypes
from collections.abc import Mapping
from pathlib import Path

from flask import Flask

from . import api, i18n, images
from .editor import views as editor
from .game import views as game
from .serving import middleware
from .serving.gate import Gate
from .serving.queue import QUEUES, Queue
from .settings import Settings
from .sheet import views as sheet
from .watch import views as watch

HOME = Path(__file__).resolve().parent.parent
TYPES = {".js": "text/javascript", ".css": "text/css", ".json": "application/json"}


def build_app(config: Mapping[str, object]) -> Flask:
    for ending, kind in TYPES.items():  # Windows' registry may say otherwise, and modules then fail
        mimetypes.add_type(kind, ending)
    app = Flask("kaeru", root_path=str(HOME), instance_path=str(HOME))
    app.config.update(middleware.LIMITS)
    app.config.update(config)
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    settings = app.extensions["settings"] = Settings.read(app.config)
    app.extensions["gate"] = Gate(settings.max_searches)
    app.extensions["queues"] = {name: Queue() for name in QUEUES}
    i18n.install(app)
    middleware.install(app, settings)
    for views in editor, game, watch, sheet, images, api:
        app.register_blueprint(views.blueprint)
    return app
