"""The Watch page: backtracking, one step at a time."""
