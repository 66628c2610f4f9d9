"""The solver page: a form for the board, and the answer."""
