"""The recipients, the notices that they are still to get, and changes to those."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
import time

from homeassistant.core import HomeAssistant

from ..people.directory import People
from ..runtime.listeners import Listeners
from ..storage.journal import Journal
from ..storage.stored_dict import StoredDict
from ..text.errors import InputError
from ..text.language import Language, comparable
from .batch import Item
from .editing import Editing
from .faults import Faults
from .hushes import Hushes
from .notice import Level, Line, Notice, Status
from .policy import Policy
from .recipient import DeskContext, Recipient
from .record import TOLD, UNFINISHED, Delivery, Record, State
from .routing import Router

# These may have been heard, or were stopped on purpose, so repeats still fold.
_COUNTS_AS_HEARD = TOLD | UNFINISHED | {State.UNKNOWN, State.REJECTED}


class Dispatcher:
    """Keeps each recipient's queue, the topics and the journal in step."""

    def __init__(
        self,
        hass: HomeAssistant,
        journal: Journal,
        language: Callable[[], Language],
        faults: Faults,
        hushes: StoredDict,
        people: People,
    ) -> None:
        self.people = people
        self._journal = journal
        self.hushes = Hushes(hushes)
        self._router = Router(language, self._plain_line, people)
        self._context = DeskContext(
            hass,
            journal,
            language,
            self._delivery_changed,
            self._still_holds,
            self.hushes.until,
            people,
        )
        self.live: dict[str, Record] = {}
        self.recipients: dict[str, Recipient] = {}
        self.faults = faults
        self.editing = Editing(hass, self._release)
        self.posted: Listeners[[Record]] = Listeners()
        self.changed: Listeners[[Record]] = Listeners()
        journal.restarted.add(self._save_live)

    def enrol(
        self, recipient_id: str, name: str, policy: Policy, *, speaks: bool = False
    ) -> Recipient:
        """Have notices queued for a recipient, or change its name and wishes."""
        recipient = self._recipient(recipient_id)
        recipient.enrol(name, policy, speaks)
        return recipient

    def keep_recipients(self, recipient_ids: Collection[str]) -> None:
        """Drop all other recipients, with whatever waits for them."""
        for recipient_id in self.recipients.keys() - recipient_ids:
            recipient = self.recipients.pop(recipient_id)
            recipient.close()
            recipient.queue.finish_all(
                recipient.queue, State.FAILED, time.time(), "removed"
            )
            self.hushes.forget(recipient_id)

    def _recipient(self, recipient_id: str) -> Recipient:
        if recipient_id not in self.recipients:
            self.recipients[recipient_id] = Recipient(self._context, recipient_id)
        return self.recipients[recipient_id]

    def find_recipients(self, names: Iterable[str]) -> tuple[str, ...]:
        """Return the ids of people and recipients given by name, id or entity."""
        found = tuple(dict.fromkeys(map(self._find_someone, names)))
        for each in found:
            if (person := self.people.get(each)) and not self.reached([each]):
                raise InputError("person_unreachable", name=person.name)
        return found

    def _find_someone(self, name: str) -> str:
        if found := self.named(name):
            return found
        known = ", ".join(dict.fromkeys(self.names().values()))
        raise InputError("unknown_recipient", name=name, known=known)

    def named(self, name: str) -> str | None:
        """Return the id of a person or recipient. A namesake of theirs means them."""
        person, recipient = self.people.named(name), self._recipient_named(name)
        if person and (recipient is None or recipient in person.recipients):
            return person.id
        return recipient

    def find_recipient(self, name: str) -> str:
        """Return the id of one recipient, where a person will not do."""
        if found := self._recipient_named(name):
            return found
        known = ", ".join(recipient.name for recipient in self.recipients.values())
        raise InputError("unknown_recipient", name=name, known=known)

    def _recipient_named(self, name: str) -> str | None:
        wanted = comparable(name)
        for each in self.recipients.values():
            if name in (each.id, each.entity_id) or wanted == comparable(each.name):
                return each.id
        return None

    def names(self) -> dict[str, str]:
        """Return all who can be in an audience: their names by id, people first."""
        people = {each.id: each.name for each in self.people}
        return people | {each.id: each.name for each in self.recipients.values()}

    def reached(self, audience: Iterable[str]) -> tuple[str, ...]:
        """Return the recipients that an audience comes to now, which may be none."""
        meant = self.people.recipients_of(audience)
        return tuple(each for each in meant if each in self.recipients)

    def within_earshot(self, audience: Iterable[str]) -> tuple[str, ...]:
        """Return an audience with the shared speakers for whoever has no recipient.

        This is for a child. It is for nothing private, and may still reach nobody.
        """
        shared = [
            each.id
            for each in self.recipients.values()
            if each.speaks and not self.people.owner_of(each.id)
        ]
        found: list[str] = []
        for each in audience:
            person = self.people.get(each)
            found += shared if person and shared and not person.recipients else [each]
        return tuple(dict.fromkeys(found))

    def route(self, record: Record) -> None:
        """Decide who gets a new notice, and whether it waits for wording."""
        topic, contradicted = self.faults.topic_for(record.notice)
        self._router.route(record, topic, contradicted, self.recipients)
        if topic:
            self.faults.save(topic)
        record.waiting = self.editing.wants(record)

    def queue(self, record: Record) -> None:
        """Queue a routed notice for its recipients."""
        notice = record.notice
        if record.live:
            self.live[record.id] = record
        if notice.topic:
            self._clear_the_way(notice, notice.topic)
        # The built-in recipient is the first, and need not hold up a request.
        for delivery in reversed(record.deliveries):
            if delivery.state is not State.QUEUED:
                continue
            if recipient := self.recipients.get(delivery.recipient):
                recipient.add(Item(record, delivery))
            else:
                delivery.state, delivery.reason = State.FAILED, "removed"
                self.save(record)
        if record.waiting:
            self.editing.begin(record)
        self.posted(record)

    def _clear_the_way(self, notice: Notice, topic: str) -> None:
        if notice.untold and notice.status is Status.UP:
            self.withdraw(topic)
        elif notice.level is Level.URGENT:
            self.editing.end_topic(topic)

    def save(self, record: Record) -> None:
        """Store a changed record with the next commit."""
        self._journal.save(record)
        self._follow(record)

    def _follow(self, record: Record) -> None:
        if record.live:
            self.live[record.id] = record
        elif self.live.pop(record.id, None):
            self.editing.end(record)
        self.changed(record)

    def _save_live(self) -> None:
        for record in self.live.values():
            self._journal.save(record)

    def _delivery_changed(self, item: Item) -> None:
        record, delivery = item.record, item.delivery
        if delivery.state not in _COUNTS_AS_HEARD and (
            topic := self.faults.known(record.notice)
        ):
            topic.unmark(record.notice, record.id, delivery.recipient)
            self.faults.save(topic)
        if self._is_lost(item) and self._still_holds(item):
            self.faults.tell_later(record.notice, delivery.recipient)
        recipient = self.recipients.get(delivery.recipient)
        repeatable = recipient is not None and recipient.idempotent
        # What is urgent is read back to be repeated, even if the disk fails meanwhile.
        routine = delivery.state in TOLD and record.notice.level is not Level.URGENT
        place = record.deliveries.index(delivery)
        self._journal.save(record, only=place, later=repeatable and routine)
        self._follow(record)

    def _is_lost(self, item: Item) -> bool:
        """Return whether it was refused, or a restored backup cannot tell."""
        if item.delivery.state is State.UNKNOWN:
            return self._journal.in_doubt(item.record.posted)
        refused = item.delivery.state is State.FAILED
        return refused and item.delivery.recipient in self.recipients

    def _still_holds(self, item: Item) -> bool:
        """Return whether it tells of an open fault, or is the latest on its subject."""
        notice = item.record.notice
        if notice.status is None:
            topic = self.faults.known(notice)
            mark = topic and topic.mark_of(notice, item.delivery.recipient)
            return not mark or (mark.notice_id == item.record.id and not mark.outdated)
        fault = self.faults.open.get(notice.topic or "")
        if fault is None or notice.status is not Status.DOWN:
            return False
        return item.record.posted >= fault.since or fault.settles is not None

    def _plain_line(self, notice: Notice, character: str | None) -> Line:
        wording = self.editing.wording
        return wording.plain_line(notice, character) if wording else notice.plain_line

    def _items(self, record: Record) -> list[tuple[Recipient, Item]]:
        return [
            (recipient, item)
            for recipient in self.recipients.values()
            if (item := recipient.queue.get(record.id))
        ]

    def _release(self, record: Record) -> None:
        record.waiting, record.released = False, time.time()
        self.save(record)
        for recipient, item in self._items(record):
            recipient.queue.must_commit = True
            recipient.offer(item, time.time())

    def reconsider(self, record: Record) -> None:
        """Let a notice that has outlived its expiry end, unless it is still needed."""
        for recipient, item in self._items(record):
            if item.delivery.expires > record.expires:
                recipient.queue.set_expiry(item, record.expires)
                recipient.review()

    def characters(self, record: Record) -> set[str | None]:
        """Return the characters of the recipients that a notice is queued for."""
        return {recipient.character for recipient, _ in self._items(record)}

    def reword(self, record: Record, character: str | None, line: Line) -> None:
        """Set a waiting notice's line for the recipients who have a character."""
        for recipient, item in self._items(record):
            delivery = item.delivery
            fixed = delivery.maybe_heard or delivery.line.text == record.recap
            if recipient.character == character and not fixed:
                delivery.line = line
        self.save(record)

    def finish(
        self,
        record: Record,
        state: State,
        reason: str | None = None,
        only: Collection[str] | None = None,
    ) -> None:
        """End whatever is undelivered of a notice, or `only` for some recipients."""
        for recipient, item in self._items(record):
            if only is None or recipient.id in only:
                recipient.queue.finish(item, state, time.time(), reason)
                recipient.stirred(False)

    def withdraw(self, topic: str) -> None:
        """Drop what is undelivered on a topic, because it no longer holds."""
        for recipient in list(self.recipients.values()):
            newest_first = reversed(recipient.queue.on_topic(topic))
            recipient.queue.finish_all(newest_first, State.WITHDRAWN, time.time())
            recipient.stirred(False)

    def forward(
        self,
        record: Record,
        recipient_id: str,
        reason: str,
        like: Delivery | None = None,
    ) -> None:
        """Also queue a notice for a recipient that it was not meant for.

        It takes the expiry, digest and recap of the delivery that it is `like`.
        """
        recipient = self.recipients.get(recipient_id)
        new = all(each.recipient != recipient_id for each in record.deliveries)
        if recipient and new:
            line = self._plain_line(record.notice, recipient.character)
            delivery = self._router.delivery(record, recipient, line)
            if like:
                delivery.expires, delivery.owed = like.expires, like.owed
                delivery.gather_until = like.gather_until
                if like.line.text == record.recap:
                    delivery.line = replace(delivery.line, text=like.line.text)
            record.deliveries.append(delivery)
            record.notes.setdefault("forwarded", {})[recipient_id] = reason
            topic = self.faults.known(record.notice)
            if topic and topic.status is record.notice.status:
                topic.mark(record.notice, record.id, recipient_id, record.posted)
                self.faults.save(topic)
            self.save(record)
            recipient.queue.must_commit = True
            recipient.add(Item(record, delivery))
