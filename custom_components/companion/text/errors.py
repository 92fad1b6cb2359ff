"""The error for bad input, free of Home Assistant so that parsers can raise it."""

from typing import Self


class InputError(Exception):
    """Bad input, named by a key under `exceptions` in a strings.yaml."""

    def __init__(self, key: str, /, **placeholders: object) -> None:
        super().__init__(key)
        self.key = key
        self.placeholders = {name: str(value) for name, value in placeholders.items()}
        self.field = "base"

    def at(self, field: str) -> Self:
        """Name the form field that the error belongs to."""
        self.field = field
        return self


class FeatureDownError(InputError):
    """What was asked for belongs to a feature that could not start."""

    def __init__(self) -> None:
        super().__init__("feature_down")
