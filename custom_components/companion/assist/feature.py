"""Voice: the household's sentences, for Assist and for typed chat."""

from ..feature import Feature, Start
from ..lazy import lazy


@lazy
def _async_start() -> Start:
    from .listening import async_listen

    return async_listen


FEATURE = Feature(start=_async_start)
