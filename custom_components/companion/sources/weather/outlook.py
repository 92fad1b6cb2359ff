"""A day's weather in words, from whichever forecast there is."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import field
from datetime import date, datetime, timedelta
from itertools import pairwise

from ...runtime.values import frozen
from ...text.language import Language, Phrase
from ...text.spoken import day_name

# A day's high and low are not told from fewer hours than this.
_HOURS_IN_A_DAY = 23
_DAYTIME_BEGINS, _DAYTIME_ENDS = 6, 21
HOUR = timedelta(hours=1)
CELSIUS = "°C"
# Some entities forecast every third hour.
_LONGEST_STEP = 3 * HOUR
_HOT_CELSIUS = 30

# By Home Assistant's names for conditions.
_CLEAR = Phrase(ja="晴れ", en="clear skies")
_THUNDER = Phrase(ja="雷雨", en="thunderstorms")
_WIND = Phrase(ja="強風", en="strong wind")
SKIES = {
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
WET = list(SKIES)[list(SKIES).index("rainy") :]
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

_SKY = Phrase(ja="{day}の天気は{sky}の予報です。", en="{day}'s forecast is {sky}.")
_HIGH = Phrase(ja="最高気温は{value}", en="a high of {value}")
_LOW = Phrase(ja="最低気温は{value}", en="a low of {value}")
_RAIN = Phrase(ja="降水確率は{value}%", en="a {value}% chance of precipitation")
_FIGURES = Phrase(ja="{figures}の見込みです。", en="Expect {figures}.")
_HOT = Phrase(
    ja="暑くなるので、こまめに水分をとってください。",
    en="It will be hot, so drink often.",
)


@frozen()
class Hour:
    """The hour that begins at a local time."""

    at: datetime
    sky: str | None
    temperature: float | None
    rain_chance: float | None
    # In m/s and %.
    wind: float | None = None
    humidity: float | None = None


@frozen()
class Outlook:
    """What is known of a day or some hours. The rest is None, and goes unsaid."""

    sky: str | None = None
    high: float | None = None
    low: float | None = None
    rain_chance: float | None = None


@frozen()
class Prediction:
    """One source's forecast, with temperatures in `unit`."""

    source: str
    unit: str
    hours: Sequence[Hour] = ()
    days: Mapping[date, Outlook] = field(default_factory=dict)

    def between(self, start: datetime, end: datetime) -> list[Hour]:
        """Return the hours that overlap a span."""
        return [hour for hour in self.hours if start - HOUR < hour.at < end]

    def covering(
        self, start: datetime, end: datetime, useful: Callable[[Hour], bool]
    ) -> list[Hour]:
        """Return a span's useful hours, or none if they leave a gap in it."""
        hours = [hour for hour in self.between(start, end) if useful(hour)]
        # Many entities begin with the next full hour.
        edges = [start - HOUR, *(hour.at for hour in hours), end + HOUR]
        whole = all(b - a <= _LONGEST_STEP for a, b in pairwise(edges))
        return hours if whole else []

    def outlook(self, day: date, now: datetime) -> Outlook:
        """Sum up a local day. Any rain or snow still to come decides its sky."""
        if day in self.days:
            return self.days[day]
        hours = [hour for hour in self.hours if hour.at.date() == day]
        first = now.hour if day == now.date() else _DAYTIME_BEGINS
        last = max(first, _DAYTIME_ENDS)
        ahead = sum_up([hour for hour in hours if first <= hour.at.hour <= last])
        if sum(hour.temperature is not None for hour in hours) < _HOURS_IN_A_DAY:
            return Outlook(ahead.sky, rain_chance=ahead.rain_chance)
        whole = sum_up(hours)
        return Outlook(ahead.sky, whole.high, whole.low, ahead.rain_chance)

    def celsius(self, value: float) -> float:
        """Return one of its temperatures in °C."""
        return value if self.unit == CELSIUS else (value - 32) / 1.8

    def degrees(self, value: float, language: Language) -> str:
        """Return one of its temperatures as it is said."""
        unit = "度" if (language, self.unit) == ("ja", CELSIUS) else self.unit
        return f"{round(value)}{unit}"

    def figures(self, outlook: Outlook, language: Language) -> list[str]:
        """Say an outlook's temperatures and its chance of rain."""
        figures = [
            phrase(language, value=self.degrees(value, language))
            for phrase, value in ((_HIGH, outlook.high), (_LOW, outlook.low))
            if value is not None
        ]
        if outlook.rain_chance is not None:
            figures.append(_RAIN(language, value=round(outlook.rain_chance)))
        comma = "、" if language == "ja" else ", "
        said = [_FIGURES(language, figures=comma.join(figures))] if figures else []
        return said + self.caution(outlook, language)

    def caution(self, outlook: Outlook, language: Language) -> list[str]:
        """Say to drink, if it will be hot."""
        hot = outlook.high is not None and self.celsius(outlook.high) >= _HOT_CELSIUS
        return [_HOT(language)] * hot

    def sentences(self, day: date, now: datetime, language: Language) -> list[str]:
        """Say a day's outlook."""
        outlook = self.outlook(day, now)
        said = self.figures(outlook, language)
        if outlook.sky not in SKIES:
            return said
        name, sky = day_name(day, now, language), SKIES[outlook.sky](language)
        return [_SKY(language, day=name[0].upper() + name[1:], sky=sky), *said]


def sum_up(hours: Sequence[Hour]) -> Outlook:
    """Return the extremes of some hours, and their worst or else commonest sky."""
    degrees = _known(hour.temperature for hour in hours)
    skies = Counter(hour.sky for hour in hours if hour.sky)
    wet = [sky for sky in WET if sky in skies]
    return Outlook(
        sky=wet[-1] if wet else max(skies, key=skies.__getitem__, default=None),
        high=max(degrees, default=None),
        low=min(degrees, default=None),
        rain_chance=max(_known(hour.rain_chance for hour in hours), default=None),
    )


def _known(values: Iterable[float | None]) -> list[float]:
    return [value for value in values if value is not None]
