"""Tools for developing Companion. Nothing here is installed."""
