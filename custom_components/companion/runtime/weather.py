"""What other features may ask about the weather."""

from collections.abc import Mapping
from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from ..text.language import Language
from .household import OfferKey

if TYPE_CHECKING:
    from .forecast import Forecast


class WordedOutlook(NamedTuple):
    """A day's weather in the home's units. With no forecast it has no sentences."""

    sentences: list[str]
    # The credit that its source asks for.
    attribution: str | None = None
    # Rain or snow is likely.
    wet: bool = False


class Forecasts(Protocol):
    """The household's one way to a forecast, which shares what it fetches.

    A `place` is a subentry's data, with any `location`, `open_meteo_url` and `api_key`.
    """

    async def async_fetch(self, place: Mapping[str, Any]) -> Forecast:
        """Ask Open-Meteo now, or raise `ForecastError`."""

    async def async_outlook(
        self, day: date, language: Language, entity_id: str | None = None
    ) -> WordedOutlook:
        """Return a day at home, from a weather entity or else as the options say."""

    async def async_night_low(
        self, place: Mapping[str, Any] | None = None
    ) -> float | None:
        """Return the lowest °C until 09:00 of the coming morning, by default at home.

        None is not known.
        """


FORECASTS: OfferKey[Forecasts] = OfferKey()
