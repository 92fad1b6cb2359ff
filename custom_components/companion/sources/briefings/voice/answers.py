"""Answers about the day ahead, for whoever hears them."""

import asyncio
from collections.abc import Sequence
from datetime import date, timedelta

from homeassistant.util import dt as dt_util

from ....assist.caller import Caller
from ....people.calendars import chosen_calendars
from ....runtime.day import COMING_REMINDERS, DayKind
from ....text import spoken
from ....text.language import Language, Phrase
from ..briefer import HELLO
from ..calendars import CALENDARS
from ..days import DAYS, seen, sentences
from ..events import Event, one_line
from .titles import fits

_MOST_EVENTS, _MOST_FOUND = 15, 3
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
_MORE = Phrase(ja="ほかに{count}件あります。", en="There are {count} more.")
_NOTE = Phrase(ja="メモには「{note}」とあります。", en="Its note says: {note}")
_NO_NOTE = Phrase(ja="カレンダーにメモはありません。", en="The calendar has no notes.")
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
_GOOD_NIGHT = Phrase(ja="おやすみなさい。", en="Good night.")
_NIGHT_ENDS = timedelta(hours=4)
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
    return sentences(seen(items, caller.viewer.sees), day, caller.language)


def _note(event: Event, language: Language) -> str:
    note = one_line(event.description)
    return note and _NOTE(language, note=note)


def _cut(said: list[list[str]], most: int, language: Language) -> list[str]:
    more = [_MORE(language, count=len(said) - most)] if len(said) > most else []
    return [line for lines in said[:most] for line in lines] + more


async def async_plans(
    caller: Caller,
    days: Sequence[date],
    *,
    notes: bool = False,
    person: str | None = None,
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
    is_free = not (events or unread)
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
            if x.kind is DayKind.REMINDER and not (x.routine and len(days) > 2)
        )
    owners = chosen_calendars(household).values()
    said = [each.line(language) for each in unread]
    if (who := household.people.get(person)) and any(
        who.id in each and not sees(each, None) for each in owners
    ):
        said.append(_PRIVATE(language, name=who.name))
    if not (plans or said):
        phrase = _NOTHING if owners else _NO_CALENDAR
        said.append(phrase(language, days=spoken.days(days, dt_util.now(), language)))
    elif owners and is_free and not said:
        said.append(
            _NO_EVENTS(language, days=spoken.days(days, dt_util.now(), language))
        )
    garbage = (each.text for each in of_days[0] if each.kind is DayKind.GARBAGE)
    return caller.join(*said, *_cut(plans, _MOST_EVENTS, language), *garbage)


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


async def async_find(
    caller: Caller, name: str, days: Sequence[date] = (), *, notes: bool = False
) -> str:
    """Return when an event next is: on some days if it is there, else on any."""
    language, now = caller.language, dt_util.now()
    agenda = await caller.household[CALENDARS].async_year()
    events, unread = agenda.seen(caller.viewer.sees)
    found = [each for each in events if fits(name, each.title)]
    found = [each for each in found if any(map(each.is_on, days))] or found
    # Of a weekly lesson, the next one is meant.
    next_ones: dict[str, Event] = {}
    for each in [x for x in found if x.end > now] or found:
        next_ones.setdefault(each.title, each)
    said = [_in_full(each, language, notes=notes) for each in next_ones.values()]
    reminders = caller.household.get(COMING_REMINDERS)
    said = said or [
        [_REMINDER(language, when=spoken.moment(x.start, now, language), name=x.title)]
        for x in (reminders(caller.viewer.sees) if reminders else ())
        if fits(name, x.title)
    ]
    if not (said or unread):
        return _NOT_FOUND(language, name=name)
    return caller.join(
        *_cut(said, _MOST_FOUND, language), *(each.line(language) for each in unread)
    )


async def async_cannot_edit(caller: Caller, name: str | None = None) -> str:
    """Say that the calendar is only read, and what it has of an event."""
    language = caller.language
    now = [_AS_IT_IS(language), await async_find(caller, name)] if name else []
    return caller.join(_CANNOT_EDIT(language), *now)


async def async_good_night(caller: Caller) -> str:
    """Return the greeting, with the plans of the day that follows the night."""
    day = (dt_util.now() - _NIGHT_ENDS).date() + timedelta(1)
    return caller.join(_GOOD_NIGHT(caller.language), await async_plans(caller, [day]))
