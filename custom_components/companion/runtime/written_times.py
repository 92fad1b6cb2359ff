"""The reader of times as people write them, loaded when one is first to be read."""

import asyncio
from typing import TYPE_CHECKING

from homeassistant.core import HomeAssistant
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN, PACKAGE
from .late import LateModule, async_load

if TYPE_CHECKING:
    from ..text import typed
else:
    typed = LateModule(PACKAGE, "text.typed")


__all__ = ["async_prepare_times", "typed"]

_PREPARED: HassKey[bool] = HassKey(f"{DOMAIN}_times_prepared")
_PREPARING: HassKey[asyncio.Lock] = HassKey(f"{DOMAIN}_times_preparing")


async def async_prepare_times(hass: HomeAssistant) -> None:
    """Await this before using `typed`, whose first use would hold the loop."""
    # Callers must go on in the order in which they came.
    async with hass.data.setdefault(_PREPARING, asyncio.Lock()):
        if not hass.data.get(_PREPARED):
            await async_load(typed)
            await hass.async_add_executor_job(typed.compile_patterns)
            hass.data[_PREPARED] = True
