"""A timer for the earliest of several wall-clock moments."""

from collections.abc import Callable
from datetime import datetime
import time

from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later

# Timers run on the monotonic clock; waking this often notices a wall clock that jumped.
LONGEST_SLEEP = 60.0


class Alarm:
    """Rings once at the earliest time it was set to. It never rings early."""

    def __init__(self, hass: HomeAssistant, ring: Callable[[], None]) -> None:
        self._hass = hass
        self._ring = ring
        self._job = HassJob(self._wake, "companion alarm", cancel_on_shutdown=True)
        self._when = 0.0
        self._cancel: CALLBACK_TYPE | None = None

    def set(self, when: float) -> None:
        """Ring at a Unix time, unless already set to ring before it."""
        now = time.time()
        if self._cancel:
            if now < self._when <= when:
                return
            when = min(when, self._when)
        self.cancel()
        self._when = when
        delay = min(max(when - now, 0), LONGEST_SLEEP)
        self._cancel = async_call_later(self._hass, delay, self._job)

    def cancel(self) -> None:
        """Do not ring."""
        if self._cancel:
            self._cancel()
            self._cancel = None

    @callback
    def _wake(self, _now: datetime) -> None:
        self._cancel = None
        if time.time() < self._when:
            self.set(self._when)
        else:
            self._ring()
