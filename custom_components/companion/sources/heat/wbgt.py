"""WBGT (暑さ指数) outdoors and indoors, and its bands."""

from datetime import datetime
from enum import IntEnum
import math

from astral import Observer  # type: ignore[import-untyped]
from astral.sun import elevation  # type: ignore[import-untyped]

from ...text.language import Phrase

# Per kelvin, for a wet bulb in still air, times standard pressure in hPa.
_PSYCHROMETER = 7.9e-4 * 1013.25


class Band(IntEnum):
    """The bands of the guideline for daily life, each valued at its lower bound."""

    CAUTION = 0
    WARNING = 25
    SEVERE = 28
    DANGER = 31

    @classmethod
    def of(cls, wbgt: float) -> Band:
        """Return the band of a WBGT taken at one decimal."""
        return max(
            (band for band in cls if round(wbgt, 1) >= band), default=cls.CAUTION
        )

    @property
    def key(self) -> str:
        """The band's name in states and translations."""
        return self.name.lower()


BAND_NAMES = {
    Band.CAUTION: Phrase(ja="注意", en="caution"),
    Band.WARNING: Phrase(ja="警戒", en="warning"),
    Band.SEVERE: Phrase(ja="厳重警戒", en="severe warning"),
    Band.DANGER: Phrase(ja="危険", en="danger"),
}


def outdoor_wbgt(
    temperature: float, humidity: float, radiation: float, wind: float
) -> float:
    """Apply Ono and Tonouchi (2014), as the Ministry does, to °C, %, W/m² and m/s."""
    sun = radiation / 1000
    return round(
        0.735 * temperature
        + 0.0374 * humidity
        + 0.00292 * temperature * humidity
        + 7.619 * sun
        - 4.557 * sun**2
        - 0.0572 * wind
        - 4.064,
        1,
    )


def indoor_wbgt(temperature: float, humidity: float) -> int:
    """Return WBGT without sun, in whole degrees like the chart of 日本生気象学会."""
    return round(0.7 * _wet_bulb(temperature, humidity) + 0.3 * temperature)


def clear_sky_radiation(latitude: float, longitude: float, at: datetime) -> float:
    """Return the W/m² of a cloudless sky, by Haurwitz's model."""
    height = math.sin(math.radians(elevation(Observer(latitude, longitude), at)))
    return 1098 * height * math.exp(-0.057 / height) if height > 0 else 0


def _wet_bulb(temperature: float, humidity: float) -> float:
    """Solve the psychrometer equation by bisection."""
    vapour = _saturation(temperature) * humidity / 100
    low, high = temperature - 50, temperature
    while high - low > 0.001:
        middle = (low + high) / 2
        if _saturation(middle) - _PSYCHROMETER * (temperature - middle) > vapour:
            high = middle
        else:
            low = middle
    return high


def _saturation(temperature: float) -> float:
    """Return the saturation vapour pressure in hPa, by Tetens's formula."""
    return 6.1078 * math.pow(10, 7.5 * temperature / (temperature + 237.3))
