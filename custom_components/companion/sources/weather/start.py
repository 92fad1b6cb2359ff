"""Starting a place with its sensor, and forgetting one that is removed."""

from typing import Any, override

from homeassistant.components.sensor import (
    SensorDeviceClass,
    SensorEntity,
    SensorEntityDescription,
)
from homeassistant.const import Platform

from ...entity import CompanionEntity
from ...runtime.household import Household
from ...runtime.part import Part
from .codes import Grade
from .const import CREDIT
from .memory import async_memories
from .place import Place, topics_of
from .places import PLACES

_NONE = "none"
_SENSOR = SensorEntityDescription(
    key="weather_warning",
    device_class=SensorDeviceClass.ENUM,
    options=[_NONE, *(grade.key for grade in Grade)],
)


class WarningSensor(CompanionEntity, SensorEntity):
    """The highest grade in force, which is unknown without fresh data."""

    _attr_attribution = CREDIT

    def __init__(self, place: Place) -> None:
        super().__init__(place.part, _SENSOR)
        self._place = place

    @override
    async def async_added_to_hass(self) -> None:
        self.async_on_remove(self._place.changed.add(self.async_write_ha_state))

    @property
    @override
    def native_value(self) -> str | None:
        if not self._place.known:
            return None
        return next((each.grade.key for each in self._place.products), _NONE)

    @property
    @override
    def extra_state_attributes(self) -> dict[str, Any]:
        products = self._place.products
        return {
            "area": self._place.area,
            "warnings": [each.name for each in products],
            "codes": [each.code for each in products],
        }


async def async_start_place(part: Part) -> None:
    """Watch an area, and add its sensor."""
    place = Place(part, await async_memories(part.household.journal))
    part.on_stop(part.household[PLACES].add(place))
    await part.async_add_entities(Platform.SENSOR, [WarningSensor(place)])
    place.check_soon()


async def async_remove(household: Household, subentry_id: str) -> None:
    """Delete what a place stored, and what still waits to be said of it."""
    for topic in topics_of(subentry_id):
        household.desk.withdraw(topic)
    (await async_memories(household.journal)).pop(subentry_id, None)
    for places in household.all(PLACES):
        places.changed()
