"""A satellite on Home Assistant's real pipeline, whose sound is the text itself."""

from homeassistant.components import assist_pipeline


async def async_setup_entry(hass, entry):
    await hass.config_entries.async_forward_entry_setups(
        entry, ["stt", "tts", "assist_satellite"]
    )
    await assist_pipeline.async_update_pipeline(
        hass,
        assist_pipeline.async_get_pipeline(hass),
        stt_engine="stt.ear",
        stt_language="ja",
        tts_engine="tts.mouth",
        tts_language="ja",
    )
    return True
