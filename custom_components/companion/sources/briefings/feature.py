"""Speaking first: the morning greeting and idle chat. Blueprints say when."""

from collections.abc import Mapping
from typing import Any

import probatio

from homeassistant.core import HomeAssistant, ServiceCall, ServiceResponse
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import VolDictType

from ...const import CONF_OPEN_METEO_URL, FREE_OPEN_METEO_URL
from ...desk.actions import NAMES
from ...desk.desk import Posted
from ...runtime.feature import Action, Feature, Panel
from ...runtime.forms import ADDRESS, folded
from ...runtime.household import Household
from ...runtime.late import LateModule
from ...runtime.part import Part
from ...runtime.permissions import Right
from ...runtime.validators import duration, time_of_day, web_address
from .idle import IDLE_CHAT, IdleChat
from .morning import async_greet


def _response(posted: Posted | None) -> ServiceResponse:
    if posted is None:
        return {"id": None, "duplicate": False}
    return {"id": posted.id, "duplicate": posted.duplicate}


async def _async_greet(household: Household, call: ServiceCall) -> ServiceResponse:
    audience = household.desk.find_recipients(call.data["recipients"])
    weather = call.data.get("weather")
    return _response(await async_greet(household, weather, audience))


async def _async_idle_chat(household: Household, call: ServiceCall) -> ServiceResponse:
    data = call.data
    posted = await household[IDLE_CHAT].async_chat(
        data["silence"],
        (data["after"], data["before"]),
        someone_home=data["someone_home"],
    )
    return _response(posted)


async def _async_start(part: Part) -> None:
    household = part.household
    chat = IdleChat(household, await household.journal.async_stored_dict("silence"))
    chat.silent_since()
    part.on_stop(chat.silent_since)
    household.offer(IDLE_CHAT, chat)


def _options(hass: HomeAssistant) -> VolDictType:
    address = probatio.Optional(CONF_OPEN_METEO_URL, default=FREE_OPEN_METEO_URL)
    return folded("greeting", {address: ADDRESS})


def _check_options(options: Mapping[str, Any]) -> None:
    web_address(options[CONF_OPEN_METEO_URL], CONF_OPEN_METEO_URL)


FEATURE = Feature(
    start=_async_start,
    options=_options,
    check_options=_check_options,
    actions=(
        Action(
            "greet",
            _async_greet,
            {
                probatio.Optional("weather"): probatio.Any(
                    "", None, cv.entity_domain("weather")
                ),
                probatio.Optional("recipients", default=list): NAMES,
            },
            needs=Right.CONTROL,
        ),
        Action(
            "idle_chat",
            _async_idle_chat,
            {
                probatio.Optional("silence", default=3600): duration,
                probatio.Optional("after", default="09:00"): time_of_day,
                probatio.Optional("before", default="23:00"): time_of_day,
                probatio.Optional("someone_home", default=False): cv.boolean,
            },
            needs=Right.CONTROL,
        ),
    ),
    panel=Panel(LateModule(__package__, "panel")),
)
