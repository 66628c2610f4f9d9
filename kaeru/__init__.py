"""Gives a checkout the name that it has when installed, so that `kaeru.solver` is `solver/`.

This file is not installed. A wheel holds the folders themselves under `kaeru/`.
"""

from pathlib import Path

__path__ = [str(Path(__file__).resolve().parent.parent)]
