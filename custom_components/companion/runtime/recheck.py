"""Work that looks at what is due: one run at a time, and again if the disk fails."""

import asyncio
from collections.abc import Awaitable, Callable
import time

from ..storage.journal import RETRY_SECONDS, NotRecordedError
from .alarm import Alarm
from .part import Part


class Recheck:
    """Runs its work when asked, until its part stops."""

    def __init__(
        self, part: Part, work: Callable[[], Awaitable[None]], name: str
    ) -> None:
        self._part, self._work, self._name = part, work, name
        self._running = asyncio.Lock()
        self._alarm = Alarm(part.hass, self.soon)
        part.on_stop(self._alarm.cancel)

    def soon(self) -> None:
        """Run it now, or after the run that is under way."""
        self._part.create_task(self._async_run(), self._name)

    def at(self, when: float) -> None:
        """Run it at a Unix time, unless it is set for an earlier one."""
        self._alarm.set(when)

    async def _async_run(self) -> None:
        async with self._running:
            try:
                await self._work()
            except NotRecordedError:
                self.at(time.time() + RETRY_SECONDS)
