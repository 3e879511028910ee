"""Benchmarks. Each module's `main` prints a table and returns whether its targets were met."""
