"""A recipient as the desk sees it: its wishes, its queue and its health."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
import time

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..const import LOGGER
from ..people.directory import People
from ..people.reach import awaits_return, is_spared
from ..runtime.alarm import Alarm
from ..runtime.listeners import Listeners
from ..runtime.values import frozen
from ..storage.journal import Journal
from ..text.language import Language
from ..text.spoken import stamp
from . import freshness, lines
from .batch import Batch, Item
from .channel import Message, SendError
from .holds import Situation, why_held
from .notice import Kind, Level, Notice
from .policy import Policy
from .queue import Queue
from .record import State

# What a person wrote or set outlasts a pause. The rest goes stale as it would.
_KEPT_IN_A_PAUSE = frozenset({Kind.MESSAGE, Kind.REMINDER, Kind.CARE})


def local_time(moment: float) -> datetime:
    """Return a Unix time in the home's zone."""
    return datetime.fromtimestamp(moment, dt_util.get_default_time_zone())


@frozen()
class DeskContext:
    """What a recipient needs of the desk."""

    hass: HomeAssistant
    journal: Journal
    language: Callable[[], Language]
    changed: Callable[[Item], None]
    still_holds: Callable[[Item], bool]
    hushed_until: Callable[[str], float]
    people: People


@dataclass(slots=True)
class Health:
    """How the latest attempts went. Times are Unix times."""

    last_success: float | None = None
    failing_since: float | None = None
    failures: int = 0
    error: SendError | None = None


