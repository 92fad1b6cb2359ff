"""Handing a recipient's queue to a terminal that fetches it."""

from contextlib import suppress
import time

from .channel import Message
from .journal import NotRecordedError
from .outbox import Item
from .recipient import Recipient


class Counter:
    """Hands out the same messages in the same order until they have a receipt.

    Listen to `recipient.stirred` to learn when there may be something new.
    """

    def __init__(self, recipient: Recipient) -> None:
        self._recipient = recipient
        self._outbox = recipient.outbox
        # A receipt may name a notice that expired after it was handed out.
        self._last_fetch: dict[str, int] = {}
        self._places = max((x.delivery.handed or 0 for x in self._outbox), default=0)
        for item in self._outbox:
            # Only what was handed out can have been heard.
            item.delivery.sealed = bool(item.delivery.handed or item.delivery.carrier)
        recipient.review()

    async def async_fetch(self, limit: int) -> list[Message]:
        """Return up to `limit` messages that are ready."""
        now = time.time()
        self._recipient.expire(now)
        quiet = self._recipient.pressing_only(now)
        ready = list(self._outbox.ready(now, pressing_only=quiet))
        items = sorted((x for x in ready if x.delivery.handed), key=_place)[:limit]
        already_handed = len(items)
        for index, item in enumerate(ready):
            if len(items) == limit:
                break
            if not item.delivery.handed and not item.delivery.carrier:
                self._outbox.pack(item, iter(ready[index + 1 :]), 1)
                self._hand_out(item, now)
                items.append(item)
        if items:
            self._last_fetch = {item.record.id: _place(item) for item in items}
        messages = [self._recipient.message(item) for item in items]
        if len(items) > already_handed:
            await self._async_commit()
        return messages

    async def async_receipt(self, notice_id: str) -> None:
        """Take the receipt for a notice and all that were handed out before it."""
        named = self._outbox.get(notice_id)
        place = _place(named) if named else self._last_fetch.get(notice_id, 0)
        received = [item for item in self._outbox if 0 < _place(item) <= place]
        for item in sorted(received, key=_place):
            self._recipient.delivered(item, self._recipient.message(item))
        if received:
            await self._async_commit()

    def _hand_out(self, item: Item, now: float) -> None:
        self._places += 1
        delivery = item.delivery
        delivery.handed, delivery.attempts, delivery.first_attempt = (
            self._places,
            1,
            now,
        )
        self._recipient.office.changed(item)

    async def _async_commit(self) -> None:
        # The journal keeps trying and has raised its repair; the terminal can go on.
        with suppress(NotRecordedError):
            await self._recipient.office.journal.async_commit()


def _place(item: Item) -> int:
    return item.delivery.handed or 0
