"""Decides what to say about the heat of one place or room, and when."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from enum import StrEnum
from typing import Any, Self

from ...runtime.values import frozen
from .estimates import HOUR, Estimate, Source, peak
from .wbgt import Band

HYSTERESIS = 1.0
MORNING = time(7)
BLIND_AFTER = 3 * HOUR
DAY = timedelta(days=1)
REPEAT_AFTER = 2 * HOUR
# A room's danger that has grown by this share is news, at most this often.
WORSE_BY = 0.1
WORSE_AFTER = timedelta(minutes=15)
USUAL_NOTICES = 5


class News(StrEnum):
    """What there is to tell."""

    AHEAD = "ahead"
    SEVERE = "severe"
    DANGER = "danger"
    DANGER_AGAIN = "danger_again"
    STILL_DANGER = "still_danger"
    WORSE = "worse"
    EASED = "eased"
    BLIND = "blind"


_DANGERS = (News.DANGER, News.DANGER_AGAIN, News.STILL_DANGER, News.WORSE)
_RISES = (News.SEVERE, *_DANGERS)


@frozen()
class Spell:
    """From the first dangerous hour still ahead today to the end of the last."""

    start: datetime
    end: datetime
    peak: Estimate
    # Whether it would begin and end at these times without the margin.
    sure: bool


@frozen()
class Advisory:
    """One thing to tell. Deciding it again after a crash gives the same key."""

    news: News
    key: str
    estimate: Estimate | None = None
    spell: Spell | None = None
    fresh: bool = True
    urgent: bool = False


@frozen(kw_only=True)
class Situation:
    """What is known at one moment, given in local time."""

    now: datetime
    estimate: Estimate | None
    # A stale estimate, such as an old forecast, may raise a warning but not end one.
    fresh: bool = True
    hours: Sequence[Estimate] = ()
    # Whether missing data should be reported yet, and if heat is likely regardless.
    may_be_blind: bool = True
    heat_likely: bool = False
    # Someone may be in the heat at any hour, and unable to notice it.
    indoors: bool = False

    @property
    def band(self) -> Band:
        """The band that the present calls for, with no hysteresis."""
        return self.estimate.warning_band() if self.estimate else Band.CAUTION

    def later_today(self, band: Band) -> list[Estimate]:
        """Return today's coming hours that call for a warning of at least this band."""
        midnight = datetime.combine(self.now.date() + DAY, time(), self.now.tzinfo)
        return [
            hour
            for hour in self.hours
            if self.now < hour.at < midnight and hour.warning_band() >= band
        ]

    def spell(self) -> Spell | None:
        """Return the danger still forecast for today."""
        hours = self.later_today(Band.DANGER)
        if (hottest := peak(hours)) is None:
            return None
        first, last = hours[0], hours[-1]
        return Spell(first.at, last.at + HOUR, hottest, first.is_sure and last.is_sure)


