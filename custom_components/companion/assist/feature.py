"""Voice: the household's sentences, for Assist and for typed chat."""

from ..runtime.feature import Feature, Start
from ..runtime.lazy import lazy
from .notices import VOICE


@lazy
def _async_start() -> Start:
    from .start import async_start

    return async_start


FEATURE = Feature(start=_async_start, voice=VOICE)
