"""The fact guard: a model writes around slots, and code fills them."""
