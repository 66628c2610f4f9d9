"""The game: ten levels against the clock."""
