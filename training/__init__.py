"""Trains the network that finds stones in pictures. Nothing here ships.

`train` learns from the scenes that `scenes` puts together. A scene is drawn on a `canvas` by
`stones`, `frogs` and `clutter`, and seen through the `camera`. All choices come from a `sampler`.

Most numbers here are the bounds of a random range, and lengths are in pixels. The order of the
random choices matters: change it, and a seed gives another scene.
"""
