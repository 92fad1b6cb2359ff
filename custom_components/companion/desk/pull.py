"""Handing a recipient's queue to a terminal that fetches it."""

from contextlib import suppress
from dataclasses import replace
from typing import Self

from ..storage.journal import NotRecordedError
from ..storage.stored_dict import StoredDict
from .batch import Item
from .channel import Message
from .history import History
from .holds import why_held
from .recipient import Recipient

_LAST_PLACE = "last_place"


class Puller:
    """Hands out the same messages in the same order until they have a receipt.

    Each message gets a place when it is handed out. Places only ever grow, so an
    old receipt that is sent again covers nothing new.

    Listen to `recipient.stirred` to learn when there may be something new.
    """

    def __init__(self, recipient: Recipient, stored: StoredDict) -> None:
        self._recipient = recipient
        self._queue = recipient.queue
        self._stored = stored
        self._handed = sorted(filter(_place, self._queue), key=_place)
        for item in self._queue:
            # Only what was handed out can have been heard.
            item.delivery.maybe_heard = bool(
                item.delivery.attempts or item.delivery.batch_key
            )
        recipient.review()

    @classmethod
    async def async_open(cls, recipient: Recipient) -> Self:
        """Return a recipient's puller as it was left."""
        return cls(
            recipient, await recipient.context.journal.async_stored_dict("counters")
        )

    async def async_fetch(self, limit: int, *, asked: bool = False) -> list[Message]:
        """Return up to `limit` messages. A person who asks passes quiet and a pause."""
        if not (items := self._answer(limit, asked)):
            return []
        self._take_back_passed(items)
        messages = [self._message(item) for item in items]
        await self._async_commit()
        return messages

    async def async_receipt(self, notice_id: str) -> None:
        """Take the receipt for a notice and all that were handed out before it."""
        named = self._queue.get(notice_id)
        place = _place(named) if named else await self._async_past_place(notice_id)
        received = [item for item in self._unreceipted() if _place(item) <= place]
        if named and named.delivery.attempts and not place:
            received.append(named)
        for item in received:
            if item.queued:
                self._recipient.delivered(item, item.batch, self._message(item))
        if received:
            self._recipient.health_changed()
            await self._async_commit()

    def _message(self, item: Item) -> Message:
        return item.batch.message(self._recipient.context.language())

    def _answer(self, limit: int, asked: bool) -> list[Item]:
        """Return what still lacks a receipt, and then what is new."""
        situation = self._recipient.refresh()
        if asked:
            situation = replace(situation, quiet=False, paused=False)
        items = [x for x in self._unreceipted() if not why_held(x, situation)][:limit]
        ready = (x for x in self._queue.ready(situation) if not _place(x.first))
        while len(items) < limit and (batch := next(ready, None)):
            self._queue.pack(batch, ready, 1, situation.now)
            self._hand_out(batch.first, situation.now)
            items.append(batch.first)
            if batch.is_digest:
                # Packing a digest read to the end of the queue.
                ready = (x for x in self._queue.ready(situation) if not _place(x.first))
        return items

    def _unreceipted(self) -> list[Item]:
        """Return what was handed out and is still queued, by place."""
        self._handed = [item for item in self._handed if _place(item) and item.queued]
        return self._handed

    def _hand_out(self, item: Item, now: float) -> None:
        delivery = item.delivery
        if not delivery.attempts:
            self._recipient.note_lateness(item.batch, now)
        delivery.handed = self._stored[_LAST_PLACE] = (
            self._stored.get(_LAST_PLACE, 0) + 1
        )
        delivery.first_attempt = now
        delivery.attempts += 1
        self._handed.append(item)
        self._recipient.context.changed(item)

    def _take_back_passed(self, answer: list[Item]) -> None:
        """Keep an answer's receipt from covering what quiet hours left out of it."""
        for item in set(self._unreceipted()).difference(answer):
            if _place(item) < _place(answer[-1]):
                item.delivery.handed = None
                self._recipient.context.changed(item)

    async def _async_past_place(self, notice_id: str) -> int:
        """Return the place of a notice that has ended, as by expiring while spoken."""
        if not self._unreceipted():
            return 0
        with suppress(NotRecordedError):
            record = await History(self._recipient.context.journal).async_get(notice_id)
            for delivery in record.deliveries if record else ():
                if delivery.recipient == self._recipient.id:
                    return delivery.handed or 0
        return 0

    async def _async_commit(self) -> None:
        # The journal keeps trying and has raised its repair; the terminal can go on.
        with suppress(NotRecordedError):
            await self._recipient.context.journal.async_commit()


def _place(item: Item) -> int:
    return item.delivery.handed or 0