class Recipient:
    """Outlives its channel, so that reconfiguring loses nothing."""

    def __init__(self, context: DeskContext, recipient_id: str) -> None:
        self.context = context
        self.id = recipient_id
        self.name = recipient_id
        # None until its subentry has started.
        self.policy: Policy | None = None
        # The character that a terminal named in its latest request.
        self.asked_character: str | None = None
        self.speaks = False
        # Its channel spots a repeat, so "delivered" need not be stored at once.
        self.idempotent = False
        self.entity_id: str | None = None
        self.queue = Queue(context.changed)
        self.health = Health()
        self.health_changed: Listeners[[]] = Listeners()
        # Something may be ready to go; True where it is pressing.
        self.stirred: Listeners[[bool]] = Listeners()
        # A topic has something new that is pressing.
        self.pressed: Listeners[[str]] = Listeners()
        self._alarm = Alarm(context.hass, self.review)
        self._closed = False
        self.paused = False
        self._resumed = 0.0
        # Restored items that may have been sent.
        self._unsure: list[Item] = []

    @property
    def character(self) -> str | None:
        """Return the id of the character that it asked for, or was given."""
        return self.asked_character or (self.policy.character if self.policy else None)

    def restore(self, item: Item, unsure: bool) -> None:
        """Queue again what was undelivered before a restart."""
        self.queue.add(item, time.time(), restored=True)
        if not item.record.waiting:
            self.queue.drop_echo(item, time.time())
        if unsure or item.delivery.state is State.SENDING:
            self._unsure.append(item)

    def enrol(self, name: str, policy: Policy, speaks: bool) -> None:
        """Set its name and wishes."""
        self.name, self.policy, self.speaks = name, policy, speaks
        self.health = Health(last_success=self.health.last_success)
        self.paused = self.context.people.is_paused(self.id)
        unsure, self._unsure = self._unsure, []
        for item in unsure:
            if item.queued:
                self._recover(item)

    def _recover(self, item: Item) -> None:
        record, delivery, now = item.record, item.delivery, time.time()
        if self._was_perhaps_said(item):
            self.queue.finish(item, State.UNKNOWN, now, "interrupted")
            return
        if delivery.state is State.SENDING:
            if item.record.notice.level is not Level.URGENT:
                self.queue.finish_batch(item.batch, State.UNKNOWN, now, "interrupted")
                return
            delivery.state = State.QUEUED
        # Only a late send is recorded before it starts. Any other that could, may have.
        morning = self.quiet_until(record.posted) or 0
        late = delivery.lateness or freshness.is_late(record, delivery, morning)
        # What is pressing goes out even if that record fails.
        if late and not delivery.pressing:
            return
        all_along = Situation(now, morning > now, self.awaits_return, self.paused)
        gathered = delivery.gather_until and not delivery.pressing
        if not (gathered or why_held(item, all_along)):
            delivery.maybe_heard = True
            delivery.first_attempt = delivery.first_attempt or item.record.posted

    def _was_perhaps_said(self, item: Item) -> bool:
        """Return whether a notice from a backup must not go, as it may have gone."""
        journal, record = self.context.journal, item.record
        if not (journal.gap and journal.in_doubt(record.posted)):
            return False
        quiet_all_along = (self.quiet_until(journal.gap.since) or 0) > journal.gap.until
        held = quiet_all_along and not item.delivery.pressing
        return not held and record.notice.level is not Level.URGENT

    def follow_pause(self) -> None:
        """Hold its notices or let them go, if it has been paused or resumed."""
        if (paused := self.context.people.is_paused(self.id)) != self.paused:
            self.paused, self._resumed = paused, time.time()
            self.review()

    def close(self) -> None:
        """Stop its timer."""
        self._closed = True
        self._alarm.cancel()

    def quiet_until(self, moment: float) -> float | None:
        """Return when the quiet around a moment ends, if it is quiet then."""
        hushed = self.context.hushed_until(self.id)
        if moment < hushed:
            return hushed
        if self.policy and self.policy.quiet_hours:
            end = self.policy.quiet_until(local_time(moment))
            return end.timestamp() if end else None
        return None

    def wants(self, notice: Notice) -> bool:
        """Return whether a notice meant for everyone is for it."""
        return (
            self.policy is not None
            and self.policy.wants(notice)
            and not is_spared(self.context.people, notice, self.id)
        )

    def awaits_return(self, notice: Notice) -> bool:
        """Return whether it keeps a notice until someone comes home."""
        return awaits_return(self.context.people, notice, self.id, speaks=self.speaks)

    def add(self, item: Item) -> None:
        """Queue a notice that is on disk."""
        now = time.time()
        self.queue.add(item, now)
        self.offer(item, now)

    def offer(self, item: Item, now: float) -> None:
        """Send a queued item now, or set the alarm for when it may go."""
        delivery = item.delivery
        if item.queued and not item.record.waiting:
            self.queue.drop_echo(item, now)
        if (digest := delivery.gather_until or 0) > now and not delivery.pressing:
            # Whatever else may hold it is looked at then.
            self._wake_at(min(digest, delivery.expires))
            return
        self._wake_at(delivery.expires)
        if not why_held(item, self.situation()):
            if delivery.pressing:
                self.pressed(item.topic)
            self.stirred(delivery.pressing)

    def review(self) -> None:
        """Look over the whole queue, after a wait ends or the settings change."""
        now = self.refresh().now
        if self.queue:
            digests = (item.delivery.gather_until or 0 for item in self.queue)
            self._wake_at(min((due for due in digests if due > now), default=None))
            self._wake_at(self.queue.next_expiry)
            self.stirred(False)

    def refresh(self) -> Situation:
        """Drop what is stale, and return the situation."""
        situation = self.situation()
        self.queue.expire(situation.now, self._reprieve)
        if self.queue.next_expiry <= situation.now and not self._closed:
            self.context.hass.loop.call_soon(self.review)
        return situation

    def situation(self) -> Situation:
        """Return what may hold items now, having set the alarm for the end of it."""
        now = time.time()
        quiet_until = self.quiet_until(now)
        if quiet_until:
            self._wake_at(quiet_until)
        return Situation(now, quiet_until is not None, self.awaits_return, self.paused)

    def _wake_at(self, moment: float | None) -> None:
        if moment is not None and self.queue and not self._closed:
            self._alarm.set(moment)

    def _reprieve(self, item: Item, now: float) -> float:
        """Return the expiry of an item whose time has come, which may be later."""
        record, until = item.record, now + freshness.REPRIEVE_SECONDS
        last = freshness.deadline(record.notice, local_time(record.posted)) or until
        if last > now and not (record.waiting or self.must_tell(item)):
            policy, hushed = self.policy or Policy(), self.context.hushed_until(self.id)
            empty = self.context.people.presence.empty_until if self.speaks else 0
            if record.notice.kind in _KEPT_IN_A_PAUSE:
                empty = max(empty, now if self.paused else self._resumed)
            held = freshness.held_expiry(
                record, item.delivery, policy, hushed, empty, local_time
            )
            until = min(until, held)
        return min(until, last)

    def must_tell(self, item: Item) -> bool:
        """Return whether an item waits for as long as it takes."""
        later = ((each.record, each.delivery) for each in item.later())
        return freshness.must_be_told(
            item.record,
            item.delivery,
            later,
            still_holds=self.context.still_holds(item),
        )

    def note_lateness(self, batch: Batch, now: float) -> bool:
        """Have a message's late lines name their times. Return whether it changed."""
        changed = False
        for item in batch.spoken:
            if freshness.is_late(item.record, item.delivery, now):
                language = self.context.language()
                due = local_time(freshness.due(item.record))
                when = stamp(due, local_time(now), language)
                lateness = lines.LATE(language, when=when)
                changed |= lateness != item.delivery.lateness
                item.delivery.lateness = lateness
                self.queue.must_commit = True
                self.context.changed(item)
        return changed

    def delivered(self, first: Item, batch: Batch, message: Message) -> None:
        """Note that a message was accepted, even if its first item has since ended."""
        now = time.time()
        for each in message.bundled:
            if item := self.queue.get(each.id):
                item.delivery.line, item.delivery.lateness = each.line, None
        others, batch.items = [x for x in batch.items if x is not first], []
        first.delivery.line, first.delivery.lateness = message.line, None
        self.queue.finish(first, State.DELIVERED, now)
        told = State.DIGESTED if batch.is_digest else State.DELIVERED
        self.queue.finish_all(others, told, now)
        self.health = Health(last_success=now)

    def failed(self, error: SendError) -> None:
        """Note that an attempt did not succeed."""
        health = self.health
        if not (error.fault or error.retry):
            return
        if error.fault and health.error is None:
            LOGGER.warning("Could not reach %s: %s", self.name, error.reason)
        if health.error and error.fault and not health.error.fault:
            self.health = health = Health(last_success=health.last_success)
        health.failing_since = health.failing_since or time.time()
        health.failures += 1
        health.error = error
