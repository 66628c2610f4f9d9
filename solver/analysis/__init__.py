"""What is built on the search: diagnosis, fixes, possible starts, refutations and grades."""
