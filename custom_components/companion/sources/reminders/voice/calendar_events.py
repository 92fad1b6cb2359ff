"""Finding in the family's calendars the event that a reminder counts back from."""

from dataclasses import replace
from datetime import datetime

from homeassistant.util import dt as dt_util

from ....assist.caller import Caller
from ....runtime.day import COMING_EVENTS, Coming
from ....text.figures import Clock, Date
from ....text.language import comparable
from ....text.patterns import pattern
from ....text.plans import is_relative
from ....text.times import CLOCKS, DATES, REPEATS, days_of
from ....text.tokens import Token, kinds_of
from .drafts import Draft

_WORD = pattern("[一-龥々]{2,}|[ァ-ヶー]{3,}|[a-z]{4,}")
_COMMON = pattern("予約|予定|時間|準備|用意|appointment|with|next")


def _likeness(said: str, title: str) -> int:
    """Return how many letters of a title some words have, all if they have it whole."""
    if len(whole := comparable(title)) > 1 and whole in comparable(said):
        return len(whole) + 100
    words = [x for x in _WORD.findall(said.lower()) if not _COMMON.fullmatch(x)]
    return sum(len(each) for each in words if each in title.lower())


def _tokens(event: Coming) -> tuple[Token, ...]:
    at: datetime = event.start
    day = Token("DATE", Date(at.day, at.month, at.year), 0, 0)
    clock = Token("CLOCK", Clock(at.hour, at.minute, True, True), 0, 0)
    return (day,) if event.all_day else (day, clock)


async def async_with_event(caller: Caller, draft: Draft) -> Draft:
    """Date 「歯医者の1時間前」 and 「遠足の日の朝」 by the next event of that name."""
    known = kinds_of((*draft.event, *draft.time))
    relative, now = is_relative(draft.time), dt_util.now()
    timed = known & DATES if "EVE" in known or not relative else known & CLOCKS
    coming = caller.household.get(COMING_EVENTS)
    if not (draft.about and coming) or timed or known & REPEATS:
        return draft
    days = days_of(
        [x for x in (*draft.event, *draft.time) if x.kind in DATES], now.date()
    )
    fitting = [
        (likeness, each)
        for each in await coming(caller.viewer.sees)
        if (each.start > now or (each.all_day and not relative))
        and (not days or each.start.date() in days)
        and (likeness := _likeness(draft.about, each.title))
    ]
    if not fitting:
        return draft
    _, event = max(fitting, key=lambda each: each[0])
    time, found = tuple(x for x in draft.time if x.kind not in DATES), _tokens(event)
    if relative:
        return replace(draft, time=time, event=found, day_in_doubt=False)
    return replace(draft, time=(found[0], *time), day_in_doubt=False)
