"""What belongs to the application that is handling this request."""

from flask import current_app

from .settings import Settings


def settings() -> Settings:
    """Return the server's settings. Needs an application context."""
    current: Settings = current_app.extensions["settings"]
    return current
