"""A voice that makes no sound."""

from homeassistant.components import tts


async def async_setup_entry(hass, entry, add_entities):
    add_entities([Mouth()])


class Mouth(tts.TextToSpeechEntity):
    _attr_name = _attr_unique_id = "mouth"
    _attr_default_language = "ja"
    _attr_supported_languages = ("ja",)

    async def async_get_tts_audio(self, message, language, options):
        # Called mp3, so that no converter is needed.
        return "mp3", b"\0"
