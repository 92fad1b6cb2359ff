"""Starting a place or a room, and forgetting one that is removed."""

from homeassistant.const import EVENT_CORE_CONFIG_UPDATE
from homeassistant.core import Event, callback

from ...runtime.household import Household
from ...runtime.part import Part
from .cold import ColdWatch, PipeWatch, async_spells
from .controls import async_add_controls
from .heat import HEAT
from .place import Place, StoredHeat, site_of
from .room import Room
from .sensors import async_add_sensors
from .warner import News
from .watch import topic_of


async def async_start_place(part: Part) -> None:
    """Watch a place, and add its entities."""
    heat = part.household[HEAT]
    place = Place(part, await StoredHeat.async_open(part.household.journal))
    part.on_stop(heat.add(heat.places, place))
    await async_add_sensors(place)
    await async_add_controls(place)
    place.start()
    PipeWatch(place, await async_spells(part.household.journal))
    _follow_home(place)


def _follow_home(place: Place) -> None:
    """Reload when the home is moved, which changes a place's point and entities."""
    part, hass = place.part, place.part.hass

    @callback
    def check(_event: Event) -> None:
        if site_of(hass, part.data) != place.site:
            hass.config_entries.async_schedule_reload(part.household.entry.entry_id)

    part.on_stop(hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, check))


async def async_start_room(part: Part) -> None:
    """Watch a room, and add its entities."""
    heat = part.household[HEAT]
    stored = await StoredHeat.async_open(part.household.journal)
    room = Room(part, stored.warners, heat.is_hot_outside)
    part.on_stop(heat.add(heat.rooms, room))
    await async_add_sensors(room)
    ColdWatch(room, await async_spells(part.household.journal))
    room.start()


async def async_remove(household: Household, subentry_id: str) -> None:
    """Delete what a place or a room stored, and what still waits to be said of it."""
    for topic in {topic_of(subentry_id, news) for news in News}:
        household.desk.withdraw(topic)
    household.desk.withdraw(f"cold:{subentry_id}")
    stored = await StoredHeat.async_open(household.journal)
    spells = await async_spells(household.journal)
    for each in (stored.warners, stored.intervals, stored.points, spells):
        each.pop(subentry_id, None)
