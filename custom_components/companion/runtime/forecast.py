"""A forecast, as the sources that share one see it. Weather data by Open-Meteo.com."""

from datetime import datetime
from typing import Literal

from .http import HttpCause
from .values import frozen

ATTRIBUTION = "Weather data by Open-Meteo.com"

type Cause = HttpCause | Literal["unknown_unit", "incomplete"]


class ForecastError(Exception):
    """No forecast came. The text never holds the address, which may hold a key."""

    def __init__(self, cause: Cause, reason: str) -> None:
        super().__init__(f"{cause} ({reason})")
        self.cause = cause
        self.reason = reason


@frozen()
class Weather:
    """One moment in °C, %, m/s and W/m². What is missing or impossible is None."""

    at: datetime
    temperature: float | None = None
    humidity: float | None = None
    wind: float | None = None
    radiation: float | None = None
    # These two are for the hour that ends at that moment.
    rain_chance: float | None = None
    wmo_code: int | None = None


@frozen()
class Forecast:
    """The weather at the time of the request, and hourly from yesterday on."""

    current: Weather
    hours: tuple[Weather, ...]
    # The rest of the week, which is too unsure for a warning.
    later: tuple[Weather, ...] = ()
