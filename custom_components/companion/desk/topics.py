"""What the desk remembers of a topic: its fault, its repeats, and whether it flaps."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, Self

from ..notice import Kind, Level, Notice, Status

FOLD_SECONDS = 12 * 3600
FLAP_SECONDS = 30 * 60
# Down, up and down again is news. The third "down" is flapping.
FLAP_DOWNS = 3
SETTLE_SECONDS = 10 * 60
# A fault that nobody has mentioned for this long is taken to be gone.
FAULT_SECONDS = 90 * 86400
# Some senders never say "up", so a "down" after this much silence is a new fault.
LAPSE_SECONDS = 48 * 3600
MAX_FINGERPRINTS = 100


class Turn(Enum):
    """What a notice does to its topic."""

    SAME = auto()
    CHANGE = auto()
    STARTS_FLAPPING = auto()
    FLAPS = auto()


@dataclass(frozen=True, slots=True)
class Mark:
    """A notice that one recipient has had, or has in its queue."""

    notice_id: str
    rank: int
    posted: float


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
    audience: list[str] = field(default_factory=list)
    since: float = 0
    last_heard: float = 0
    acknowledged: bool = False
    snoozed_until: float | None = None
    downs: list[float] = field(default_factory=list)
    # Set while it flaps: when it will have been steady for long enough.
    settles: float | None = None
    flap_rank: int = 0
    # By fingerprint, then recipient.
    marks: dict[str, dict[str, Mark]] = field(default_factory=dict)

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
        )
        return cls(**data)

    def copy(self) -> Self:
        """Return a copy that shares nothing which is changed in place."""
        marks = {fingerprint: dict(each) for fingerprint, each in self.marks.items()}
        return replace(self, marks=marks)

    @property
    def is_fault(self) -> bool:
        """Return whether it is down."""
        return self.status is Status.DOWN

    @property
    def aware(self) -> set[str]:
        """Return the recipients who have heard of its present status."""
        return {who for marks in self.marks.values() for who in marks}

    @property
    def due(self) -> float | None:
        """Return when the desk next has something to say of it unprompted."""
        return self.settles or self.snoozed_until

    def is_stale(self, now: float) -> bool:
        """Return whether there is nothing left to remember."""
        keep = FAULT_SECONDS if self.is_fault else FOLD_SECONDS
        return not self.due and now - self.last_heard > keep

    def hear(self, notice: Notice, notice_id: str, now: float) -> Turn:
        """Take in a notice."""
        if self.is_fault and notice.status is Status.DOWN and self._has_lapsed(now):
            self.status = None
        self.last_heard = now
        if notice.status is None:
            return Turn.SAME
        if notice.level.rank > self.level.rank:
            self.acknowledged, self.snoozed_until = False, None
        self.kind, self.notice_id, self.subject = notice.kind, notice_id, notice.subject
        self.text, self.level = notice.text, notice.level
        self.audience = list(notice.audience)
        turn = Turn.SAME if notice.status is self.status else self._change(notice, now)
        if self.settles is None or turn is Turn.STARTS_FLAPPING:
            return turn
        if notice.level.rank > self.flap_rank:
            self.flap_rank = notice.level.rank
            return turn
        return Turn.FLAPS

    def _has_lapsed(self, now: float) -> bool:
        return now - self.last_heard > LAPSE_SECONDS and not self.snoozed_until

    def _change(self, notice: Notice, now: float) -> Turn:
        self.status, self.since = notice.status, now
        self.acknowledged, self.snoozed_until = False, None
        if self.settles:
            self.settles = now + SETTLE_SECONDS
            return self._flap_on(now)
        self.marks.clear()
        if self.is_fault:
            self.downs = [t for t in self.downs if now - t < FLAP_SECONDS] + [now]
            if len(self.downs) >= FLAP_DOWNS:
                self.settles, self.flap_rank = now + SETTLE_SECONDS, notice.level.rank
                return Turn.STARTS_FLAPPING
        return Turn.CHANGE

    def _flap_on(self, now: float) -> Turn:
        """Say again that it flaps, as any repeat is said again in the end."""
        if not self.is_fault or now - max(self.downs, default=now) < FOLD_SECONDS:
            return Turn.CHANGE
        self.downs = [now]
        self.marks.clear()
        return Turn.STARTS_FLAPPING

    def folds(self, notice: Notice, recipient: str, now: float) -> bool:
        """Return whether a notice would only repeat what a recipient has."""
        mark = self.marks.get(_fingerprint(notice), {}).get(recipient)
        if mark is None or notice.level.rank > mark.rank:
            return False
        hushed = self.is_fault and bool(self.acknowledged or self.snoozed_until)
        return hushed or now - mark.posted < FOLD_SECONDS

    def mark(self, notice: Notice, notice_id: str, recipient: str, now: float) -> None:
        """Note that a recipient has a notice in its queue."""
        marks = self.marks.setdefault(_fingerprint(notice), {})
        marks[recipient] = Mark(notice_id, notice.level.rank, now)
        if len(self.marks) > MAX_FINGERPRINTS:
            del self.marks[next(iter(self.marks))]

    def unmark(self, notice: Notice, notice_id: str, recipient: str) -> None:
        """Note that a recipient will not get a notice after all."""
        marks = self.marks.get(_fingerprint(notice), {})
        if recipient in marks and marks[recipient].notice_id == notice_id:
            del marks[recipient]


def topic_name(notice: Notice) -> str | None:
    """Return the topic that a notice is remembered under, if it needs remembering."""
    if notice.status is None and notice.fingerprint is None:
        return None
    return notice.topic or notice.fingerprint


def _fingerprint(notice: Notice) -> str:
    # With no fingerprint, the same status on the same topic is a repeat.
    return notice.fingerprint or ""
