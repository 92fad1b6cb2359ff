"""Today's weather in words, from whichever forecast there is."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from ...text.language import Language, Phrase

# A day's high and low are not told from fewer hours than this.
_HOURS_IN_A_DAY = 23
_DAYTIME_ENDS = 21
_HOT_CELSIUS = 30

# By Home Assistant's names for conditions.
_CLEAR = Phrase(ja="晴れ", en="clear skies")
_THUNDER = Phrase(ja="雷雨", en="thunderstorms")
_WIND = Phrase(ja="強風", en="strong wind")
_SKIES = {
    "sunny": _CLEAR,
    "clear-night": _CLEAR,
    "partlycloudy": Phrase(ja="晴れ時々くもり", en="some clouds"),
    "cloudy": Phrase(ja="くもり", en="cloudy skies"),
    "fog": Phrase(ja="霧", en="fog"),
    "windy": _WIND,
    "windy-variant": _WIND,
    "rainy": Phrase(ja="雨", en="rain"),
    "pouring": Phrase(ja="強い雨", en="heavy rain"),
    "snowy-rainy": Phrase(ja="みぞれ", en="sleet"),
    "snowy": Phrase(ja="雪", en="snow"),
    "hail": Phrase(ja="ひょう", en="hail"),
    "lightning": _THUNDER,
    "lightning-rainy": _THUNDER,
}
_WET = list(_SKIES)[list(_SKIES).index("rainy") :]
WMO_SKIES = {
    code: sky
    for sky, codes in {
        "sunny": (0, 1),
        "partlycloudy": (2,),
        "cloudy": (3,),
        "fog": (45, 48),
        "rainy": (51, 53, 55, 56, 57, 61, 63, 66, 80, 81),
        "pouring": (65, 67, 82),
        "snowy": (71, 73, 75, 77, 85, 86),
        "lightning-rainy": (95, 96, 99),
    }.items()
    for code in codes
}

_SKY = Phrase(ja="今日の天気は{sky}の予報です。", en="Today's forecast is {sky}.")
_HIGH = Phrase(ja="最高気温は{value}", en="a high of {value}")
_LOW = Phrase(ja="最低気温は{value}", en="a low of {value}")
_RAIN = Phrase(ja="降水確率は{value}%", en="a {value}% chance of precipitation")
_FIGURES = Phrase(ja="{figures}の見込みです。", en="Expect {figures}.")
_HOT = Phrase(
    ja="暑くなるので、こまめに水分をとってください。",
    en="It will be hot, so drink often.",
)


@dataclass(frozen=True, slots=True)
class Hour:
    """One hour of a forecast, at a local time."""

    at: datetime
    sky: str | None
    temperature: float | None
    rain_chance: float | None


@dataclass(frozen=True, slots=True)
class Outlook:
    """What is known of today. The rest is None, and goes unsaid."""

    sky: str | None = None
    high: float | None = None
    low: float | None = None
    rain_chance: float | None = None
    unit: str = "°C"

    def sentences(self, language: Language) -> list[str]:
        """Return it in words."""
        unit = "度" if (language, self.unit) == ("ja", "°C") else self.unit
        figures = [
            phrase(language, value=f"{round(value)}{suffix}")
            for phrase, value, suffix in (
                (_HIGH, self.high, unit),
                (_LOW, self.low, unit),
                (_RAIN, self.rain_chance, ""),
            )
            if value is not None
        ]
        said = []
        if self.sky in _SKIES:
            said.append(_SKY(language, sky=_SKIES[self.sky](language)))
        if figures:
            comma = "、" if language == "ja" else ", "
            said.append(_FIGURES(language, figures=comma.join(figures)))
        hot = _HOT_CELSIUS if self.unit == "°C" else _HOT_CELSIUS * 1.8 + 32
        if self.high is not None and self.high >= hot:
            said.append(_HOT(language))
        return said


def from_hours(hours: Sequence[Hour], now: datetime, unit: str = "°C") -> Outlook:
    """Sum up the local day. Any rain or snow still to come decides its sky."""
    today = [hour for hour in hours if hour.at.date() == now.date()]
    ahead = [hour for hour in today if now.hour <= hour.at.hour <= _DAYTIME_ENDS]
    degrees = [hour.temperature for hour in today if hour.temperature is not None]
    chances = [hour.rain_chance for hour in ahead if hour.rain_chance is not None]
    skies = Counter(hour.sky for hour in ahead if hour.sky)
    wet = [sky for sky in _WET if sky in skies]
    whole_day = len(degrees) >= _HOURS_IN_A_DAY
    return Outlook(
        sky=wet[-1] if wet else max(skies, key=skies.__getitem__, default=None),
        high=max(degrees) if whole_day else None,
        low=min(degrees) if whole_day else None,
        rain_chance=max(chances, default=None),
        unit=unit,
    )
