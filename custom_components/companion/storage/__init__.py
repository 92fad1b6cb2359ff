"""The journal, and what is kept in it."""
