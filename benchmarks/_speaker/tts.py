"""A voice that takes a second over any line."""

import asyncio
from typing import Any, override

from homeassistant.components.tts import TextToSpeechEntity, TtsAudioType
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

# Ten frames of silent MP3.
_SOUND = (b"\xff\xfb\x90\x00" + bytes(413)) * 10


class SlowVoice(TextToSpeechEntity):
    """Makes the same sound of all words."""

    _attr_name = "Slow"
    _attr_default_language = "ja-JP"
    _attr_supported_languages = ["ja-JP"]  # noqa: RUF012

    @override
    async def async_get_tts_audio(
        self, message: str, language: str, options: dict[str, Any]
    ) -> TtsAudioType:
        await asyncio.sleep(1)
        return "mp3", _SOUND


async def async_setup_entry(
    hass: HomeAssistant, entry: ConfigEntry, add: AddConfigEntryEntitiesCallback
) -> None:
    """Add the voice."""
    add([SlowVoice()])
