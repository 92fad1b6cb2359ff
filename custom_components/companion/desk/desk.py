"""The desk: every notice is recorded here first, then queued for its recipients."""

import asyncio
from collections.abc import (
    AsyncIterator,
    Awaitable,
    Callable,
    Collection,
    Iterable,
    Mapping,
)
from contextlib import suppress
from dataclasses import replace
from itertools import batched
import time
from typing import Self

from homeassistant.core import HomeAssistant

from ..people.directory import People
from ..runtime.listeners import Listeners
from ..storage.journal import Journal, NotRecordedError
from ..storage.stored_dict import StoredDict
from ..text.errors import InputError
from ..text.language import Language
from .batch import Batch, Item
from .dispatcher import Dispatcher
from .faults import Faults
from .history import History
from .hushes import Span
from .intake import Intake, Posted
from .news import async_news
from .notice import Kind, Level, Notice, Status
from .record import UNFINISHED, Record, State
from .routing import UPDATES
from .topics import Topic

__all__ = ["Desk", "Posted"]

# For this long, a notice that nobody has acknowledged may have been missed.
_MISSED_SECONDS = 24 * 3600
_URGENT_MISSED_SECONDS = 30 * 86400
# Faults or notices that one turn of the event loop acknowledges.
_AT_ONCE = 50
# Stored only between an orderly stop and the next start, so a crash is its absence.
_STOPPED = "stopped"


