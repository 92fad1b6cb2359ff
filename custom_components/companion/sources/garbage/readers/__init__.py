"""Readers of the files that towns publish."""
