"""Taking a notice in: once for each key, in order, and on disk before it is queued."""

import asyncio
from collections import deque
from dataclasses import dataclass, field
import time

from homeassistant.util.ulid import ulid_now

from ..runtime.keyed_lock import KeyedLock
from ..runtime.values import frozen
from ..storage.journal import Journal, NotRecordedError
from .dispatcher import Dispatcher
from .freshness import expiry
from .history import History
from .notice import Level, Notice
from .recipient import local_time
from .record import Record
from .topics import Topic, topic_name

MAX_WAITING = 10_000


@frozen()
class Posted:
    """What came of posting."""

    id: str
    duplicate: bool = False


@dataclass(slots=True)
class _Entry:
    """A notice that awaits its commit, with what it takes to undo it."""

    notice: Notice
    record: Record
    topic_before: Topic | None = None
    refused: bool = False
    stored: asyncio.Future[bool] = field(default_factory=asyncio.Future)


class Intake:
    """Records notices. One that the disk refuses leaves no trace, unless urgent."""

    def __init__(self, journal: Journal, dispatcher: Dispatcher) -> None:
        self._journal = journal
        self._dispatcher = dispatcher
        self._history = History(journal)
        self._entries: deque[_Entry] = deque()
        self._keys = KeyedLock()
        self._topics = KeyedLock()
        # Urgent notices that went out while the disk was failing.
        self._unrecorded_keys: dict[str, str] = {}

    async def async_post(self, notice: Notice) -> Posted:
        """Return once a notice is on disk, or raise `NotRecordedError`."""
        if notice.key is None and notice.topic not in self._topics:
            return await _async_outcome(self._enter(notice))
        on_key = self._keys.reserve(notice.key)
        # Looking a key up takes time, in which a later notice must not overtake.
        on_topic = self._topics.reserve(notice.topic)
        entry = None
        try:
            await on_key.async_wait()
            if notice.key and (earlier := await self._async_id_of(notice.key, notice)):
                return Posted(earlier, duplicate=True)
            await on_topic.async_wait()
            entry = self._enter(notice)
        finally:
            on_topic.release()
            if entry:
                entry.stored.add_done_callback(lambda _: on_key.release())
            else:
                on_key.release()
        # A caller that is cancelled leaves its commit running, and the key taken.
        await asyncio.shield(entry.stored)
        return await _async_outcome(entry)

    async def _async_id_of(self, key: str, notice: Notice) -> str | None:
        if key in self._unrecorded_keys:
            return self._unrecorded_keys[key]
        try:
            return await self._history.async_id_of(key)
        except NotRecordedError:
            if notice.level is not Level.URGENT:
                raise
        return None

    def _enter(self, notice: Notice) -> _Entry:
        full = self._journal.full or len(self._dispatcher.live) >= MAX_WAITING
        if full and notice.level is not Level.URGENT:
            raise NotRecordedError("desk_full")
        now = time.time()
        expires = expiry(notice, local_time(now))
        record = Record(id=ulid_now(), notice=notice, posted=now, expires=expires)
        self._route(entry := _Entry(notice, record))
        self._entries.append(entry)
        self._journal.after_commit(self._settle)
        return entry

    def _route(self, entry: _Entry) -> None:
        topic = self._dispatcher.faults.known(entry.notice)
        entry.topic_before = topic and topic.copy()
        self._dispatcher.route(entry.record)
        self._journal.save(entry.record)

    def _settle(self, stored: bool) -> None:
        """Queue or refuse the oldest entry, whose commit has ended."""
        entry = self._entries[0]
        if not (stored or entry.refused or entry.notice.level is Level.URGENT):
            self._undo()
        self._entries.popleft()
        if not entry.stored.done():
            entry.stored.set_result(stored and not entry.refused)
        if not entry.refused:
            if not stored and entry.notice.key:
                self._unrecorded_keys[entry.notice.key] = entry.record.id
            self._dispatcher.queue(entry.record)

    def _undo(self) -> None:
        """Refuse the later entries too, since they may have been folded into it."""
        entries = [entry for entry in self._entries if not entry.refused]
        for entry in reversed(entries):
            self._journal.forget(entry.record)
            if name := topic_name(entry.notice):
                self._dispatcher.faults.put_back(name, entry.topic_before)
        for entry in entries:
            if entry.notice.level is Level.URGENT:
                record = entry.record
                record.notice, record.deliveries, record.recap = entry.notice, [], None
                self._route(entry)
            else:
                entry.refused = True


async def _async_outcome(entry: _Entry) -> Posted:
    if not await entry.stored:
        raise NotRecordedError
    return Posted(entry.record.id)
