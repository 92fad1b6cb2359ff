"""What each recipient wants to hear and when, and how long a notice stays fresh."""

from dataclasses import dataclass
from datetime import datetime, time, timedelta

from ..notice import Kind, Level, Notice

_LIFETIMES = {
    Kind.GARBAGE: timedelta(hours=3),
    Kind.HEAT: timedelta(hours=3),
    Kind.IDLE: timedelta(minutes=30),
    Kind.REPORT: timedelta(hours=23),
}
_USUAL_LIFETIME = timedelta(hours=6)
GREETING_ENDS = time(11)


@dataclass(frozen=True, slots=True, kw_only=True)
class Policy:
    """A recipient's wishes."""

    kinds: frozenset[Kind] = frozenset(Kind)
    lowest_level: Level = Level.INFO
    quiet_hours: tuple[time, time] | None = None
    # Subentry ids.
    character: str | None = None
    fallback: str | None = None

    def wants(self, notice: Notice) -> bool:
        """Return whether a notice meant for everyone is for this recipient."""
        return notice.kind in self.kinds and notice.level.rank >= self.lowest_level.rank

    def quiet_until(self, local: datetime) -> datetime | None:
        """Return when the quiet hours around a local time end, if it is in them."""
        if self.quiet_hours is None:
            return None
        start, end = self.quiet_hours
        clock = local.time()
        inside = start <= clock < end if start <= end else not end <= clock < start
        return _next(local, end) if inside else None


def expiry(notice: Notice, local: datetime) -> float:
    """Return the Unix time at which a notice posted at a local time goes stale."""
    if notice.expires:
        return notice.expires.timestamp()
    if notice.kind is Kind.GREETING:
        return datetime.combine(local.date(), GREETING_ENDS, local.tzinfo).timestamp()
    lifetime = _LIFETIMES.get(notice.kind, _USUAL_LIFETIME)
    ends = local.timestamp() + lifetime.total_seconds()
    if notice.kind is Kind.GARBAGE:
        return min(ends, _next(local, time()).timestamp())
    return ends


def _next(local: datetime, clock: time) -> datetime:
    day = local.date() + timedelta(days=clock <= local.time())
    return datetime.combine(day, clock, local.tzinfo)
