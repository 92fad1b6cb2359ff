"""What sentences and tools can do. Each takes an `Asking`, and returns its answer.

They call the sources' own functions, never an action: a call that has no user would
pass for an administrator's.
"""
