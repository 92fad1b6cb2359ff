"""A recipient as the desk sees it: its wishes, its queue and its health."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
import time

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..runtime.alarm import Alarm
from ..runtime.listeners import Listeners
from ..storage.journal import Journal
from ..text.language import Language
from ..text.spoken import stamp
from . import freshness, lines
from .backups import was_perhaps_said
from .channel import Message, SendError
from .lineup import onwards
from .notice import Level
from .outbox import Item, Outbox, is_held
from .pacing import Chores
from .policy import Policy
from .record import State


def local_time(moment: float) -> datetime:
    """Return a Unix time in the home's zone."""
    return datetime.fromtimestamp(moment, dt_util.get_default_time_zone())


@dataclass(frozen=True, slots=True)
class Office:
    """What a recipient needs of the desk."""

    hass: HomeAssistant
    journal: Journal
    language: Callable[[], Language]
    changed: Callable[[Item], None]
    is_open_fault: Callable[[Item], bool]
    hushed_until: Callable[[str], float]


@dataclass(slots=True)
class Health:
    """How the latest attempts went. Times are Unix times."""

    last_success: float | None = None
    failing_since: float | None = None
    failures: int = 0
    error: SendError | None = None


class Recipient:
    """Outlives its channel, so that reconfiguring loses nothing."""

    def __init__(self, office: Office, recipient_id: str) -> None:
        self.office = office
        self.id = recipient_id
        self.name = recipient_id
        # None until its subentry has started.
        self.policy: Policy | None = None
        self.speaks = False
        self.entity_id: str | None = None
        spawn = partial(
            office.hass.async_create_task, name="companion chores", eager_start=False
        )
        self.outbox = Outbox(office.changed, Chores(spawn, self.review))
        self.health = Health()
        self.health_changed: Listeners[[]] = Listeners()
        # Something may be ready to go; True where it is pressing.
        self.stirred: Listeners[[bool]] = Listeners()
        self._alarm = Alarm(office.hass, self.review)
        self._closed = False
        # Restored items that may have been sent.
        self._unsure: list[Item] = []

    @property
    def character(self) -> str | None:
        """Return the id of the character that it was given."""
        return self.policy.character if self.policy else None

    def restore(self, item: Item, unsure: bool) -> None:
        """Queue again what was undelivered before a restart."""
        self.outbox.add(item, time.time(), restored=True)
        if not item.record.waiting:
            self.outbox.drop_echo(item, time.time())
        if unsure or item.delivery.state is State.SENDING:
            self._unsure.append(item)

    def enrol(self, name: str, policy: Policy, speaks: bool) -> None:
        """Set its name and wishes."""
        self.name, self.policy, self.speaks = name, policy, speaks
        self.health = Health(last_success=self.health.last_success)
        unsure, self._unsure = self._unsure, []
        self.outbox.chores.do_each(self._recover, unsure)

    def _recover(self, item: Item) -> None:
        if not item.queued:
            return
        record, delivery, now = item.record, item.delivery, time.time()
        if was_perhaps_said(item, self.office.journal, self.quiet_until):
            self.outbox.finish(item, State.UNKNOWN, now, "interrupted")
            return
        if delivery.state is State.SENDING:
            if item.record.notice.level is not Level.URGENT:
                self.outbox.finish(item, State.UNKNOWN, now, "interrupted")
                return
            delivery.state = State.QUEUED
        # Only a late send is recorded before it starts. Any other that could, may have.
        morning = self.quiet_until(record.posted) or 0
        late = delivery.lateness or freshness.is_late(record, delivery, morning)
        # What is pressing goes out even if that record fails.
        if late and not delivery.pressing:
            return
        quiet_all_along = morning > now
        if not is_held(item, now, quiet_all_along) and not delivery.gather_until:
            delivery.sealed = True
            delivery.first_attempt = delivery.first_attempt or item.record.posted

    def close(self) -> None:
        """Stop its timer."""
        self._closed = True
        self._alarm.cancel()

    def quiet_until(self, moment: float) -> float | None:
        """Return when the quiet around a moment ends, if it is quiet then."""
        hushed = self.office.hushed_until(self.id)
        if moment < hushed:
            return hushed
        if self.policy and self.policy.quiet_hours:
            end = self.policy.quiet_until(local_time(moment))
            return end.timestamp() if end else None
        return None

    def add(self, item: Item) -> None:
        """Queue a notice that is on disk."""
        now = time.time()
        self.outbox.add(item, now)
        self.offer(item, now)

    def offer(self, item: Item, now: float) -> None:
        """Send a queued item now, or set the alarm for when it may go."""
        delivery = item.delivery
        quiet_until = self.quiet_until(now)
        if item.queued and not item.record.waiting:
            self.outbox.drop_echo(item, now)
        self._wake_at(delivery.expires)
        if not is_held(item, now, quiet_until is not None):
            self.stirred(delivery.pressing)
        elif not item.record.waiting:
            self._wake_at(quiet_until or delivery.gather_until)

    def review(self) -> None:
        """Look over the whole queue, after a wait ends or the settings change."""
        now = time.time()
        self.expire(now)
        # Chores end with another review.
        if self.outbox and not self.outbox.chores:
            self._wake_at(self.outbox.next_expiry)
            self._wake_at(self.quiet_until(now))
            self._wake_at(self.outbox.next_gathering(now))
            self.stirred(False)

    def pressing_only(self, now: float) -> bool:
        """Return whether it is quiet now, having set the alarm for the end of that."""
        quiet_until = self.quiet_until(now)
        self._wake_at(quiet_until)
        return quiet_until is not None

    def _wake_at(self, moment: float | None) -> None:
        if moment is not None and self.outbox and not self._closed:
            self._alarm.set(moment)

    def expire(self, now: float) -> None:
        """Drop what is stale, but keep what was held or must be told."""
        if (self.outbox.next_expiry or now + 1) <= now and not self.outbox.chores:
            self.outbox.chores.do(self._expiring(now))

    def _expiring(self, now: float) -> Iterator[None]:
        for item in self.outbox.stale(now):
            if item and (reprieve := self._reprieve(item, now)) > now:
                self.outbox.set_expiry(item, reprieve)
            elif item:
                self.outbox.finish(item, State.EXPIRED, now)
            yield

    def _reprieve(self, item: Item, now: float) -> float:
        """Return the expiry of an item whose time has come, which may be later."""
        record, until = item.record, now + freshness.REPRIEVE_SECONDS
        last = freshness.deadline(record.notice, local_time(record.posted)) or until
        if last > now and not (record.waiting or self.must_tell(item)):
            policy, hushed = self.policy or Policy(), self.office.hushed_until(self.id)
            held = freshness.held_expiry(
                record, item.delivery, policy, hushed, local_time
            )
            until = min(until, held)
        return min(until, last)

    def must_tell(self, item: Item) -> bool:
        """Return whether an item waits for as long as it takes."""
        later = ((each.record, each.delivery) for each in onwards(item))
        return freshness.must_be_told(
            item.record,
            item.delivery,
            later,
            open_fault=self.office.is_open_fault(item),
        )

    def note_lateness(self, lead: Item, now: float) -> bool:
        """Have a message's late lines name their times. Return whether it changed."""
        language, changed = self.office.language(), False
        for item in (lead,) if lead.delivery.gather_until else (lead, *lead.riders):
            if freshness.is_late(item.record, item.delivery, now):
                due = local_time(freshness.due(item.record))
                when = stamp(due, local_time(now), language)
                lateness = lines.LATE(language, when=when)
                changed |= lateness != item.delivery.lateness
                item.delivery.lateness = lateness
                self.outbox.reshaped = True
                self.office.changed(item)
        return changed

    def message(self, lead: Item) -> Message:
        """Return the message for a packed item."""
        delivery, notice = lead.delivery, lead.record.notice
        line, bundled = delivery.line, tuple(lead.riders)
        if bundled and delivery.gather_until:
            items, bundled = (lead, *bundled), ()
            texts = (item.delivery.line.text for item in items)
            text = lines.digest(texts, len(items), self.office.language())
            line = replace(line, text=text)
            # Nothing urgent is gathered.
            alert = any(x.record.notice.level is Level.ALERT for x in items)
            level = Level.ALERT if alert else notice.level
            notice = replace(notice, level=level, topic=None, status=None)
        if delivery.lateness:
            line = replace(line, text=delivery.lateness + line.text)
        renewed = f"{lead.key}-{delivery.renewals}" if delivery.renewals else None
        return Message(
            id=lead.record.id,
            line=line,
            notice=notice,
            expires=delivery.expires,
            lateness=delivery.lateness or "",
            bundled=tuple(self.message(rider) for rider in bundled),
            first_id=renewed or delivery.key,
        )

    def delivered(self, lead: Item, message: Message) -> None:
        """Note that a message was accepted."""
        now = time.time()
        if heir := self.outbox.heir_of(lead):
            told = State.DIGESTED if heir.delivery.gather_until else State.DELIVERED
            self.outbox.finish(heir, told, now)
        for each in message.bundled:
            if rider := self.outbox.get(each.id):
                rider.delivery.line, rider.delivery.lateness = each.line, None
        lead.delivery.line, lead.delivery.lateness = message.line, None
        self.outbox.finish(lead, State.DELIVERED, now)
        self.health = Health(last_success=now)
        self.health_changed()

    def failed(self, error: SendError) -> None:
        """Note that an attempt did not succeed."""
        health = self.health
        if health.error and error.fault and not health.error.fault:
            self.health = health = Health(last_success=health.last_success)
        health.failing_since = health.failing_since or time.time()
        health.failures += 1
        health.error = error
        self.health_changed()
