"""Plugs the heat watch in."""

from typing import TYPE_CHECKING

import probatio

from homeassistant.core import ServiceCall, ServiceResponse, SupportsResponse

from ...runtime.day import DAY_SOURCES, DayKind, DaySource
from ...runtime.feature import Action, Feature, Panel, Pause, SubentryType
from ...runtime.household import Household
from ...runtime.late import LateModule, late_flow
from ...runtime.part import Part
from ...runtime.permissions import Right
from .automations import HEAT_BAND
from .const import PLACE, ROOM
from .heat import HEAT, Heat

if TYPE_CHECKING:
    from . import flow, start
else:
    flow = LateModule(__package__, "flow")
    start = LateModule(__package__, "start")


async def _async_start(part: Part) -> None:
    household, heat = part.household, Heat()
    part.on_stop(household.offer(HEAT, heat))
    part.on_stop(household.offer(DAY_SOURCES, DaySource(DayKind.HEAT, heat.async_day)))


async def _async_get_heat(household: Household, _call: ServiceCall) -> ServiceResponse:
    return household[HEAT].summary()


FEATURE = Feature(
    start=_async_start,
    subentries=(
        SubentryType(
            PLACE,
            late_flow(flow, "PlaceForm"),
            start.async_start_place,
            start.async_remove,
            Pause.STOPS,
        ),
        SubentryType(
            ROOM,
            late_flow(flow, "RoomForm"),
            start.async_start_room,
            start.async_remove,
            Pause.STOPS,
        ),
    ),
    actions=(
        Action(
            "get_heat",
            _async_get_heat,
            response=SupportsResponse.ONLY,
            needs=Right.READ,
        ),
    ),
    automations=(HEAT_BAND,),
    voice=LateModule(__package__, "voice"),
    panel=Panel(
        LateModule(__package__, "panel"),
        commands={
            "check_heat": {probatio.Required("place"): str},
            "set_heat_interval": {
                probatio.Required("place"): str,
                probatio.Required("minutes"): probatio.Coerce(float),
            },
        },
    ),
)
