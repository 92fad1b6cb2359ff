"""Waiting for what Home Assistant does in the background, however slow the machine.

The clock is frozen and the stand-ins share the event loop, so only a callback, a
socket or a thread can move anything. Time counts only while none of them does.
"""

# ruff: noqa: SLF001 - neither core nor asyncio says in public what it has left to do.

import asyncio
from datetime import timedelta
import time
from unittest.mock import patch

from homeassistant.helpers import event
from homeassistant.util import dt as dt_util

_RESOLUTION = time.get_clock_info("monotonic").resolution
_PAUSE = 0.002
# A task that nothing has moved for this many pauses waits for the clock or a person.
_STILL = 40
# How many pauses a thread may take. On a busy machine a write to disk takes seconds.
_SLOWEST_THREAD = 30_000
# For each second of patience, since a test may keep the loop busy for ever.
_TURNS = 100_000


class Work:
    def __init__(self, hass):
        self._hass = hass
        self._loop = hass.loop
        self._jobs = set()
        # What each task that stood still was waiting for.
        self._parked = {}
        self._run_in_executor = self._loop.run_in_executor
        self._loop.run_in_executor = self._start_job

    def _start_job(self, *args):
        self._jobs.add(job := self._run_in_executor(*args))
        job.add_done_callback(self._jobs.discard)
        return job

    def fire_timers(self):
        """Do as `async_fire_time_changed`, which makes two slow mocks a timer."""
        # Core spreads its timers over the start of their second.
        spread = timedelta(microseconds=event.RANDOM_MICROSECOND_MAX)
        now = dt_util.utcnow() + spread
        horizon = self._loop.time() + spread.total_seconds() + _RESOLUTION
        with patch.multiple(
            event, time_tracker_utcnow=lambda: now, time_tracker_timestamp=now.timestamp
        ):
            for timer in list(self._loop._scheduled):
                if not timer.cancelled() and timer.when() <= horizon:
                    timer._run()
                    timer.cancel()

    async def settle(self, patience):
        pauses = int(patience / _PAUSE)
        still = held = turns = 0
        while turns < patience * _TURNS:
            await self._hass.async_block_till_done()
            tasks = self._hass._background_tasks - {asyncio.current_task()}
            if not (tasks or self._jobs):
                return
            if self._stirs():
                still, held, turns = 0, 0, turns + 1
            elif self._jobs:
                assert (held := held + 1) < _SLOWEST_THREAD, "a thread is stuck"
            else:
                still += 1
                waits = {task: getattr(task, "_fut_waiter", None) for task in tasks}
                known = waits.items() <= self._parked.items()
                if still > (1 if known else min(_STILL, pauses)):
                    self._parked = waits
                    return

    def _stirs(self):
        """Return whether the loop has anything to do within one pause."""
        return bool(self._loop._ready or self._loop._selector.select(_PAUSE))

    async def until(self, condition, patience):
        for _ in range(int(patience / _PAUSE)):
            if condition():
                return
            await self._run_in_executor(None, time.sleep, _PAUSE)
        assert condition()
