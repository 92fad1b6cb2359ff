"""Deciding who gets a new notice, and who has heard it already."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from ..people import reach
from ..people.directory import People
from ..text.language import Language
from . import lines
from .holds import passes_pause
from .marks import Mark
from .notice import Level, Line, Notice, Status
from .recipient import Recipient, local_time
from .record import Delivery, Record, State
from .topics import Effect, Topic

DIGEST_AFTER = 10
DIGEST_SECONDS = 60
# In a record's notes: by recipient, the notice whose reading it brings up to date.
UPDATES = "updates"
# Why a notice is untold, when all whom it was for are away.
AWAY = "away"

type PlainLine = Callable[[Notice, str | None], Line]


class Storm:
    """Counts alerts by the minute."""

    def __init__(self) -> None:
        self._ends = 0.0
        self._count = 0

    def gather_until(self, now: float) -> float | None:
        """Count one alert, and return when its digest is due if it joins one."""
        if not self._ends - DIGEST_SECONDS <= now < self._ends:
            self._ends, self._count = now + DIGEST_SECONDS, 0
        self._count += 1
        return self._ends if self._count > DIGEST_AFTER else None


class Router:
    """Fills in a new record's deliveries."""

    def __init__(
        self, language: Callable[[], Language], wording: PlainLine, people: People
    ) -> None:
        self._people = people
        self._language = language
        self._wording = wording
        self._storm = Storm()

    def route(
        self,
        record: Record,
        topic: Topic | None,
        contradicted: set[str],
        recipients: Mapping[str, Recipient],
    ) -> None:
        """Give a record one delivery for each recipient that it concerns.

        The `contradicted` recipients were last told something that it makes untrue.
        """
        effect, aware = self._hear(record, topic) if topic else (Effect.SAME, set())
        notice, now = record.notice, record.posted
        if notice.untold:
            return
        worded: dict[str | None, Line] = {}
        for recipient in self._choose(record, recipients, aware):
            if (character := recipient.character) not in worded:
                worded[character] = self._wording(notice, character)
            delivery = self.delivery(record, recipient, worded[character])
            record.deliveries.append(delivery)
            if topic is None:
                continue
            mark = topic.mark_of(notice, recipient.id)
            if effect is Effect.FLAPS or (mark and topic.fold(notice, mark, now)):
                delivery.state, delivery.finished = State.FOLDED, now
                delivery.reason = "flapping" if effect is Effect.FLAPS else None
                continue
            if mark and mark.rank < Level.URGENT.rank and mark.differs(notice):
                record.notes.setdefault(UPDATES, {})[recipient.id] = mark.notice_id
            delivery.owed = notice.status is None and (
                recipient.id in contradicted or _corrects(notice, mark, recipient)
            )
            topic.mark(notice, record.id, recipient.id, now)
            if record.recap and recipient.id not in aware:
                delivery.line = replace(delivery.line, text=record.recap)
        if notice.digest and notice.level is not Level.URGENT and record.live:
            gather_until = self._storm.gather_until(now)
            for delivery in record.deliveries:
                delivery.gather_until = gather_until

    def _choose(
        self, record: Record, recipients: Mapping[str, Recipient], aware: set[str]
    ) -> list[Recipient]:
        """Return who gets a notice. The record notes anyone who cannot."""
        notice, people = record.notice, self._people
        named = self._named(notice, recipients) if notice.audience else set()
        chosen = [x for x in recipients.values() if _is_for(notice, x, named, aware)]
        if chosen and reach.can_pause(notice):
            day = local_time(record.posted).date()
            chosen = [
                x for x in chosen if not reach.is_paused(people, notice, day, x.id)
            ]
            if not chosen:
                record.notice = replace(notice, untold=AWAY)
                return []
        if notice.audience and (owners := reach.private_to(people, notice)):
            record.notes[reach.PRIVATE] = owners
        for each in notice.audience:
            if recipients.keys().isdisjoint(people.recipients_of([each])):
                record.deliveries.append(self._unreached(record, each))
        return chosen

    def _named(self, notice: Notice, recipients: Mapping[str, Recipient]) -> set[str]:
        named = set(self._people.recipients_of(notice.audience))
        for each in [x for x in named if x in recipients and recipients[x].speaks]:
            named.update(reach.follows_out(self._people, notice, each))
        return named

    def _unreached(self, record: Record, someone: str) -> Delivery:
        person = self._people.get(someone)
        return Delivery(
            recipient=someone,
            name=person.name if person else someone,
            line=record.notice.plain_line,
            expires=record.expires,
            state=State.FAILED,
            reason="removed",
            finished=record.posted,
        )

    def delivery(self, record: Record, recipient: Recipient, line: Line) -> Delivery:
        """Return a new delivery of a record."""
        notice, pressing = record.notice, record.notice.pressing
        held = not pressing and recipient.quiet_until(record.posted)
        quiet = "quiet_hours" if held else None
        if recipient.paused and not passes_pause(notice):
            quiet = "paused"
        return Delivery(
            recipient=recipient.id,
            name=recipient.name,
            line=line,
            expires=record.expires,
            pressing=pressing,
            reason="not_home" if recipient.awaits_return(notice) else quiet,
        )

    def _hear(self, record: Record, topic: Topic) -> tuple[Effect, set[str]]:
        """Update the topic. Return its effect, and who knew of a fault that ends."""
        notice = record.notice
        aware: set[str] = set()
        if notice.status is Status.UP and topic.is_fault:
            aware = topic.aware
            record.recap = lines.recap(
                topic.text,
                local_time(topic.since),
                notice.text,
                local_time(record.posted),
                self._language(),
            )
        effect = topic.hear(notice, record.id, record.posted)
        if effect is Effect.STARTS_FLAPPING:
            text = lines.FLAPPING(
                self._language(), subject=notice.subject or topic.name
            )
            detail = notice.detail or notice.text
            record.notice = replace(notice, text=text, facts=(), detail=detail)
        return effect, aware


def _corrects(notice: Notice, mark: Mark | None, recipient: Recipient) -> bool:
    """Return whether, without this, the last that a recipient heard would be wrong."""
    if mark is None:
        return False
    waiting = recipient.queue.get(mark.notice_id)
    owed = waiting is not None and waiting.delivery.owed
    return owed or mark.outdated or mark.differs(notice)


def _is_for(
    notice: Notice, recipient: Recipient, named: set[str], aware: set[str]
) -> bool:
    if recipient.policy is None:
        return False
    if notice.audience:
        # Whoever heard of a fault hears of its end, whoever that is meant for.
        return recipient.id in named or recipient.id in aware
    return recipient.id in aware or recipient.wants(notice)
