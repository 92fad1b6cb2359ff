"""Voice: the household's sentences, for Assist and for typed chat."""

from typing import TYPE_CHECKING

from ..runtime.feature import Feature
from ..runtime.late import LateModule
from .notices import VOICE

if TYPE_CHECKING:
    from . import start
else:
    start = LateModule(__package__, "start")


FEATURE = Feature(start=start.async_start, voice=VOICE)
