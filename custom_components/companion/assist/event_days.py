"""The event that a question names in place of a day: 「遠足の日は雨？」."""

from datetime import timedelta
from itertools import chain

from homeassistant.util import dt as dt_util

from ..runtime.day import COMING_EVENTS, COMING_REMINDERS, Coming
from ..text.mentions import likeness
from .caller import Caller


async def async_event_in(caller: Caller, words: str, reach: timedelta) -> Coming | None:
    """Return the event or reminder that some words name, if it is within reach."""
    coming, today = caller.household.get(COMING_EVENTS), dt_util.now().date()
    said = words.replace("まつり", "祭").replace("病院", "病院、通院")
    events = await coming(caller.viewer.sees) if coming else ()
    noted = (
        x
        for each in caller.household.all(COMING_REMINDERS)
        for x in each(caller.viewer.sees)
    )
    for each in chain(events, noted):
        named = likeness(said, each.title) or ("祭" in said and "祭" in each.title)
        if named and today <= each.start.date() <= today + reach:
            return each
    return None
