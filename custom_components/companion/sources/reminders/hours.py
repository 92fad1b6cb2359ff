"""The household's own hours for 朝, 昼, 夕方, 夜 and 寝る前."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

import probatio

from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv, selector
from homeassistant.helpers.typing import VolDictType

from ...runtime.forms import folded

# By the part of the day. Bedtimes differ too much to guess, so that one is asked for.
_OPTIONS = {
    "morning": ("morning_time", "07:00:00"),
    "noon": ("noon_time", "12:00:00"),
    "pm": ("evening_time", "17:00:00"),
    "night": ("night_time", "20:00:00"),
    "bedtime": ("bedtime", None),
}


def hour_fields(hass: HomeAssistant) -> VolDictType:
    """Return the options."""
    fields: VolDictType = {
        probatio.Optional(
            name, default=usual or probatio.UNDEFINED
        ): selector.TimeSelector()
        for name, usual in _OPTIONS.values()
    }
    return folded("hours", fields)


def hours_of(options: Mapping[str, Any]) -> dict[str, timedelta]:
    """Return the time since midnight that each part of the day stands for."""
    hours = {}
    for part, (name, usual) in _OPTIONS.items():
        if written := options.get(name, usual):
            at = cv.time(written)
            # A night may run past midnight.
            late = part in ("night", "bedtime") and at.hour < 5
            hours[part] = timedelta(days=late, hours=at.hour, minutes=at.minute)
    return hours
