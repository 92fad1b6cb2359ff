"""Keeping the settings pointed at entities whose ids change."""

from typing import Any

from homeassistant.const import Platform
from homeassistant.core import Event, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity_registry import (
    EVENT_ENTITY_REGISTRY_UPDATED,
    EventEntityRegistryUpdatedData,
)

from ..const import DOMAIN
from .feature import Feature
from .part import Part


async def _async_start(part: Part) -> None:
    """Listen for all subentries, since one that is restarting would miss a rename."""
    hass, entry = part.hass, part.household.entry

    @callback
    def follow(event: Event[EventEntityRegistryUpdatedData]) -> None:
        change = event.data
        if change["action"] != "update" or "old_entity_id" not in change:
            return
        old, new = change["old_entity_id"], change["entity_id"]
        # A setting that has the id of one of our own means an action of that name.
        renamed = er.async_get(hass).async_get(new)
        if renamed and (renamed.platform, renamed.domain) == (DOMAIN, Platform.NOTIFY):
            return
        for subentry in list(entry.subentries.values()):
            data = {key: _renamed(x, old, new) for key, x in subentry.data.items()}
            hass.config_entries.async_update_subentry(entry, subentry, data=data)

    part.on_stop(hass.bus.async_listen(EVENT_ENTITY_REGISTRY_UPDATED, follow))


def _renamed(value: Any, old: str, new: str) -> Any:
    if isinstance(value, list):
        return [_renamed(each, old, new) for each in value]
    return new if value == old else value


FEATURE = Feature(start=_async_start)
