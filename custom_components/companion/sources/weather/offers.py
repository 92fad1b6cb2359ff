"""What the forecast and the watch for rain need before either is loaded."""

from typing import TYPE_CHECKING

from ...runtime.household import OfferKey
from ...runtime.values import frozen
from ...text.language import Language

if TYPE_CHECKING:
    from .forecasts import SharedForecasts
    from .rain_watch import RainWatch


@frozen()
class Wish:
    """One listener's request. Times are Unix times."""

    id: str
    until: float
    language: Language
    # When there last was a forecast to go by. None once the lack has been told.
    seen: float | None


RAIN_WATCH: OfferKey[RainWatch] = OfferKey()


SHARED_FORECASTS: OfferKey[SharedForecasts] = OfferKey()
