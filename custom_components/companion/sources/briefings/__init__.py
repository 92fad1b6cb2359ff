"""The morning greeting and idle chat."""
