"""Notify services and speakers on Home Assistant's real platforms."""

import asyncio
from io import BytesIO
from unittest.mock import AsyncMock, Mock
import wave

from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    MockModule,
    MockPlatform,
    mock_config_flow,
    mock_integration,
    mock_platform,
)

from homeassistant.components import assist_satellite, media_player, notify, tts
from homeassistant.config_entries import ConfigFlow
from homeassistant.exceptions import HomeAssistantError
from homeassistant.setup import async_setup_component

LINE_SECONDS = 4


class Device:
    """Fails or stalls on demand, and goes unavailable in an outage."""

    _attr_should_poll = False

    def __init__(self, name, device=None):
        super().__init__()
        self._attr_name = self._attr_unique_id = name
        if device:
            self._attr_device_info = {"identifiers": {("devices", device)}}
        self.texts = []
        self.errors = []
        self.finish = None

    async def take(self, text):
        if self.errors:
            raise self.errors.pop(0)
        self.texts.append(text)
        if self.finish:
            await self.finish.wait()

    def stall(self):
        self.finish = asyncio.Event()

    async def stop(self):
        self._attr_available = False
        self.async_write_ha_state()

    async def start(self):
        self._attr_available = True
        self.async_write_ha_state()


class Notifier(Device, notify.NotifyEntity):
    async def async_send_message(self, message, title=None):
        await self.take(message)


class NotifyAction:
    def __init__(self, hass, name):
        self.hass, self.name, self.calls = hass, name, []

    @property
    def texts(self):
        return [call["message"] for call in self.calls]

    async def start(self):
        async def take(call):
            self.calls.append(call.data)

        self.hass.services.async_register("notify", self.name, take)

    async def stop(self):
        self.hass.services.async_remove("notify", self.name)


class Player(Device, media_player.MediaPlayerEntity):
    _attr_supported_features = media_player.MediaPlayerEntityFeature.PLAY_MEDIA
    _attr_state = media_player.MediaPlayerState.IDLE

    async def async_play_media(self, media_type, media_id, **options):
        assert options["announce"]
        spoken = tts.media_source.parse_media_source_id(media_id)
        self.language = spoken["options"]["language"]
        await self.take(spoken["message"])

    def show(self, state):
        self._attr_state = state
        self.async_write_ha_state()


class Satellite(Device, assist_satellite.AssistSatelliteEntity):
    _attr_supported_features = assist_satellite.AssistSatelliteEntityFeature.ANNOUNCE
    async_get_configuration = async_set_configuration = on_pipeline_event = Mock()

    async def async_announce(self, announcement):
        await self.take(announcement.message)


class ListeningSatellite(Satellite):
    """Hears `to_hear` in turn, and then silence."""

    _attr_supported_features = assist_satellite.AssistSatelliteEntityFeature(3)
    to_hear = ()

    async def async_start_conversation(self, start_announcement):
        await self.take(start_announcement.message)
        words, *self.to_hear = self.to_hear or [None]
        self._ask_question_future.set_result(words)


class Voice(tts.TextToSpeechEntity):
    """Makes sound of one length, whatever the text."""

    _attr_name = _attr_unique_id = "voice"
    _attr_default_language = "en-US"

    def __init__(self):
        self._attr_supported_languages = ["en-US", "ja-JP"]
        self.broken = False
        sound = BytesIO()
        with wave.open(sound, "wb") as file:
            file.setparams((1, 1, 8000, 0, "NONE", ""))
            file.writeframes(bytes(8000 * LINE_SECONDS))
        self.sound = sound.getvalue()

    async def async_get_tts_audio(self, message, language, options):
        if self.broken:
            raise HomeAssistantError("https://tts.example/?key=secret")
        # Called mp3, so that no converter is needed.
        return "mp3", self.sound


async def add_devices(hass, integration="devices", **by_platform):
    """Set up an integration with some entities."""

    async def set_up(hass, entry):
        await hass.config_entries.async_forward_entry_setups(entry, list(by_platform))
        return True

    assert await async_setup_component(hass, "homeassistant", {})
    hass.config.internal_url = "http://127.0.0.1:8123"
    mock_integration(
        hass,
        MockModule(
            integration,
            async_setup_entry=set_up,
            async_unload_entry=AsyncMock(return_value=True),
        ),
    )
    mock_platform(hass, f"{integration}.config_flow")
    for platform, entities in by_platform.items():

        async def add(hass, entry, add_entities, entities=entities):
            add_entities(entities)

        mock_platform(
            hass, f"{integration}.{platform}", MockPlatform(async_setup_entry=add)
        )
    entry = MockConfigEntry(domain=integration)
    entry.add_to_hass(hass)
    with mock_config_flow(integration, ConfigFlow):
        assert await hass.config_entries.async_setup(entry.entry_id)
    await hass.async_block_till_done()
