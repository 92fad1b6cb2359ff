"""A day's date, and whether it is a public holiday in Japan."""

from datetime import date
from typing import TYPE_CHECKING

from homeassistant.util import dt as dt_util

from ....assist.caller import Caller
from ....text import spoken
from ....text.language import Language, Phrase

if TYPE_CHECKING:
    from holidays import HolidayBase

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
