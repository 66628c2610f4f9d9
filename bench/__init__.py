"""Benchmarks, each run as `python -m bench.NAME`. docs/figures.md has their results."""
