"""Plugs the heat watch in."""

import asyncio
from functools import partial

from homeassistant.const import EVENT_CORE_CONFIG_UPDATE
from homeassistant.core import (
    Event,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)

from ...feature import Action, Feature, SubentryType
from ...household import Household
from ...part import Part
from ...protocols import BRIEFINGS
from .const import PLACE, ROOM
from .controls import async_add_controls
from .flow import PlaceForm, RoomForm
from .glance import Glance
from .heat import HEAT, Heat
from .place import Place, Shelves, site_of
from .room import Room
from .sensors import async_add_place_sensors, async_add_sensors
from .warner import Warner


async def _async_start(part: Part) -> None:
    household = part.household
    shelf = household.journal.async_shelf
    heat = Heat(
        Shelves(
            warners=await shelf("heat_warners", Warner.from_json),
            intervals=await shelf("heat_intervals"),
            points=await shelf("heat_points"),
        )
    )
    part.on_stop(household.offer(HEAT, heat))
    part.on_stop(household.offer(BRIEFINGS, heat.async_briefing))


async def _async_start_place(part: Part) -> None:
    heat = part.household[HEAT]
    place = Place(part, heat.shelves)
    place.checked.add(partial(heat.checked, place))
    place.checked.add(Glance(place).pass_on)
    part.on_stop(heat.add(heat.places, place))
    for add in (async_add_sensors, async_add_place_sensors, async_add_controls):
        await add(place)
        # Adding entities never yields, and all in one go would hold the event loop.
        await asyncio.sleep(0)
    place.start()
    _follow_home(place)


def _follow_home(place: Place) -> None:
    """Reload when the home is moved, which changes a place's point and entities."""
    part, hass = place.part, place.part.hass

    @callback
    def check(_event: Event) -> None:
        if site_of(hass, part.data) != place.site:
            hass.config_entries.async_schedule_reload(part.household.entry.entry_id)

    part.on_stop(hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, check))


async def _async_start_room(part: Part) -> None:
    heat = part.household[HEAT]
    room = Room(part, heat.shelves.warners, heat.is_hot_outside)
    part.on_stop(heat.add(heat.rooms, room))
    await async_add_sensors(room)
    room.start()


async def _async_remove(household: Household, subentry_id: str) -> None:
    shelves = household[HEAT].shelves
    for shelf in (shelves.warners, shelves.intervals, shelves.points):
        shelf.pop(subentry_id, None)


async def _async_get_heat(household: Household, _call: ServiceCall) -> ServiceResponse:
    return household[HEAT].summary()


FEATURE = Feature(
    start=_async_start,
    subentries=(
        SubentryType(PLACE, PlaceForm, _async_start_place, _async_remove),
        SubentryType(ROOM, RoomForm, _async_start_room, _async_remove),
    ),
    actions=(Action("get_heat", _async_get_heat, response=SupportsResponse.ONLY),),
)
