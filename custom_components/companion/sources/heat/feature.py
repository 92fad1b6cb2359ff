"""Plugs the heat watch in."""

from homeassistant.core import ServiceCall, ServiceResponse, SupportsResponse

from ...runtime.feature import Action, Feature, Remove, Start, SubentryType
from ...runtime.household import Household
from ...runtime.lazy import lazy
from ...runtime.part import Part
from ...runtime.protocols import BRIEFINGS
from .const import PLACE, ROOM
from .flow import PlaceForm, RoomForm
from .heat import HEAT, Heat
from .voice import VOICE


async def _async_start(part: Part) -> None:
    household, heat = part.household, Heat()
    part.on_stop(household.offer(HEAT, heat))
    part.on_stop(household.offer(BRIEFINGS, heat.async_briefing))


@lazy
def _async_start_place() -> Start:
    from .start import async_start_place

    return async_start_place


@lazy
def _async_start_room() -> Start:
    from .start import async_start_room

    return async_start_room


@lazy
def _async_remove() -> Remove:
    from .start import async_remove

    return async_remove


async def _async_get_heat(household: Household, _call: ServiceCall) -> ServiceResponse:
    return household[HEAT].summary()


FEATURE = Feature(
    start=_async_start,
    subentries=(
        SubentryType(PLACE, PlaceForm, _async_start_place, _async_remove),
        SubentryType(ROOM, RoomForm, _async_start_room, _async_remove),
    ),
    actions=(Action("get_heat", _async_get_heat, response=SupportsResponse.ONLY),),
    voice=VOICE,
)
