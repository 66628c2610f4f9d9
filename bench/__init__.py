"""Benchmarks, each run as `python -m bench.NAME`. docs/figures.md has their results."""

from importlib import import_module

import_module("app")  # which makes this checkout importable as `kaeru`
