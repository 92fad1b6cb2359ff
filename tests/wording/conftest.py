"""The real anthropic SDK, against a stand-in."""

# Imported before the clock is frozen, which pydantic cannot bear.
import anthropic  # noqa: F401
import pytest

from devkit.standins.anthropic import Anthropic


@pytest.fixture
async def claude(home, bridge):
    async with Anthropic() as standin:
        await home.set_options(claude=standin.options)
        yield standin
