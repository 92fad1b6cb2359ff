"""Sentences and tools about the weather."""

from datetime import timedelta

import probatio

from homeassistant.util import dt as dt_util

from ....assist.caller import Caller
from ....assist.voice import ADDS, Tool, Voice, optional, whole
from ....runtime.household import Household
from ..const import AREA
from ..places import PLACES
from . import answers, hunches, sentences
from .topics import TOPICS
from .when import When


def _names(household: Household) -> dict[str, list[str]]:
    places = (x for each in household.all(PLACES) for x in each.running)
    running = [name for each in places for name in each.names]
    return {"AREA": running + household.paused_names(AREA)}


async def _async_forecast(
    caller: Caller, topic: str = "weather", days_ahead: int = 0
) -> str:
    day = dt_util.now().date() + timedelta(days=days_ahead)
    return await answers.async_forecast(caller, topic, When([day]))


_TOOLS = {
    "get_forecast": Tool(
        "The weather forecast for the home, with its source.",
        _async_forecast,
        optional("topic", "What it is wanted for", probatio.In([*TOPICS]))
        | optional("days_ahead", "0 is today", whole(0, 7)),
    ),
    "get_weather_warnings": Tool(
        "The Japan Meteorological Agency's warnings and advisories in force. "
        "Repeat their names and the credit exactly.",
        answers.async_warnings,
        optional("name", "One place; leave it out for all"),
    ),
    "watch_for_rain": Tool(
        "Tell the user once, later today, when rain is about to begin.",
        answers.async_watch,
        effect=ADDS,
    ),
}

VOICE = Voice(
    __name__,
    topic="the weather",
    tools=_TOOLS,
    before_frames=(sentences.read_condition,),
    sure_cues="外.{0,3}何度",
    hunches=hunches.HUNCHES,
    claims=hunches.CLAIMS,
    covers=hunches.COVERS,
    names=_names,
    changes=(answers.async_watch, answers.async_cancel_watch),
    self_contained=(answers.async_warnings,),
    reads=(
        answers.async_forecast,
        answers.async_rough,
        answers.async_not_at_a_time,
        hunches.async_only_home,
        hunches.async_not_forecast,
        answers.async_no_conditions,
        answers.async_about_warnings,
    ),
)
