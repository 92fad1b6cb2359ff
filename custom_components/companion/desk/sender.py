"""One attempt to send a batch through a channel, so that it arrives at most once."""

import asyncio
import time
from typing import NamedTuple

from ..const import LOGGER
from ..storage.journal import NotRecordedError
from .batch import Batch, Item
from .channel import Channel, NoAnswerError, SendError
from .freshness import is_late
from .holds import why_held
from .notice import Level
from .recipient import Recipient
from .record import State

# A message that has failed for this long may be the fault itself, so others pass it.
STUCK_SECONDS = 5 * 60
_DISK_RETRY_SECONDS = 60


class Retry(NamedTuple):
    """An item that is to be tried again, after `wait` or else the usual back-off."""

    item: Item
    wait: float | None


class Sender:
    """Sends packed batches, and records what came of each."""

    def __init__(self, recipient: Recipient, channel: Channel) -> None:
        self._recipient = recipient
        self._context = recipient.context
        self._queue = recipient.queue
        self._channel = channel
        self._commits_awaited = 0
        self.stopping = False
        recipient.idempotent = channel.idempotent

    async def async_attempt(self, batch: Batch) -> Retry | None:
        """Try once."""
        if not batch.items:
            return None
        first, now, channel = batch.first, time.time(), self._channel
        began = first.delivery.first_attempt or now
        if not batch.may_have_arrived:
            # A key's life runs from when it may first have arrived.
            began = max(began, now - STUCK_SECONDS)
        elif channel.id_lifetime and now - began >= channel.id_lifetime:
            self._outlive_key(batch, now)
            return None
        first.delivery.first_attempt = began
        if not channel.idempotent:
            self._recipient.note_lateness(batch, now)
        elif not batch.may_have_arrived and _is_late(batch, now):
            await self._async_note_lateness(batch, now)
        if not first.queued:
            self._put_back(batch)
            return None
        return await self._async_send(batch, first)

    async def _async_send(self, batch: Batch, first: Item) -> Retry | None:
        message, sent = batch.message(self._context.language()), False
        try:
            await self._channel.async_prepare(message)
            stored = await self._async_record_intent(first)
            stuck = not (stored or first.delivery.pressing)
            if stuck or not self._may_go(first):
                self._put_back(batch)
                return Retry(first, _DISK_RETRY_SECONDS) if stuck else None
            several = len(batch.items) > 1 and not batch.may_have_arrived
            if not stored and several and self._channel.idempotent:
                # A restart would know only the key that each has by itself.
                batch = self._queue.single_out(batch)
                message = batch.message(self._context.language())
            first.delivery.attempts += 1
            sent = True
            await self._channel.async_send(message)
        except SendError as error:
            return self._after_failure(batch, error, sent=sent)
        except asyncio.CancelledError:
            if sent:
                self._after_unknown(batch, "interrupted")
            else:
                self._put_back(batch)
            raise
        except Exception:
            LOGGER.exception("Unexpected error sending to %s", self._recipient.name)
            unexpected = NoAnswerError("internal error")
            return self._after_failure(batch, unexpected, sent=sent)
        self._recipient.delivered(first, batch, message)
        return None

    async def _async_note_lateness(self, batch: Batch, now: float) -> None:
        """Change the body under a key only if a restart would find the same one."""
        delivery, renewals = batch.first.delivery, batch.first.delivery.renewals
        # A restart makes a digest anew, with its time.
        before = [(x, x.delivery.lateness) for x in batch.spoken if not batch.is_digest]
        if not self._recipient.note_lateness(batch, now):
            return
        # A far end that turned the old body away has seen it under the old key.
        if (delivery.reason or "").startswith("HTTP"):
            self._queue.set_renewals(batch, renewals + 1)
        try:
            await self._context.journal.async_commit()
        except NotRecordedError:
            self._queue.set_renewals(batch, renewals)
            for item, lateness in before:
                item.delivery.lateness = lateness
                self._context.changed(item)

    def _outlive_key(self, batch: Batch, now: float) -> None:
        """Risk a repeat, which the far end cannot spot, only for what must be told."""
        for item in self._queue.split(batch):
            if self._recipient.must_tell(item):
                self._queue.renew(item)
            else:
                self._queue.finish(item, State.EXPIRED, now)

    def _may_go(self, item: Item) -> bool:
        """Return whether an item in hand is still due, after a wait."""
        situation = self._recipient.situation()
        return (
            item.queued
            and not self.stopping
            and item.delivery.expires > situation.now
            and not why_held(item, situation)
        )

    async def _async_record_intent(self, item: Item) -> bool:
        """Store what a restart needs in order not to say this twice, if possible."""
        # Of those sent side by side, the first has begun the commit that all need.
        unstored = self._queue.must_commit or self._commits_awaited
        if (self._channel.idempotent and not unstored) or not self._may_go(item):
            return True
        if not self._channel.idempotent:
            item.delivery.state = State.SENDING
            self._context.changed(item)
        self._queue.must_commit, stored = False, False
        self._commits_awaited += 1
        try:
            await self._context.journal.async_commit()
            stored = True
        except NotRecordedError:
            return False
        finally:
            self._commits_awaited -= 1
            self._queue.must_commit |= not stored
        return True

    def _after_failure(
        self, batch: Batch, error: SendError, *, sent: bool
    ) -> Retry | None:
        self._recipient.failed(error)
        if not batch.items:
            return None
        first = batch.first
        first.delivery.reason = error.reason
        if not error.retry:
            self._refused(batch, error.reason)
            return None
        if sent and error.uncertain:
            self._after_unknown(batch, error.reason)
            return Retry(first, error.wait) if first.queued else None
        self._put_back(batch)
        return Retry(first, error.wait)

    def _refused(self, batch: Batch, reason: str) -> None:
        if len(batch.spoken) > 1 and not batch.may_have_arrived:
            # Any one of a bundle may be the cause.
            self._requeue(batch)
            self._queue.split(batch)
        else:
            self._queue.finish_batch(batch, State.FAILED, time.time(), reason)

    def _put_back(self, batch: Batch) -> None:
        """Queue again what certainly did not arrive this time."""
        if batch.items:
            self._requeue(batch)
            if not batch.may_have_arrived:
                self._queue.unpack(batch, time.time())

    def _after_unknown(self, batch: Batch, reason: str) -> None:
        """Go on only if a repeat is harmless or worth it."""
        batch.may_have_arrived = True
        urgent = any(x.record.notice.level is Level.URGENT for x in batch.spoken)
        if batch.items and (self._channel.idempotent or urgent):
            self._requeue(batch)
        else:
            self._queue.finish_batch(batch, State.UNKNOWN, time.time(), reason)

    def _requeue(self, batch: Batch) -> None:
        batch.first.delivery.state = State.QUEUED
        self._context.changed(batch.first)


def _is_late(batch: Batch, now: float) -> bool:
    return any(is_late(each.record, each.delivery, now) for each in batch.spoken)
