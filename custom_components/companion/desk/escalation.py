"""The option "Until someone answers", by which every urgent notice is a question."""

from collections.abc import Mapping
from typing import Any

import probatio

from homeassistant.core import HomeAssistant
from homeassistant.helpers import selector
from homeassistant.helpers.typing import VolDictType

from ..runtime.forms import folded, pick
from ..runtime.household import loaded_household
from .notice import Ask, Level, Notice, Status
from .record import Record

CONF_REPEAT = "repeat_urgent"
CONF_MINUTES = "repeat_minutes"
CONF_TIMES = "repeat_times"
CONF_FURTHER = "repeat_to"
DEFAULT_MINUTES = 10
DEFAULT_TIMES = 3

type Options = Mapping[str, Any]


def is_on(options: Options) -> bool:
    """Return whether the household has turned it on."""
    return bool(options.get(CONF_REPEAT))


def applies(options: Options, record: Record) -> bool:
    """Return whether a new notice is to be repeated until it is acknowledged."""
    return (
        record.notice.level is Level.URGENT
        and is_on(options)
        and record.notice.status is not Status.UP
        and record.live
        and not record.acknowledged
    )


def ask(options: Options) -> Ask:
    """Return how an urgent notice is followed up."""
    return Ask(
        wait=60 * options.get(CONF_MINUTES, DEFAULT_MINUTES),
        repeats=int(options.get(CONF_TIMES, DEFAULT_TIMES)),
    )


def further(options: Options, notice: Notice) -> list[str]:
    """Return who a notice is passed to after the first wait."""
    passed_on = is_on(options) and notice.level is Level.URGENT
    return options.get(CONF_FURTHER, []) if passed_on else []


def option_fields(hass: HomeAssistant) -> VolDictType:
    """Return its section of the options."""
    household = loaded_household(hass)
    names = household.desk.names() if household else {}
    return folded(
        "escalation",
        {
            probatio.Optional(CONF_REPEAT, default=False): selector.BooleanSelector(),
            probatio.Optional(CONF_MINUTES, default=DEFAULT_MINUTES): _number(120),
            probatio.Optional(CONF_TIMES, default=DEFAULT_TIMES): _number(10),
            probatio.Optional(CONF_FURTHER): pick(names, multiple=True),
        },
    )


def _number(highest: int) -> selector.NumberSelector:
    return selector.NumberSelector(
        {"min": 1, "max": highest, "step": 1, "mode": selector.NumberSelectorMode.BOX}
    )
