"""The heat agent, which is off until chosen."""

import probatio

from homeassistant.core import HomeAssistant
from homeassistant.helpers import selector
from homeassistant.helpers.typing import VolDictType

from ....runtime.feature import Feature
from ....runtime.part import Part
from ..heat import HEAT_CHECKED
from .agent import CONF_HEAT_AGENT, HeatAgent, Memory


async def _async_start(part: Part) -> None:
    household = part.household
    stored = await household.journal.async_stored_dict(
        "heat_agent", lambda d: Memory(**d)
    )
    for removed in stored.keys() - household.entry.subentries.keys():
        del stored[removed]
    agent = HeatAgent(part, stored)
    part.on_stop(household.desk.posted.add(agent.follow_notice))
    part.on_stop(household.offer(HEAT_CHECKED, agent.follow_check))


def _options(hass: HomeAssistant) -> VolDictType:
    return {
        probatio.Optional(CONF_HEAT_AGENT, default=False): selector.BooleanSelector()
    }


FEATURE = Feature(start=_async_start, options=_options)
