"""One recipient's queue: what each arrival and each ending means for the rest."""

from collections import OrderedDict
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import replace
import heapq
from itertools import takewhile

from .batch import riders_for
from .freshness import Gist, gist, is_recap, is_unanswered, makes_needless, outdates
from .lineup import Item, Lineup, backwards, is_held
from .notice import Status
from .pacing import Chores
from .record import TOLD, State

__all__ = ["Item", "Outbox", "is_held"]

# These befall a whole message. Any other end concerns one notice in it.
_SHARED = TOLD | {State.UNKNOWN, State.FAILED}


class Outbox(Lineup):
    """Work that grows with the queue is a chore, and nothing goes until it is done."""

    def __init__(self, changed: Callable[[Item], None], chores: Chores) -> None:
        super().__init__()
        self._changed = changed
        self.chores = chores
        # By key, the riders that took over a message.
        self._heirs: dict[str, Item] = {}
        # The latest item that says each thing.
        self._saying: dict[Gist, Item] = {}
        self._expiries: list[tuple[float, str]] = []
        self._gatherings: set[float] = set()
        # A body changed, and must be on disk before anything is sent.
        self.reshaped = False

    def add(self, item: Item, now: float, *, restored: bool = False) -> None:
        """Queue an item, and settle what that means for those before it."""
        delivery = item.delivery
        if lead := self._lead_of(item):
            lead.riders[item] = None
        elif delivery.carrier:
            delivery.key, delivery.carrier = delivery.carrier, None
        if delivery.key:
            self._heirs[delivery.key] = item
        if delivery.gather_until:
            self._gatherings.add(delivery.gather_until)
        heapq.heappush(self._expiries, (delivery.expires, item.record.id))
        self._append(item)
        if item.before is None:
            return
        if item.record.notice.supersedes:
            self.finish_all(backwards(item.before), State.SUPERSEDED, now)
        elif not restored:
            # Both may have been heard in the moment before a crash.
            self._merge(item, now)
        if delivery.pressing:
            self.chores.do(self._pressing(item))

    def drop_echo(self, item: Item, now: float) -> None:
        """Of an item and a waiting one that says the same, keep only the later."""
        self._drop_outdated(item, now)
        said = gist(item.record.notice)
        other = self._saying.get(said, item)
        old, new = sorted((other, item), key=lambda each: each.place)
        self._saying[said] = new
        # Down, up and down again says three things.
        again = said.status is Status.DOWN and new.before is old
        same = old is not new and (said.status is None or again)
        # The body of a digest or bundle stays as it was sent.
        alone = old.queued and not (old.riders or old.delivery.carrier)
        if same and alone and makes_needless(new.record, old.record, old.delivery):
            self.finish(old, State.SUPERSEDED, now)

    def _drop_outdated(self, down: Item, now: float) -> None:
        if (up := down.before) and outdates(down.record, up.record, up.delivery):
            down.delivery.owed = up.delivery.owed or not is_recap(
                up.record, up.delivery
            )
            self._changed(down)
            self.finish(up, State.SUPERSEDED, now)

    def _merge(self, up: Item, now: float) -> None:
        if up.record.recap and not up.delivery.sealed:
            untold = takewhile(_is_untold_fault, backwards(up.before))
            self.finish_all(untold, State.MERGED, now)

    def _pressing(self, item: Item) -> Iterator[None]:
        for earlier in backwards(item.before):
            if earlier.delivery.pressing:
                return
            for each in filter(None, (earlier, self._lead_of(earlier))):
                each.delivery.pressing = True
                self.refile(each)
                self._changed(each)
            yield

    def _lead_of(self, rider: Item) -> Item | None:
        key = rider.delivery.carrier
        return self.get(key) or self._heirs.get(key) if key else None

    def heir_of(self, item: Item) -> Item | None:
        """Return the rider that took over the message of an item that has ended."""
        return None if item.queued else self._heirs.get(item.key)

    def withdraw(self, topic: str, now: float) -> None:
        """End all that is queued on a topic."""
        self.finish_all(backwards(self._last.get(topic)), State.WITHDRAWN, now)

    def finish_all(
        self, items: Iterable[Item], state: State, now: float, reason: str | None = None
    ) -> None:
        """End many deliveries."""
        queued = (item for item in items if item.queued)
        self.chores.do_each(lambda item: self.finish(item, state, now, reason), queued)

    def finish(
        self, item: Item, state: State, now: float, reason: str | None = None
    ) -> None:
        """End a delivery. Its riders end with it, or go on without it."""
        delivery = item.delivery
        if item.queued:
            self._leave(item)
        if item.riders and state not in _SHARED:
            self._hand_over(item)
        delivery.state, delivery.finished = state, now
        delivery.reason = None if state in TOLD else reason or delivery.reason
        if item.riders:
            self.chores.do(self._finishing_riders(item, now), first=True)
        else:
            self._changed(item)
        if item.record.notice.status is Status.DOWN and state not in TOLD:
            self._recap(item)

    def _leave(self, item: Item) -> None:
        self._remove(item)
        self._heirs.pop(item.key, None)
        if self._saying.get(said := gist(item.record.notice)) is item:
            del self._saying[said]
        if lead := self._lead_of(item):
            del lead.riders[item]
        if not self:
            self._saying.clear()
            self._expiries.clear()

    def _finishing_riders(self, lead: Item, now: float) -> Iterator[None]:
        state, reason = lead.delivery.state, lead.delivery.reason
        if state is State.DELIVERED and lead.delivery.gather_until:
            state = State.DIGESTED
        while lead.riders:
            if (rider := lead.riders.popitem(last=False)[0]).queued:
                self.finish(rider, state, now, reason)
            yield
        # Stored last, so that a crash before this leaves the message to its key.
        self._changed(lead)

    def _hand_over(self, lead: Item) -> None:
        """Have the first rider carry on under the same key, as it may have arrived."""
        heir = lead.riders.popitem(last=False)[0]
        heir.riders, lead.riders = lead.riders, OrderedDict()
        old, new = lead.delivery, heir.delivery
        new.key, new.carrier, new.state = lead.key, None, old.state
        new.attempts, new.first_attempt = old.attempts, old.first_attempt
        new.renewals = old.renewals
        if old.gather_until:
            new.pressing, new.lateness = old.pressing, old.lateness
        self._heirs[lead.key] = heir
        self.refile(heir)
        self.reshaped = True
        self._changed(heir)

    def _recap(self, down: Item) -> None:
        """Have the next "up" tell of a "down" that will never arrive."""
        up = down.after
        while up and up.record.notice.status is None:
            up = up.after
        if not (up and up.queued):
            return
        perhaps_heard = down.delivery.owed or down.delivery.sealed
        up.delivery.owed |= perhaps_heard or is_unanswered(down.record)
        if up.record.recap and not up.delivery.sealed:
            up.delivery.line = replace(up.delivery.line, text=up.record.recap)
            self.reshaped = True
        self._changed(up)

    @property
    def next_expiry(self) -> float | None:
        """Return a time no later than the next expiry."""
        return self._expiries[0][0] if self._expiries else None

    def next_gathering(self, now: float) -> float | None:
        """Return when the next digest is due."""
        self._gatherings = {due for due in self._gatherings if due > now}
        return min(self._gatherings, default=None)

    def stale(self, now: float) -> Iterator[Item | None]:
        """Yield each item whose expiry has come, or None for one that has left."""
        while self._expiries and self._expiries[0][0] <= now:
            item = self.get(heapq.heappop(self._expiries)[1])
            yield item if item and item.delivery.expires <= now else None

    def set_expiry(self, item: Item, expires: float) -> None:
        """Move an item's expiry."""
        item.delivery.expires = expires
        heapq.heappush(self._expiries, (expires, item.record.id))
        self._changed(item)

    def ready(
        self, now: float, *, pressing_only: bool, without: Container[Item] = ()
    ) -> Iterator[Item]:
        """Yield what may go now, each provided that those yielded before it go."""
        return iter(()) if self.chores else self._in_order(now, pressing_only, without)

    def packing(
        self, lead: Item, rest: Iterator[Item], bundle: int, now: float
    ) -> Iterator[None]:
        """Seal an item with the ready ones that share its digest or bundle."""
        if lead.delivery.sealed:
            return
        lead.delivery.sealed = True
        if lead.delivery.gather_until:
            self.reshaped = True
            self._changed(lead)
        for rider in riders_for(lead, rest, bundle, now):
            if not lead.queued:
                return
            if rider:
                lead.riders[rider] = None
                rider.delivery.carrier, rider.delivery.sealed = lead.key, True
                self.refile(rider)
                self._changed(rider)
            yield
        if lead.riders:
            self.reshaped = True
            self._changed(lead)

    def unpack(self, lead: Item) -> None:
        """Have each line of a bundle go by itself."""
        while lead.riders:
            rider = lead.riders.popitem()[0]
            rider.delivery.carrier = None
            self.refile(rider)
            self._changed(rider)
        self.reshaped = True

    def renew(self, item: Item) -> None:
        """Have an item that travels alone begin again, under a new key."""
        delivery = item.delivery
        self._heirs.pop(item.key, None)
        delivery.key, delivery.first_attempt, delivery.sealed = None, None, False
        delivery.renewals += 1
        self.reshaped = True
        self._changed(item)

    def unseal(self, item: Item, now: float) -> None:
        """Let an item and its bundle change again, as they have not arrived."""
        if item.riders and item.delivery.gather_until:
            return
        together = (item, *item.riders)
        for each in together:
            each.delivery.sealed = False
        if item.riders:
            self.unpack(item)
        for each in together:
            if each.queued and each.after:
                self._merge(each.after, now)


def _is_untold_fault(item: Item) -> bool:
    notice = item.record.notice
    return notice.status is Status.DOWN and not item.delivery.sealed
