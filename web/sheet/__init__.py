"""A sheet of puzzles to print."""
