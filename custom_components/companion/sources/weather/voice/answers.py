"""Answers about the forecast and the official warnings."""

from datetime import date, datetime, time, timedelta
from itertools import takewhile

from homeassistant.util import dt as dt_util

from ....assist.caller import Caller
from ....assist.dialogue import allow_undo, ask, confirm
from ....assist.event_days import async_event_in
from ....assist.grammar.sentence import Request, Sentence
from ....runtime.translate import async_explain
from ....text.errors import InputError
from ....text.language import Phrase
from ....text.patterns import pattern
from ....text.spoken import day_name
from ....text.times import TIMES
from ..offers import RAIN_WATCH, SHARED_FORECASTS
from ..outlook import HOUR
from ..places import PLACES
from ..rain import Span, forecast_rain
from ..rain_watch import coming_rain, has_hours
from .topics import TOPICS, Asked, in_short
from .when import When, when_in

# The hours that a day's question is about, and where it ends when asked late.
_HOURS = {"laundry": (8, 18, 9)}
_USUAL_HOURS = (6, 24, 12)
_WEEK, _FAR = timedelta(7), timedelta(366)
_ITS_DAY = pattern(
    "(?<![雨雪こそあ])(?<!晴れ)(?<!その[次前])の(?:日(?![中差焼])|[当前翌]日)|行く日"
)
_THAN_BEFORE = pattern("(?:昨日|きのう)(?:より|と比べ)|than yesterday")
_TOO_LATE = 2 * HOUR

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
_WHICH_DAY = Phrase(
    ja="その予定はカレンダーに見つかりません。いつの天気ですか？",
    en="I cannot find that in the calendar. Which day do you mean?",
)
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
    "かわりに、今日、雨が降りそうになったらお知らせしますか？",
    en="I cannot make a reminder depend on the weather, so I have set nothing. "
    "Shall I tell you instead if it is going to rain today?",
)
_NOT_AT_A_TIME = Phrase(
    ja="決まった時刻に天気を言う設定は、声ではできません。"
    "朝のあいさつに天気が入るので、Companion の画面で設定してください。",
    en="I cannot be asked by voice to tell the weather at a set time. "
    "The morning greeting has it, and is set up in Companion's panel.",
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
_NO_ORDERS = Phrase(
    ja="避難情報はここには届かないので、市区町村の発表を確認してください。"
    "危ないと感じたら、発表を待たずに避難してください。",
    en="I get no evacuation orders, so check your town's. If you feel unsafe, leave "
    "without waiting for one.",
)
# What the warnings do not tell.
BEYOND = {"track": _NO_TRACK, "evacuation": _NO_ORDERS}


async def _async_when_of(caller: Caller, words: str) -> When | None:
    """Return the time of the next event that some words name."""
    # 「サッカーできる？」 is not about a match next month.
    its_day = _ITS_DAY.search(words)
    if not (event := await async_event_in(caller, words, _FAR if its_day else _WEEK)):
        return None
    hours = Span(event.start, event.start + 2 * HOUR)
    return When([event.start.date()], None if event.all_day or its_day else hours)


def _ask_day(caller: Caller, topic: str) -> str:
    def read(reply: Sentence) -> Request | None:
        tokens = reply.only(0, None, TIMES | {"ON", "THIS", "NEXT"})
        when = when_in(reply, tokens or [])
        return Request(async_forecast, topic=topic, when=when) if any(when) else None

    return ask(caller, _WHICH_DAY(caller.language), read)


async def async_forecast(
    caller: Caller, topic: str, when: When, words: str = ""
) -> str:
    """Say what the forecast means for one of `TOPICS`. `words` may name an event."""
    if words and not any(when):
        if event := await _async_when_of(caller, words):
            when = event
        elif _ITS_DAY.search(words):
            return _ask_day(caller, topic)
    elif when.span and _ITS_DAY.search(words):
        # 「お祭りの日の夜」 has its hours, but not yet its day.
        event = await _async_when_of(caller, words)
        ahead = event.days[0] - when.span.start.date() if event else timedelta()
        when = When(span=Span(when.span.start + ahead, when.span.end + ahead))
    now, language = dt_util.now(), caller.language
    days = [day for day in when.days or [now.date()] if day >= now.date()]
    if not days or (when.span and when.span.end <= now):
        return _PAST(language)
    if (found := await caller.household[SHARED_FORECASTS].async_predict()) is None:
        return _NO_FORECAST(language)
    spans = [
        when.span or _usual_span(topic, day, now, named=bool(when.days)) for day in days
    ]
    each_day = [
        Asked(found, Span(max(x.start, now), x.end), now, language, not when.span)
        for x in spans
    ]
    known = [*takewhile(TOPICS[topic], each_day)]
    said = in_short(topic, known) or [x for day in known for x in TOPICS[topic](day)]
    if _THAN_BEFORE.search(words):
        said.insert(0, _PAST(language))
    if len(known) < len(spans):
        span = each_day[len(known)].span
        name = day_name(span.start.date(), now, language)
        asked = span.in_words(now, language) if when.span else name
        said.append(_NOT_COVERED(language, source=found.source, when=asked))
    if not any(found.source in each for each in said):
        said.append(_SOURCE(language, source=found.source))
    return caller.join(*said)


async def async_rough(caller: Caller, topic: str, when: When, words: str = "") -> str:
    """Say the forecast of wind or thunder, and any warnings that are watched."""
    said, places = (
        await async_forecast(caller, topic, when, words),
        caller.household[PLACES],
    )
    if places.running or places.paused:
        return caller.join(await async_warnings(caller), said)
    return said


def _usual_span(topic: str, day: date, now: datetime, *, named: bool) -> Span:
    first, last, next_day = _HOURS.get(topic, _USUAL_HOURS)
    midnight = datetime.combine(day, time(), now.tzinfo)
    end = midnight + last * HOUR
    if end - now < (timedelta() if named else _TOO_LATE):
        end = midnight + (24 + next_day) * HOUR
    return Span(midnight + first * HOUR if named and day > now.date() else now, end)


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


async def async_not_at_a_time(caller: Caller) -> str:
    """Keep one answer now from passing for a standing order."""
    return _NOT_AT_A_TIME(caller.language)


async def async_no_conditions(caller: Caller) -> str:
    """Refuse a reminder that would otherwise be set without its condition."""
    return confirm(caller, _NO_CONDITIONS(caller.language), Request(async_watch))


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
