"""Does off the event loop what would make the first sentence hold it."""

import asyncio

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.start import async_at_started

from ..runtime.part import Part
from ..runtime.validators import async_prepare_times
from ..storage.stored_dict import StoredDict
from ..text.patterns import compile_deferred
from .grammar.grammar import Grammar

_SPOKEN_TO = "spoken_to"


class WarmUp:
    """Begins at each start once a household has spoken. Others do not pay for it."""

    def __init__(self, part: Part, grammar: Grammar, stored: StoredDict) -> None:
        self._part, self._grammar, self._stored = part, grammar, stored
        self._task: asyncio.Task[None] | None = None
        if stored.get(_SPOKEN_TO):
            part.on_stop(async_at_started(part.hass, self._started))

    @callback
    def _started(self, _hass: HomeAssistant) -> None:
        self.begin()

    def begin(self) -> asyncio.Task[None]:
        """Return the one task that does it."""
        if self._task is None:
            self._stored.setdefault(_SPOKEN_TO, True)
            self._task = self._part.create_task(self._async_run(), "sentences")
        return self._task

    async def _async_run(self) -> None:
        hass = self._part.hass
        await async_prepare_times(hass)
        await hass.async_add_executor_job(self._grammar.prepare)
        await hass.async_add_executor_job(compile_deferred)
