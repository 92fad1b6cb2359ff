"""Setting a player's volume for a notice, and putting it back afterwards."""

import asyncio
from contextlib import suppress
from datetime import datetime

from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant
from homeassistant.helpers.event import async_call_later

from ..desk.channel import SendError
from ..runtime.household import loaded_household
from ..storage.journal import Journal, NotRecordedError
from .targets import async_call, attempt, available_state

CALL_SECONDS = 5
RETRY_SECONDS = 30
RESUME_SECONDS = 5

_STORED = "volumes"
# Players round a volume to steps of their own.
_STEP = 0.04


class Volume:
    """One device's volume. A failure here never keeps a notice back."""

    def __init__(self, hass: HomeAssistant, device: str) -> None:
        self._hass = hass
        self._device = device
        self._lock = asyncio.Lock()
        # The player whose volume was changed, what it was, and what it was set to.
        self._changed: tuple[str, float, float] | None = None
        self._cancel: CALLBACK_TYPE | None = None

    async def async_resume(self, journal: Journal) -> None:
        """Put back what a crash in the middle of a line left raised."""
        stored = await journal.async_stored_dict(_STORED)
        if not self._changed and (left := stored.get(self._device)):
            self._changed = (left[0], left[1], left[2])
            self.restore_in(RESUME_SECONDS)

    async def _async_note(self, changed: tuple[str, float, float] | None) -> None:
        self._changed = changed
        # It outlasts a reload, and so each journal.
        if household := loaded_household(self._hass):
            with suppress(NotRecordedError):
                stored = await household.journal.async_stored_dict(_STORED)
                stored[self._device] = changed
                if changed:
                    await household.journal.async_commit()

    async def async_set(self, player: str, level: float) -> None:
        """Set a volume from 0 to 1, if the player says which to go back to."""
        async with self._lock:
            self._stop_timer()
            with suppress(SendError):
                before = self._changed[1] if self._changed else self._level(player)
                if before is not None:
                    await self._async_note((player, before, level))
                    await self._async_send(player, level)

    def restore_in(self, seconds: float) -> None:
        """Put it back after a while, unless another line begins."""
        self._stop_timer()
        if self._changed:
            job = HassJob(self.async_restore, "volume", cancel_on_shutdown=True)
            self._cancel = async_call_later(self._hass, seconds, job)

    async def async_restore(self, _now: datetime | None = None) -> None:
        """Put it back, unless a person has chosen another meanwhile."""
        async with self._lock:
            self._stop_timer()
            if self._changed is None:
                return
            player, before, ours = self._changed
            try:
                now = self._level(player)
                if now is None or min(abs(now - ours), abs(now - before)) < _STEP:
                    await self._async_send(player, before)
            except SendError:
                self.restore_in(RETRY_SECONDS)
            else:
                await self._async_note(None)

    def _stop_timer(self) -> None:
        if self._cancel:
            self._cancel()
            self._cancel = None

    def _level(self, player: str) -> float | None:
        return available_state(self._hass, player).attributes.get("volume_level")

    async def _async_send(self, player: str, level: float) -> None:
        async with attempt(player, CALL_SECONDS):
            await async_call(
                self._hass,
                "media_player.volume_set",
                entity_id=player,
                volume_level=level,
            )
