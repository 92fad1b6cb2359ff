"""Patterns that are compiled when a sentence first needs them."""

import re
from typing import cast
from weakref import WeakSet

_ALL: WeakSet[_Deferred] = WeakSet()


class _Deferred:
    def __init__(self, source: str) -> None:
        self._source = source
        self._compiled: re.Pattern[str] | None = None
        _ALL.add(self)

    def compile(self) -> re.Pattern[str]:
        self._compiled = self._compiled or re.compile(self._source)
        return self._compiled

    def __getattr__(self, name: str) -> object:
        # Once it is set, the method is found without coming here.
        setattr(self, name, method := getattr(self.compile(), name))
        return method


def pattern(source: str) -> re.Pattern[str]:
    """Stand in for `re.compile`. It runs on the event loop, so keep them small."""
    return cast("re.Pattern[str]", _Deferred(source))


def compile_deferred() -> None:
    """Compile them all ahead. This blocks."""
    for each in list(_ALL):
        each.compile()
