"""Makes puzzles that have exactly one route. A seed gives the same ones within a release."""
