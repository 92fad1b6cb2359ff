"""An integration that times each step of the event loop. Benchmarks only."""

import asyncio
from datetime import timedelta
import gc
import threading
import time
from typing import Any

from homeassistant.components.calendar.const import DATA_COMPONENT as CALENDARS
from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
)
from homeassistant.helpers.typing import ConfigType
from homeassistant.util import dt as dt_util


class Stopwatch:
    """The longest step in CPU time, without the garbage collector's pauses."""

    def __init__(self) -> None:
        self.longest = 0.0
        self.holder = ""
        self._collecting = 0.0
        run = asyncio.Handle._run  # noqa: SLF001

        def timed(handle: asyncio.Handle) -> None:
            began = time.thread_time() - self._collecting
            run(handle)
            took = time.thread_time() - self._collecting - began
            if took > self.longest:
                step = handle._callback  # type: ignore[attr-defined] # noqa: SLF001
                self.longest, self.holder = took, repr(getattr(step, "__self__", step))

        asyncio.Handle._run = timed  # type: ignore[method-assign, assignment] # noqa: SLF001
        self._loop_thread = threading.get_ident()
        gc.callbacks.append(self._note_collection)

    def _note_collection(self, phase: str, _info: dict[str, Any]) -> None:
        if threading.get_ident() == self._loop_thread:
            self._collecting += time.thread_time() * (-1 if phase == "start" else 1)


async def async_setup(hass: HomeAssistant, _config: ConfigType) -> bool:
    """Add actions that get answers and drop them, so that core encodes nothing."""
    stopwatch = Stopwatch()

    async def longest(_call: ServiceCall) -> ServiceResponse:
        took, stopwatch.longest = stopwatch.longest, 0.0
        return {"milliseconds": took * 1000, "holder": stopwatch.holder}

    async def ask(call: ServiceCall) -> None:
        domain, action = call.data["name"].split(".")
        await hass.services.async_call(
            domain, action, {}, blocking=True, return_response=True
        )

    async def calendar(call: ServiceCall) -> None:
        entity = hass.data[CALENDARS].get_entity(call.data["entity_id"])
        assert entity
        now = dt_util.now()
        await entity.async_get_events(hass, now, now + timedelta(call.data["days"]))

    register = hass.services.async_register
    register("probe", "longest", longest, supports_response=SupportsResponse.ONLY)
    register("probe", "ask", ask)
    register("probe", "calendar", calendar)
    return True
