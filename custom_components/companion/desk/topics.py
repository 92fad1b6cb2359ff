"""What the desk remembers of a topic: its fault, its repeats, and whether it flaps."""

from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from enum import Enum, auto
from typing import Any, Literal, Self

from ..runtime.values import frozen, without_defaults
from .marks import CLOCK_SLACK, FOLD_SECONDS, Mark
from .notice import Kind, Level, Notice, Readings, Status

FLAP_SECONDS = 30 * 60
# Down, up and down again is news. The third "down" is flapping.
FLAP_DOWNS = 3
SETTLE_SECONDS = 10 * 60
# A fault that nobody has mentioned for this long is taken to be gone.
FAULT_SECONDS = 90 * 86400
# Some senders never say "up", so a "down" after this much silence is a new fault.
LAPSE_SECONDS = 48 * 3600
MAX_FINGERPRINTS = 100
# Why a notice that closes a fault by hand is untold.
CLOSED = "closed"


class Effect(Enum):
    """What a notice does to its topic."""

    SAME = auto()
    CHANGE = auto()
    STARTS_FLAPPING = auto()
    FLAPS = auto()


@frozen(kw_only=True)
class Pending:
    """The latest of an alert whose reading moved too soon after the last was told."""

    until: float
    heard: float
    text: str
    facts: tuple[str, ...]
    level: Level
    readings: Readings
    trouble: bool
    topic: str | None
    down: bool

    def notice(self, topic: Topic, fingerprint: str) -> Notice:
        """Return the notice that tells of it."""
        return Notice(
            kind=topic.kind,
            level=Level(self.level),
            text=self.text,
            facts=tuple(self.facts),
            topic=self.topic,
            subject=topic.subject,
            status=Status.DOWN if self.down else None,
            audience=tuple(topic.audience),
            fingerprint=fingerprint or None,
            readings=self.readings,
            trouble=self.trouble,
            due=datetime.fromtimestamp(self.heard, UTC),
            digest=True,
        )


