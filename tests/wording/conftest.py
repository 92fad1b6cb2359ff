"""The real anthropic SDK, against a stand-in."""

from pathlib import Path

# Imported before the clock is frozen, which pydantic cannot bear.
import anthropic  # noqa: F401
import pytest

from custom_components.companion.runtime.model import WORDING
from devkit.standins.anthropic import Anthropic
from devkit.standins.open_meteo import OpenMeteo
from homeassistant.setup import async_setup_component


@pytest.fixture
async def claude(home, bridge):
    async with Anthropic() as standin:
        await home.set_options(claude=standin.options)
        # That was the check of the key.
        standin.request_count = 0
        yield standin


@pytest.fixture
async def meteo(home):
    async with OpenMeteo() as standin:
        await home.set_options(greeting={"open_meteo_url": standin.url})
        yield standin


@pytest.fixture
def folder(home):
    """The built-in character's files."""
    return Path(home.hass.config.path("companion/characters/default"))


@pytest.fixture
def review(home):
    """Say something, and wait until it is in review."""

    async def review(message="洗濯が終わりました。", **fields):
        notice_id = (await home.call("say", 0, message=message, **fields))["id"]
        reviews = home.entry.runtime_data[WORDING].reviews
        await home.until(lambda: any(r["id"] == notice_id for r in reviews.pending()))
        return notice_id

    return review


@pytest.fixture
async def automate(home):
    """Make an automation from one of Companion's blueprints."""

    async def automate(blueprint, **inputs):
        use = {"path": f"companion/{blueprint}.yaml", "input": inputs}
        config = {"automation": {"alias": blueprint, "use_blueprint": use}}
        assert await async_setup_component(home.hass, "automation", config)
        await home.settle()
        assert home.hass.states.get(f"automation.{blueprint}").state == "on"

    yield automate
    await home.hass.services.async_call(
        "automation", "turn_off", {"entity_id": "all"}, blocking=True
    )
