"""Pushing a recipient's queue through its channel, with retries."""

import asyncio
from collections.abc import Awaitable
from datetime import datetime
from itertools import islice
import time

from homeassistant.core import CALLBACK_TYPE, HassJob, callback
from homeassistant.helpers.event import async_call_later
from homeassistant.util.async_ import create_eager_task

from ..const import LOGGER
from ..storage.journal import NotRecordedError
from .batch import unrelated_alerts
from .channel import Channel, Message, NoAnswerError, SendError
from .notice import Level
from .outbox import Item, is_held
from .recipient import Recipient
from .record import State

BACKOFF_SECONDS = (1, 2, 4, 4, 8, 15, 30, 60)
# A message that has failed for this long may be the fault itself, so others pass it.
STUCK_SECONDS = 5 * 60
STOP_SECONDS = 5
# Channels that never await must not hold the event loop through a long queue.
_SENDS_PER_TURN = 20
# More than anyone would listen to in order.
STORM = 32
# A far end that answers this quickly queues lines, and does not speak them first.
QUICK_SECONDS = 0.1


class Pusher:
    """Sends one message at a time, or in a storm several unrelated alerts."""

    def __init__(self, recipient: Recipient, channel: Channel) -> None:
        self._recipient = recipient
        self._outbox = recipient.outbox
        self._hass = recipient.office.hass
        self._channel = channel
        self._task: asyncio.Task[None] | None = None
        self._cancel_pause: CALLBACK_TYPE | None = None
        self._stopping = False
        # The items in hand that may have arrived on an earlier attempt.
        self._exposed_before: set[Item] = set()
        # Digests that stay packed, though they have certainly not arrived.
        self._unheard: set[Item] = set()
        # Items that failed behind the first, and let others have the next try.
        self._had_their_turn: set[Item] = set()
        # Something pressing arrived during a send.
        self._urged = False
        self._commits_awaited = 0
        self._unlisten = recipient.stirred.add(self._stir)
        recipient.review()

    async def async_stop(self) -> None:
        """Give the send in flight a moment to finish, and send no more."""
        if self._stopping:
            return
        self._stopping = True
        self._unlisten()
        self._end_pause()
        if task := self._task:
            await asyncio.wait([task], timeout=STOP_SECONDS)
            task.cancel()
            await asyncio.wait([task])

    def retry_now(self) -> None:
        """Cut the back-off short, as when the far end is known to be back."""
        self._stir(True)

    def _stir(self, pressing: bool) -> None:
        self._urged |= pressing
        if self._stopping or self._task or (self._cancel_pause and not pressing):
            return
        self._end_pause()
        self._task = self._hass.async_create_background_task(
            self._async_drain(), "companion courier", eager_start=False
        )

    def _end_pause(self) -> None:
        if self._cancel_pause:
            self._cancel_pause()
            self._cancel_pause = None

    @callback
    def _resume(self, _now: datetime) -> None:
        self._cancel_pause = None
        self._stir(False)

    async def _async_drain(self) -> None:
        stalled: Item | None = None
        pause: float = 0
        sent, quick, self._urged = 0, False, False
        try:
            while not self._stopping and (items := self._next(stalled, quick)):
                await self._outbox.chores.async_wait()
                began = time.monotonic()
                failure = await self._async_attempt_all(items)
                quick = not failure and time.monotonic() - began < QUICK_SECONDS
                if failure:
                    item, pause = failure
                    if stalled:
                        self._pass_over(item)
                        break
                    stalled = item
                if (sent := sent + 1) % _SENDS_PER_TURN == 0:
                    await asyncio.sleep(0)
        finally:
            self._task = None
        if stalled is None:
            self._had_their_turn.clear()
        elif self._urged:
            self._stir(True)
        elif not self._stopping:
            job = HassJob(self._resume, "companion retry", cancel_on_shutdown=True)
            self._cancel_pause = async_call_later(self._hass, pause, job)

    def _pass_over(self, item: Item) -> None:
        if item.delivery.pressing or _is_stuck(item, time.time()):
            self._had_their_turn.add(item)
        else:
            self._had_their_turn.clear()

    def _next(self, stalled: Item | None, quick: bool) -> list[Item]:
        now = time.time()
        self._recipient.expire(now)
        without = {stalled, *self._had_their_turn} if stalled else ()
        pressing = self._outbox.ready(now, pressing_only=True, without=without)
        pressing_only = self._recipient.pressing_only(now) or (
            stalled is not None and (not _is_stuck(stalled, now) or any(pressing))
        )
        ready = self._outbox.ready(now, pressing_only=pressing_only, without=without)
        if (lead := next(ready, None)) is None:
            self._had_their_turn.clear()
            return []
        items = [lead]
        if quick and not stalled and len(self._outbox) > STORM:
            items += islice(unrelated_alerts(lead, ready), self._channel.abreast - 1)
        self._exposed_before = {item for item in items if item.delivery.sealed}
        self._exposed_before -= self._unheard
        self._unheard = {x for x in self._unheard if x.queued and x not in items}
        for item in items:
            packing = self._outbox.packing(item, ready, self._channel.bundle, now)
            self._outbox.chores.do(packing)
        return items

    async def _async_attempt_all(self, items: list[Item]) -> tuple[Item, float] | None:
        """Return the first item that is to be tried again, and after how long."""
        if len(items) == 1:
            waits = [await self._async_attempt(items[0])]
        else:
            attempts = (create_eager_task(self._async_attempt(x)) for x in items)
            waits = await asyncio.gather(*attempts)
            # Failing together is one step of the back-off.
            health = self._recipient.health
            health.failures = min(health.failures, 1)
        failures = zip(items, waits, strict=True)
        return next(((x, wait) for x, wait in failures if wait is not None), None)

    async def _async_attempt(self, item: Item) -> float | None:
        """Try once. Return the seconds to wait, if it is to be tried again."""
        if not item.queued:
            return None
        delivery, now = item.delivery, time.time()
        exposed, began = item in self._exposed_before, delivery.first_attempt or now
        lifetime = self._channel.id_lifetime
        if exposed and lifetime and now - began >= lifetime:
            self._outlive_key(item, now)
            return None
        # A key's life runs from when it may first have arrived; a stuck item stays so.
        delivery.first_attempt = began if exposed else max(began, now - STUCK_SECONDS)
        if not self._channel.idempotent:
            self._recipient.note_lateness(item, now)
        elif not exposed:
            await self._async_note_lateness(item, now)
        message = self._recipient.message(item)
        try:
            await self._async_run(self._channel.async_prepare(message))
        except SendError as error:
            return self._after_failure(item, error, sent=False)
        # Of those sent side by side, the first has begun the commit that all need.
        unstored = self._outbox.reshaped or self._commits_awaited
        must_record = (unstored or not self._channel.idempotent) and self._may_go(item)
        if must_record and not await self._async_record_intent(item):
            self._put_back(item)
            return BACKOFF_SECONDS[-1]
        if not self._may_go(item):
            self._put_back(item)
            return None
        delivery.attempts += 1
        return await self._async_send(item, message)

    async def _async_note_lateness(self, lead: Item, now: float) -> None:
        """Change the body under a key only if a restart would find the same one."""
        delivery, renewals = lead.delivery, lead.delivery.renewals
        # A restart makes a digest anew, with its time.
        dated = () if delivery.gather_until else (lead, *lead.riders)
        before = {item: item.delivery.lateness for item in dated}
        if not self._recipient.note_lateness(lead, now):
            return
        # A far end that turned the old body away has seen it under the old key.
        if (delivery.reason or "").startswith("HTTP"):
            delivery.renewals += 1
        try:
            await self._recipient.office.journal.async_commit()
        except NotRecordedError:
            delivery.renewals = renewals
            for item, lateness in before.items():
                item.delivery.lateness = lateness
                self._recipient.office.changed(item)

    def _outlive_key(self, lead: Item, now: float) -> None:
        """Risk a repeat, which the far end cannot spot, only for what must be told."""
        together = (lead, *lead.riders)
        self._outbox.unpack(lead)
        for item in together:
            if self._recipient.must_tell(item):
                self._outbox.renew(item)
            else:
                self._outbox.finish(item, State.EXPIRED, now)

    async def _async_send(self, item: Item, message: Message) -> float | None:
        try:
            await self._async_run(self._channel.async_send(message))
        except SendError as error:
            return self._after_failure(item, error)
        except asyncio.CancelledError:
            self._give_up_if_unsafe(self._outbox.heir_of(item) or item, "interrupted")
            raise
        self._recipient.delivered(item, message)
        return None

    def _may_go(self, item: Item) -> bool:
        """Return whether an item in hand is still due, after a wait."""
        now = time.time()
        return (
            item.queued
            and not self._stopping
            and item.delivery.expires > now
            and not is_held(item, now, self._recipient.pressing_only(now))
        )

    async def _async_record_intent(self, item: Item) -> bool:
        """Store whatever a restart needs in order not to say this twice."""
        if not self._channel.idempotent:
            item.delivery.state = State.SENDING
            self._recipient.office.changed(item)
        self._outbox.reshaped = False
        self._commits_awaited += 1
        try:
            await self._recipient.office.journal.async_commit()
        except NotRecordedError:
            self._outbox.reshaped = True
            return item.delivery.pressing
        except asyncio.CancelledError:
            self._outbox.reshaped = True
            self._put_back(item)
            raise
        finally:
            self._commits_awaited -= 1
        return True

    async def _async_run(self, step: Awaitable[None]) -> None:
        try:
            await step
        except SendError:
            raise
        except Exception as err:
            LOGGER.exception("Unexpected error sending to %s", self._recipient.name)
            raise NoAnswerError(type(err).__name__) from err

    def _after_failure(
        self, item: Item, error: SendError, *, sent: bool = True
    ) -> float | None:
        recipient = self._recipient
        if error.fault and recipient.health.error is None:
            LOGGER.warning("Could not reach %s: %s", recipient.name, error.reason)
        if error.fault or error.retry:
            recipient.failed(error)
        if not (item := self._outbox.heir_of(item) or item).queued:
            return None
        item.delivery.reason = error.reason
        if not error.retry:
            self._refused(item)
            return None
        if sent and error.uncertain:
            if self._give_up_if_unsafe(item, error.reason):
                return None
        else:
            self._put_back(item)
        step = min(recipient.health.failures, len(BACKOFF_SECONDS)) - 1
        return error.wait or BACKOFF_SECONDS[step]

    def _refused(self, item: Item) -> None:
        may_have_arrived = item in self._exposed_before or item.delivery.key
        if item.riders and not item.delivery.gather_until and not may_have_arrived:
            # Any one of a bundle may be the cause.
            self._outbox.unpack(item)
            self._requeue(item)
        else:
            self._outbox.finish(item, State.FAILED, time.time())

    def _put_back(self, item: Item) -> None:
        """Queue again what certainly did not arrive this time."""
        if (item := self._outbox.heir_of(item) or item).queued:
            self._requeue(item)
            if item not in self._exposed_before and not item.delivery.key:
                self._outbox.unseal(item, time.time())
                if item.delivery.sealed:
                    self._unheard.add(item)

    def _give_up_if_unsafe(self, item: Item, reason: str) -> bool:
        """After an unknown outcome, go on only if a repeat is harmless or worth it."""
        if self._channel.idempotent or item.record.notice.level is Level.URGENT:
            self._requeue(item)
            return False
        self._outbox.finish(item, State.UNKNOWN, time.time(), reason)
        return True

    def _requeue(self, item: Item) -> None:
        if item.delivery.state is State.SENDING:
            item.delivery.state = State.QUEUED
        self._recipient.office.changed(item)


def _is_stuck(item: Item, now: float) -> bool:
    return now - (item.delivery.first_attempt or now) >= STUCK_SECONDS
