"""What each recipient wants to hear, and when."""

from datetime import datetime, time, timedelta

from ..runtime.values import frozen
from .notice import Kind, Level, Notice


@frozen(kw_only=True)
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
        return next_time(local, end) if inside else None

    def after_waking(self, local: datetime, seconds: float) -> float:
        """Return the Unix time by which so many seconds outside quiet hours pass."""
        while self.quiet_hours and self.quiet_hours[0] != self.quiet_hours[1]:
            local = self.quiet_until(local) or local
            night = next_time(local, self.quiet_hours[0])
            awake = night.timestamp() - local.timestamp()
            if seconds <= awake:
                break
            local, seconds = night, seconds - awake
        return local.timestamp() + seconds


def next_time(local: datetime, clock: time) -> datetime:
    """Return when the clock next shows a time."""
    day = local.date() + timedelta(days=clock <= local.time())
    return datetime.combine(day, clock, local.tzinfo)
