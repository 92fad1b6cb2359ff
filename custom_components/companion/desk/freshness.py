"""How long a waiting notice is worth saying, and how it is said when it is late."""

from collections.abc import Callable, Iterable
from datetime import datetime, time
from typing import NamedTuple

from .notice import Kind, Level, Notice, Status
from .policy import Policy, next_time
from .record import Delivery, Record

_LIFETIMES = {
    Kind.GARBAGE: 3 * 3600,
    Kind.HEAT: 3 * 3600,
    Kind.IDLE: 30 * 60,
    Kind.REPORT: 23 * 3600,
}
_USUAL_LIFETIME = 6 * 3600
GREETING_ENDS = time(11)
# What outlives its first expiry is looked at again this often.
REPRIEVE_SECONDS = 6 * 3600

# These name their day or mean the moment, and expire before that is wrong.
_NEVER_LATE = frozenset({Kind.GARBAGE, Kind.GREETING, Kind.IDLE})
_LATE_SECONDS = 15 * 60
_REMINDER_LATE_SECONDS = 5 * 60
# A recap or a "missed" line has its own times, which in the end need a date.
_TIMED_LATE_SECONDS = 12 * 3600
# Before this, a line that nothing holds is on its way rather than waiting.
_WAITING_SECONDS = 60

type Waiting = tuple[Record, Delivery]


def deadline(notice: Notice, posted: datetime) -> float | None:
    """Return when the world makes a notice pointless, however long it was held."""
    if notice.expires:
        return notice.expires.timestamp()
    if notice.kind is Kind.GREETING:
        return datetime.combine(posted.date(), GREETING_ENDS, posted.tzinfo).timestamp()
    if notice.kind is Kind.GARBAGE:
        return next_time(posted, time()).timestamp()
    if notice.kind is Kind.IDLE:
        return posted.timestamp() + _lifetime(notice)
    return None


def expiry(notice: Notice, posted: datetime) -> float:
    """Return the Unix time at which a notice goes stale if nothing holds it."""
    ends = _begins(notice, posted.timestamp()) + _lifetime(notice)
    last = deadline(notice, posted)
    if last is None:
        return ends
    return (
        min(ends, last) if notice.kind is Kind.GARBAGE and not notice.expires else last
    )


def _begins(notice: Notice, posted: float) -> float:
    # Making up for a garbage reminder does not put off the collection.
    made_up_for = notice.due if notice.kind is Kind.GARBAGE else None
    return made_up_for.timestamp() if made_up_for else posted


def _lifetime(notice: Notice) -> float:
    return _LIFETIMES.get(notice.kind, _USUAL_LIFETIME)


def held_expiry(
    record: Record,
    delivery: Delivery,
    policy: Policy,
    hushed_until: float,
    empty_until: float,
    local_time: Callable[[float], datetime],
) -> float:
    """Return the default expiry, counting only time in which it was free to go."""
    begins = _begins(record.notice, record.posted)
    free = max(begins, empty_until, record.released or 0, delivery.gather_until or 0)
    lifetime = _lifetime(record.notice)
    if record.notice.pressing:
        return free + lifetime
    return policy.after_waking(local_time(max(free, hushed_until)), lifetime)


def must_be_told(
    record: Record, delivery: Delivery, later: Iterable[Waiting], *, still_holds: bool
) -> bool:
    """Return whether no default expiry ends it. `later` follows it on its topic."""
    notice = record.notice
    # Whoever gave an errand was promised its report.
    if notice.holds or notice.kind is Kind.REPORT or is_unanswered(record):
        return True
    states = (
        x.notice.status for x, to in later if x.notice.status and not is_recap(x, to)
    )
    if notice.status is Status.DOWN:
        return still_holds and next(states, None) is not Status.DOWN
    if delivery.owed:
        return still_holds or notice.status is Status.UP
    if notice.status is Status.UP and not is_recap(record, delivery):
        # With a recap to hand that it does not need, the recipient heard the "down".
        return record.recap is not None or next(states, None) is None
    return False


def is_unanswered(record: Record) -> bool:
    """Return whether a notice is urgent, and nobody has acknowledged it."""
    return record.notice.level is Level.URGENT and record.acknowledged is None


def is_recap(record: Record, delivery: Delivery) -> bool:
    """Return whether a line tells of a fault's beginning as well as its end."""
    return delivery.line.text == record.recap


def due(record: Record) -> float:
    """Return the Unix time that a notice was for."""
    return record.notice.due.timestamp() if record.notice.due else record.posted


def is_late(record: Record, delivery: Delivery, now: float) -> bool:
    """Return whether a line that goes now has to say which time it was for."""
    notice, waited = record.notice, now - due(record)
    if notice.kind in _NEVER_LATE:
        return False
    reminds = notice.kind is Kind.REMINDER
    if is_recap(record, delivery) or (reminds and notice.holds):
        return waited >= _TIMED_LATE_SECONDS
    return waited >= (_REMINDER_LATE_SECONDS if reminds else _LATE_SECONDS)


class Gist(NamedTuple):
    """What notices that say the same thing have in common."""

    kind: Kind
    topic: str | None
    status: Status | None
    text: str


def gist(notice: Notice) -> Gist:
    """Return what a notice says. Each reminder has a topic, which nobody hears."""
    topic = None if notice.kind is Kind.REMINDER else notice.topic
    return Gist(notice.kind, topic, notice.status, notice.text)


def _has_waited(record: Record, delivery: Delivery, later: Record) -> bool:
    return bool(delivery.reason) or later.posted - record.posted >= _WAITING_SECONDS


def outdates(later: Record, record: Record, delivery: Delivery) -> bool:
    """Return whether a fault is back while the news of its end still waits."""
    # It may be all that is left of an urgent fault.
    weighty = delivery.owed and later.notice.level is not Level.URGENT
    return (
        (record.notice.status, later.notice.status) == (Status.UP, Status.DOWN)
        and _has_waited(record, delivery, later)
        and not (delivery.maybe_heard or weighty)
    )


def makes_needless(later: Record, record: Record, delivery: Delivery) -> bool:
    """Return whether a notice does all that a waiting one with its gist would."""
    new, old = later.notice, record.notice
    return (
        _has_waited(record, delivery, later)
        and due(later) >= due(record)
        and new.level.rank >= old.level.rank
        and new.pressing >= old.pressing
        and new.holds >= old.holds
        and (
            new.expires is None
            or (bool(old.expires) and later.expires >= record.expires)
        )
    )
