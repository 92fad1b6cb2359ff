"""Sentences and a tool about the heat."""

from homeassistant.helpers import config_validation as cv

from ....assist.voice import Tool, Voice, optional, whole
from ....runtime.household import Household
from ..const import PLACE, ROOM
from ..heat import HEAT
from . import answers


def _names(household: Household) -> dict[str, list[str]]:
    running = [x.name for heat in household.all(HEAT) for x in heat.watches]
    return {"WATCH": running + household.paused_names(PLACE, ROOM)}


_TOOLS = {
    "get_heat": Tool(
        "The heatstroke risk (WBGT) outdoors and in rooms: now, and a day's peak.",
        answers.async_heat,
        optional("name", "One place or room; leave it out for all")
        | optional("days_ahead", "0 adds today's peak; 1 gives tomorrow's", whole(0, 1))
        | optional("check", "True fetches the weather first", cv.boolean),
    ),
}

VOICE = Voice(
    __name__,
    topic="heat risk",
    tools=_TOOLS,
    is_firm=True,
    names=_names,
    nouns=("ROOM",),
    self_contained=(answers.async_heat, answers.async_temperature),
)
