"""A warning in force, for triggers and conditions."""

from typing import Any

import probatio

from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import ConfigType

from ...runtime.automations import AutomationState
from ...runtime.household import Household
from .codes import UNKNOWN, WARNED_HAZARDS, Grade
from .places import PLACES

_GRADES = {grade.key: grade for grade in Grade}
HAZARDS = probatio.All(cv.ensure_list, [probatio.In(WARNED_HAZARDS)])


def _cases(
    household: Household, options: ConfigType
) -> dict[object, dict[str, Any] | None]:
    places = household[PLACES].named(options.get("name"))
    # With no such place, "no warning" would be a guess.
    cases: dict[object, dict[str, Any] | None] = {} if places else {None: None}
    hazards = options.get("hazards")
    for place in places:
        if not place.known:
            cases[place.id] = None
        for each in place.in_force:
            product = each.product
            chosen = not hazards or product.hazard in (*hazards, UNKNOWN)
            if chosen and product.grade >= _GRADES[options["grade"]]:
                cases[place.id, product.subject, each.raised] = place.describe(each)
    return cases


WEATHER_WARNING = AutomationState(
    "weather_warning",
    {
        probatio.Optional("grade", default=Grade.WARNING.key): probatio.In([*_GRADES]),
        probatio.Optional("hazards"): HAZARDS,
        probatio.Optional("name"): cv.string,
    },
    _cases,
    dict,
    lambda household: household[PLACES].changed,
)
