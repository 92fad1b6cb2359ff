"""What some time words make of an old time. What is not said stays as it was."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta

from ....desk.recipient import local_time
from ....text.day_times import Context, times_of
from ....text.figures import Clock, Date
from ....text.plans import plan_of
from ....text.repeats import Repeat
from ....text.stretches import Stretch, stretch_of
from ....text.times import CLOCKS, DATES, LENGTHS, MissingError, TimeError
from ....text.tokens import Token, kinds_of, values_of
from ..reminders import When
from ..schedule import Recurrence, recurrence_of
from .drafts import DAYS
from .finding import time_of_day

_DAY = timedelta(1)
_DAWN, _EARLY, _MID_MORNING = (timedelta(hours=each) for each in (6, 7, 9))
_IN_EVERY_MONTH = 28


@dataclass(frozen=True, slots=True)
class NewTime:
    """Where something is to go: to the time in some words, or by a length."""

    words: Sequence[Token]
    by: timedelta | None
    context: Context

    @property
    def kinds(self) -> set[str]:
        """Return the concepts of its words."""
        return kinds_of(self.words)

    @property
    def stretch(self) -> Stretch:
        """Return the first and the last day that its words give."""
        today = self.context.now.date()
        return stretch_of(self.words, today, japanese=self.context.japanese)

    def worded(self, words: Sequence[Token]) -> NewTime:
        """Return it with other words."""
        return replace(self, words=words)

    def for_one_run(self, due: float | None) -> When:
        """Return the new time of a one-shot, or of one run of a job."""
        was = local_time(due) if due else None
        if self.by:
            if was is None:
                raise MissingError("time")
            return was + self.by
        return self._by_its_words(was)

    def _by_its_words(self, was: datetime | None) -> When:
        kinds, old = self.kinds, [time_of_day(was.timestamp())] if was else []
        if was and not kinds & (DAYS | LENGTHS | CLOCKS | {"PART"}):
            raise MissingError("time")
        if was and not kinds & (DAYS | LENGTHS | {"ODD", "UNTIL", "FROM", "EVE"}):
            if len(times := self._nearest(old)) != 1:
                raise TimeError("unclear")
            moment = datetime.combine(was, time(), was.tzinfo) + times[0]
            if moment <= self.context.now:
                raise TimeError("past")
            return moment
        if values_of(self.words, "DAYS") == ["weekends"] and "EVERY" not in kinds:
            # 「週末にして」 is hardly for every weekend.
            raise MissingError("day")
        words = self.words if kinds & LENGTHS else self._with_times(old)
        if was and not kinds & DATES:
            words = [*words, *self._day_of(was)]
        plan = plan_of(words, self.context)
        # Nothing begins to repeat unless that is said.
        is_weekly = "WEEKDAY" in kinds and "FROM" not in kinds
        if isinstance(plan, Repeat) and (is_weekly or kinds & {"EVERY", "DAYS", "NTH"}):
            return recurrence_of(plan)
        when = plan[0] if isinstance(plan, list) and len(plan) == 1 else plan
        if isinstance(when, list | Repeat):
            raise TimeError("unclear")
        if when == was and not kinds & CLOCKS:
            raise MissingError("day")
        return when

    def for_job(self, rule: Recurrence, meant: Sequence[timedelta]) -> Recurrence:
        """Return a job's new rule. Only the times of day that are `meant` move."""
        if self.by and not self.by % _DAY:
            return _by_whole_days(rule, self.by.days)
        first, last, _, rest = self.stretch
        if last and not first and not kinds_of(rest) - {"AT"}:
            return replace(rule, until=last.isoformat())
        # It cannot keep its old time until a day, and have another from then.
        if first or last or "EVE" in self.kinds:
            raise TimeError("unclear")
        if _keeps_its_days(rule, self.words):
            words = [each for each in self.words if each.kind != "EVERY"]
            return self.worded(words).for_job(rule, meant)
        if self.kinds & (DAYS | {"ODD"}):
            return self._on_other_days(rule)
        times = [at + self.by for at in meant] if self.by else self._nearest(meant)
        if len(times) == 1 < len(meant) and "PART" in self.kinds:
            meant = [min(meant, key=lambda at: abs(at - times[0]))]
        if not times:
            raise MissingError("time")
        if any(at.days for at in times):
            raise TimeError("unclear")
        if len(times) < len(meant):
            raise MissingError("times")
        moves = {at: [at] for at in rule.times_of_day()} | dict.fromkeys(meant, times)
        return replace(rule, cron=rule.cron_at(moves))

    def added_to(self, rule: Recurrence) -> Recurrence:
        """Return a rule that has this time or weekday as well."""
        added = self.for_job(rule, rule.times_of_day()[:1])
        if (added.days, added.every) != (rule.days, rule.every):
            raise TimeError("unclear")
        if added.times_of_day() == rule.times_of_day() and _weekdays(rule) < _weekdays(
            added
        ):
            # 「火曜に加えて金曜も」 has said them all.
            return added
        both = replace(rule, cron=f"{rule.cron}; {added.cron}")
        return replace(both, cron=both.cron_at({x: [x] for x in both.times_of_day()}))

    def _day_of(self, was: datetime) -> list[Token]:
        """Let 「毎週にして」 keep its day."""
        days = {
            "week": Token("WEEKDAY", str(was.weekday()), 0, 0),
            "month": Token("DATE", Date(was.day), 0, 0),
            "year": Token("DATE", Date(was.day, was.month), 0, 0),
        }
        return [days[x] for x in values_of(self.words, "EVERY") if x in days]

    def _on_other_days(self, rule: Recurrence) -> Recurrence:
        weekly = [Token("EVERY", "week", 0, 0)] * (
            "WEEKDAY" in self.kinds and "EVERY" not in self.kinds
        )
        plan = plan_of([*weekly, *self._with_times(rule.times_of_day())], self.context)
        if not isinstance(plan, Repeat):
            raise TimeError("unclear")
        new = recurrence_of(plan)
        if weekly and rule.every > 1:
            new = replace(new, every=rule.every, unit=rule.unit)
        return replace(
            new, time_zone=rule.time_zone, until=rule.until, breaks=rule.breaks
        )

    def _nearest(self, old: Sequence[timedelta]) -> list[timedelta]:
        """Return the new times of day. After 18時, 7時 is in the evening."""
        return [_likeliest(each, old) for each in times_of(self.words, self.context)]

    def _with_times(self, old: Sequence[timedelta]) -> list[Token]:
        if "PART" in self.kinds:
            return list(self.words)
        clocks = map(_clock, self._nearest(old) or old)
        return [*(x for x in self.words if x.kind not in CLOCKS), *clocks]


