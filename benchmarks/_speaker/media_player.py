"""A player that fetches its sound over HTTP, as a real one does."""

import time
from typing import Any, override

from homeassistant.components import media_source
from homeassistant.components.media_player import MediaPlayerEntity
from homeassistant.components.media_player.const import (
    MediaPlayerEntityFeature,
    MediaPlayerState,
)
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback


class Player(MediaPlayerEntity):
    """Its attributes say when it was last called, and when it had the sound."""

    _attr_name = "Player"
    _attr_should_poll = False
    _attr_state = MediaPlayerState.IDLE
    _attr_supported_features = MediaPlayerEntityFeature.PLAY_MEDIA

    @override
    async def async_play_media(
        self, media_type: str, media_id: str, **kwargs: Any
    ) -> None:
        called, hass = time.time(), self.hass
        media = await media_source.async_resolve_media(hass, media_id, self.entity_id)
        assert hass.config.api
        url = f"http://127.0.0.1:{hass.config.api.port}{media.url}"
        async with async_get_clientsession(hass).get(url) as response:
            assert response.ok
            assert await response.read()
        self._attr_extra_state_attributes = {"called": called, "fetched": time.time()}
        self.async_write_ha_state()


async def async_setup_entry(
    hass: HomeAssistant, entry: ConfigEntry, add: AddConfigEntryEntitiesCallback
) -> None:
    """Add the player."""
    add([Player()])
