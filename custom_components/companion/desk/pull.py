"""Handing a recipient's queue to a terminal that fetches it."""

from collections.abc import Iterator
from contextlib import suppress
import time
from typing import Self

from ..storage.journal import NotRecordedError, StoredDict
from .channel import Message
from .history import History
from .outbox import Item, is_held
from .recipient import Recipient

_LAST_PLACE = "last_place"


class Counter:
    """Hands out the same messages in the same order until they have a receipt.

    Each message gets a place when it is handed out. Places only ever grow, so an
    old receipt that is sent again covers nothing new.

    Listen to `recipient.stirred` to learn when there may be something new.
    """

    def __init__(self, recipient: Recipient, shelf: StoredDict) -> None:
        self._recipient = recipient
        self._outbox = recipient.outbox
        self._shelf = shelf
        self._handed = sorted(filter(_place, self._outbox), key=_place)
        for item in self._outbox:
            # Only what was handed out can have been heard.
            item.delivery.sealed = bool(item.delivery.attempts or item.delivery.carrier)
        recipient.review()

    @classmethod
    async def async_open(cls, recipient: Recipient) -> Self:
        """Return a recipient's counter as it was left."""
        return cls(
            recipient, await recipient.office.journal.async_stored_dict("counters")
        )

    async def async_fetch(self, limit: int, *, asked: bool = False) -> list[Message]:
        """Return up to `limit` messages. When a person asks, quiet hours hold none."""
        while (items := self._answer(limit, asked)) is None:
            await self._outbox.chores.async_wait()
        if not items:
            return []
        self._take_back_passed(items)
        messages = [self._recipient.message(item) for item in items]
        await self._async_commit()
        return messages

    async def async_receipt(self, notice_id: str) -> None:
        """Take the receipt for a notice and all that were handed out before it."""
        named = self._outbox.get(notice_id)
        place = _place(named) if named else await self._async_past_place(notice_id)
        received = [item for item in self._unreceipted() if _place(item) <= place]
        if named and named.delivery.attempts and not place:
            received.append(named)
        for item in received:
            self._recipient.delivered(item, self._recipient.message(item))
        if received:
            await self._async_commit()

    def _answer(self, limit: int, asked: bool) -> list[Item] | None:
        """Return the items to hand out, or None while the queue has chores to do."""
        now, chores = time.time(), self._outbox.chores
        self._recipient.expire(now)
        quiet = self._recipient.pressing_only(now) and not asked
        items = [x for x in self._unreceipted() if not is_held(x, now, quiet)][:limit]
        ready = self._not_handed(now, quiet)
        while len(items) < limit and (item := next(ready, None)):
            chores.do(self._outbox.packing(item, ready, 1, now))
            if chores:
                break
            self._hand_out(item, now)
            items.append(item)
            if item.delivery.gather_until:
                # Packing a digest read to the end of the queue.
                ready = self._not_handed(now, quiet)
        return None if chores else items

    def _unreceipted(self) -> list[Item]:
        """Return what was handed out and is still queued, by place."""
        self._handed = [
            item
            for item in self._handed
            if _place(item) and self._outbox.get(item.record.id)
        ]
        return self._handed

    def _not_handed(self, now: float, quiet: bool) -> Iterator[Item]:
        ready = self._outbox.ready(now, pressing_only=quiet)
        return (item for item in ready if not _place(item))

    def _hand_out(self, item: Item, now: float) -> None:
        delivery = item.delivery
        if not delivery.attempts:
            self._recipient.note_lateness(item, now)
        delivery.handed = self._shelf[_LAST_PLACE] = self._shelf.get(_LAST_PLACE, 0) + 1
        delivery.first_attempt = now
        delivery.attempts += 1
        self._handed.append(item)
        self._recipient.office.changed(item)

    def _take_back_passed(self, answer: list[Item]) -> None:
        """Keep an answer's receipt from covering what quiet hours left out of it."""
        for item in set(self._unreceipted()).difference(answer):
            if _place(item) < _place(answer[-1]):
                item.delivery.handed = None
                self._recipient.office.changed(item)

    async def _async_past_place(self, notice_id: str) -> int:
        """Return the place of a notice that has ended, as by expiring while spoken."""
        if not self._unreceipted():
            return 0
        with suppress(NotRecordedError):
            record = await History(self._recipient.office.journal).async_get(notice_id)
            for delivery in record.deliveries if record else ():
                if delivery.recipient == self._recipient.id:
                    return delivery.handed or 0
        return 0

    async def _async_commit(self) -> None:
        # The journal keeps trying and has raised its repair; the terminal can go on.
        with suppress(NotRecordedError):
            await self._recipient.office.journal.async_commit()


def _place(item: Item) -> int:
    return item.delivery.handed or 0
