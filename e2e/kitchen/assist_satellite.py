"""`kitchen.wake` speaks its first sentence, and one more whenever it listens again."""

from homeassistant.components import assist_satellite
from homeassistant.components.assist_pipeline import PipelineEventType


async def async_setup_entry(hass, entry, add_entities):
    add_entities([satellite := Satellite()])

    async def wake(call):
        hass.data["kitchen"] = iter(call.data["sentences"])
        await satellite.async_listen()
        satellite.tts_response_finished()

    hass.services.async_register("kitchen", "wake", wake)


async def _silence():
    yield bytes(320)


class Satellite(assist_satellite.AssistSatelliteEntity):
    _attr_name = _attr_unique_id = "kitchen"
    _attr_supported_features = assist_satellite.AssistSatelliteEntityFeature(3)
    said = ()

    @property
    def extra_state_attributes(self):
        return {"said": self.said}

    def async_get_configuration(self):
        raise NotImplementedError

    async def async_set_configuration(self, config):
        raise NotImplementedError

    def _say(self, text):
        self.said = (*self.said, text)
        self.async_write_ha_state()

    def on_pipeline_event(self, event):
        if event.type is PipelineEventType.TTS_START:
            self._say(event.data["tts_input"])

    async def async_listen(self):
        await self.async_accept_pipeline_from_satellite(_silence())

    async def async_announce(self, announcement):
        self._say(announcement.message)

    async def async_start_conversation(self, start_announcement):
        self._say(start_announcement.message)
        self.hass.async_create_task(self.async_listen())
