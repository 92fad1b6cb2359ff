"""Finding the event or the collection that a reminder counts back from."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime
from itertools import pairwise
import re
from statistics import median

from homeassistant.util import dt as dt_util

from ....assist.caller import Caller
from ....runtime.day import COMING_COLLECTIONS, COMING_EVENTS, Coming, Dated
from ....text.figures import Clock, Date
from ....text.mentions import likeness
from ....text.patterns import pattern
from ....text.plans import is_relative
from ....text.times import CLOCKS, DATES, REPEATS, days_of
from ....text.tokens import Token, kinds_of
from ..waiting import one_shots
from .drafts import Draft

_WEEK = 7
_EACH_TIME = pattern("毎回|いつも|たび|必ず|これから|^(?:次|今度)の|^お(?=祭)")
_ALWAYS = pattern(
    r"の日(?:の.{1,5})?は|毎[回週度]|まいかい|いつも|たび|必ず|これから|ずっと|\b(?:every|each|always)\b"
)
_ONCE = pattern(r"次|つぎ|今度|こんど|今回|[1一][回度]|\b(?:next|once|this time)\b")


def how_often(text: str) -> bool | None:
    """Tell whether some words ask for every time or for the next, if they say."""
    if _ALWAYS.search(text) and not re.search("(?:回|週)(?:じゃ|では)な", text):
        return True
    return False if _ONCE.search(text) else None


def may_repeat(caller: Caller, draft: Draft) -> bool:
    """Tell whether 「プラの日の朝に」 leaves open if it is for every week."""
    garbage = caller.household.get(COMING_COLLECTIONS)
    is_settled = kinds_of(draft.time + draft.event) & (DATES | REPEATS)
    is_open = draft.about and draft.each_time is None and not is_settled
    # A rarer collection is mostly named for one thing that is to go out.
    days = _weekly(garbage(draft.about)) if is_open and garbage else ()
    return "EVERY" in kinds_of(days)


def _tokens(event: Coming) -> tuple[Token, ...]:
    at: datetime = event.start
    day = Token("DATE", Date(at.day, at.month, at.year), 0, 0)
    clock = Token("CLOCK", Clock(at.hour, at.minute, True, True), 0, 0)
    return (day,) if event.all_day else (day, clock)


def _weekly(days: Sequence[date]) -> tuple[Token, ...]:
    """Return the weekdays of dates that come weekly or monthly, or else nothing."""
    weekdays = sorted({each.weekday() for each in days})
    gaps = (
        b - a
        for x in weekdays
        for a, b in pairwise(d for d in days if d.weekday() == x)
    )
    named = tuple(Token("WEEKDAY", str(each), 0, 0) for each in weekdays)
    if median([each.days for each in gaps] or [0]) == _WEEK:
        return Token("EVERY", "week", 0, 0), *named
    ranks = sorted({(each.day - 1) // _WEEK + 1 for each in days})
    # Every other week drifts through the ranks.
    if len(named) != 1 or len(ranks) > 2 or len(days) < 2 * len(ranks):
        return ()
    return *(Token("NTH", each, 0, 0) for each in ranks), *named


async def _async_fitting(caller: Caller, about: str) -> list[Coming]:
    """Return the events that some words name, or else the reminders, best first."""
    household, sees = caller.household, caller.viewer.sees
    calendars = household.get(COMING_EVENTS)
    for coming in (
        await calendars(sees) if calendars else (),
        one_shots(household, sees),
    ):
        if found := [x for x in coming if likeness(about, x.title)]:
            return sorted(found, key=lambda each: -likeness(about, each.title))
    return []


def _every_week(draft: Draft, events: Sequence[Coming]) -> Draft:
    """Repeat 「ピアノの30分前に毎回」 on the weekdays of its events."""
    same = [each for each in events if each.title == events[0].title]
    weekdays = sorted({each.start.weekday() for each in same})
    clocks = {_tokens(each)[1:] for each in same}
    if not same or (is_relative(draft.time) and len(clocks) > 1):
        return draft
    time = (*(Token("WEEKDAY", str(each), 0, 0) for each in weekdays), *draft.time)
    return replace(
        draft, time=time, event=draft.event or clocks.pop(), day_in_doubt=False
    )


async def async_with_event(caller: Caller, draft: Draft) -> Draft:
    """Date 「歯医者の1時間前」 and 「プラの日の朝」 by the next thing of that name."""
    known = kinds_of((*draft.event, *draft.time))
    relative, now = is_relative(draft.time), dt_util.now()
    timed = known & DATES if "EVE" in known or not relative else known & CLOCKS
    about = _EACH_TIME.sub("", draft.about or draft.message * relative)
    if not about or (timed and (relative or known & (CLOCKS | {"PART"}))):
        return draft
    garbage = caller.household.get(COMING_COLLECTIONS)
    collected = garbage(about) if garbage else ()
    if known & REPEATS and not (collected or known & DATES):
        return _every_week(draft, await _async_fitting(caller, about))
    if known & REPEATS or (collected and draft.each_time):
        if not (weekly := _weekly(collected)):
            return replace(draft, day_in_doubt=draft.day_in_doubt or bool(collected))
        time = (*weekly, *(x for x in draft.time if x.kind != "EVERY"))
        return replace(draft, time=time, day_in_doubt=False)
    days = days_of(
        [x for x in (*draft.event, *draft.time) if x.kind in DATES], now.date()
    )
    # Today's collection is over by the time that anyone asks.
    coming: Sequence[Coming] = [
        Dated(about, dt_util.start_of_local_day(each), all_day=True)
        for each in collected
        if each > now.date()
    ] or await _async_fitting(caller, about)
    fitting = (
        each
        for each in coming
        if (each.start > now or (each.all_day and not relative))
        and (not days or each.start.date() in days)
    )
    if (event := next(fitting, None)) is None:
        return draft
    time, found = tuple(x for x in draft.time if x.kind not in DATES), _tokens(event)
    if not (relative or kinds_of(time) & (CLOCKS | {"PART"})):
        # 「ピアノの時間になったら」
        return replace(draft, time=found, day_in_doubt=False)
    if relative:
        return replace(draft, time=time, event=found, day_in_doubt=False)
    return replace(draft, time=(found[0], *time), day_in_doubt=False)
