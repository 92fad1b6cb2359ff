"""The desk: every notice is recorded here first, then queued for its recipients."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
import time
from typing import Self

from homeassistant.core import HomeAssistant
from homeassistant.util.ulid import ulid_now

from ..errors import InputError
from ..language import Language, comparable
from ..listeners import Listeners
from ..notice import Kind, Level, Line, Notice, Status
from .editing import Editing
from .faults import Faults
from .history import History
from .journal import Journal, NotRecordedError, Shelf
from .outbox import Item
from .policy import Policy, expiry
from .recipient import Office, Recipient, local_time
from .record import TOLD, UNFINISHED, Delivery, Record, State
from .routing import Router
from .topics import Topic

MAX_WAITING = 50_000
_RECENT = 200
# These may have been heard, or were stopped on purpose, so repeats still fold.
_COUNTS_AS_HEARD = TOLD | UNFINISHED | {State.UNKNOWN, State.REJECTED}


@dataclass(frozen=True, slots=True)
class Posted:
    """What came of posting."""

    id: str
    duplicate: bool = False


class Desk:
    """Keeps the promises: recorded first, once, in order, fresh, considerate."""

    def __init__(
        self,
        hass: HomeAssistant,
        journal: Journal,
        language: Callable[[], Language],
        topics: Shelf,
        hushes: Shelf,
    ) -> None:
        self._hass = hass
        self._journal = journal
        self._hushes = hushes
        self._router = Router(language, self._plain_line)
        self._office = Office(
            hass,
            journal,
            language,
            self._delivery_changed,
            self._is_open_fault,
            lambda recipient_id: hushes.get(recipient_id, 0),
        )
        self._key_locks: dict[str, asyncio.Event] = {}
        # Urgent notices that went out while the disk was failing.
        self._unrecorded_keys: dict[str, str] = {}
        self.live: dict[str, Record] = {}
        self.recipients: dict[str, Recipient] = {}
        self.history = History(journal)
        self.faults = Faults(hass, topics, language, self.async_post)
        self.editing = Editing(hass, self._release)
        self.posted: Listeners[[Record]] = Listeners()
        self.changed: Listeners[[Record]] = Listeners()
        self.acknowledged: Listeners[[Record]] = Listeners()
        # What a person's "done" on a notice of each kind does at its source.
        self.on_done: dict[Kind, Callable[[Notice], Awaitable[None]]] = {}
        journal.restarted.add(self._save_live)

    @classmethod
    async def async_open(
        cls, hass: HomeAssistant, journal: Journal, language: Callable[[], Language]
    ) -> Self:
        """Return the desk with its queues as they were left."""
        topics = await journal.async_shelf("topics", Topic.from_json)
        desk = cls(hass, journal, language, topics, await journal.async_shelf("hushes"))
        for count, record in enumerate(await desk.history.async_live(), 1):
            desk._restore(record)
            if count % 200 == 0:
                await asyncio.sleep(0)
        return desk

    def _restore(self, record: Record) -> None:
        self.live[record.id] = record
        for delivery in record.deliveries:
            if delivery.state in UNFINISHED:
                self._recipient(delivery.recipient).restore(Item(record, delivery))

    def resume(self) -> None:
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

    def enrol(
        self, recipient_id: str, name: str, policy: Policy, *, speaks: bool = False
    ) -> Recipient:
        """Have notices queued for a recipient, or change its name and wishes."""
        recipient = self._recipient(recipient_id)
        recipient.enrol(name, policy, speaks)
        return recipient

    def keep_recipients(self, recipient_ids: Collection[str]) -> None:
        """Drop all other recipients, with whatever waits for them."""
        for recipient_id in self.recipients.keys() - recipient_ids:
            recipient = self.recipients.pop(recipient_id)
            recipient.close()
            for item in recipient.outbox:
                recipient.outbox.finish(item, State.FAILED, time.time(), "removed")
            self._hushes.pop(recipient_id, None)

    def _recipient(self, recipient_id: str) -> Recipient:
        if recipient_id not in self.recipients:
            self.recipients[recipient_id] = Recipient(self._office, recipient_id)
        return self.recipients[recipient_id]

    def find_recipients(self, names: Iterable[str]) -> tuple[str, ...]:
        """Return the ids of recipients given by name, id or notify entity."""
        return tuple(dict.fromkeys(self._find_recipient(name) for name in names))

    def _find_recipient(self, name: str) -> str:
        wanted = comparable(name)
        for recipient in self.recipients.values():
            if name in (recipient.id, recipient.entity_id):
                return recipient.id
            if wanted == comparable(recipient.name):
                return recipient.id
        known = ", ".join(recipient.name for recipient in self.recipients.values())
        raise InputError("unknown_recipient", name=name, known=known)

    async def async_post(self, notice: Notice) -> Posted:
        """Return once a notice is on disk, or raise `NotRecordedError`."""
        if (key := notice.key) is None:
            return await self._async_record(notice)
        while busy := self._key_locks.get(key):
            await busy.wait()
        self._key_locks[key] = asyncio.Event()
        try:
            if earlier := await self._async_id_of(key):
                return Posted(earlier, duplicate=True)
            return await self._async_record(notice)
        finally:
            # A caller that is cancelled leaves its commit running.
            self._journal.after_commit(lambda _: self._key_locks.pop(key).set())

    async def _async_id_of(self, key: str) -> str | None:
        if key in self._unrecorded_keys:
            return self._unrecorded_keys[key]
        with suppress(NotRecordedError):
            return await self.history.async_id_of(key)
        return None

    async def _async_record(self, notice: Notice) -> Posted:
        if len(self.live) >= MAX_WAITING and notice.level is not Level.URGENT:
            raise NotRecordedError("desk_full")
        now = time.time()
        record = Record(
            id=ulid_now(),
            notice=notice,
            posted=now,
            expires=expiry(notice, local_time(now)),
        )
        topic = self.faults.topic_for(notice)
        self._router.route(record, topic, self.recipients.values())
        if topic:
            self.faults.save(topic)
        record.waiting = self.editing.wants(record)
        self._journal.save(record)
        self._journal.after_commit(lambda stored: self._queue(record, stored))
        await self._journal.async_commit()
        return Posted(record.id)

    def _queue(self, record: Record, stored: bool) -> None:
        notice = record.notice
        if not stored and notice.level is not Level.URGENT:
            self._refuse(record)
            return
        if not stored and notice.key:
            self._unrecorded_keys[notice.key] = record.id
        if record.live:
            self.live[record.id] = record
        if notice.topic:
            self._clear_the_way(notice, notice.topic)
        # The built-in recipient is the first, and need not hold up a request.
        for delivery in reversed(record.deliveries):
            if delivery.state is not State.QUEUED:
                continue
            if recipient := self.recipients.get(delivery.recipient):
                recipient.add(Item(record, delivery))
            else:
                delivery.state, delivery.reason = State.FAILED, "removed"
                self.save(record)
        if record.waiting:
            self.editing.begin(record)
        self.posted(record)

    def _clear_the_way(self, notice: Notice, topic: str) -> None:
        if notice.untold and notice.status is Status.UP:
            self.withdraw(topic)
        elif notice.level is Level.URGENT:
            for earlier in self._queued_on(topic):
                self.editing.end(earlier)

    def _refuse(self, record: Record) -> None:
        """Undo a notice that could not be stored, so that its retry is told."""
        self._journal.forget(record)
        if topic := self.faults.known(record.notice):
            for delivery in record.deliveries:
                topic.unmark(record.notice, record.id, delivery.recipient)

    def _queued_on(self, topic: str) -> Iterable[Record]:
        return {
            item.record.id: item.record
            for recipient in self.recipients.values()
            for item in recipient.outbox.on_topic(topic)
        }.values()

    def save(self, record: Record) -> None:
        """Store a changed record with the next commit."""
        self._journal.save(record)
        if record.live:
            self.live[record.id] = record
        elif self.live.pop(record.id, None):
            self.editing.end(record)
        self.changed(record)

    def _save_live(self) -> None:
        for record in self.live.values():
            self._journal.save(record)

    def _delivery_changed(self, item: Item) -> None:
        record, delivery = item.record, item.delivery
        if delivery.state not in _COUNTS_AS_HEARD and (
            topic := self.faults.known(record.notice)
        ):
            topic.unmark(record.notice, record.id, delivery.recipient)
            self.faults.save(topic)
        self.save(record)

    def _is_open_fault(self, item: Item) -> bool:
        notice = item.record.notice
        return notice.status is Status.DOWN and notice.topic in self.faults.open

    def _plain_line(self, notice: Notice, character: str | None) -> Line:
        editor = self.editing.editor
        return editor.plain_line(notice, character) if editor else notice.plain_line

    def _items(self, record: Record) -> list[tuple[Recipient, Item]]:
        return [
            (recipient, item)
            for recipient in self.recipients.values()
            if (item := recipient.outbox.get(record.id))
        ]

    def _release(self, record: Record) -> None:
        record.waiting = False
        self.save(record)
        for recipient, item in self._items(record):
            recipient.outbox.reshaped = True
            recipient.offer(item, time.time())

    def characters(self, record: Record) -> set[str | None]:
        """Return the characters of the recipients that a notice is queued for."""
        return {recipient.character for recipient, _ in self._items(record)}

    def reword(self, record: Record, character: str | None, line: Line) -> None:
        """Set a waiting notice's line for the recipients who have a character."""
        for recipient, item in self._items(record):
            delivery = item.delivery
            fixed = delivery.sealed or delivery.line.text == record.recap
            if recipient.character == character and not fixed:
                delivery.line = line
        self.save(record)

    def finish(self, record: Record, state: State, reason: str | None = None) -> None:
        """End whatever is undelivered of a notice."""
        for recipient, item in self._items(record):
            recipient.outbox.finish(item, state, time.time(), reason)
            recipient.stirred(False)

    def withdraw(self, topic: str) -> None:
        """Drop what is undelivered on a topic, because it no longer holds."""
        for record in self._queued_on(topic):
            self.finish(record, State.WITHDRAWN)

    def forward(
        self,
        record: Record,
        recipient_id: str,
        reason: str,
        like: Delivery | None = None,
    ) -> None:
        """Also queue a notice for a recipient that it was not meant for.

        It takes the expiry, digest and recap of the delivery that it is `like`.
        """
        recipient = self.recipients.get(recipient_id)
        if recipient and all(d.recipient != recipient_id for d in record.deliveries):
            delivery = self._router.delivery(record, recipient)
            if like:
                delivery.expires = like.expires
                delivery.gather_until = like.gather_until
                if like.line.text == record.recap:
                    delivery.line = replace(delivery.line, text=like.line.text)
            record.deliveries.append(delivery)
            record.notes.setdefault("forwarded", {})[recipient_id] = reason
            topic = self.faults.known(record.notice)
            if topic and topic.status is record.notice.status:
                topic.mark(record.notice, record.id, recipient_id, record.posted)
                self.faults.save(topic)
            self.save(record)
            recipient.outbox.reshaped = True
            recipient.add(Item(record, delivery))

    async def async_get(self, notice_id: str) -> Record:
        """Return a notice by its id."""
        stored = self.live.get(notice_id) or await self.history.async_get(notice_id)
        if stored is None:
            raise InputError("unknown_notice", id=notice_id)
        return self.live.get(notice_id, stored)

    async def async_repeat(
        self, record: Record, audience: tuple[str, ...] = (), key: str | None = None
    ) -> Posted:
        """Say a notice again, as a new one that neither folds nor moves a fault."""
        notice = record.notice
        again = replace(
            notice,
            key=key,
            audience=audience or notice.audience,
            expires=None,
            status=None,
            fingerprint=None,
            supersedes=False,
            digest=False,
            untold=None,
        )
        return await self.async_post(again)

    async def async_acknowledge(
        self, notice_id: str, by: str | None = None, *, done: bool = False
    ) -> None:
        """Note that a person has seen a notice or, with `done`, dealt with it."""
        record = await self.async_get(notice_id)
        notice = record.notice
        if record.acknowledged is None:
            record.acknowledged, record.acknowledged_by = time.time(), by
            self.save(record)
        fault = self.faults.open.get(notice.topic or "")
        if fault and notice.status is not Status.UP and record.posted >= fault.since:
            self.faults.acknowledge(fault.name)
        self.acknowledged(record)
        if done and notice.kind in self.on_done:
            await self.on_done[notice.kind](notice)
        await self._journal.async_commit()

    async def async_acknowledge_all(self, by: str | None = None) -> int:
        """Acknowledge the open faults and fresh urgent notices; return how many."""
        now = time.time()
        faults = [
            fault for fault in self.faults.open.values() if not fault.acknowledged
        ]
        for fault in faults:
            self.faults.acknowledge(fault.name)
        topics = {fault.name for fault in faults}
        count = len(faults)
        for record in await self.history.async_page(_RECENT):
            urgent = record.notice.level is Level.URGENT and record.expires > now
            on_fault = record.notice.topic in topics
            if record.acknowledged is None and (urgent or on_fault):
                await self.async_acknowledge(record.id, by)
                count += not on_fault
        await self._journal.async_commit()
        return count

    async def async_hush(self, until: float, recipient_ids: Iterable[str] = ()) -> None:
        """Keep recipients quiet until a Unix time; by default, those that speak."""
        speakers = [each.id for each in self.recipients.values() if each.speaks]
        for recipient_id in list(recipient_ids) or speakers:
            self._hushes[recipient_id] = until
            self.recipients[recipient_id].review()
        await self._journal.async_commit()

    async def async_trim(self) -> None:
        """Keep the journal within its bounds."""
        self.faults.trim(time.time())
        await self.history.async_trim()
