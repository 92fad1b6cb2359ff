"""A waiting delivery, and the batch of them that goes out as one message."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice, takewhile
from operator import attrgetter

from ..text.language import Language
from . import lines
from .channel import Message
from .freshness import Gist
from .notice import Level
from .record import Delivery, Record

# Keeps a bundle within what a channel takes in one request.
LONGEST_IN_BUNDLE = 2000
# A line that expires between two attempts changes its bundle, so it must last.
BUNDLE_SECONDS = 3600

_arrivals = count()
_arrival = attrgetter("arrival")


class Item:
    """One notice in one recipient's queue. It begins in a batch of its own."""

    def __init__(self, record: Record, delivery: Delivery) -> None:
        self.record = record
        self.delivery = delivery
        self.topic = record.notice.topic or record.id
        self.arrival = next(_arrivals)
        self.queued = False
        # What it says, once the queue has compared that with the others.
        self.gist: Gist | None = None
        # All that is queued on its topic, oldest first. The queue keeps this list.
        self.on_topic: list[Item] = []
        self.batch = Batch(delivery.batch_key or record.id, self)

    @property
    def index(self) -> int:
        """Return how many wait before it on its topic."""
        return bisect_left(self.on_topic, self.arrival, key=_arrival)

    def earlier(self) -> Iterator[Item]:
        """Yield what waits before it on its topic, nearest first."""
        return (self.on_topic[index] for index in reversed(range(self.index)))

    def later(self) -> Iterator[Item]:
        """Yield what waits behind it on its topic, nearest first."""
        start = bisect_right(self.on_topic, self.arrival, key=_arrival)
        return (self.on_topic[index] for index in range(start, len(self.on_topic)))


class Batch:
    """What goes in one request: one line, a digest of alerts, or a bundle of lines.

    Its attempts are counted on its first item. Its key outlives any of its items.
    """

    def __init__(self, key: str, first: Item) -> None:
        self.key = key
        self.items = [first]
        self.is_digest = first.delivery.gather_until is not None
        # An earlier attempt may have arrived. None until the first one since a start.
        self.may_have_arrived: bool | None = None

    @property
    def first(self) -> Item:
        """Return its oldest item."""
        return self.items[0]

    @property
    def spoken(self) -> list[Item]:
        """Return the items that have a line of their own in the message."""
        return self.items[:1] if self.is_digest else list(self.items)

    def take(self, item: Item) -> None:
        """Move an item that is alone into this batch."""
        item.batch.items.clear()
        item.batch = self
        self.items.append(item)

    def companions(self, rest: Iterator[Batch], bundle: int, now: float) -> list[Item]:
        """Return the items that may join it, of the batches that are ready after it."""
        if self.is_digest:
            return list(_for_digest(rest))
        if bundle == 1 or not _fits_bundle(self, now):
            return []
        fitting = takewhile(lambda batch: _fits_bundle(batch, now), rest)
        return [batch.first for batch in islice(fitting, bundle - 1)]

    def message(self, language: Language) -> Message:
        """Return what the channel is to send."""
        first, *others = self.items
        message, renewals = _message(first), first.delivery.renewals
        if renewals or self.key != message.id:
            message = replace(message, batch_id=self.key, renewals=renewals)
        if not others:
            return message
        if not self.is_digest:
            return replace(message, bundled=tuple(map(_message, others)))
        texts = map(_without_character, self.items)
        text = message.lateness + lines.digest(texts, len(self.items), language)
        # Nothing urgent is gathered.
        alert = any(item.record.notice.level is Level.ALERT for item in self.items)
        level = Level.ALERT if alert else Level.INFO
        notice = replace(message.notice, level=level, topic=None, status=None)
        return replace(message, line=replace(message.line, text=text), notice=notice)


def _message(item: Item) -> Message:
    line, lateness = item.delivery.line, item.delivery.lateness or ""
    return Message(
        id=item.record.id,
        line=replace(line, text=lateness + line.text) if lateness else line,
        notice=item.record.notice,
        expires=item.delivery.expires,
        lateness=lateness,
    )


def _without_character(item: Item) -> str:
    """Return a line with no opening or closing, of which a list would have many."""
    text, record = item.delivery.line.text, item.record
    return text if text == record.recap else record.notice.text


def _fits_bundle(batch: Batch, now: float) -> bool:
    notice, delivery = batch.first.record.notice, batch.first.delivery
    return (
        not (batch.is_digest or delivery.maybe_heard)
        and len(delivery.line.text) <= LONGEST_IN_BUNDLE
        and delivery.expires - now >= BUNDLE_SECONDS
        and notice.image is None
        # It could be replaced, and a bundle's body must not change between attempts.
        and not notice.supersedes
        and notice.level is not Level.URGENT
    )


def _for_digest(ready: Iterator[Batch]) -> Iterator[Item]:
    passed_topics: set[str] = set()
    for batch in ready:
        item = batch.first
        if batch.is_digest and not (
            item.delivery.maybe_heard or item.topic in passed_topics
        ):
            yield item
        else:
            passed_topics.update(each.topic for each in batch.items)
