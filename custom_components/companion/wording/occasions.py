"""What a notice is the occasion for, in the tags that a phrasebook's lines carry."""

from collections.abc import Iterable
from datetime import datetime

from ..desk.notice import Kind, Level, Notice, Status
from ..runtime.values import frozen
from .guard.subjects import is_grave

INFO, SERIOUS, URGENT = "info", "serious", "urgent"
# An official warning, and what worries a family, is neither restyled nor drafted.
AS_WRITTEN = frozenset({Kind.WEATHER, Kind.CARE})

# A report is put together by its errand.
KINDS = tuple(kind.value for kind in Kind if kind is not Kind.REPORT)
WEIGHTS = (INFO, SERIOUS, URGENT)
STATUSES = tuple(status.value for status in Status)
TIMES = ("morning", "daytime", "evening", "night")
SEASONS = ("spring", "summer", "autumn", "winter")
TAGS = (*KINDS, *WEIGHTS, *STATUSES, *TIMES, *SEASONS)

# A line that names no kind suits these. Any reminder could be a dose.
_ORDINARY = frozenset({Kind.GARBAGE, Kind.HEAT, Kind.ALERT, Kind.MESSAGE})


@frozen()
class Occasion:
    """One tag of each group."""

    kind: str
    weight: str
    status: str | None
    time: str
    season: str

    def suits(self, tags: frozenset[str]) -> bool:
        """Return whether a line may be said. Of each group, one tag must hold."""

        def named(group: Iterable[str]) -> frozenset[str]:
            return tags.intersection(group)

        usual_weight = SERIOUS if Status.DOWN in tags else INFO
        return (
            self.kind in (named(KINDS) or _ORDINARY)
            and self.weight in (named(WEIGHTS) or {usual_weight})
            and self.status in (named(STATUSES) or {None, Status.DOWN})
            and self.time in (named(TIMES) or TIMES)
            and self.season in (named(SEASONS) or SEASONS)
        )


def occasion_of(notice: Notice, now: datetime, *, south: bool = False) -> Occasion:
    """Return a notice's occasion. South of the equator the seasons are turned."""
    time = TIMES[sum(now.hour >= start for start in (4, 10, 17, 22)) - 1]
    season = SEASONS[((now.month - 3) // 3 + 2 * south) % 4]
    # A greeting's lines wish a good day, which does not suit a briefing on tomorrow.
    kind = Kind.MESSAGE if notice.kind is Kind.GREETING and notice.day else notice.kind
    return Occasion(kind, weight_of(notice), notice.status, time, season)


def weight_of(notice: Notice) -> str:
    """Return how lightly a notice may be taken."""
    if notice.level is Level.URGENT:
        return URGENT
    if notice.kind in AS_WRITTEN:
        return SERIOUS
    if notice.status is Status.UP:
        return INFO
    grave = notice.level is Level.ALERT or notice.kind is Kind.HEAT
    grave |= notice.status is Status.DOWN
    # A kind of garbage can sound like a danger: スプレー缶・ガスボンベ.
    if notice.kind is not Kind.GARBAGE:
        grave = grave or bool(notice.ask) or is_grave(notice.text)
    return SERIOUS if grave else INFO
