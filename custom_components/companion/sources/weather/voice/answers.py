"""Answers about the forecast and the official warnings."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from homeassistant.util import dt as dt_util

from ....assist.caller import Caller
from ....assist.dialogue import allow_undo
from ....assist.grammar.sentence import Request
from ....runtime.day import COMING_EVENTS
from ....runtime.translate import async_explain
from ....text.errors import InputError
from ....text.language import Language, Phrase
from ....text.mentions import likeness
from ....text.spoken import day_name
from ..forecasts import SHARED_FORECASTS
from ..outlook import HOUR, SKIES, Prediction, sum_up
from ..places import PLACES
from ..rain import Risk, Span, according, forecast_rain
from ..rain_watch import RAIN_WATCH, coming_rain, has_hours

TOPICS = ("weather", "rain", "umbrella", "laundry", "temperature", "cold")
# The hours that a day's question is about, and where it ends when asked late.
_HOURS = {"laundry": (8, 18, 9)}
_USUAL_HOURS = (6, 24, 12)
_WEEK = 7
_TOO_LATE = 2 * HOUR
_COLD_CELSIUS, _COOL_CELSIUS = 8, 15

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
_NO_FORECAST = Phrase(
    ja="天気予報を取得できませんでした。", en="I could not get the forecast."
)
_NOT_COVERED = Phrase(
    ja="{source}には、{when}の予報がありません。",
    en="{source} has no forecast for {when}.",
)
_PAST = Phrase(
    ja="過ぎた時間の天気はわかりません。", en="I do not know the weather of the past."
)
_SOURCE = Phrase(ja="{source}の予報です。", en="The forecast is from {source}.")
_SKY = Phrase(ja="、天気は{sky}", en="with {sky}, ")
_RANGE = Phrase(
    ja="、気温は{low}から{high}の見込みです。", en="expect {low} to {high}."
)
_STEADY = Phrase(ja="、気温は{low}の見込みです。", en="expect {low}.")
_COLD = Phrase(
    ja="寒くなりそうなので、暖かくしてください。",
    en="It will be cold, so dress warmly.",
)
_COOL = Phrase(ja="少し肌寒くなりそうです。", en="It will be a little chilly.")
_NOT_COLD = Phrase(ja="寒くはなさそうです。", en="It should not be cold.")
_WATCHING = Phrase(
    ja="今日の24時まで、雨が降りそうになったら1回お知らせします。",
    en="Until midnight, I will tell you once if rain is coming.",
)
_WATCHING_BLIND = Phrase(
    ja="ただし、今は1時間ごとの天気予報を取得できていません。",
    en="Just now, though, I cannot get an hourly forecast.",
)
_ALREADY = Phrase(ja="もう降りそうです。", en="It is about to already.")
_CANCELLED = Phrase(
    ja="雨のお知らせをやめました。", en="I have stopped watching for rain."
)
_NOT_WATCHING = Phrase(
    ja="雨のお知らせは頼まれていません。", en="I was not watching for rain."
)
_NO_CONDITIONS = Phrase(
    ja="天気を条件にしたリマインダーは作れないので、設定していません。"
    "「雨が降りそうになったら教えて」なら、今日のうちはお知らせできます。",
    en="I cannot make a reminder depend on the weather, so I have set nothing. "
    "For today, say “tell me if it is going to rain”.",
)
_ALWAYS_TOLD = Phrase(
    ja="警報は、発表されたときにお知らせしています。時刻を決めた確認は、声では設定できません。"
    "ブループリント「休校の目安になる警報」を使ってください。",
    en="I tell of warnings as they are issued. For a check at a set time, "
    "use the blueprint “Warnings that close school”.",
)

_NO_TRACK = Phrase(
    ja="台風の進路は、ここではわかりません。気象庁の台風情報を確認してください。",
    en="I do not know a typhoon's track. See the Japan Meteorological Agency's site.",
)
_NO_WIND = Phrase(
    ja="風の強さの予報は、ここではわかりません。", en="I have no forecast of the wind."
)
_NO_ORDERS = Phrase(
    ja="避難情報はここには届かないので、市区町村の発表を確認してください。"
    "危ないと感じたら、発表を待たずに避難してください。",
    en="I get no evacuation orders, so check your town's. If you feel unsafe, leave "
    "without waiting for one.",
)
# What the warnings do not tell.
BEYOND = {"track": _NO_TRACK, "wind": _NO_WIND, "evacuation": _NO_ORDERS}


class When(NamedTuple):
    """Some hours, or else whole days. With neither, it is the hours ahead."""

    days: Sequence[date] = ()
    span: Span | None = None


async def _async_when_of(caller: Caller, words: str) -> When:
    """Return the time of an event in the coming week that some words name."""
    coming, today = caller.household.get(COMING_EVENTS), dt_util.now().date()
    for each in await coming(caller.viewer.sees) if coming else ():
        start, day = each.start, each.start.date()
        if 0 <= (day - today).days <= _WEEK and likeness(words, each.title):
            return When([day], None if each.all_day else Span(start, start + HOUR))
    return When()


async def async_forecast(
    caller: Caller, topic: str, when: When, words: str = ""
) -> str:
    """Say what the forecast means for one of `TOPICS`. `words` may name an event."""
    if words and not (when.days or when.span):
        when = await _async_when_of(caller, words)
    now, language = dt_util.now(), caller.language
    days = [day for day in when.days or [now.date()] if day >= now.date()]
    if not days or (when.span and when.span.end <= now):
        return _PAST(language)
    if (found := await caller.household[SHARED_FORECASTS].async_predict()) is None:
        return _NO_FORECAST(language)
    said = []
    for day in days:
        span = when.span or _usual_span(topic, day, now, named=bool(when.days))
        span = Span(max(span.start, now), span.end)
        lines = _answer(found, topic, span, now, language, whole_day=not when.span)
        if not lines:
            name = day_name(span.start.date(), now, language)
            asked = span.in_words(now, language) if when.span else name
            said.append(_NOT_COVERED(language, source=found.source, when=asked))
            break
        said += lines
    if not any(found.source in each for each in said):
        said.append(_SOURCE(language, source=found.source))
    return caller.join(*said)


def _usual_span(topic: str, day: date, now: datetime, *, named: bool) -> Span:
    first, last, next_day = _HOURS.get(topic, _USUAL_HOURS)
    midnight = datetime.combine(day, time(), now.tzinfo)
    end = midnight + last * HOUR
    if end - now < (timedelta() if named else _TOO_LATE):
        end = midnight + (24 + next_day) * HOUR
    return Span(midnight + first * HOUR if named and day > now.date() else now, end)


def _answer(
    found: Prediction,
    topic: str,
    span: Span,
    now: datetime,
    language: Language,
    *,
    whole_day: bool,
) -> list[str]:
    if topic not in ("weather", "temperature", "cold"):
        if (rain := forecast_rain(found, span, now, language)) is None:
            return []
        advice = _ADVICE.get((topic, rain[0]))
        return rain[1] + ([advice(language)] if advice else [])
    day = span.start.date()
    hours = found.covering(span.start, span.end, lambda x: x.temperature is not None)
    if not hours or (whole_day and topic != "cold"):
        said, low = found.sentences(day, now, language), found.outlook(day, now).low
    else:
        outlook, opening = sum_up(hours), span.in_words(now, language)
        low, opening = outlook.low, according(found, opening, language)
        assert low is not None
        assert outlook.high is not None
        ends = found.degrees(low, language), found.degrees(outlook.high, language)
        phrase = _STEADY if ends[0] == ends[1] else _RANGE
        sky = SKIES.get(outlook.sky or "") if topic == "weather" else None
        figures = phrase(language, low=ends[0], high=ends[1])
        said = [opening + (_SKY(language, sky=sky(language)) if sky else "") + figures]
    if topic == "cold" and low is not None:
        celsius = found.celsius(low)
        mild = _COOL if celsius < _COOL_CELSIUS else _NOT_COLD
        said.append((_COLD if celsius < _COLD_CELSIUS else mild)(language))
    return said


def _listener(caller: Caller) -> str | None:
    return caller.recipient_id or (caller.person.id if caller.person else None)


async def async_watch(caller: Caller) -> str:
    """Watch for rain for the rest of the day, unless it is at hand already."""
    household, language, now = caller.household, caller.language, dt_util.now()
    watch, found = (
        household[RAIN_WATCH],
        await household[SHARED_FORECASTS].async_predict(),
    )
    span = found and coming_rain(found, now)
    if found and span and (rain := forecast_rain(found, span, now, language)):
        return caller.join(_ALREADY(language), *rain[1])
    await watch.async_set(_listener(caller), language)
    allow_undo(caller, Request(async_cancel_watch))
    sees = found and has_hours(found, now)
    return caller.join(_WATCHING(language), "" if sees else _WATCHING_BLIND(language))


async def async_cancel_watch(caller: Caller) -> str:
    """Stop watching for rain."""
    had = await caller.household[RAIN_WATCH].async_cancel(_listener(caller))
    return (_CANCELLED if had else _NOT_WATCHING)(caller.language)


async def async_no_conditions(caller: Caller) -> str:
    """Refuse a reminder that would otherwise be set without its condition."""
    return _NO_CONDITIONS(caller.language)


async def async_warnings(
    caller: Caller, name: str | None = None, beyond: str | None = None
) -> str:
    """Say which of the agency's warnings and advisories are in force."""
    places, language = caller.household[PLACES], caller.language
    said = places.in_words(await places.async_fresh(name), language)
    if paused := places.paused_named(name):
        error = InputError("weather_paused", name=", ".join(paused))
        said = caller.join(
            said, await async_explain(caller.household.hass, error, language)
        )
    return caller.join(BEYOND[beyond](language), said) if beyond else said


async def async_about_warnings(caller: Caller) -> str:
    """Answer a wish to be told of warnings, which needs no watch."""
    return _ALWAYS_TOLD(caller.language) + await async_warnings(caller)
