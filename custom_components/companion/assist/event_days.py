"""The event that a question names in place of a day: 「遠足の日は雨？」."""

from datetime import timedelta
from itertools import chain

from homeassistant.util import dt as dt_util

from ..runtime.day import (
    COMING_COLLECTIONS,
    COMING_EVENTS,
    COMING_REMINDERS,
    Coming,
    Dated,
)
from ..text.mentions import likeness
from ..text.patterns import pattern
from .caller import Caller

_WHOSE_DAY = pattern("(?:次の|今度の)?([^、。]+?)の(?:前の|次の)?日")
_DAY_BEFORE = pattern("の(?:前の[日晩夜]|前日|前夜)")
_DAY_AFTER = pattern("の(?:(?:次|つぎ)の日|翌日)")


async def async_event_in(caller: Caller, words: str, reach: timedelta) -> Coming | None:
    """Return the event or reminder that some words name, or the day beside it."""
    coming, today = caller.household.get(COMING_EVENTS), dt_util.now().date()
    said = words.replace("まつり", "祭").replace("病院", "病院、通院、内科、外科")
    events = await coming(caller.viewer.sees) if coming else ()
    noted = (
        x
        for each in caller.household.all(COMING_REMINDERS)
        for x in each(caller.viewer.sees)
    )
    named = (
        x
        for x in chain(events, noted)
        if likeness(said, x.title) or ("祭" in said and "祭" in x.title)
    )
    collections = (
        Dated(name, dt_util.start_of_local_day(day), all_day=True)
        for name in _WHOSE_DAY.findall(words)
        for days_of in caller.household.all(COMING_COLLECTIONS)
        for day in days_of(name)
    )
    for each in chain(named, collections):
        if today <= each.start.date() <= today + reach:
            days = bool(_DAY_AFTER.search(words)) - bool(_DAY_BEFORE.search(words))
            return (
                Dated(each.title, each.start + timedelta(days), True) if days else each
            )
    return None
