"""One recipient's queue: its order, and what each arrival and ending means for it."""

from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice, takewhile
from math import inf
from uuid import uuid4

from .batch import Batch, Item
from .freshness import Gist, gist, is_recap, is_unanswered, makes_needless, outdates
from .holds import Situation, why_held
from .notice import Status
from .record import TOLD, State

# A whole full queue expiring at once would hold the event loop.
_EXPIRED_AT_ONCE = 1000


class Queue:
    """First in, first out, except that what is held holds up its own topic only."""

    def __init__(self, changed: Callable[[Item], None]) -> None:
        self._changed = changed
        self._items: OrderedDict[str, Item] = OrderedDict()
        # The same, without those that only wait for a digest and hold nothing up. A
        # storm has thousands, and `ready` would pass over them all for each send.
        self._in_line: OrderedDict[Item, None] = OrderedDict()
        self._next_digest = inf
        self._topics: dict[str, list[Item]] = {}
        # The latest item that says each thing.
        self._saying: dict[Gist, Item] = {}
        # No later than the next expiry.
        self.next_expiry = inf
        # A body changed, and must be on disk before anything is sent.
        self.must_commit = False

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[Item]:
        return iter(list(self._items.values()))

    def get(self, notice_id: str) -> Item | None:
        """Return the queued item for a notice."""
        return self._items.get(notice_id)

    def on_topic(self, topic: str) -> list[Item]:
        """Return what is queued on a topic, oldest first."""
        return self._topics.get(topic, [])

    def ready(
        self, situation: Situation, without_topics: Iterable[str] = ()
    ) -> Iterator[Batch]:
        """Yield what may go now, each provided that those yielded before it go."""
        if situation.now >= self._next_digest:
            self._in_line, self._next_digest = OrderedDict(), inf
            for item in self._items.values():
                self._line_up(item, situation.now)
        blocked, going = set(without_topics), set[Batch]()
        for item in self._in_line:
            if (batch := item.batch) in going:
                continue
            stale = item.delivery.expires <= situation.now
            behind = item.topic in blocked or item is not batch.first
            if stale or behind or why_held(item, situation):
                blocked.add(item.topic)
            else:
                going.add(batch)
                yield batch

    def _line_up(self, item: Item, now: float) -> None:
        delivery, digest = item.delivery, item.delivery.gather_until or 0
        alone = len(item.on_topic) == 1 and not delivery.maybe_heard
        if digest > now and alone and not delivery.pressing:
            self._next_digest = min(self._next_digest, digest)
        else:
            self._in_line[item.on_topic[0]] = self._in_line[item] = None

    def add(self, item: Item, now: float, *, restored: bool = False) -> None:
        """Queue an item, and settle what that means for those before it."""
        self._items[item.record.id] = item
        item.queued, item.on_topic = True, self._topics.setdefault(item.topic, [])
        item.on_topic.append(item)
        self._line_up(item, now)
        self.next_expiry = min(self.next_expiry, item.delivery.expires)
        if len(item.on_topic) == 1:
            return
        if item.record.notice.supersedes:
            self.finish_all(item.earlier(), State.SUPERSEDED, now)
        elif not restored:
            # Both may have been heard in the moment before a crash.
            self._merge(item, now)
        if item.delivery.pressing:
            for ahead in takewhile(lambda x: not x.delivery.pressing, item.earlier()):
                for each in {ahead, ahead.batch.first}:
                    each.delivery.pressing = True
                    self._changed(each)

    def drop_echo(self, item: Item, now: float) -> None:
        """Of an item and a waiting one that says the same, keep only the later."""
        if len(item.on_topic) > 1:
            self._drop_outdated_up(item, now)
        item.gist = said = gist(item.record.notice)
        if (other := self._saying.setdefault(said, item)) is item:
            return
        old, new = (other, item) if other.arrival < item.arrival else (item, other)
        self._saying[said] = new
        # Down, up and down again says three things.
        again = said.status is Status.DOWN and next(new.earlier(), None) is old
        # The body of a digest or bundle stays as it was sent.
        same = (said.status is None or again) and old.batch.items == [old]
        if same and makes_needless(new.record, old.record, old.delivery):
            self.finish(old, State.SUPERSEDED, now)

    def _drop_outdated_up(self, down: Item, now: float) -> None:
        up = next(down.earlier(), None)
        if up and outdates(down.record, up.record, up.delivery):
            heard_down = not is_recap(up.record, up.delivery)
            down.delivery.owed = up.delivery.owed or heard_down
            self._changed(down)
            self.finish(up, State.SUPERSEDED, now)

    def _merge(self, up: Item, now: float) -> None:
        if up.record.recap and not up.delivery.maybe_heard:
            untold = takewhile(_is_untold_fault, up.earlier())
            self.finish_all(untold, State.MERGED, now)

    def finish_all(
        self, items: Iterable[Item], state: State, now: float, reason: str | None = None
    ) -> None:
        """End several deliveries."""
        for item in list(items):
            if item.queued:
                self.finish(item, state, now, reason)

    def finish(
        self, item: Item, state: State, now: float, reason: str | None = None
    ) -> None:
        """End a delivery. The rest of its batch goes on without it."""
        delivery = item.delivery
        if item.queued:
            self._remove(item)
        delivery.state, delivery.finished = state, now
        delivery.reason = None if state in TOLD else reason or delivery.reason
        self._changed(item)
        if item.record.notice.status is Status.DOWN and state not in TOLD:
            self._recap(item)

    def finish_batch(
        self, batch: Batch, state: State, now: float, reason: str | None = None
    ) -> None:
        """End all the deliveries in a batch alike."""
        items, batch.items = batch.items, []
        self.finish_all(items, state, now, reason)

    def _remove(self, item: Item) -> None:
        item.queued = False
        del self._items[item.record.id], item.on_topic[item.index]
        self._in_line.pop(item, None)
        if not item.on_topic:
            del self._topics[item.topic]
        if item.gist and self._saying.get(item.gist) is item:
            del self._saying[item.gist]
        if members := item.batch.items:
            was_first = members[0] is item
            members.remove(item)
            if was_first and members:
                self._carry_on(item, item.batch)

    def _carry_on(self, gone: Item, batch: Batch) -> None:
        """Move a batch's attempts to its new first item, as it may have arrived."""
        old, new = gone.delivery, batch.first.delivery
        new.state, new.renewals = old.state, old.renewals
        new.attempts, new.first_attempt = old.attempts, old.first_attempt
        if batch.is_digest:
            new.pressing, new.lateness = old.pressing, old.lateness
        self._reshaped(batch.first)

    def _recap(self, down: Item) -> None:
        """Have the next "up" tell of a "down" that will never arrive."""
        if up := next((x for x in down.later() if x.record.notice.status), None):
            perhaps_heard = down.delivery.owed or down.delivery.maybe_heard
            up.delivery.owed |= perhaps_heard or is_unanswered(down.record)
            if up.record.recap and not up.delivery.maybe_heard:
                up.delivery.line = replace(up.delivery.line, text=up.record.recap)
                self.must_commit = True
            self._changed(up)

    def _reshaped(self, item: Item) -> None:
        self.must_commit = True
        self._changed(item)

    def pack(
        self, batch: Batch, rest: Iterator[Batch], bundle: int, now: float
    ) -> None:
        """Fill a batch from those that are ready after it, and fix its body."""
        first = batch.first
        if batch.may_have_arrived is None:
            batch.may_have_arrived = first.delivery.maybe_heard
        if first.delivery.maybe_heard:
            return
        if companions := batch.companions(rest, bundle, now):
            # The first may have gone alone just before a crash. Under its key, the
            # far end would ignore the rest.
            batch.key = first.delivery.batch_key = uuid4().hex
        for item in companions:
            batch.take(item)
            item.delivery.batch_key, item.delivery.maybe_heard = batch.key, True
            self._changed(item)
        first.delivery.maybe_heard = True
        self.set_renewals(batch, first.delivery.renewals)
        if batch.is_digest or len(batch.items) > 1:
            self._reshaped(first)

    def set_renewals(self, batch: Batch, renewals: int) -> None:
        """Note a batch's key on every item, as a restart may put any of them first."""
        for item in batch.items:
            if item.delivery.renewals != renewals:
                item.delivery.renewals = renewals
                self._changed(item)

    def single_out(self, batch: Batch) -> Batch:
        """Return the first item, packed alone, of a batch that has not arrived."""
        first, *others = self.split(batch)
        for item in others:
            item.delivery.maybe_heard = False
        first.batch.may_have_arrived = False
        return first.batch

    def split(self, batch: Batch) -> list[Item]:
        """Have each item of a batch go alone under its own id, and return them."""
        items, batch.items = batch.items, []
        for item in items:
            item.batch = Batch(item.record.id, item)
            if item.delivery.batch_key:
                item.delivery.batch_key = None
                self._reshaped(item)
        return items

    def unpack(self, batch: Batch, now: float) -> None:
        """Let a batch change again, as it has certainly not arrived."""
        # Taking a digest apart for each attempt would rewrite all its rows.
        if batch.is_digest and len(batch.items) > 1:
            return
        items = self.split(batch)
        for item in items:
            item.delivery.maybe_heard = False
        for item in items:
            if item.queued and (following := next(item.later(), None)):
                self._merge(following, now)

    def renew(self, item: Item) -> None:
        """Have an item that is alone begin again, under a new key."""
        item.delivery.first_attempt, item.delivery.maybe_heard = None, False
        item.delivery.renewals += 1
        self._reshaped(item)

    def set_expiry(self, item: Item, expires: float) -> None:
        """Move an item's expiry."""
        item.delivery.expires = expires
        self.next_expiry = min(self.next_expiry, expires)
        self._changed(item)

    def expire(self, now: float, reprieve: Callable[[Item, float], float]) -> None:
        """End each item whose time has come, unless `reprieve` gives it a later one."""
        if now < self.next_expiry:
            return
        stale = (x for x in self if x.queued and x.delivery.expires <= now)
        for item in islice(stale, _EXPIRED_AT_ONCE):
            if (until := reprieve(item, now)) > now:
                self.set_expiry(item, until)
            else:
                self.finish(item, State.EXPIRED, now)
        self.next_expiry = min((x.delivery.expires for x in self), default=inf)


def _is_untold_fault(item: Item) -> bool:
    return item.record.notice.status is Status.DOWN and not item.delivery.maybe_heard
