"""What a forecast means for rain, washing, clothes and the like, within some hours."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from ....runtime.values import frozen
from ....text import spoken
from ....text.language import Language, Phrase
from ..outlook import SKIES, Outlook, Prediction, sum_up
from ..rain import Risk, Span, according, forecast_rain, risk_of

_ADVICE = {
    ("umbrella", Risk.LIKELY): Phrase(
        ja="傘を持っていってください。", en="Take an umbrella."
    ),
    ("umbrella", Risk.POSSIBLE): Phrase(
        ja="折りたたみ傘があると安心です。", en="A folding umbrella would be wise."
    ),
    ("umbrella", Risk.DRY): Phrase(
        ja="傘はいらなさそうです。", en="You should not need an umbrella."
    ),
    ("laundry", Risk.LIKELY): Phrase(
        ja="洗濯物は部屋干しがよさそうです。", en="Better dry the laundry indoors."
    ),
    ("laundry", Risk.POSSIBLE): Phrase(
        ja="外に干すなら、すぐ取り込めるようにしてください。",
        en="Hang it out only if you can bring it in quickly.",
    ),
    ("laundry", Risk.DRY): Phrase(
        ja="外に干して大丈夫そうです。", en="It should be fine to hang it out."
    ),
}
_SKY = Phrase(ja="、天気は{sky}", en="with {sky}, ")
_RANGE = Phrase(
    ja="、気温は{low}から{high}の見込みです。", en="expect {low} to {high}."
)
_STEADY = Phrase(ja="、気温は{low}の見込みです。", en="expect {low}.")
_PRESENT = Phrase(
    ja="{source}の予報では、今の外の気温は{value}くらいです。",
    en="According to {source}, it is about {value} outside now.",
)
_WIND = Phrase(
    ja="、風は最大で秒速{most}メートルの見込みです。",
    en="expect wind of up to {most} metres a second.",
)
_HUMIDITY = Phrase(
    ja="、湿度は最低{least}%、最高{most}%の見込みです。",
    en="expect a humidity of {least}% at the least and {most}% at the most.",
)
_WET_TOO = Phrase(ja="雨具も用意してください。", en="Take rain gear too.")
_NO_SNOW = Phrase(ja="雪の予報は出ていません。", en="No snow is forecast.")
_NO_THUNDER = Phrase(ja="雷の予報は出ていません。", en="No thunder is forecast.")
_MOST_IN_FULL = 2
_ALL_OF = Phrase(ja="{first}から{last}まで", en="every day from {first} to {last}")
_ON_DAYS = {
    Risk.DRY: Phrase(
        ja="{days}は、雨は降らない見込みです。", en="No rain is expected: {days}."
    ),
    Risk.POSSIBLE: Phrase(
        ja="{days}は、降るかもしれません。", en="It may rain: {days}."
    ),
    Risk.LIKELY: Phrase(ja="{days}は、降りそうです。", en="It looks wet: {days}."),
}
_A_DAY = Phrase(ja="{day}は{figures}。", en="For {day}: {figures}.")
_UP_TO = Phrase(ja="最高{value}", en="high {value}")
_DOWN_TO = Phrase(ja="最低{value}", en="low {value}")
# What is said of a low below each of these °C.
_VERDICTS = {
    "cold": {
        8: Phrase(
            ja="寒くなりそうなので、暖かくしてください。",
            en="It will be cold, so dress warmly.",
        ),
        15: Phrase(ja="少し肌寒くなりそうです。", en="It will be a little chilly."),
        99: Phrase(ja="寒くはなさそうです。", en="It should not be cold."),
    },
    "clothes": {
        10: Phrase(
            ja="寒いので、コートなどで暖かくしてください。",
            en="It will be cold, so wear a warm coat.",
        ),
        18: Phrase(ja="上着があるとよさそうです。", en="A jacket would be wise."),
        23: Phrase(ja="薄手の服でよさそうです。", en="Light clothes should do."),
        99: Phrase(
            ja="半袖など、涼しい服がよさそうです。", en="Dress for warm weather."
        ),
    },
    "frost": {
        # The ground is colder than the air.
        4: Phrase(ja="霜や凍結のおそれがあります。", en="There may be frost or ice."),
        99: Phrase(ja="凍るほどではなさそうです。", en="It should not freeze."),
    },
}


@frozen()
class Asked:
    """A forecast, and the hours that a question is about."""

    found: Prediction
    span: Span
    now: datetime
    language: Language
    whole_day: bool

    @property
    def opening(self) -> str:
        """Return the words that name the source and the hours."""
        hours = self.span.in_words(self.now, self.language)
        return according(self.found, hours, self.language)

    def known(self, figure: str) -> list[float]:
        """Return a figure for each hour, or none if there is a gap."""
        hours = self.found.covering(
            self.span.start, self.span.end, lambda x: getattr(x, figure) is not None
        )
        return [getattr(each, figure) for each in hours]

    @property
    def outlook(self) -> Outlook:
        """Return the hours summed up, or their day where a source has no hours."""
        if self.known("temperature"):
            return sum_up(self.found.between(self.span.start, self.span.end))
        return self.found.outlook(self.span.start.date(), self.now)


def _rain(asked: Asked, topic: str = "rain") -> list[str]:
    rain = forecast_rain(asked.found, asked.span, asked.now, asked.language)
    if rain is None:
        return []
    advice = _ADVICE.get((topic, rain[0]))
    return rain[1] + ([advice(asked.language)] if advice else [])


def _whether(sky: str, none: Phrase, asked: Asked) -> list[str]:
    """Say the rain, after that there is no snow or thunder in it."""
    said, span = _rain(asked), asked.span
    skies = {x.sky for x in asked.found.between(span.start, span.end)} | {
        asked.outlook.sky
    }
    known = [each for each in skies if each]
    absent = said and known and not any(sky in each for each in known)
    return [none(asked.language), *said] if absent else said


def _degrees(asked: Asked, *, with_sky: bool = False) -> list[str]:
    found, language = asked.found, asked.language
    if not (degrees := asked.known("temperature")):
        return found.sentences(asked.span.start.date(), asked.now, language)
    low, high = (found.degrees(pick(degrees), language) for pick in (min, max))
    figures = (_STEADY if low == high else _RANGE)(language, low=low, high=high)
    sky = SKIES.get(asked.outlook.sky or "") if with_sky else None
    line = asked.opening + (_SKY(language, sky=sky(language)) if sky else "") + figures
    return [line, *found.caution(asked.outlook, language)]


def _temperature(asked: Asked, *, with_sky: bool = False) -> list[str]:
    if asked.whole_day:
        return asked.found.sentences(asked.span.start.date(), asked.now, asked.language)
    return _degrees(asked, with_sky=with_sky)


def _present(asked: Asked) -> list[str]:
    found, language = asked.found, asked.language
    if not (degrees := asked.known("temperature")):
        return _degrees(asked)
    value = found.degrees(degrees[0], language)
    return [_PRESENT(language, source=found.source, value=value)]


def _judged(topic: str, asked: Asked) -> list[str]:
    said, outlook = _degrees(asked), asked.outlook
    if outlook.low is not None:
        low = asked.found.celsius(outlook.low)
        verdicts = (x for below, x in _VERDICTS[topic].items() if low < below)
        said += [each(asked.language) for each in verdicts][:1]
    wet = topic == "clothes" and risk_of(outlook) is Risk.LIKELY
    return said + [_WET_TOO(asked.language)] * wet


def _extremes(figure: str, phrase: Phrase, asked: Asked) -> list[str]:
    if not (values := asked.known(figure)):
        return []
    least, most = round(min(values)), round(max(values))
    return [asked.opening + phrase(asked.language, least=least, most=most)]


# Each gives no sentences for hours that the forecast does not cover.
TOPICS: dict[str, Callable[[Asked], list[str]]] = {
    "weather": partial(_temperature, with_sky=True),
    "temperature": _temperature,
    "temperature_now": _present,
    **{each: partial(_rain, topic=each) for each in ("rain", "umbrella", "laundry")},
    "snow": partial(_whether, "snow", _NO_SNOW),
    "thunder": partial(_whether, "lightning", _NO_THUNDER),
    **{each: partial(_judged, each) for each in _VERDICTS},
    "wind": partial(_extremes, "wind", _WIND),
    "humidity": partial(_extremes, "humidity", _HUMIDITY),
}


def in_short(topic: str, days: list[Asked]) -> list[str]:
    """Sum up more days than can be heard in full."""
    if len(days) <= _MOST_IN_FULL or topic in ("wind", "humidity"):
        return []
    found, now, language = days[0].found, days[0].now, days[0].language
    names = [spoken.day_name(x.span.start.date(), now, language) for x in days]
    if topic in ("rain", "umbrella", "laundry"):
        rains = (forecast_rain(found, x.span, now, language) for x in days)
        by_risk: dict[Risk, list[str]] = {}
        for name, rain in zip(names, rains, strict=True):
            by_risk.setdefault(rain[0] if rain else Risk.POSSIBLE, []).append(name)
        whole = _ALL_OF(language, first=names[0], last=names[-1])
        return [
            _ON_DAYS[risk](
                language,
                days=whole if len(by_risk) == 1 else spoken.listed(which, language),
            )
            for risk, which in by_risk.items()
        ]
    outlooks = [found.outlook(x.span.start.date(), now) for x in days]
    said = [
        _A_DAY(language, day=name, figures=_brief(found, outlook, language))
        for name, outlook in zip(names, outlooks, strict=True)
    ]
    return said + max(found.caution(each, language) for each in outlooks)


def _brief(found: Prediction, outlook: Outlook, language: Language) -> str:
    said = [SKIES[outlook.sky](language)] if outlook.sky in SKIES else []
    said += [
        phrase(language, value=found.degrees(value, language))
        for phrase, value in ((_UP_TO, outlook.high), (_DOWN_TO, outlook.low))
        if value is not None
    ]
    return ("、" if language == "ja" else ", ").join(said)
