"""What a recipient last had of an alert, and whether a repeat adds anything to it."""

from ..runtime.values import frozen
from .notice import Level, Notice, Readings, Status

FOLD_SECONDS = 12 * 3600
# With no fault to acknowledge, the same words may be another emergency.
URGENT_FOLD_SECONDS = 10 * 60
READING_SECONDS = 15 * 60
# A clock that is set back by no more than this is only being corrected.
CLOCK_SLACK = 60
# A tenth, less what floats lose.
_MOVED = 0.1 - 1e-9


@frozen()
class Mark:
    """A notice that one recipient has had, or has in its queue."""

    notice_id: str
    rank: int
    posted: float
    readings: Readings = ()
    trouble: bool = True
    # It was told because a reading had moved.
    moved: bool = False
    # Something else has been said of its subject since.
    outdated: bool = False

    def quiet_until(self, notice: Notice, now: float, *, hushed: bool) -> float:
        """Return the Unix time before which a repeat is not told."""
        if self.outdated or notice.level.rank > self.rank:
            return 0
        if self.posted > now + CLOCK_SLACK:
            return 0
        urgent = notice.level is Level.URGENT
        if urgent and notice.status is not Status.DOWN:
            until = self.posted + URGENT_FOLD_SECONDS
        else:
            until = float("inf") if hushed else self.posted + FOLD_SECONDS
        if not self.differs(notice):
            return until
        if not self.moved or (urgent and self.is_better_than(notice)):
            return 0
        return min(until, self.posted + READING_SECONDS)

    def differs(self, notice: Notice) -> bool:
        """Return whether a reading has moved by a tenth, or reached its limit."""
        return any(self._moves(notice))

    def is_better_than(self, notice: Notice) -> bool:
        """Return whether a reading has moved, and for the worse."""
        return any(move > 0 for move in self._moves(notice))

    def _moves(self, notice: Notice) -> list[float]:
        """Return each large change. Readings that cannot be compared are a rise."""
        if [unit for _, unit in self.readings] != [unit for _, unit in notice.readings]:
            return [1] if notice.readings else []
        pairs = zip(self.readings, notice.readings, strict=True)
        return [
            new - old
            for (old, unit), (new, _) in pairs
            if abs(new - old) >= abs(old) * _MOVED
            or any(abs(old) < limit <= abs(new) for limit in self._limits(notice, unit))
        ]

    def _limits(self, notice: Notice, unit: str) -> list[float]:
        """Return what is full: 100%, or the size that stays, as in "9 GB of 10 GB"."""
        if unit == "bytes":
            steady = (
                x for x in notice.readings if tuple(x) in map(tuple, self.readings)
            )
            return [abs(size) for size, its_unit in steady if its_unit == unit]
        return [100] if unit == "%" else []
