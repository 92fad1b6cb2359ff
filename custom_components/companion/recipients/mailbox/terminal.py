"""What every fetching terminal has: a puller, a last poll, and presence."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
import time
from typing import Any, Self

from homeassistant.core import HomeAssistant

from ...desk.channel import Message
from ...desk.pull import Puller
from ...runtime.alarm import Alarm
from ...runtime.household import Household, OfferKey
from ...runtime.listeners import Listeners
from ...runtime.part import Part
from ...runtime.protocols import PRESENCE
from ...storage.stored_dict import StoredDict
from ..enrol import async_enrol
from ..listening import Ear
from ..settings import Manner

PRESENT_SECONDS = 3 * 60
# Terminals poll every few seconds, which would fill the recorder and wear the disk.
_REPORT_SECONDS = 60
_POLLS = "terminal_polls"

type Links = Callable[[HomeAssistant, Mapping[str, Any]], dict[str, str]]
"""Returns, by name, the addresses that set up a terminal with these settings."""


class Terminal:
    """A recipient that comes for its notices."""

    def __init__(
        self, part: Part, puller: Puller, polls: StoredDict, links: Links
    ) -> None:
        self.part = part
        self.puller = puller
        self.ear = Ear(part)
        self.recipient_id = part.id
        # Unix time.
        self.last_poll: float | None = polls.get(part.id)
        self.changed: Listeners[[]] = Listeners()
        self._polls = polls
        self._links = links
        self._alarm = Alarm(part.hass, self._report)
        self._waiting: set[asyncio.Event] = set()
        self._stopped = False

    @classmethod
    async def async_start(cls, part: Part, manner: Manner, links: Links) -> Self:
        """Enrol a subentry as a terminal."""
        household = part.household
        # A form's last step, enrolling and the sensors each get a turn of the loop.
        await asyncio.sleep(0)
        recipient = await async_enrol(part, manner)
        await asyncio.sleep(0)
        puller = await Puller.async_open(recipient)
        polls = await household.journal.async_stored_dict(_POLLS)
        terminal = cls(part, puller, polls, links)
        terminal._report()
        part.on_stop(terminal._stop)
        part.on_stop(recipient.stirred.add(lambda _pressing: terminal._wake()))
        part.on_stop(household.offer(PRESENCE, terminal))
        part.on_stop(household.offer(TERMINALS, terminal))
        return terminal

    @property
    def present(self) -> bool:
        """Return whether it has fetched lately."""
        return time.time() < (self.last_poll or 0) + PRESENT_SECONDS

    @property
    def listened(self) -> float:
        """Return the Unix time at which it last reported words, or silence."""
        return self.ear.listened

    def links(self) -> dict[str, str]:
        """Return its addresses by name, which only administrators may see."""
        return self._links(self.part.hass, self.part.data)

    async def async_fetch(
        self, limit: int, *, wait: float = 0, asked: bool = False
    ) -> list[Message]:
        """Return what is ready, waiting up to `wait` seconds for there to be any."""
        stirred = asyncio.Event()
        self._waiting.add(stirred)
        deadline = self.part.hass.loop.time() + wait
        try:
            with suppress(TimeoutError):
                # A stopped terminal's token may have been revoked.
                while not self._stopped:
                    self._polled()
                    stirred.clear()
                    messages = await self.puller.async_fetch(limit, asked=asked)
                    if messages or not wait:
                        return messages
                    async with asyncio.timeout_at(deadline):
                        await stirred.wait()
        finally:
            self._waiting.remove(stirred)
        return []

    def _wake(self) -> None:
        for stirred in self._waiting:
            stirred.set()

    def _polled(self) -> None:
        self.last_poll = time.time()
        reported = self._polls.get(self.recipient_id, 0)
        if not 0 <= self.last_poll - reported < _REPORT_SECONDS:
            self._report()

    def _report(self) -> None:
        """Store the last poll and tell of it, and again when presence would end."""
        self._save()
        if self.last_poll and self.present:
            self._alarm.set(self.last_poll + PRESENT_SECONDS)
        self.changed()

    def _save(self) -> None:
        if self.last_poll != self._polls.get(self.recipient_id):
            self._polls[self.recipient_id] = self.last_poll

    def _stop(self) -> None:
        self._stopped = True
        self._alarm.cancel()
        self._save()
        self._wake()


TERMINALS: OfferKey[Terminal] = OfferKey()


async def async_forget(household: Household, subentry_id: str) -> None:
    """Delete a removed terminal's last poll."""
    (await household.journal.async_stored_dict(_POLLS)).pop(subentry_id, None)
