"""Pushing a recipient's queue through its channel: what goes next, and when."""

import asyncio
from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial
from itertools import chain, islice
import time

from homeassistant.core import CALLBACK_TYPE, HassJob, callback
from homeassistant.helpers.event import async_call_later
from homeassistant.util.async_ import create_eager_task

from .batch import Batch, Item
from .channel import Channel
from .holds import why_held
from .notice import Kind, Level
from .recipient import Recipient
from .sender import STUCK_SECONDS, Retry, Sender

BACKOFF_SECONDS = (1, 2, 4, 4, 8, 15, 30, 60)
STOP_SECONDS = 5
# Channels that never await must not hold the event loop through a long queue.
_SENDS_PER_TURN = 20
# More than anyone would listen to in order.
STORM = 32
# A far end that answers this quickly queues lines, and does not speak them first.
QUICK_SECONDS = 0.1


class Pusher:
    """Works in rounds: send until a batch fails, let others pass it, then pause."""

    def __init__(self, recipient: Recipient, channel: Channel) -> None:
        self._recipient = recipient
        self._queue = recipient.queue
        self._hass = recipient.context.hass
        self._channel = channel
        self._sender = Sender(recipient, channel)
        self._task: asyncio.Task[None] | None = None
        self._cancel_pause: CALLBACK_TYPE | None = None
        self._failed_rounds = self._sends = 0
        self._quick = self._in_storm = False
        # Something pressing arrived during this round.
        self._urged = False
        # Topics with something pressing that has not been tried since the last pause.
        self._pressing = self._pressing_topics()
        # Stuck topics behind the first, which let others have the next try.
        self._passed: set[str] = set()
        self._unlisten = recipient.stirred.add(self._stir)
        self._unlisten_pressing = recipient.pressed.add(self._press)
        recipient.review()

    async def async_stop(self) -> None:
        """Give the send in flight a moment to finish, and send no more."""
        if self._sender.stopping:
            return
        self._sender.stopping = True
        self._unlisten()
        self._unlisten_pressing()
        self._end_pause()
        if task := self._task:
            await asyncio.wait([task], timeout=STOP_SECONDS)
            task.cancel()
            await asyncio.wait([task])

    def retry_now(self) -> None:
        """Cut the back-off short, as when the far end is known to be back."""
        self._stir(True)

    def _press(self, topic: str) -> None:
        self._pressing[topic] = None

    def _stir(self, at_once: bool) -> None:
        self._urged |= at_once
        if self._sender.stopping or self._task or (self._cancel_pause and not at_once):
            return
        self._end_pause()
        self._task = self._hass.async_create_background_task(
            self._async_round(), "companion push", eager_start=False
        )

    def _pressing_topics(self) -> dict[str, None]:
        pressing = [each for each in self._queue if each.delivery.pressing]
        pressing.sort(key=lambda each: each.record.notice.level is not Level.URGENT)
        return dict.fromkeys(each.topic for each in pressing)

    def _end_pause(self) -> None:
        if self._cancel_pause:
            self._cancel_pause()
            self._cancel_pause = None

    @callback
    def _resume(self, _now: datetime) -> None:
        self._cancel_pause, self._pressing = None, self._pressing_topics()
        self._stir(False)

    async def _async_round(self) -> None:
        self._urged = self._in_storm = False
        try:
            if retry := await self._async_send_all(self._next):
                await self._async_let_others_pass(retry.item)
        finally:
            self._task = None
        if retry is None:
            self._pressing.clear()
            self._passed.clear()
        elif self._urged:
            self._stir(True)
        elif not self._sender.stopping:
            step = min(self._failed_rounds, len(BACKOFF_SECONDS) - 1)
            self._failed_rounds = 0 if retry.wait else step + 1
            pause = retry.wait or BACKOFF_SECONDS[step]
            job = HassJob(self._resume, "companion retry", cancel_on_shutdown=True)
            self._cancel_pause = async_call_later(self._hass, pause, job)

    async def _async_let_others_pass(self, first: Item) -> None:
        """Try all that is pressing and, once the failed item is stuck, the rest."""
        failed = {first.topic}
        while self._pressing:
            del self._pressing[topic := next(iter(self._pressing))]
            pick = partial(self._next_pressing, topic, failed)
            if retry := await self._async_send_all(pick):
                # The far end has said that it takes nothing for a while.
                if retry.wait:
                    return
                failed.add(retry.item.topic)
        if _is_stuck(first):
            pick = partial(self._next, *failed, *self._passed)
            if (retry := await self._async_send_all(pick)) and _is_stuck(retry.item):
                self._passed.add(retry.item.topic)
            else:
                self._passed.clear()

    async def _async_send_all(self, pick: Callable[[], list[Batch]]) -> Retry | None:
        """Send what `pick` gives until there is no more, or one is to be retried."""
        attempt = self._sender.async_attempt
        while not self._sender.stopping and (batches := pick()):
            began = time.monotonic()
            if len(batches) == 1:
                retries = [await attempt(batches[0])]
            else:
                tasks = [create_eager_task(attempt(batch)) for batch in batches]
                retries = await asyncio.gather(*tasks)
            retry = next(filter(None, retries), None)
            self._quick = not retry and time.monotonic() - began < QUICK_SECONDS
            self._recipient.health_changed()
            if self._recipient.health.error is None or None in retries[1:]:
                self._failed_rounds = 0
            self._sends += 1
            if self._sends % _SENDS_PER_TURN == 0:
                await asyncio.sleep(0)
            if retry:
                return retry
        return None

    def _next(self, *without_topics: str) -> list[Batch]:
        """Return the next batch or, in a storm, several unrelated alerts."""
        situation = self._recipient.refresh()
        ready = self._queue.ready(situation, without_topics)
        if (first := next(ready, None)) is None:
            return []
        batches = [first]
        self._in_storm |= len(self._queue) > STORM
        if self._quick and self._in_storm and not without_topics:
            batches += islice(
                _unrelated_alerts(first, ready), self._channel.abreast - 1
            )
        for batch in batches:
            self._queue.pack(batch, ready, self._channel.bundle, situation.now)
        return batches

    def _next_pressing(self, topic: str, failed: set[str]) -> list[Batch]:
        situation = self._recipient.refresh()
        for item in self._queue.on_topic(topic)[:1]:
            first = item.batch.first
            free = first.topic not in failed and not why_held(first, situation)
            if free and item.delivery.pressing:
                self._queue.pack(item.batch, iter(()), 1, situation.now)
                return [item.batch]
        return []


def _is_stuck(item: Item) -> bool:
    now = time.time()
    return now - (item.delivery.first_attempt or now) >= STUCK_SECONDS


def _unrelated_alerts(first: Batch, rest: Iterator[Batch]) -> Iterator[Batch]:
    """Yield the next batches for as long as their order is no matter."""
    subjects: set[str] = set()
    for batch in chain([first], rest):
        notice = batch.first.record.notice
        subject = notice.topic or notice.fingerprint or batch.key
        if notice.kind is not Kind.ALERT or batch.is_digest or subject in subjects:
            return
        subjects.add(subject)
        if batch is not first:
            yield batch
