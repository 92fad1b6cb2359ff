"""The heat agent, which is off until chosen."""

from typing import TYPE_CHECKING

import probatio

from homeassistant.core import HomeAssistant
from homeassistant.helpers import selector
from homeassistant.helpers.typing import VolDictType

from ....runtime.feature import Feature
from ....runtime.late import LateModule, async_start_when
from ....runtime.part import Part
from ..const import CONF_HEAT_AGENT

if TYPE_CHECKING:
    from . import agent
else:
    agent = LateModule(__package__, "agent")


async def _async_start(part: Part) -> None:
    household = part.household
    await async_start_when(
        part,
        lambda: household.entry.options.get(CONF_HEAT_AGENT),
        household.changed,
        agent.async_start,
    )


def _options(hass: HomeAssistant) -> VolDictType:
    return {
        probatio.Optional(CONF_HEAT_AGENT, default=False): selector.BooleanSelector()
    }


FEATURE = Feature(start=_async_start, options=_options)
