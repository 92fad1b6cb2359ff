"""Patterns that are compiled when a sentence first needs them."""

import re
from typing import cast


class _Deferred:
    def __init__(self, source: str) -> None:
        self._source = source

    def __getattr__(self, name: str) -> object:
        # Once it is set, the method is found without coming here.
        setattr(self, name, method := getattr(re.compile(self._source), name))
        return method


def pattern(source: str) -> re.Pattern[str]:
    """Stand in for `re.compile`. It runs on the event loop, so keep them small."""
    return cast("re.Pattern[str]", _Deferred(source))