@dataclass(slots=True)
class Warner:
    """The warning in force, and what has been told today. Stored by field name."""

    # When data last arrived, or watching began, and what it said.
    seen_at: datetime = field(compare=False)
    seen_wbgt: float | None = field(default=None, compare=False)
    # When a warning last held.
    hot_at: datetime | None = field(default=None, compare=False)
    band: Band = Band.CAUTION
    day: date | None = None
    told: list[News] = field(default_factory=list)
    warned_overnight: bool = False
    blind_told: bool = False
    # Whether it has been below a warning since the last rise that was told.
    dipped: bool = False
    # The key of a room's danger notice that nobody has answered, and its last telling.
    unanswered: str | None = None
    asked_at: datetime | None = None
    asked_wbgt: float | None = None
    asked_key: str | None = None
    # Counts all advisories, so that a date that comes twice repeats no key.
    serial: int = 0

    def advance(self, situation: Situation, data_at: datetime | None) -> list[Advisory]:
        """Take in the present, whose newest data is from `data_at`, and advise."""
        self._turn_day(situation.now)
        estimate = situation.estimate
        if estimate and situation.fresh:
            self.seen_at, self.seen_wbgt = data_at or situation.now, estimate.wbgt
            self.blind_told = False
        return [self._tell(news, situation) for news in self._news(situation)]

    def answer(self, key: str) -> None:
        """Stop repeating a danger, if the advisory with this key told of it."""
        if key.partition("/")[0] == self.unanswered:
            self.unanswered = None

    def _turn_day(self, now: datetime) -> None:
        if now.date() == self.day:
            return
        # After a gap, nobody can be assumed to remember yesterday's warning.
        if now - self.seen_at > BLIND_AFTER:
            self.band = Band.CAUTION
        self.warned_overnight |= self._is_warning_standing()
        self.day, self.told = now.date(), []

    def _news(self, situation: Situation) -> Iterator[News]:
        before = self.band
        if situation.estimate:
            self.band = self._next_band(situation.estimate, situation.fresh)
        if self.band >= Band.SEVERE:
            self.hot_at = situation.now
        else:
            self.dipped = True
        if situation.estimate and self.band is not Band.DANGER:
            self.unanswered = None
        if self._is_danger_ahead(situation):
            yield News.AHEAD
        rise = self._rise(situation, rose=self.band > before)
        if news := rise or self._repeat(situation):
            yield news
        elif situation.estimate and situation.fresh and self._has_eased(situation):
            yield News.EASED
        if self._is_blind(situation):
            yield News.BLIND

    def _next_band(self, estimate: Estimate, fresh: bool) -> Band:
        held = min(self.band, estimate.warning_band(HYSTERESIS)) if fresh else self.band
        return max(held, estimate.warning_band())

    def _rise(self, situation: Situation, *, rose: bool) -> News | None:
        # Heat that held all night makes no rise, yet the new day needs its warning.
        if not rose and situation.now.time() < MORNING:
            return None
        if self.unanswered and not rose:
            return None
        if situation.band is not Band.DANGER:
            is_news = situation.band is Band.SEVERE and not self._is_warning_standing()
            return News.SEVERE if is_news else None
        if not {*_DANGERS} & {*self.told}:
            return News.DANGER
        # Passing clouds make many rises. Until it has eased, a second stands for all.
        repeated = self._changes()[-1] is News.DANGER_AGAIN
        is_news = situation.indoors or self.dipped or not repeated
        return News.DANGER_AGAIN if rose and is_news else None

    def _repeat(self, situation: Situation) -> News | None:
        """Return what there is to add about a room's danger that was told."""
        estimate = situation.estimate
        if not (estimate and self.asked_at and self.asked_wbgt):
            return None
        # In elapsed time, and a clock that was set back must not put it off.
        waited = abs(situation.now.timestamp() - self.asked_at.timestamp())
        worse = estimate.wbgt - self.asked_wbgt >= self.asked_wbgt * WORSE_BY
        if worse and waited >= WORSE_AFTER.total_seconds():
            return News.WORSE
        is_due = self.unanswered and waited >= REPEAT_AFTER.total_seconds()
        return News.STILL_DANGER if is_due else None

    def _has_eased(self, situation: Situation) -> bool:
        return (
            self.band < Band.SEVERE
            and (self._is_warning_standing() or self.warned_overnight)
            and not situation.later_today(Band.SEVERE)
            and not self._may_be_a_cloud(situation)
        )

    def _may_be_a_cloud(self, situation: Situation) -> bool:
        """Tell whether a dip is too brief to tell, on a day with many notices."""
        estimate, changes = situation.estimate, self._changes()
        if situation.indoors and changes and changes[-1] in _DANGERS:
            return False
        restless = News.EASED in changes[1:] or (
            # An easing that was a cloud costs three: itself, the rise, and the easing.
            len(self.told) + 3 > USUAL_NOTICES
            and estimate is not None
            and estimate.source is Source.SENSORS
        )
        return restless and bool(self.hot_at and situation.now - self.hot_at < HOUR)

    def _is_danger_ahead(self, situation: Situation) -> bool:
        return (
            situation.now.time() >= MORNING
            and situation.band is not Band.DANGER
            and not {News.AHEAD, News.DANGER} & {*self.told}
            and situation.spell() is not None
        )

    def _is_blind(self, situation: Situation) -> bool:
        now = situation.now
        has_data = situation.estimate is not None and situation.fresh
        if has_data or self.blind_told or not situation.may_be_blind:
            return False
        was_hot = self.seen_wbgt is not None and self.seen_wbgt >= Band.WARNING
        return now - self.seen_at >= BLIND_AFTER and (
            (was_hot and now - self.seen_at < DAY)
            or situation.heat_likely
            or bool(situation.later_today(Band.SEVERE))
        )

    def _changes(self) -> list[News]:
        return [news for news in self.told if news in (*_RISES, News.EASED)]

    def _is_warning_standing(self) -> bool:
        changes = self._changes()
        return bool(changes) and changes[-1] in _RISES

    def _tell(self, news: News, situation: Situation) -> Advisory:
        key = f"{self.day}:{news}:{self.serial}"
        if news is News.STILL_DANGER:
            key = f"{self.unanswered}/{self.serial}"
        self.serial += 1
        self.told.append(news)
        if news in _RISES:
            self.dipped = False
        if situation.indoors and situation.estimate and news in _DANGERS:
            self.asked_wbgt, self.asked_key = situation.estimate.wbgt, key
            self.unanswered, self.asked_at = key.partition("/")[0], situation.now
        match news:
            case News.EASED:
                self.warned_overnight = False
            case News.BLIND:
                self.blind_told = True
        # Urgent too is losing sight of a room whose danger nobody has answered.
        urgent = news is News.DANGER or self.unanswered is not None
        return Advisory(
            news, key, situation.estimate, situation.spell(), situation.fresh, urgent
        )

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        """Restore a warner from the JSON of its fields."""
        day, hot_at, asked_at = data["day"], data["hot_at"], data.get("asked_at")
        return cls(
            seen_at=datetime.fromisoformat(data["seen_at"]),
            seen_wbgt=data["seen_wbgt"],
            hot_at=hot_at and datetime.fromisoformat(hot_at),
            band=Band(data["band"]),
            day=day and date.fromisoformat(day),
            told=[News(news) for news in data["told"]],
            warned_overnight=data["warned_overnight"],
            blind_told=data["blind_told"],
            dipped=data.get("dipped", False),
            unanswered=data.get("unanswered"),
            asked_at=asked_at and datetime.fromisoformat(asked_at),
            asked_wbgt=data.get("asked_wbgt"),
            asked_key=data.get("asked_key"),
            serial=data.get("serial", len(data["told"])),
        )
