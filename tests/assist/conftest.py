"""A household with three kinds of garbage, and the ways to speak to it."""

import pytest

from devkit.standins.moe import Moe
from devkit.standins.open_meteo import OpenMeteo
from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers import chat_session
from tests.desk.conftest import down, full_disk, post
from tests.heat.weather import SENSORS
from tests.recipients.conftest import devices, satellite

__all__ = ["devices", "down", "full_disk", "post", "satellite"]

RULES = {"燃えるゴミ": "毎週月・木", "びん・缶": "第2・4水", "燃えないゴミ": "第1・3金"}


@pytest.fixture
async def home(empty_home):
    await empty_home.set_up()
    for name, rule in RULES.items():
        await empty_home.call("set_garbage", name=name, rule=rule)
    return empty_home


@pytest.fixture
def say(home):
    """Speak as a pipeline does. The answer is None where the agent would get it."""

    async def speak(text, conversation_id=None, satellite_id=None, device_id=None):
        hass = home.hass
        with chat_session.async_get_chat_session(hass, conversation_id) as session:
            said = conversation.ConversationInput(
                text=text,
                context=Context(),
                conversation_id=session.conversation_id,
                device_id=device_id,
                satellite_id=satellite_id,
                language="ja",
                agent_id="conversation.some_model",
            )
            with conversation.async_get_chat_log(hass, session, said) as log:
                return await conversation.async_handle_sentence_triggers(
                    hass, said, log
                )

    return speak


@pytest.fixture
async def meteo(home):
    """A place outdoors and the room 寝室 are watched."""
    home.hass.states.async_set("sensor.rh", 50, {"unit_of_measurement": "%"})
    home.hass.states.async_set("sensor.t", 22, {"unit_of_measurement": "°C"})
    async with OpenMeteo() as standin, Moe() as moe:
        addresses = {"open_meteo_url": standin.url, "ministry_url": moe.url}
        await home.add("heat", name="自宅", advanced=addresses)
        await home.add("heat_room", name="寝室", **SENSORS)
        yield standin
