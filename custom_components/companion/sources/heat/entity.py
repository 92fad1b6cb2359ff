"""The base of the heat watch's entities."""

from typing import override

from homeassistant.helpers.entity import EntityDescription

from ...entity import CompanionEntity
from .watch import Watch


class WatchEntity[W: Watch](CompanionEntity):
    """Shows something of a place or a room, and follows its changes."""

    def __init__(self, watch: W, description: EntityDescription) -> None:
        super().__init__(watch.part, description)
        self.watch = watch

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self.async_on_remove(self.watch.changed.add(self._follow))

    def _follow(self) -> None:
        self.async_write_ha_state()
