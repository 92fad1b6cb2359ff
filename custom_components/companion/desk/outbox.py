"""One recipient's queue: what goes next, and what travels together."""

from collections import OrderedDict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
import heapq
from itertools import chain, islice, takewhile

from ..notice import Kind, Level, Status
from .record import TOLD, Delivery, Record, State

# Keeps a bundle within what a channel takes in one request.
LONGEST_IN_BUNDLE = 2000


@dataclass(slots=True, eq=False)
class Item:
    """A delivery in a queue."""

    record: Record
    delivery: Delivery
    riders: list[Item] = field(default_factory=list)

    @property
    def topic(self) -> str:
        """Return what it keeps its order within."""
        return self.record.notice.topic or self.record.id


class Outbox:
    """First in, first out, except that what waits holds up its own topic only."""

    def __init__(self, changed: Callable[[Item], None]) -> None:
        self._changed = changed
        self._items: OrderedDict[str, Item] = OrderedDict()
        self._topics: dict[str, dict[str, Item]] = {}
        self._expiries: list[tuple[float, str]] = []
        # A body changed, and must be on disk before anything is sent.
        self.reshaped = False

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[Item]:
        return iter(list(self._items.values()))

    def get(self, notice_id: str) -> Item | None:
        """Return the queued item for a notice."""
        return self._items.get(notice_id)

    def on_topic(self, topic: str) -> list[Item]:
        """Return the queued items on a topic, in order."""
        return list(self._topics.get(topic, {}).values())

    def add(self, item: Item, now: float) -> None:
        """Queue an item, and settle what that means for those before it."""
        notice, delivery = item.record.notice, item.delivery
        self._items[item.record.id] = item
        on_topic = self._topics.setdefault(item.topic, {})
        on_topic[item.record.id] = item
        heapq.heappush(self._expiries, (delivery.expires, item.record.id))
        if delivery.carrier and (lead := self._items.get(delivery.carrier)):
            lead.riders.append(item)
        else:
            delivery.carrier = None
        if len(on_topic) == 1:
            return
        if notice.supersedes:
            for earlier in self.on_topic(item.topic)[:-1]:
                self.finish(earlier, State.SUPERSEDED, now)
        elif notice.status is Status.UP and item.record.recap and not delivery.sealed:
            for earlier in list(takewhile(_is_untold_fault, self._before(item))):
                self.finish(earlier, State.MERGED, now)
        if delivery.pressing:
            self._press(item)

    def _before(self, last: Item) -> Iterator[Item]:
        """Yield the items before the last on its topic, nearest first."""
        return (x for x in reversed(self._topics[last.topic].values()) if x is not last)

    def _press(self, item: Item) -> None:
        for earlier in takewhile(lambda x: not x.delivery.pressing, self._before(item)):
            earlier.delivery.pressing = True
            self._changed(earlier)
            if lead := self._items.get(earlier.delivery.carrier or ""):
                lead.delivery.pressing = True
                self._changed(lead)

    def finish(
        self, item: Item, state: State, now: float, reason: str | None = None
    ) -> None:
        """End a delivery, with those that travelled in it."""
        delivery = item.delivery
        delivery.state, delivery.finished = state, now
        delivery.reason = None if state in TOLD else reason or delivery.reason
        self._remove(item)
        self._changed(item)
        riders, item.riders = item.riders, []
        for rider in riders:
            if state is State.DELIVERED:
                gathered = rider.delivery.gather_until
                self.finish(rider, State.DIGESTED if gathered else state, now)
            elif state is State.UNKNOWN:
                self.finish(rider, state, now, reason)
            else:
                rider.delivery.carrier = None
                self._changed(rider)
        if item.record.notice.status is Status.DOWN and state not in TOLD:
            self._recap(item.topic)

    def _remove(self, item: Item) -> None:
        if self._items.pop(item.record.id, None) is None:
            return
        del self._topics[item.topic][item.record.id]
        if not self._topics[item.topic]:
            del self._topics[item.topic]
        if lead := self._items.get(item.delivery.carrier or ""):
            lead.riders.remove(item)
        if not self._items:
            self._expiries.clear()

    def _recap(self, topic: str) -> None:
        """Have the next "up" tell of the "down" that will never arrive."""
        for item in self._topics.get(topic, {}).values():
            delivery, recap = item.delivery, item.record.recap
            if recap and not delivery.sealed:
                delivery.line = replace(delivery.line, text=recap)
                self.reshaped = True
                self._changed(item)
                return

    @property
    def next_expiry(self) -> float | None:
        """Return a time no later than the next expiry."""
        return self._expiries[0][0] if self._expiries else None

    def stale(self, now: float) -> Iterator[Item]:
        """Yield each item whose expiry has come, once."""
        while self._expiries and self._expiries[0][0] <= now:
            item = self._items.get(heapq.heappop(self._expiries)[1])
            if item and item.delivery.expires <= now:
                yield item

    def set_expiry(self, item: Item, expires: float) -> None:
        """Move an item's expiry."""
        item.delivery.expires = expires
        heapq.heappush(self._expiries, (expires, item.record.id))
        self._changed(item)

    def ready(
        self, now: float, *, pressing_only: bool, without: Item | None = None
    ) -> Iterator[Item]:
        """Yield what may go now, each provided that those yielded before it go."""
        held_topics: set[str] = set()
        held: set[str | None] = set()
        for item in self._items.values():
            delivery = item.delivery
            if (
                item is without
                or item.topic in held_topics
                or delivery.carrier in held
                or is_held(item, now, pressing_only)
            ):
                held_topics.add(item.topic)
                held.add(item.record.id)
            elif delivery.carrier is None:
                yield item

    def pack(self, lead: Item, rest: Iterator[Item], bundle: int) -> None:
        """Seal an item with the ready ones that share its digest or bundle."""
        if lead.delivery.sealed:
            return
        lead.delivery.sealed = True
        if lead.delivery.gather_until:
            lead.riders = _digest_riders(rest)
        elif bundle > 1 and _fits_bundle(lead):
            fitting = takewhile(lambda x: _fits_bundle(x) and _is_loose(x), rest)
            lead.riders = list(islice(fitting, bundle - 1))
        for rider in lead.riders:
            rider.delivery.carrier, rider.delivery.sealed = lead.record.id, True
            self._changed(rider)
        if lead.riders or lead.delivery.gather_until:
            self.reshaped = True
            self._changed(lead)


