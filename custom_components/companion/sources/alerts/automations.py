"""Open faults, for triggers and conditions."""

import probatio

from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import ConfigType

from ...desk.automations import LOWEST_LEVEL
from ...desk.notice import Level
from ...desk.topics import Topic
from ...people.privacy import Viewer
from ...runtime.automations import AutomationState
from ...runtime.household import Household
from ...text.language import comparable
from .faults import describe


def _cases(household: Household, options: ConfigType) -> dict[str, Topic]:
    name, rank = comparable(options.get("name", "")), Level(options["level"]).rank
    viewer = Viewer(household)
    return {
        topic: fault
        for topic, fault in household.desk.faults.open.items()
        if fault.level.rank >= rank
        and viewer.sees(fault.audience)
        and (not name or name in map(comparable, (topic, fault.subject or topic)))
    }


OPEN_FAULT = AutomationState(
    "open_fault",
    {probatio.Optional("name"): cv.string, **LOWEST_LEVEL},
    _cases,
    describe,
    lambda household: household.desk.faults.changed,
)