@dataclass(slots=True, kw_only=True)
class Topic:
    """One topic. While its status is down it is an open fault. Times are Unix times."""

    name: str
    kind: Kind = Kind.ALERT
    status: Status | None = None
    # These describe the latest notice that had a status.
    notice_id: str = ""
    subject: str | None = None
    text: str = ""
    level: Level = Level.INFO
    readings: Readings = ()
    audience: list[str] = field(default_factory=list)
    # What a person did with that notice in Review, if not to approve it.
    verdict: Literal["corrected", "rejected"] | None = None
    since: float = 0
    last_heard: float = 0
    acknowledged: bool = False
    snoozed_until: float | None = None
    # When it was last told again, at the end of a snooze, a pause or a flap.
    retold: float = 0
    downs: list[float] = field(default_factory=list)
    # Set while it flaps: when it will have been steady for long enough.
    settles: float | None = None
    flap_rank: int = 0
    # By fingerprint, then recipient.
    marks: dict[str, dict[str, Mark]] = field(default_factory=dict)
    # By fingerprint.
    pending: dict[str, Pending] = field(default_factory=dict)
    # By recipient whose delivery of its fault was lost: when to tell it again.
    untold: dict[str, float] = field(default_factory=dict)
    # As in its latest notice, where that named no topic.
    about: tuple[str, str] | None = None
    trouble: bool = True

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        """Read a stored topic."""
        data.update(
            kind=Kind(data["kind"]),
            level=Level(data["level"]),
            status=data["status"] and Status(data["status"]),
            marks={
                fingerprint: {who: Mark(**mark) for who, mark in marks.items()}
                for fingerprint, marks in data["marks"].items()
            },
            pending={
                fingerprint: Pending(**each)
                for fingerprint, each in data.get("pending", {}).items()
            },
            about=tuple(data.get("about") or ()) or None,
        )
        return cls(**data)

    def as_json(self) -> dict[str, Any]:
        """Return what is stored of it."""
        data = _topic_fields(self)
        data.update(kind=self.kind, level=self.level, status=self.status)
        data["marks"] = {
            fingerprint: {who: _mark_fields(mark) for who, mark in marks.items()}
            for fingerprint, marks in self.marks.items()
        }
        return data

    def copy(self) -> Self:
        """Return a copy that shares nothing which is changed in place."""
        marks = {fingerprint: dict(each) for fingerprint, each in self.marks.items()}
        return replace(
            self, marks=marks, pending=dict(self.pending), untold=dict(self.untold)
        )

    @property
    def is_fault(self) -> bool:
        """Return whether it is down."""
        return self.status is Status.DOWN

    @property
    def aware(self) -> set[str]:
        """Return the recipients who have heard of its present status."""
        return {who for marks in self.marks.values() for who in marks}

    @property
    def outdated(self) -> bool:
        """Return whether something else has been said of its subject since."""
        return all(x.outdated for each in self.marks.values() for x in each.values())

    @property
    def told(self) -> list[str]:
        """Return the ids of the notices that recipients last had of it."""
        marks = (mark for each in self.marks.values() for mark in each.values())
        return list(dict.fromkeys(mark.notice_id for mark in marks))

    @property
    def due(self) -> float | None:
        """Return when the desk next has something to say of it unprompted."""
        wait = self.settles or self.snoozed_until
        if not (self.pending or self.untold):
            return wait
        readings = (each.until for each in self.pending.values())
        return min(filter(None, (wait, *readings, *self.untold.values())))

    def is_stale(self, now: float) -> bool:
        """Return whether there is nothing left to remember."""
        keep = FAULT_SECONDS if self.is_fault else FOLD_SECONDS
        return not self.due and now - self.last_heard > keep

    def rewind(self, now: float) -> bool:
        """Undo what a clock that ran ahead left here; return whether there was any."""
        if (ahead := self.last_heard - now) <= CLOCK_SLACK:
            return False
        if self.snoozed_until and self.snoozed_until > self.last_heard:
            self.snoozed_until -= ahead
        self.settles = self.settles and now + SETTLE_SECONDS
        self.since, self.last_heard, self.downs = min(self.since, now), now, []
        self.untold = dict.fromkeys(self.untold, now)
        self.pending = {
            fingerprint: replace(each, until=now, heard=now)
            for fingerprint, each in self.pending.items()
        }
        return True

    def hear(self, notice: Notice, notice_id: str, now: float) -> Effect:
        """Take in a notice."""
        self.rewind(now)
        if self.is_fault and notice.status is Status.DOWN and self._has_lapsed(now):
            self.status = None
        self.last_heard = now
        self.pending.pop(_fingerprint(notice), None)
        if notice.status is None:
            return Effect.SAME
        if notice.untold == CLOSED or not _can_flap(notice):
            if self.settles:
                self.marks.clear()
            self.settles, self.downs = None, []
        if notice.level.rank > self.level.rank:
            self.acknowledged, self.snoozed_until = False, None
        self.kind, self.notice_id, self.subject = notice.kind, notice_id, notice.subject
        self.text, self.level, self.verdict = notice.text, notice.level, None
        self.audience, self.readings = list(notice.audience), notice.readings
        effect = (
            Effect.SAME if notice.status is self.status else self._change(notice, now)
        )
        if self.settles is None or effect is Effect.STARTS_FLAPPING:
            return effect
        if notice.level.rank > self.flap_rank:
            self.flap_rank = notice.level.rank
            return effect
        return Effect.FLAPS

    def _has_lapsed(self, now: float) -> bool:
        return now - self.last_heard > LAPSE_SECONDS and not self.snoozed_until

    def _change(self, notice: Notice, now: float) -> Effect:
        self.status, self.since = notice.status, now
        self.acknowledged, self.snoozed_until = False, None
        self.pending.clear()
        self.untold.clear()
        if self.settles:
            self.settles = now + SETTLE_SECONDS
            return self._flap_on(now)
        self.marks.clear()
        if self.is_fault and _can_flap(notice):
            self.downs = [t for t in self.downs if now - t < FLAP_SECONDS] + [now]
            if len(self.downs) >= FLAP_DOWNS:
                self.settles, self.flap_rank = now + SETTLE_SECONDS, notice.level.rank
                return Effect.STARTS_FLAPPING
        return Effect.CHANGE

    def _flap_on(self, now: float) -> Effect:
        """Say again that it flaps, as any repeat is said again in the end."""
        if not self.is_fault or now - max(self.downs, default=now) < FOLD_SECONDS:
            return Effect.CHANGE
        self.downs = [now]
        self.marks.clear()
        return Effect.STARTS_FLAPPING

    def outdate(self, by: Notice | None = None) -> set[str]:
        """Make news of the texts that a notice contradicts or, with none, of all.

        Return the recipients who had them.
        """
        contradicted = set()
        for fingerprint, marks in self.marks.items():
            if by and fingerprint == _fingerprint(by):
                continue
            for who, mark in marks.items():
                if not (mark.outdated or (by and by.trouble and mark.trouble)):
                    marks[who] = replace(mark, outdated=True)
                    self.pending.pop(fingerprint, None)
                    contradicted.add(who)
        return contradicted

    def mark_of(self, notice: Notice, recipient: str) -> Mark | None:
        """Return what a recipient last had of the same alert."""
        return self.marks.get(_fingerprint(notice), {}).get(recipient)

    def fold(self, notice: Notice, mark: Mark, now: float) -> bool:
        """Return whether a repeat goes untold. A moved reading is kept for later."""
        hushed = self.is_fault and bool(self.acknowledged or self.snoozed_until)
        until = mark.quiet_until(notice, now, hushed=hushed)
        if now >= until:
            if notice.status is Status.DOWN and mark.is_better_than(notice):
                self.acknowledged = False
            return False
        if mark.differs(notice):
            self.pending[_fingerprint(notice)] = Pending(
                until=until,
                heard=now,
                text=notice.text,
                facts=notice.facts,
                level=notice.level,
                readings=notice.readings,
                trouble=notice.trouble,
                topic=notice.topic,
                down=notice.status is Status.DOWN,
            )
        return True

    def mark(self, notice: Notice, notice_id: str, recipient: str, now: float) -> None:
        """Note that a recipient has a notice in its queue."""
        fingerprint = _fingerprint(notice)
        marks = self.marks[fingerprint] = self.marks.pop(fingerprint, {})
        self.untold.pop(recipient, None)
        moved = recipient in marks and marks[recipient].differs(notice)
        marks[recipient] = Mark(
            notice_id, notice.level.rank, now, notice.readings, notice.trouble, moved
        )
        if len(self.marks) > MAX_FINGERPRINTS:
            del self.marks[next(iter(self.marks))]

    def unmark(self, notice: Notice, notice_id: str, recipient: str) -> None:
        """Note that a recipient will not get a notice after all."""
        marks = self.marks.get(_fingerprint(notice), {})
        if recipient in marks and marks[recipient].notice_id == notice_id:
            del marks[recipient]


_topic_fields = without_defaults(Topic, "kind", "level", "status", "marks")
_mark_fields = without_defaults(Mark)


def topic_name(notice: Notice) -> str | None:
    """Return the topic that a notice is remembered under, if it needs remembering."""
    if notice.status is None and notice.fingerprint is None:
        return None
    return notice.topic or notice.fingerprint


def _can_flap(notice: Notice) -> bool:
    return notice.can_flap and notice.level is not Level.URGENT


def _fingerprint(notice: Notice) -> str:
    # With no fingerprint, the same status on the same topic is a repeat.
    return notice.fingerprint or ""
