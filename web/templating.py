"""The names that every template can use. Those for translation are in i18n.py."""

from base64 import b64encode
from dataclasses import asdict

from flask import Flask

from ..solver.formats import write_query
from ..solver.render import draw_scene, drawing
from . import hints, urls, words


def install(app: Flask) -> None:
    app.jinja_env.globals.update(
        asdict=asdict,
        b64encode=b64encode,
        draw_scene=draw_scene,
        drawing=drawing,
        hint_words=hints,
        link=urls.link,
        urls=urls,
        words=words,
        write_query=write_query,
    )
