"""Benchmarks and labelled sets. Each module is a command: `uv run python -m evals.NAME`."""
