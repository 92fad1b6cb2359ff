"""Garbage today or tomorrow, for triggers and conditions."""

from datetime import date
from typing import Any

import probatio

from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import ConfigType

from ...runtime.automations import AutomationState
from ...runtime.household import Household
from .garbage import GARBAGE
from .names import same_name
from .reminders import When


def _cases(
    household: Household, options: ConfigType
) -> dict[date, dict[str, Any] | None]:
    day, name = When(options["day"]).date, options.get("name")
    collected, unknown = (
        [each.name for each in categories if not name or same_name(name, [each.name])]
        for categories in household[GARBAGE].on(day)
    )
    if collected:
        return {day: {"date": day.isoformat(), "categories": collected}}
    return {day: None} if unknown else {}


GARBAGE_DAY = AutomationState(
    "garbage_day",
    {
        probatio.Optional("day", default="today"): probatio.In([*map(str, When)]),
        probatio.Optional("name"): cv.string,
    },
    _cases,
    dict,
    lambda household: household[GARBAGE].changed,
)