def _weekdays(rule: Recurrence) -> set[str]:
    return {day for each in rule.expressions for day in each.split()[-1].split(",")}


def _clock(at: timedelta) -> Token:
    return Token("CLOCK", Clock(*divmod(at.seconds // 60, 60), True, True), 0, 0)


def _likeliest(readings: Sequence[timedelta], old: Sequence[timedelta]) -> timedelta:
    """Take a bare 5時 for before dawn only where the reminder is that early."""

    def distance(new: timedelta) -> timedelta:
        return min((abs(new - each) for each in old), default=_DAY)

    near = min(readings, key=distance)
    if len(readings) == 1 or near >= _DAWN or any(x <= _EARLY for x in old):
        return near
    if any(each < _MID_MORNING for each in old):
        raise TimeError("unclear")
    return max(readings)


def _keeps_its_days(rule: Recurrence, to: Sequence[Token]) -> bool:
    """Tell whether 「毎朝7時に」 or 「毎週8時に」 only repeats how a job runs."""
    dates, _, weekdays = rule.expressions[0].split()[2:]
    pace, kinds = values_of(to, "EVERY"), kinds_of(to)
    if not kinds & CLOCKS or kinds & (DATES | LENGTHS | {"ODD", "NTH"}):
        return False
    if pace == ["day"]:
        return "PART" in kinds and dates == "*" and not weekdays.isdecimal()
    return (pace, True) in ((["week"], weekdays != "*"), (["month"], dates != "*"))


def _by_whole_days(rule: Recurrence, days: int) -> Recurrence:
    """Move a job that has one day of the month or of the week."""
    *time_fields, date_field, month, weekday = rule.cron.split()
    if len(rule.expressions) > 1 or rule.every > 1:
        raise TimeError("unclear")
    if date_field.isdecimal() and 0 < int(date_field) + days <= _IN_EVERY_MONTH:
        date_field = str(int(date_field) + days)
    elif weekday.isdecimal() and abs(days) < 7:
        weekday = str((int(weekday) + days) % 7)
    else:
        raise TimeError("unclear")
    return replace(rule, cron=" ".join([*time_fields, date_field, month, weekday]))
