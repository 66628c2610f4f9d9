"""Trains the network that finds stones in pictures. Nothing here ships."""

from importlib import import_module

import_module("app")  # which makes this checkout importable as `kaeru`
