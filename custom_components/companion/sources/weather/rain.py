"""Whether it will rain within some hours, and what to make of that."""

from datetime import datetime, time, timedelta
from enum import Enum, auto
from itertools import groupby

from ...runtime.values import frozen
from ...text import spoken
from ...text.language import Language, Phrase
from ...text.spoken import day_name
from .outlook import HOUR, SKIES, WET, Hour, Outlook, Prediction, sum_up

# Chances of rain, in percent.
LIKELY, POSSIBLE = 50, 30
_MOST_SPELLS = 3

_SPAN = Phrase(ja="{day}の{start}から{end}まで", en="{day} from {start} to {end}")
_SPELL = Phrase(ja="{start}から{end}ごろ", en="from about {start} to {end}")
_WHOLE_DAY = Phrase(ja="{day}一日", en="{day} as a whole")
_ACCORDING = Phrase(
    ja="{source}の予報では、{span}", en="According to {source}, {span}, "
)
_WET_AT = Phrase(
    ja="のうち、{spells}に{sky}になりそうです。", en="expect {sky} {spells}."
)
_WET_ALL = Phrase(ja="、{sky}になりそうです。", en="expect {sky} throughout.")
_WET = Phrase(ja="のうちに{sky}になりそうです。", en="expect {sky}.")
_MAYBE = Phrase(ja="のうちに雨が降るかもしれません。", en="it may rain.")
_DRY = Phrase(ja="、雨は降らない見込みです。", en="no rain is expected.")
_CHANCE = Phrase(
    ja="降水確率は最大{chance}%です。",
    en="The chance of precipitation is up to {chance}%.",
)


class Risk(Enum):
    """How likely it is to rain or snow."""

    DRY = auto()
    POSSIBLE = auto()
    LIKELY = auto()


@frozen()
class Span:
    """The local times that a question is about."""

    start: datetime
    end: datetime

    def in_words(self, now: datetime, language: Language) -> str:
        """Return it with its day."""
        return _SPAN(
            language,
            day=day_name(self.start.date(), now, language),
            start=spoken.clock(self.start.time(), language),
            end=_clock(self.end, self.start, now, language),
        )


def _clock(at: datetime, first: datetime, now: datetime, language: Language) -> str:
    """Return a time, with its day unless that is the day of `first`."""
    if at.date() == first.date():
        return spoken.clock(at.time(), language)
    if at.time() == time() and at - first <= timedelta(days=1):
        return Phrase(ja="24時", en="midnight")(language)
    return spoken.moment(at, now, language)


def according(found: Prediction, span: str, language: Language) -> str:
    """Return the beginning of a sentence, which names the source and the hours."""
    return _ACCORDING(language, source=found.source, span=span)


def whole_day(span: Span, now: datetime, language: Language) -> str:
    """Return the words for a span's day, where a source knows no hours."""
    return _WHOLE_DAY(language, day=day_name(span.start.date(), now, language))


def risk_of(weather: Hour | Outlook) -> Risk | None:
    """Return the risk in an hour or an outlook, if anything is known of it."""
    chance = weather.rain_chance
    if weather.sky in WET or (chance or 0) >= LIKELY:
        return Risk.LIKELY
    if chance is None and weather.sky not in SKIES:
        return None
    return Risk.POSSIBLE if (chance or 0) >= POSSIBLE else Risk.DRY


def spells(found: Prediction, span: Span) -> list[Span]:
    """Return the stretches within a span in which rain or snow is likely."""
    hours = found.between(span.start, span.end)
    runs = groupby(hours, lambda hour: risk_of(hour) is Risk.LIKELY)
    wet = [list(run) for likely, run in runs if likely]
    return [Span(max(run[0].at, span.start), run[-1].at + HOUR) for run in wet]


def forecast_rain(
    found: Prediction, span: Span, now: datetime, language: Language
) -> tuple[Risk, list[str]] | None:
    """Return the risk within a span and the words for it, unless it is not known."""
    wet, when = spells(found, span), span.in_words(now, language)
    if wet or found.covering(span.start, span.end, lambda x: bool(risk_of(x))):
        outlook = sum_up(found.between(span.start, span.end))
    else:
        outlook = found.days.get(span.start.date(), Outlook())
        when = whole_day(span, now, language)
    if (risk := risk_of(outlook)) is None:
        return None
    throughout = any(x.start <= span.start and x.end >= span.end for x in wet)
    if len(wet) > _MOST_SPELLS:
        wet = [Span(wet[0].start, wet[-1].end)]
    times = [
        _SPELL(
            language,
            start=_clock(each.start, span.start, now, language),
            end=_clock(each.end, each.start, now, language),
        )
        for each in wet
    ]
    likely = _WET_ALL if throughout else _WET_AT if wet else _WET
    phrase = {Risk.DRY: _DRY, Risk.POSSIBLE: _MAYBE, Risk.LIKELY: likely}[risk]
    sky = SKIES[outlook.sky if outlook.sky in WET else "rainy"](language)
    verdict = phrase(language, sky=sky, spells=spoken.listed(times, language))
    said = [according(found, when, language) + verdict]
    if outlook.rain_chance is not None:
        said.append(_CHANCE(language, chance=round(outlook.rain_chance)))
    return risk, said
