"""Giving a stored recipient the kinds that did not exist when it was set up."""

from collections.abc import Mapping
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant

from ..desk.notice import Kind
from .settings import CONF_KINDS, CONF_LOWEST_LEVEL

# By the config entry's minor version that brought them.
_NEW_KINDS = {Kind.WEATHER: 2, Kind.CARE: 2}
MINOR_VERSION = max(_NEW_KINDS.values())


def give_new_kinds(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Add them to each recipient, and to the built-in one unless it is off."""
    new = [x.value for x, since in _NEW_KINDS.items() if entry.minor_version < since]
    if not new:
        return

    def widened(data: Mapping[str, Any]) -> dict[str, Any]:
        return {**data, CONF_KINDS: list(dict.fromkeys([*data[CONF_KINDS], *new]))}

    entries, options = hass.config_entries, entry.options
    for subentry in list(entry.subentries.values()):
        if {CONF_KINDS, CONF_LOWEST_LEVEL} <= subentry.data.keys():
            entries.async_update_subentry(entry, subentry, data=widened(subentry.data))
    entries.async_update_entry(
        entry,
        options=widened(options) if options.get(CONF_KINDS) else options,
        minor_version=MINOR_VERSION,
    )
