"""Benchmarks. Each module has a `main`, plain or async, that prints its figures."""
