"""Plugs in the shared forecast, the watch for rain and the official warnings."""

from datetime import date
from functools import partial
from typing import TYPE_CHECKING

import probatio

from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
)
from homeassistant.helpers import config_validation as cv, selector
from homeassistant.helpers.typing import VolDictType

from ...desk.actions import NAMES
from ...runtime.day import DAY_SOURCES, DayItem, DayKind, DaySource
from ...runtime.feature import Action, Feature, Panel, Pause, SubentryType
from ...runtime.household import Household
from ...runtime.late import LateModule, late_flow, late_object
from ...runtime.part import Part
from ...runtime.permissions import Right
from ...runtime.validators import time_of_day
from ...runtime.weather import FORECASTS
from ...text.language import Language
from .automations import HAZARDS, WEATHER_WARNING
from .const import AREA, CONF_WEATHER
from .offers import RAIN_WATCH, SHARED_FORECASTS, Wish
from .places import PLACES, Places

if TYPE_CHECKING:
    from . import flow, forecasts, rain_watch, school, start
else:
    rain_watch = LateModule(__package__, "rain_watch")
    forecasts = LateModule(__package__, "forecasts")
    flow = LateModule(__package__, "flow")
    school = LateModule(__package__, "school")
    start = LateModule(__package__, "start")

_CLOSE_SCHOOL = ["rain", "landslide", "wind", "snowstorm", "snow", "river"]


async def _async_start_forecasts(part: Part) -> None:
    shared = late_object(part, forecasts.async_start)
    part.household.offer(FORECASTS, shared)
    part.household.offer(SHARED_FORECASTS, shared)


async def _async_start_rain_watch(part: Part) -> None:
    household = part.household
    wishes = await household.journal.async_stored_dict("rain", lambda x: Wish(**x))
    start = partial(rain_watch.async_start, household[SHARED_FORECASTS], wishes)
    household.offer(
        RAIN_WATCH, await start(part) if wishes else late_object(part, start)
    )


async def _async_start_warnings(part: Part) -> None:
    household = part.household
    places = Places(household)

    async def items(day: date, language: Language) -> list[DayItem]:
        said = await places.async_briefing(day, language)
        return [DayItem(DayKind.WARNING, each) for each in said]

    household.offer(PLACES, places)
    household.offer(DAY_SOURCES, DaySource(DayKind.WARNING, items))


async def _async_get(household: Household, _call: ServiceCall) -> ServiceResponse:
    return await household[PLACES].async_summary()


async def _async_school(household: Household, call: ServiceCall) -> ServiceResponse:
    posted = await school.async_announce(
        household,
        hazards=call.data["hazards"],
        name=call.data.get("name"),
        due=call.data.get("due"),
        say_none=call.data["say_none"],
        audience=household.desk.find_recipients(call.data["recipients"]),
    )
    return {"id": posted.id if posted else None}


def _options(hass: HomeAssistant) -> VolDictType:
    entity = selector.EntitySelector({"domain": "weather"})
    return {probatio.Optional(CONF_WEATHER): entity}


# Apart, so that the heat watch depends on nothing but the first.
FORECAST_FEATURE = Feature(start=_async_start_forecasts, options=_options)
RAIN_FEATURE = Feature(
    start=_async_start_rain_watch, voice=LateModule(__package__, "voice")
)
WARNINGS_FEATURE = Feature(
    start=_async_start_warnings,
    subentries=(
        SubentryType(
            AREA,
            late_flow(flow, "AreaForm"),
            start.async_start_place,
            start.async_remove,
            Pause.STOPS,
        ),
    ),
    actions=(
        Action(
            "get_weather_warnings",
            _async_get,
            response=SupportsResponse.ONLY,
            needs=Right.READ,
        ),
        Action(
            "announce_school_warnings",
            _async_school,
            {
                probatio.Optional("hazards", default=_CLOSE_SCHOOL): HAZARDS,
                probatio.Optional("name"): cv.string,
                probatio.Optional("due"): time_of_day,
                probatio.Optional("say_none", default=True): cv.boolean,
                probatio.Optional("recipients", default=list): NAMES,
            },
            needs=Right.CONTROL,
        ),
    ),
    automations=(WEATHER_WARNING,),
    panel=Panel(LateModule(__package__, "panel")),
)
