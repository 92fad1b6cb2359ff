"""Everything outside that a household's settings can point to."""

from contextlib import AsyncExitStack

# Imported before the clock is frozen, which pydantic cannot bear.
import anthropic  # noqa: F401
import pytest

from devkit.standins.aituber import Aituber
from devkit.standins.anthropic import Anthropic
from devkit.standins.bridge import Bridge
from devkit.standins.jma import Jma
from devkit.standins.line import Line
from devkit.standins.moe import Moe
from devkit.standins.open_meteo import HOT, OpenMeteo
from devkit.standins.talk import Talk
from tests.garbage.conftest import Town
from tests.recipients.devices import NotifyAction, Satellite, add_devices


@pytest.fixture
async def world(empty_home):
    """The stand-ins by name, with the entities that the settings name."""
    states = empty_home.hass.states
    states.async_set("binary_sensor.leak", "off")
    states.async_set("binary_sensor.door", "off")
    states.async_set("person.hanako", "not_home")
    states.async_set("sensor.temperature", "24", {"unit_of_measurement": "°C"})
    states.async_set("sensor.humidity", "50", {"unit_of_measurement": "%"})
    await NotifyAction(empty_home.hass, "mobile_app_pixel").start()
    await add_devices(empty_home.hass, assist_satellite=[Satellite("kitchen")])
    standins = {
        "aituber": Aituber(),
        "bridge": Bridge(),
        "claude": Anthropic(),
        "daughter": Bridge(),
        "jma": Jma(),
        "line": Line(),
        "ministry": Moe(),
        "mother": Bridge(),
        "talk": Talk(),
        "town": Town(),
        "weather": OpenMeteo(HOT),
    }
    async with AsyncExitStack() as stack:
        for standin in standins.values():
            await stack.enter_async_context(standin)
        yield standins
