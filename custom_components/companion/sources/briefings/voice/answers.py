"""Answers about the day ahead, for whoever hears them."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from homeassistant.util import dt as dt_util

from ....assist.caller import Caller
from ....assist.event_days import async_event_in
from ....assist.grammar.sentence import Request
from ....people.calendars import chosen_calendars
from ....runtime.day import COMING_REMINDERS, Coming, DayKind
from ....text import spoken
from ....text.language import Language, Phrase
from ..briefer import HELLO
from ..calendars import CALENDARS, Agenda
from ..days import DAYS, day_once, seen, sentences
from ..events import Event, one_line
from .following import expect_more
from .titles import fits, titles_in

_MOST_EVENTS, MOST_FOUND = 15, 3
_NOTHING = Phrase(ja="{days}の予定はありません。", en="Nothing is planned for {days}.")
_NO_CALENDAR = Phrase(
    ja="{days}のリマインダーはありません。"
    "カレンダーは、Companion のオプションで選ぶと読めるようになります。",
    en="There are no reminders for {days}. I can read calendars once they are chosen "
    "in Companion's options.",
)
_NO_EVENTS = Phrase(
    ja="{days}は、カレンダーに予定はありません。",
    en="The calendar has nothing for {days}.",
)
_PRIVATE = Phrase(
    ja="{name}のカレンダーは、本人にだけお伝えします。",
    en="I read {name}'s own calendar only to them.",
)
_FEW_DAYS = 3
_MORNING = (0, 12, Phrase(ja="{day}の午前中", en="the morning of {day}"))
_PARTS = {
    "morning": _MORNING,
    "am": _MORNING,
    "pm": (12, 24, Phrase(ja="{day}の午後", en="the afternoon of {day}")),
    "evening": (16, 24, Phrase(ja="{day}の夕方から", en="the evening of {day}")),
    "night": (17, 24, Phrase(ja="{day}の夜", en="the evening of {day}")),
}
_DAYS_TO_GO = Phrase(ja="あと{count}日です。", en="That is in {count} days.")
_MORE = Phrase(ja="ほかに{count}件あります。", en="There are {count} more.")
_NOTE = Phrase(ja="メモには「{note}」とあります。", en="Its note says: {note}")
_NO_NOTE = Phrase(ja="カレンダーにメモはありません。", en="The calendar has no notes.")
_NO_PLACE = Phrase(ja="場所は書かれていません。", en="The calendar gives no place.")
_NOT_THEN = Phrase(ja="{days}ではありません。", en="Not {days}.")
_WHERE = Phrase(ja="場所は{place}です。", en="Place: {place}")
_UNTIL = Phrase(ja="{end}までです。", en="It lasts until {end}.")
_REMINDER = Phrase(
    ja="{when}に「{name}」のリマインダーがあります。",
    en="There is a reminder {when}: {name}",
)
_CANNOT_EDIT = Phrase(
    ja="カレンダーは、ここからは書きかえられません。カレンダーのアプリで直してください。",
    en="I cannot change the calendar. Please do that in your calendar app.",
)
_AS_IT_IS = Phrase(ja="いまは、こうなっています。", en="This is what it has now.")
_NO_MORE = Phrase(
    ja="そのあとは、カレンダーに予定はありません。",
    en="The calendar has nothing after that.",
)
_NO_FURTHER = Phrase(
    ja="そのあとの「{name}」は、カレンダーにありません。",
    en="The calendar has no further “{name}”.",
)
_DAILY = Phrase(
    ja="毎日の予定の読み上げは、ここからは設定できません。朝のあいさつや夜のお知らせのブループリントで設定できます。",
    en="I cannot set that up from here. The morning and evening blueprints read the "
    "day's plans every day.",
)
_GOOD_NIGHT = Phrase(ja="おやすみなさい。", en="Good night.")
_NIGHT_ENDS = timedelta(hours=4)
_NONE_LIKE_IT = Phrase(
    ja="その予定は、カレンダーのこの先1年には見つかりませんでした。",
    en="I found nothing like that in the coming year of the calendar.",
)
_NOT_FOUND = Phrase(
    ja="「{name}」は、カレンダーのこの先1年には見つかりませんでした。",
    en="I found no “{name}” in the coming year of the calendar.",
)


async def async_hello(caller: Caller) -> str:
    """Return the greeting, with today."""
    said = await _async_whole_day(caller, dt_util.now().date())
    return caller.join(HELLO(caller.language), *said)


async def async_day(caller: Caller, day: date) -> str:
    """Return all that is known of a day, as a briefing would."""
    said = await _async_whole_day(caller, day)
    return caller.join(*said) if said else await async_plans(caller, [day])


async def _async_whole_day(caller: Caller, day: date) -> list[str]:
    items = await caller.household[DAYS].async_items(day, caller.language)
    return day_once(sentences(seen(items, caller.viewer.sees), day, caller.language))


def _note(event: Event, language: Language) -> str:
    note = one_line(event.description)
    return note and _NOTE(language, note=note)


def _cut(said: list[list[str]], most: int, language: Language) -> list[str]:
    more = [_MORE(language, count=len(said) - most)] if len(said) > most else []
    return [line for lines in said[:most] for line in lines] + more


def _free(
    events: list[Event], days: Sequence[date], part: str | None, language: Language
) -> str:
    """Return what has no event: all the days, one of a few, or the part asked for."""
    now = dt_util.now()
    if not events:
        return spoken.days(days, now, language)
    if part in _PARTS:
        midnight, (*hours, phrase) = dt_util.start_of_local_day(days[0]), _PARTS[part]
        start, end = (midnight + timedelta(hours=each) for each in hours)
        if not any(
            x.start < end and (x.end > start or x.start >= start) for x in events
        ):
            return phrase(language, day=spoken.day_name(days[0], now, language))
    return _without_events(events, days, language) if len(days) <= _FEW_DAYS else ""


def _without_events(
    events: list[Event], days: Sequence[date], language: Language
) -> str:
    free = (day for day in days if not any(each.is_on(day) for each in events))
    names = [spoken.day_name(each, dt_util.now(), language) for each in free]
    return spoken.listed(names, language)


async def async_free_days(caller: Caller, days: Sequence[date]) -> str:
    """Return the days that have no event."""
    household, language = caller.household, caller.language
    agenda = await household[CALENDARS].async_between(days[0], days[-1])
    events, unread = agenda.seen(caller.viewer.sees)
    free = _without_events(events, days, language)
    if unread or not (events and free) or len(days) > _MOST_EVENTS:
        return await async_plans(caller, days)
    return _NO_EVENTS(language, days=free)


async def async_plans(
    caller: Caller,
    days: Sequence[date],
    *,
    notes: bool = False,
    person: str | None = None,
    part: str | None = None,
) -> str:
    """Return some days' events and reminders. `notes` adds what the events say."""
    household, language, sees = caller.household, caller.language, caller.viewer.sees
    kinds = [DayKind.REMINDER, *[DayKind.GARBAGE] * (len(days) == 1 and not notes)]
    of_day = household[DAYS].async_items
    agenda, of_days = await asyncio.gather(
        household[CALENDARS].async_between(days[0], days[-1]),
        asyncio.gather(*(of_day(each, language, kinds) for each in days)),
    )
    events, unread = agenda.seen(sees)
    noted = any(each.description for each in events)
    event = _again(events[0].title, days) if len(events) == 1 else None
    free = "" if unread or (notes and events) else _free(events, days, part, language)
    # A free Sunday is said after what Saturday has.
    free_last = part not in _PARTS and any(x.is_on(days[0]) for x in events)
    often = Counter(x.name for items in of_days for x in items)
    daily = {
        x.name
        for items in of_days
        for x in items
        if (x.routine and days[1:]) or often[x.name] > max(_FEW_DAYS, len(days) // 3)
    }
    plans: list[list[str]] = []
    for day, items in zip(days, of_days, strict=True):
        # An event of several days is said on the first of them.
        today = [each for each in events if each.is_on(day)]
        events = [each for each in events if not each.is_on(day)]
        plans += {
            (line := each.line(day, language)): [line, _note(each, language) * notes]
            for each in today
        }.values()
        # What comes every day would crowd out a week's events.
        plans += (
            [x.text]
            for x in seen(items, sees)
            if x.kind is DayKind.REMINDER and x.name not in daily
        )
    owners = chosen_calendars(household).values()
    said = [each.line(language) for each in unread]
    if (who := household.people.get(person)) and any(
        who.id in each and not sees(each, None) for each in owners
    ):
        said.append(_PRIVATE(language, name=who.name))
    lines = _cut(plans, _MOST_EVENTS, language)
    if not (plans or said):
        phrase = _NOTHING if owners else _NO_CALENDAR
        said.append(phrase(language, days=spoken.days(days, dt_util.now(), language)))
    elif owners and free and not said:
        (lines if free_last else said).append(_NO_EVENTS(language, days=free))
    if notes and owners and not (unread or noted):
        said.insert(0, _NO_NOTE(language))
    garbage = (each.text for each in of_days[0] if each.kind is DayKind.GARBAGE)
    answer = caller.join(*day_once([*said, *lines, *garbage]))
    return expect_more(caller, answer, event)


def _in_full(event: Event, language: Language, *, notes: bool) -> list[str]:
    now = dt_util.now()
    day = max(event.start.date(), now.date())
    said = [event.line(day, language)]
    if event.last_day > day:
        end = spoken.day_name(event.last_day, now, language)
        said.append(_UNTIL(language, end=end))
    elif not event.all_day and event.start.date() == day and event.end > event.start:
        said.append(_UNTIL(language, end=spoken.clock(event.end.time(), language)))
    if event.location:
        said.append(_WHERE(language, place=event.location))
    if notes:
        said.append(_note(event, language) or _NO_NOTE(language))
    return said


async def _async_next(
    caller: Caller, name: str, days: Sequence[date] = (), since: date = date.min
) -> Agenda:
    """Return the next event of each title that a name fits, or else is like."""
    agenda = await caller.household[CALENDARS].async_year()
    events, unread = agenda.seen(caller.viewer.sees)
    found = [each for each in events if fits(name, each.title)]
    if not (found or _reminders(caller, name)):
        alike = titles_in(name, {each.title for each in events})
        found = [each for each in events if each.title in alike]
    found = [each for each in found if each.start.date() > since]
    found = [each for each in found if any(map(each.is_on, days))] or found
    # Of a weekly lesson, the next one is meant.
    next_ones: dict[str, Event] = {}
    for each in [x for x in found if x.end > dt_util.now()] or found:
        next_ones.setdefault(each.title, each)
    return Agenda([*next_ones.values()], unread)


def _reminders(caller: Caller, name: str) -> list[Coming]:
    coming = caller.household.get(COMING_REMINDERS)
    return [
        x for x in (coming(caller.viewer.sees) if coming else ()) if fits(name, x.title)
    ]


def _again(name: str, days: Sequence[date]) -> partial[Request]:
    return partial(Request, async_find, name=name, days=days)


async def async_next(
    caller: Caller, place: int = 0, count: int = 1, after: str | None = None
) -> str:
    """Return the events that come first, from a place in line or `after` a title."""
    language, now = caller.language, dt_util.now()
    agenda = await caller.household[CALENDARS].async_year()
    events, unread = agenda.seen(caller.viewer.sees)
    coming = [each for each in events if each.start > now or each.all_day]
    if not coming:
        return await async_plans(caller, [now.date() + timedelta(x) for x in range(7)])
    place = next((n + 1 for n, x in enumerate(coming) if x.title == after), place)
    missing = [each.line(language) for each in unread]
    if not (coming := coming[place : place + min(count, _MOST_EVENTS)]):
        return caller.join(*missing) or _NO_MORE(language)
    said = (line for x in coming for line in _in_full(x, language, notes=False))
    following = Request(async_next, place=place + len(coming))
    event = _again(coming[0].title, [coming[0].start.date()]) if count == 1 else None
    return expect_more(caller, caller.join(*said, *missing), event, following)


async def async_around(caller: Caller, name: str, shift: int) -> str:
    """Return the plans of an event's day, or of the day before or after it."""
    for event in (await _async_next(caller, name)).events:
        day = max(event.start.date() + timedelta(shift), dt_util.now().date())
        lead = event.line(event.start.date(), caller.language) * bool(shift)
        return caller.join(lead, await async_plans(caller, [day]))
    return await async_find(caller, name, as_said=False)


async def async_on_day_of(caller: Caller, words: str) -> str:
    """Return the plans of a day that is named after its garbage or a reminder."""
    if found := await async_event_in(caller, words, timedelta(366)):
        return await async_plans(caller, [found.start.date()])
    return _NONE_LIKE_IT(caller.language)


async def async_find(
    caller: Caller,
    name: str,
    days: Sequence[date] = (),
    *,
    notes: bool = False,
    counts: bool = False,
    where: bool = False,
    since: date = date.min,
    as_said: bool = True,
) -> str:
    """Return when an event next is: on some days if it is there, else on any."""
    language, now = caller.language, dt_util.now()
    events, unread = await _async_next(caller, name, days, since)
    said = [_in_full(each, language, notes=notes) for each in events]
    if since > date.min and not (events or unread):
        return _NO_FURTHER(language, name=name)
    reminders = [] if said else _reminders(caller, name)
    said += (
        [_REMINDER(language, when=spoken.moment(x.start, now, language), name=x.title)]
        for x in reminders
    )
    for lines, each in zip(said, events or reminders, strict=True):
        if counts and (count := (each.start.date() - now.date()).days) > 1:
            lines.append(_DAYS_TO_GO(language, count=count))
    if where and events and not any(each.location for each in events):
        said[-1].append(_NO_PLACE(language))
    if days and events and not any(x.is_on(day) for x in events for day in days):
        said[0].insert(0, _NOT_THEN(language, days=spoken.days(days, now, language)))
    if not (said or unread):
        # A title that was only guessed at may be of a private calendar.
        return (_NOT_FOUND if as_said else _NONE_LIKE_IT)(language, name=name)
    answer = caller.join(
        *_cut(said, MOST_FOUND, language), *(each.line(language) for each in unread)
    )
    shown = [each.start.date() for each in events[:1]]
    after = Request(async_find, name=events[0].title, since=shown[0]) if shown else None
    return expect_more(caller, answer, _again(name, shown * (len(events) == 1)), after)


async def async_cannot_edit(caller: Caller, name: str | None = None) -> str:
    """Say that the calendar is only read, and what it has of an event."""
    language = caller.language
    now = (
        [_AS_IT_IS(language), await async_find(caller, name, as_said=False)]
        if name
        else []
    )
    return caller.join(_CANNOT_EDIT(language), *now)


async def async_how_to_have_it_daily(caller: Caller) -> str:
    """Say that a daily reading of the plans is not set up by voice."""
    return _DAILY(caller.language)


async def async_good_night(caller: Caller) -> str:
    """Return the greeting, with the plans of the day that follows the night."""
    day = (dt_util.now() - _NIGHT_ENDS).date() + timedelta(1)
    return caller.join(_GOOD_NIGHT(caller.language), await async_plans(caller, [day]))
