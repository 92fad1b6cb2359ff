"""A day's date, Japan's public holidays, and the plans for a long weekend."""

from datetime import date, timedelta
from itertools import groupby
from typing import TYPE_CHECKING

from homeassistant.util import dt as dt_util

from ....assist.caller import Caller
from ....text import spoken
from ....text.language import Language, Phrase
from .answers import async_plans

if TYPE_CHECKING:
    from holidays import HolidayBase

_SHORTEST = 3
_LONG_WEEKEND = Phrase(ja="連休は{days}です。", en="The long weekend is {days}.")
_DATE = Phrase(ja="{day}です。", en="That is {day}.")
_HOLIDAY = Phrase(ja="{day}は、祝日の「{name}」です。", en="In Japan, {day} is {name}.")
_NO_HOLIDAY = Phrase(
    ja="{day}は、祝日ではありません。", en="In Japan, {day} is no public holiday."
)


def _holidays(language: Language) -> HolidayBase:
    """Load the calendar. This blocks."""
    import holidays  # noqa: PLC0415 - few households need it

    return holidays.country_holidays("JP", language={"en": "en_US"}.get(language, "ja"))


async def async_date(caller: Caller, day: date) -> str:
    """Say a day's date and weekday."""
    return _DATE(
        caller.language,
        day=spoken.day(day, dt_util.now(), caller.language)
        .removeprefix("on ")
        .replace("、", "は"),
    )


async def async_holiday(caller: Caller, day: date) -> str:
    """Say whether a day is a public holiday."""
    language, hass = caller.language, caller.household.hass
    name = (await hass.async_add_executor_job(_holidays, language)).get(day)
    phrase = _HOLIDAY if name else _NO_HOLIDAY
    return phrase(
        language, day=spoken.day_name(day, dt_util.now(), language), name=name
    )


async def async_long_weekend(caller: Caller) -> str:
    """Return the plans for what is left of the next three or more days off in a row."""
    language, now = caller.language, dt_util.now()
    off = await caller.household.hass.async_add_executor_job(_holidays, language)
    today = now.date()
    year = (today + timedelta(each) for each in range(-_SHORTEST, 366))
    runs = (
        list(x)
        for is_off, x in groupby(year, lambda x: x.weekday() > 4 or x in off)
        if is_off
    )
    run = next((x for x in runs if len(x) >= _SHORTEST and x[-1] >= today), [today])
    plans = await async_plans(caller, [each for each in run if each >= today])
    return caller.join(
        _LONG_WEEKEND(language, days=spoken.days(run, now, language)), plans
    )
