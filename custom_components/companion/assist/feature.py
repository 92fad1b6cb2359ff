"""Voice: the household's sentences, for Assist and for typed chat."""

from homeassistant.helpers.importlib import async_import_module

from ..feature import Feature
from ..part import Part


async def _async_start(part: Part) -> None:
    # The grammar's patterns are compiled here, in the executor, and not with Companion.
    listening = await async_import_module(part.hass, f"{__package__}.listening")
    await listening.async_listen(part)


FEATURE = Feature(start=_async_start)
