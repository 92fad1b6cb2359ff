"""The order of one recipient's queue, indexed so that what waits costs nothing."""

from bisect import bisect_left, insort
from collections import OrderedDict
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
import heapq
from itertools import count
from operator import attrgetter

from .record import Delivery, Record

# A lane is named by the time from which its items may go, and this comes first.
_PRESSING = -1.0
_place = attrgetter("place")


@dataclass(slots=True, eq=False, repr=False)
class Item:
    """A delivery in a queue."""

    record: Record
    delivery: Delivery
    # An ordered set.
    riders: OrderedDict[Item, None] = field(default_factory=OrderedDict)
    queued: bool = False
    place: int = 0
    lane: float | None = None
    # Its neighbours on its topic. One that has left keeps them, for walks under way.
    before: Item | None = None
    after: Item | None = None

    @property
    def topic(self) -> str:
        """Return what it keeps its order within."""
        return self.record.notice.topic or self.record.id

    @property
    def key(self) -> str:
        """Return the name under which it is sent."""
        return self.delivery.key or self.record.id


class Lineup:
    """First in, first out, except that what waits holds up its own topic only.

    The first item of each topic stands in a lane, unless it rides or is being edited.
    """

    def __init__(self) -> None:
        self._items: dict[str, Item] = {}
        self._last: dict[str, Item] = {}
        self._lanes: dict[float, list[Item]] = {}
        self._places = count(1)

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[Item]:
        return iter(list(self._items.values()))

    def get(self, notice_id: str) -> Item | None:
        """Return the queued item for a notice."""
        return self._items.get(notice_id)

    def _append(self, item: Item) -> None:
        item.queued, item.place = True, next(self._places)
        self._items[item.record.id] = item
        if before := self._last.get(item.topic):
            before.after, item.before = item, before
        self._last[item.topic] = item
        self.refile(item)

    def _remove(self, item: Item) -> None:
        item.queued = False
        del self._items[item.record.id]
        self.refile(item)
        if item.before:
            item.before.after = item.after
        if item.after:
            item.after.before = item.before
            self.refile(item.after)
        elif item.before:
            self._last[item.topic] = item.before
        else:
            del self._last[item.topic]

    def refile(self, item: Item) -> None:
        """Put an item in its lane. Call this when what holds it has changed."""
        lane = _lane_of(item)
        if lane == item.lane:
            return
        if item.lane is not None:
            items = self._lanes[item.lane]
            del items[bisect_left(items, item.place, key=_place)]
            if not items:
                del self._lanes[item.lane]
        if lane is not None:
            insort(self._lanes.setdefault(lane, []), item, key=_place)
        item.lane = lane

    def _in_order(
        self, now: float, pressing_only: bool, without: Container[Item]
    ) -> Iterator[Item]:
        last = 0
        behind: list[tuple[int, Item]] = []
        until = _PRESSING if pressing_only else now
        lanes = [self._walk(lane) for lane in self._lanes if lane <= until]
        heads = heapq.merge(*lanes, key=_place)
        head = next(heads, None)
        while head or behind:
            if head and not (behind and behind[0][0] < head.place):
                item, head = head, next(heads, None)
            else:
                item = heapq.heappop(behind)[1]
            free = item.queued and not (item.delivery.carrier or item in without)
            if free and item.place > last and not is_held(item, now, pressing_only):
                last = item.place
                yield item
                for after in filter(None, (x.after for x in (item, *item.riders))):
                    heapq.heappush(behind, (after.place, after))

    def _walk(self, lane: float) -> Iterator[Item]:
        """Yield a lane's items, however it changes meanwhile."""
        place = 0
        while items := self._lanes.get(lane):
            if (index := bisect_left(items, place + 1, key=_place)) == len(items):
                return
            place = items[index].place
            yield items[index]


def _lane_of(item: Item) -> float | None:
    delivery = item.delivery
    if not item.queued or item.before or item.record.waiting or delivery.carrier:
        return None
    return _PRESSING if delivery.pressing else delivery.gather_until or 0


def is_held(item: Item, now: float, pressing_only: bool) -> bool:
    """Return whether an item waits for the editor, a digest or the morning."""
    delivery = item.delivery
    if item.record.waiting:
        return True
    return not delivery.pressing and (
        pressing_only or (delivery.gather_until or 0) > now
    )


def onwards(item: Item) -> Iterator[Item]:
    """Yield what waits behind a queued item on its topic."""
    while item.after:
        item = item.after
        yield item


def backwards(item: Item | None) -> Iterator[Item]:
    """Yield what is still queued of an item and those before it on its topic."""
    while item:
        if item.queued:
            yield item
        item = item.before
