"""A watch's state, and the switch that pauses it."""

from typing import Any, override

from homeassistant.components.sensor import (
    SensorDeviceClass,
    SensorEntity,
    SensorEntityDescription,
)
from homeassistant.components.switch import SwitchEntity, SwitchEntityDescription
from homeassistant.const import EntityCategory, Platform
from homeassistant.helpers.entity import EntityDescription

from ...entity import CompanionEntity
from .const import CARE_CHANGED
from .watch import Watch

_STATE = SensorEntityDescription(
    key="care_state",
    device_class=SensorDeviceClass.ENUM,
    options=["watching", "out", "asking", "told", "blind", "away", "paused"],
)
# As a setting, it is left alone by "turn everything off".
_ON = SwitchEntityDescription(key="care_watch", entity_category=EntityCategory.CONFIG)


class _WatchEntity(CompanionEntity):
    def __init__(self, watch: Watch, description: EntityDescription) -> None:
        super().__init__(watch.part, description)
        self._watch = watch

    @override
    async def async_added_to_hass(self) -> None:
        changed = self.part.household[CARE_CHANGED]
        self.async_on_remove(changed.add(self.async_write_ha_state))


class StateSensor(_WatchEntity, SensorEntity):
    """How things stand."""

    @property
    @override
    def native_value(self) -> str:
        return self._watch.state


class WatchSwitch(_WatchEntity, SwitchEntity):
    """Off is paused."""

    @property
    @override
    def is_on(self) -> bool:
        return self._watch.memory.paused is None

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        await self._watch.async_set_paused(paused=False)

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        await self._watch.async_set_paused(paused=True)


async def async_add_entities(watch: Watch) -> None:
    """Add a watch's entities."""
    await watch.part.async_add_entities(Platform.SENSOR, [StateSensor(watch, _STATE)])
    await watch.part.async_add_entities(Platform.SWITCH, [WatchSwitch(watch, _ON)])
