"""Hears the next of the sentences that the test has queued."""

from homeassistant.components import stt


async def async_setup_entry(hass, entry, add_entities):
    add_entities([Ear()])


class Ear(stt.SpeechToTextEntity):
    _attr_name = _attr_unique_id = "ear"
    supported_languages = ("ja",)
    supported_formats = (stt.AudioFormats.WAV,)
    supported_codecs = (stt.AudioCodecs.PCM,)
    supported_bit_rates = (stt.AudioBitRates.BITRATE_16,)
    supported_sample_rates = (stt.AudioSampleRates.SAMPLERATE_16000,)
    supported_channels = (stt.AudioChannels.CHANNEL_MONO,)

    async def async_process_audio_stream(self, metadata, stream):
        words = next(self.hass.data["kitchen"], "")
        return stt.SpeechResult(words, stt.SpeechResultState.SUCCESS)
