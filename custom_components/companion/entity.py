"""The base of every Companion entity."""

from homeassistant.helpers.entity import Entity, EntityDescription

from .runtime.part import Part


class CompanionEntity(Entity):
    """An entity on its part's device, named by its description's key."""

    _attr_has_entity_name = True
    _attr_should_poll = False

    def __init__(self, part: Part, description: EntityDescription) -> None:
        self.part = part
        self.entity_description = description
        self._attr_translation_key = description.translation_key or description.key
        self._attr_unique_id = f"{part.id}_{description.key}"
        self._attr_device_info = part.device_info
