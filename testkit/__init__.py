"""What tests and benchmarks share: independent referees, and generators of input."""