def is_held(item: Item, now: float, pressing_only: bool) -> bool:
    """Return whether an item waits for the editor, a digest or the morning."""
    delivery = item.delivery
    if item.record.waiting:
        return True
    return not delivery.pressing and (
        pressing_only or (delivery.gather_until or 0) > now
    )


def unrelated_alerts(lead: Item, rest: Iterator[Item]) -> Iterator[Item]:
    """Yield the next items for as long as their order among each other is no matter."""
    subjects: set[str] = set()
    for item in chain([lead], rest):
        notice = item.record.notice
        subject = notice.topic or notice.fingerprint or item.record.id
        alone = notice.kind is Kind.ALERT and not item.delivery.gather_until
        if not alone or subject in subjects:
            return
        subjects.add(subject)
        if item is not lead:
            yield item


def _is_untold_fault(item: Item) -> bool:
    notice = item.record.notice
    return notice.status is Status.DOWN and not item.delivery.sealed


def _is_loose(item: Item) -> bool:
    return not item.delivery.sealed and not item.delivery.gather_until


def _fits_bundle(item: Item) -> bool:
    notice = item.record.notice
    return (
        len(item.delivery.line.text) <= LONGEST_IN_BUNDLE
        and notice.image is None
        and notice.level is not Level.URGENT
    )


def _digest_riders(ready: Iterator[Item]) -> list[Item]:
    riders: list[Item] = []
    passed_topics: set[str] = set()
    for item in ready:
        gathered = item.delivery.gather_until and not item.delivery.sealed
        if gathered and item.topic not in passed_topics:
            riders.append(item)
        else:
            passed_topics.update(each.topic for each in (item, *item.riders))
    return riders
