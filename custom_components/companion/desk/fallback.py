"""Passing notices to a recipient's fallback while it is failing or absent."""

import asyncio
from contextlib import suppress
import time

from ..people.privacy import Viewer
from ..runtime.alarm import Alarm
from ..runtime.feature import Feature
from ..runtime.part import Part
from ..runtime.protocols import PRESENCE
from ..storage.journal import NotRecordedError
from ..text.language import Phrase
from .batch import Item
from .channel import BusyError
from .notice import Kind, Level, Notice
from .recipient import Recipient
from .record import UNFINISHED, Delivery, Record, State

# A shorter outage is ridden out, unless a notice is urgent.
PATIENCE_SECONDS = 60
CHECK_SECONDS = 5

# These are company for whoever is in the room, and no news to anyone else.
_STAYS = frozenset({Kind.GREETING, Kind.IDLE})
_LOST = frozenset({State.FAILED, State.UNKNOWN})
_HINT_KEY = "undelivered:"
_NOT_THROUGH = Phrase(
    ja="「{name}」あてのお知らせを、届けられていません。",
    en="A notice for {name} has not got through.",
)


class Fallbacks:
    """Forwards a copy. The recipient keeps its own, for when it is back."""

    def __init__(self, part: Part) -> None:
        self._part = part
        self._desk = part.household.desk
        self._alarm = Alarm(part.hass, self.check)
        self._checking = False
        # Recipients whose whole queue has been dealt with, and has not changed since.
        self._covered: set[str] = set()

    def stop(self) -> None:
        """Stop the timer."""
        self._alarm.cancel()

    def follow(self, record: Record) -> None:
        """Forward what was just lost, and keep an eye on what is still queued."""
        for delivery in tuple(record.deliveries):
            recipient = self._desk.recipients.get(delivery.recipient)
            if recipient is None or not (fallback := self._fallback_of(recipient)):
                continue
            if delivery.state in UNFINISHED:
                self._covered.discard(recipient.id)
                urgent = record.notice.level is Level.URGENT
                self._alarm.set(time.time() + (0 if urgent else CHECK_SECONDS))
            elif delivery.state in _LOST and _just_ended(delivery):
                self._forward(record, delivery, fallback)

    def check(self) -> None:
        """Forward what waits for each recipient that cannot take it."""
        if self._checking:
            self._alarm.set(time.time() + CHECK_SECONDS)
        else:
            self._checking = True
            self._part.create_task(self._async_check(), "fallback")

    def settings_changed(self) -> None:
        """Look at every queue afresh."""
        self._covered.clear()
        self.check()

    async def _async_check(self) -> None:
        try:
            for recipient in list(self._desk.recipients.values()):
                fallback = self._fallback_of(recipient)
                if fallback and recipient.queue and recipient.id not in self._covered:
                    await self._async_cover(recipient, fallback)
        finally:
            self._checking = False

    async def _async_cover(self, recipient: Recipient, fallback: str) -> None:
        now = time.time()
        terminals = self._part.household.all(PRESENCE)
        absent = any(
            x.recipient_id == recipient.id and not x.present for x in terminals
        )
        # First, so that a change to the queue meanwhile takes it back.
        self._covered.add(recipient.id)
        items = _stranded(recipient, now, absent=absent)
        if len(items) != len(recipient.queue):
            self._covered.discard(recipient.id)
            self._alarm.set(now + CHECK_SECONDS)
        for item in _news_to(fallback, items):
            if item.delivery.state in UNFINISHED:
                self._forward(item.record, item.delivery, fallback)
                await asyncio.sleep(0)

    def _fallback_of(self, recipient: Recipient) -> str | None:
        fallback = recipient.policy.fallback if recipient.policy else None
        return fallback if fallback in self._desk.recipients else None

    def _forward(self, record: Record, delivery: Delivery, fallback: str) -> None:
        notice, household = record.notice, self._part.household
        if notice.stays or notice.kind in _STAYS or delivery.expires <= time.time():
            return
        # An emergency goes wherever the household has said that it should.
        urgent = notice.level is Level.URGENT
        if urgent or Viewer.at(household, fallback).sees_record(record):
            self._desk.forward(record, fallback, "fallback", like=delivery)
        elif not (notice.key or "").startswith(_HINT_KEY):
            hint = Notice(
                kind=Kind.MESSAGE,
                level=notice.level,
                text=_NOT_THROUGH(household.language, name=delivery.name),
                key=f"{_HINT_KEY}{record.id}:{fallback}",
                audience=(fallback,),
                chosen_time=notice.chosen_time,
                reword=False,
            )
            self._part.create_task(self._async_post(hint), "fallback hint")

    async def _async_post(self, hint: Notice) -> None:
        # The journal has raised its own repair.
        with suppress(NotRecordedError):
            await self._desk.async_post(hint)


def _just_ended(delivery: Delivery) -> bool:
    # A record is also saved long after, as when someone acknowledges it.
    return time.time() - (delivery.finished or 0) < CHECK_SECONDS


def _news_to(fallback: str, items: list[Item]) -> list[Item]:
    """Return those that come after all that a fallback has on their topics."""
    news: list[Item] = []
    overtaken: set[str] = set()
    for item in reversed(items):
        if any(each.recipient == fallback for each in item.record.deliveries):
            overtaken.add(item.topic)
        elif item.topic not in overtaken:
            news.append(item)
    return news[::-1]


def _stranded(recipient: Recipient, now: float, *, absent: bool) -> list[Item]:
    """Return, in order, what would have gone by now and should wait no longer."""
    health = recipient.health
    error = None if isinstance(health.error, BusyError) else health.error
    if not absent and error is None:
        return []
    batches = recipient.queue.ready(recipient.situation())
    ready = [item for batch in batches for item in batch.items]
    if absent or error is None:
        return ready
    # An error from before this queue says nothing about the present.
    if all(item.delivery.reason != error.reason for item in ready):
        return []
    if error.wait or now - (health.failing_since or now) >= PATIENCE_SECONDS:
        return ready
    urgent = {x.topic for x in ready if x.record.notice.level is Level.URGENT}
    return [item for item in ready if item.topic in urgent]


async def _async_start(part: Part) -> None:
    household, fallbacks = part.household, Fallbacks(part)
    part.on_stop(fallbacks.stop)
    part.on_stop(household.desk.posted.add(fallbacks.follow))
    part.on_stop(household.desk.changed.add(fallbacks.follow))
    part.on_stop(household.changed.add(fallbacks.settings_changed))


FEATURE = Feature(start=_async_start)