class Desk(Dispatcher):
    """Keeps the promises: recorded first, once, in order, fresh, considerate."""

    def __init__(
        self,
        hass: HomeAssistant,
        journal: Journal,
        language: Callable[[], Language],
        stored: tuple[StoredDict, StoredDict, StoredDict],
        people: People,
    ) -> None:
        topics, hushes, self._notes = stored
        faults = Faults(hass, topics, language, self.async_post)
        super().__init__(hass, journal, language, faults, hushes, people)
        self._intake = Intake(journal, self)
        # What was posted up to this time may have been sent just before a crash.
        self._unsure_until = 0.0
        self.history = History(journal)
        self.hushed: Listeners[[]] = Listeners()
        self.acknowledged: Listeners[[Record]] = Listeners()
        # A notice was marked as done, or that was taken back.
        self.done_changed: Listeners[[Record]] = Listeners()
        # What a person's "done" on a notice of each kind, or its undoing, does at its
        # source.
        self.on_done: dict[Kind, Callable[[Record], Awaitable[None]]] = {}
        self.posted.add(self._drop_older_readings)

    @classmethod
    async def async_open(
        cls, hass: HomeAssistant, journal: Journal, language: Callable[[], Language]
    ) -> Self:
        """Return the desk with its queues as they were left."""
        stored = (
            await journal.async_stored_dict(
                "topics", Topic.from_json, write=Topic.as_json
            ),
            await journal.async_stored_dict("hushes"),
            await journal.async_stored_dict("desk"),
        )
        desk = cls(
            hass, journal, language, stored, await People.async_open(hass, journal)
        )
        desk.faults.load()
        await desk._async_restore()
        return desk

    async def _async_restore(self) -> None:
        stopped = self._notes.pop(_STOPPED, None)
        batches: dict[tuple[str, str], Batch] = {}
        for some in batched(await self.history.async_live(), 500, strict=False):
            for record in some:
                unsure = stopped is None or record.posted <= stopped
                self._restore(record, unsure, batches)
            await asyncio.sleep(0)
        with suppress(NotRecordedError):
            await self._journal.async_commit()

    def _restore(
        self, record: Record, unsure: bool, batches: dict[tuple[str, str], Batch]
    ) -> None:
        if unsure:
            self._unsure_until = max(self._unsure_until, record.posted)
        self.live[record.id] = record
        for delivery in record.deliveries:
            if delivery.state in UNFINISHED:
                item = Item(record, delivery)
                name = (delivery.recipient, item.batch.key)
                if (batch := batches.get(name)) and batch.items:
                    batch.take(item)
                batches[name] = item.batch
                self._recipient(delivery.recipient).restore(item, unsure)

    async def async_resume(self) -> None:
        """Take up the waits that a restart broke off."""
        for record in list(self.live.values()):
            if record.waiting:
                self.editing.begin(record)
        for recipient in self.recipients.values():
            recipient.review()
        self.faults.start()

    async def async_stop(self) -> None:
        """Stop all timers and work. What is posted later is only recorded."""
        self.faults.stop()
        for recipient in self.recipients.values():
            recipient.close()
        await self.editing.async_stop()

    async def async_close(self) -> None:
        """Note, once every channel has stopped, that the journal knows of each send."""
        if _STOPPED not in self._notes:
            self._notes[_STOPPED] = self._unsure_until

    async def async_post(self, notice: Notice) -> Posted:
        """Return once a notice is on disk, or raise `NotRecordedError`."""
        return await self._intake.async_post(notice)

    def _drop_older_readings(self, record: Record) -> None:
        """Keep a night's readings from being read out one by one in the morning."""
        for recipient_id, older in record.notes.get(UPDATES, {}).items():
            recipient = self.recipients.get(recipient_id)
            if recipient and (item := recipient.queue.get(older)):
                delivery = item.delivery
                if delivery.state is State.QUEUED and not delivery.maybe_heard:
                    recipient.queue.finish(item, State.SUPERSEDED, time.time())
                    recipient.stirred(False)

    def async_news(self, search: str = "") -> AsyncIterator[Record]:
        """Yield the notices that were not just repeats, newest first."""
        return async_news(self._journal, search=search)

    async def async_unacknowledged(self, *, grave: bool = False) -> list[Record]:
        """Return, newest first, what nobody has acknowledged and still matters.

        That is the last day's notices, open faults, and the last month's emergencies.
        With `grave`, it is only what is urgent or on the topic of an open fault.
        """
        now = time.time()
        news = async_news(
            self._journal,
            now - _URGENT_MISSED_SECONDS,
            level=Level.URGENT if grave else None,
            or_topics=self.faults.open,
        )
        found = {
            each.id: each
            async for each in news
            if each.posted >= now - _MISSED_SECONDS or _never_ends(each.notice)
        }
        older = [
            each.id for each in self.live.values() if each.notice.level is Level.URGENT
        ]
        topics = {each.notice.topic for each in found.values()}
        for fault in self.faults.open.values():
            if not fault.acknowledged and fault.name not in topics:
                older += fault.told or [fault.notice_id]
        async for record in self._async_each(x for x in older if x not in found):
            found[record.id] = record
        waiting = [x for x in found.values() if x.acknowledged is None]
        return sorted(waiting, key=lambda each: -each.posted)

    async def async_get(self, notice_id: str) -> Record:
        """Return a notice by its id."""
        stored = self.live.get(notice_id) or await self.history.async_get(notice_id)
        if stored is None:
            raise InputError("unknown_notice", id=notice_id)
        return self.live.get(notice_id, stored)

    async def _async_each(self, ids: Iterable[str]) -> AsyncIterator[Record]:
        """Yield the notices that there are of some ids, each as it stands now."""
        for some in batched(list(ids), _AT_ONCE, strict=False):
            live = {each: self.live[each] for each in some if each in self.live}
            stored = await self.history.async_get_all(
                [x for x in some if x not in live]
            )
            for record in (*live.values(), *stored):
                yield self.live.get(record.id, record)

    async def async_repeat(
        self, record: Record, audience: tuple[str, ...] = (), key: str | None = None
    ) -> Posted:
        """Say a notice again, as a new one that neither folds nor moves a fault."""
        notice = record.notice
        again = replace(
            notice,
            key=key,
            audience=audience or notice.audience,
            due=None,
            expires=None,
            status=None,
            fingerprint=None,
            supersedes=False,
            digest=False,
            untold=None,
            ask=None,
            when_home=(),
        )
        return await self.async_post(again)

    async def async_acknowledge(
        self, notice_id: str, by: str | None = None, *, done: bool = False
    ) -> None:
        """Note that a person has seen a notice or, with `done`, dealt with it."""
        self._acknowledge(record := await self.async_get(notice_id), by)
        if done:
            self.mark_done(record, by)
            await self._async_tell_source(record)
        await self._journal.async_commit()

    def _acknowledge(self, record: Record, by: str | None) -> None:
        notice = record.notice
        if record.acknowledged is None:
            record.acknowledged, record.acknowledged_by = time.time(), by
            self.save(record)
            self.reconsider(record)
        fault = self.faults.open.get(notice.topic or "")
        if fault and notice.status is not Status.UP and record.posted >= fault.since:
            self.faults.acknowledge(fault.name)
        self.acknowledged(record)

    async def async_undo(self, notice_id: str) -> None:
        """Take back that a notice was dealt with."""
        record = await self.async_get(notice_id)
        if record.done is None:
            raise InputError("not_done")
        self.unmark_done(record)
        await self._async_tell_source(record)
        await self._journal.async_commit()

    async def _async_tell_source(self, record: Record) -> None:
        if on_done := self.on_done.get(record.notice.kind):
            await on_done(record)

    def mark_done(self, record: Record, by: str | None) -> None:
        """Note that a notice needs nobody any more. The first to say so is kept."""
        if record.done is None:
            record.done, record.done_by = time.time(), by
            record.acknowledged = record.acknowledged or record.done
            self.save(record)
            self.done_changed(record)

    def unmark_done(self, record: Record) -> None:
        """Note that a notice is not dealt with after all."""
        if record.done is not None:
            record.done = record.done_by = None
            self.save(record)
            self.done_changed(record)

    async def async_acknowledge_fault(
        self, name: str, by: str | None = None, *, done: bool = False
    ) -> None:
        """Acknowledge an open fault, with the notices that told of it."""
        if (fault := self.faults.open.get(name)) is None:
            return
        self.faults.acknowledge(name)
        latest = fault.notice_id
        for notice_id in dict.fromkeys([*fault.told, latest]):
            # The history may have dropped the notice of a fault that is long open.
            with suppress(InputError):
                await self.async_acknowledge(
                    notice_id, by, done=done and notice_id == latest
                )
        await self._journal.async_commit()

    async def async_acknowledge_all(
        self,
        by: str | None = None,
        sees: Callable[[Collection[str]], bool] = lambda _: True,
        answers: Callable[[Collection[str]], bool] = lambda _: False,
    ) -> int:
        """Acknowledge and count the open faults and urgent notices that one `sees`.

        What wants a person is left, unless one `answers` for its audience.
        """
        waiting = await self.async_unacknowledged(grave=True)
        topics: set[str] = set()
        for names in batched(list(self.faults.open), _AT_ONCE, strict=False):
            for fault in filter(None, map(self.faults.open.get, names)):
                if not fault.acknowledged and sees(fault.audience):
                    self.faults.acknowledge(fault.name)
                    topics.add(fault.name)
            await asyncio.sleep(0)
        count, ids = len(topics), []
        for record in waiting:
            notice = record.notice
            urgent = notice.level is Level.URGENT and not notice.untold
            on_fault = notice.topic in topics
            may = answers if notice.wants_a_person else sees
            if (urgent or on_fault) and may(notice.audience):
                ids.append(record.id)
                count += not on_fault
        async for record in self._async_each(ids):
            self._acknowledge(record, by)
        await self._journal.async_commit()
        return count

    def to_hush(self, recipient_ids: Collection[str] = ()) -> list[str]:
        """Return those whom a hush is for; by default, all that speak."""
        speakers = [each.id for each in self.recipients.values() if each.speaks]
        return [*self.reached(recipient_ids)] if recipient_ids else speakers

    async def async_hush(
        self, until: float, recipient_ids: Collection[str] = (), start: float = 0
    ) -> None:
        """Keep recipients quiet until a Unix time, from now or from a later one."""
        ids = self.to_hush(recipient_ids)
        await self.async_set_hushes({x: self.hushes.plus(x, start, until) for x in ids})

    async def async_set_hushes(self, spans: Mapping[str, list[Span]]) -> None:
        """Replace all the hushes of some recipients."""
        for recipient_id in spans.keys() & self.recipients.keys():
            self.hushes.put(recipient_id, spans[recipient_id])
            self.recipients[recipient_id].review()
        self.hushed()
        await self._journal.async_commit()

    async def async_trim(self) -> None:
        """Keep the journal within its bounds."""
        surely = 0.0
        with suppress(NotRecordedError):
            surely = await self.history.async_believed_now()
        self.faults.trim(time.time(), surely)
        await self.history.async_trim()


def _never_ends(notice: Notice) -> bool:
    """Return whether it is an emergency whose end no later notice would tell."""
    told_once = notice.kind in (Kind.ALERT, Kind.MESSAGE) and notice.status is None
    return told_once and notice.level is Level.URGENT and notice.expires is None
