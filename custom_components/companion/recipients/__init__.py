"""The ways of reaching someone, one module a channel."""
