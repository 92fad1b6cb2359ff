"""Which device a speaker is, and which speaker a device is."""

from homeassistant.const import CONF_ENTITY_ID
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from ..runtime.household import Household

SPEAKER = "speaker"


def device_of(hass: HomeAssistant, entity_id: str) -> str:
    """Return the id of an entity's device, or its own if it has none."""
    entry = er.async_get(hass).async_get(entity_id)
    return (entry and entry.device_id) or entity_id


def find_speaker(
    household: Household, entity_id: str | None = None, device_id: str | None = None
) -> str | None:
    """Return the id of the recipient that an entity is, or else that its device is."""
    hass = household.hass
    speakers = {
        each.data[CONF_ENTITY_ID]: each.subentry_id
        for each in household.entry.get_subentries_of_type(SPEAKER)
    }
    if entity_id in speakers:
        return speakers[entity_id]
    device = device_id or (entity_id and device_of(hass, entity_id))
    return next((speakers[x] for x in speakers if device_of(hass, x) == device), None)
