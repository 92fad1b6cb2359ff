"""A page for browsers with no JavaScript."""
