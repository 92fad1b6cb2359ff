"""A terminal's presence and last poll, as entities."""

from datetime import datetime
from typing import override

from homeassistant.components.binary_sensor import (
    BinarySensorDeviceClass,
    BinarySensorEntity,
    BinarySensorEntityDescription,
)
from homeassistant.components.sensor import (
    SensorDeviceClass,
    SensorEntity,
    SensorEntityDescription,
)
from homeassistant.const import Platform
from homeassistant.helpers.entity import EntityDescription
from homeassistant.util import dt as dt_util

from ...entity import CompanionEntity
from .terminal import Terminal

_PRESENT = BinarySensorEntityDescription(
    key="present",
    translation_key="terminal_present",
    device_class=BinarySensorDeviceClass.CONNECTIVITY,
)
_LAST_POLL = SensorEntityDescription(
    key="last_poll",
    translation_key="terminal_last_poll",
    device_class=SensorDeviceClass.TIMESTAMP,
)


class _TerminalEntity(CompanionEntity):
    def __init__(self, terminal: Terminal, description: EntityDescription) -> None:
        super().__init__(terminal.part, description)
        self._terminal = terminal

    @override
    async def async_added_to_hass(self) -> None:
        self.async_on_remove(self._terminal.changed.add(self.async_write_ha_state))


class PresentSensor(_TerminalEntity, BinarySensorEntity):
    """On while the terminal keeps fetching."""

    @property
    @override
    def is_on(self) -> bool:
        return self._terminal.present


class LastPollSensor(_TerminalEntity, SensorEntity):
    """When the terminal last fetched."""

    @property
    @override
    def native_value(self) -> datetime | None:
        moment = self._terminal.last_poll
        return None if moment is None else dt_util.utc_from_timestamp(moment)


async def async_add_entities(terminal: Terminal) -> None:
    """Add a terminal's entities to its device."""
    add = terminal.part.async_add_entities
    await add(Platform.BINARY_SENSOR, [PresentSensor(terminal, _PRESENT)])
    await add(Platform.SENSOR, [LastPollSensor(terminal, _LAST_POLL)])
