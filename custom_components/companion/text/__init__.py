"""Languages, and reading and writing text."""
