"""A slow voice, and a player that notes when it has each sound. Benchmarks only."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant


async def async_setup_entry(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    """Add both."""
    await hass.config_entries.async_forward_entry_setups(entry, ["media_player", "tts"])
    return True
