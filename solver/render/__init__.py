"""A puzzle and its route as SVG, for the screen and for paper."""
