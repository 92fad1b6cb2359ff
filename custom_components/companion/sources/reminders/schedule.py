"""When a recurring job runs. Moments are Unix times."""

from calendar import monthrange
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, datetime, time, timedelta, tzinfo
from enum import StrEnum
from functools import lru_cache
import heapq
from itertools import groupby
import math
import re
from typing import TYPE_CHECKING
import unicodedata

from cronsim import CronSim, CronSimError

from ...desk.notice import MAX_LABEL, check_text
from ...runtime.values import frozen
from ...text.cron import cron_of
from ...text.errors import InputError
from ...text.names import WEEKDAY, WEEKDAYS_EN, WEEKDAYS_JA
from .workdays import Days, Workdays

if TYPE_CHECKING:
    from ...text.repeats import Repeat


YEARS_AHEAD = 10
MOST_EXPRESSIONS = 24
# A search ends after this many dates in a row that fit the expression but not the days.
_MOST_DATES_REFUSED = 150
_FIELDS = ("minute", "hour", "day-of-month", "month", "day-of-week")
_PUNCTUATION = str.maketrans("、・〜~ー−–‐?", ",,------*", "\"'`“”「」")
_SHORTHANDS = {
    "@HOURLY": "0 * * * *",
    "@DAILY": "0 0 * * *",
    "@MIDNIGHT": "0 0 * * *",
    "@WEEKLY": "0 0 * * 0",
    "@MONTHLY": "0 0 1 * *",
    "@YEARLY": "0 0 1 1 *",
    "@ANNUALLY": "0 0 1 1 *",
}
_WEEKDAYS = dict(zip(WEEKDAYS_JA, map(str.upper, WEEKDAYS_EN), strict=True))
_COMMON_YEAR = 2001
_ANY_MOMENT = datetime.fromisoformat("2000-01-01")


type Span = tuple[float, float]
"""From one moment up to, but not including, another."""


class Unit(StrEnum):
    """What a job that leaves some out counts in. Weeks begin on Monday."""

    DAYS = "days"
    WEEKS = "weeks"
    MONTHS = "months"

    def number(self, day: date) -> int:
        """Return the serial number of the one that has a date."""
        if self is Unit.MONTHS:
            return day.year * 12 + day.month - 1
        return (day.toordinal() - 1) // (7 if self is Unit.WEEKS else 1)

    def first_day(self, number: int) -> date:
        """Return the date on which the one with a serial number begins."""
        if self is Unit.MONTHS:
            return date(number // 12, number % 12 + 1, 1)
        return date.fromordinal(number * (7 if self is Unit.WEEKS else 1) + 1)


@frozen()
class Recurrence:
    """Five-field cron expressions, with semicolons between, narrowed to some days."""

    cron: str
    days: Days = Days.EVERY_DAY
    # An IANA name. None follows the home's zone.
    time_zone: str | None = None
    # An ISO 3166 code, for days that need one. None takes the home's when it is set.
    country: str | None = None
    # It runs in one of so many units, counted from `start`.
    every: int = 1
    unit: Unit = Unit.WEEKS
    # Its first date, and its last date or local time, in ISO form.
    start: str | None = None
    until: str | None = None
    # Where it was skipped or paused, in order.
    breaks: tuple[Span, ...] = ()
    # A month that lacks its date has it on the last day, where cron would skip it.
    or_month_end: bool = False

    @property
    def expressions(self) -> list[str]:
        """Return the cron expressions, once they are in standard form."""
        return self.cron.split("; ")

    def times_of_day(self) -> list[timedelta]:
        """Return the times since midnight at which it runs, in order."""
        return sorted({at for each in self.expressions for at in _times_of_day(each)})

    def cron_at(self, moves: Mapping[timedelta, Sequence[timedelta]]) -> str:
        """Return its expressions with each time of day replaced, or else dropped."""
        by_days: dict[str, list[timedelta]] = defaultdict(list)
        for each in self.expressions:
            for at in _times_of_day(each):
                by_days[each.split(maxsplit=2)[2]] += moves.get(at, ())
        return "; ".join(cron_of(times, x) for x, times in by_days.items() if times)


def fields_of(expression: str) -> CronSim:
    """Return the values that each field of an expression stands for."""
    return CronSim(expression, _ANY_MOMENT)


@lru_cache(maxsize=1024)
def month_ends_for(expression: str) -> str | None:
    """Return the expression for the ends of the months that may lack its date."""
    minute, hour, dates, _, weekdays = expression.split()
    if weekdays != "*" or not dates[0].isdecimal() or {*dates} & {*"-/L"}:
        return None
    fields = fields_of(expression)
    short = [
        x
        for x in sorted(fields.months)
        if monthrange(_COMMON_YEAR, x)[1] < max(fields.days)
    ]
    return f"{minute} {hour} L {','.join(map(str, short))} *" if short else None


def _times_of_day(expression: str) -> list[timedelta]:
    fields = fields_of(expression)
    return [timedelta(hours=h, minutes=m) for h in fields.hours for m in fields.minutes]


@lru_cache(maxsize=1024)
def parse_cron(text: str) -> str:
    """Return expressions in standard form, or raise an error naming a bad field."""
    check_text("cron", text, MAX_LABEL)
    written = [each for each in re.split("[;；]", text) if each.strip()] or [text]
    if len(written) > MOST_EXPRESSIONS:
        raise InputError("cron_too_many", limit=MOST_EXPRESSIONS)
    return "; ".join(dict.fromkeys(map(_parse_expression, written)))


def _parse_expression(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text).translate(_PUNCTUATION).upper()
    plain = _SHORTHANDS.get(plain.strip(), plain)
    fields = re.sub(r"\s*([,/-])\s*", r"\1", plain).split()
    if len(fields) != len(_FIELDS):
        raise InputError("cron_fields", cron=text, count=len(fields))
    cron = " ".join([*fields[:-1], _weekdays(fields[-1])])
    try:
        CronSim(cron, _ANY_MOMENT)
    except CronSimError as err:
        name = str(err).removeprefix("Bad ")
        raise InputError(
            f"cron_{name.replace('-', '_')}", value=fields[_FIELDS.index(name)]
        ) from err
    return cron


def _weekdays(field: str) -> str:
    """Return the weekday field in the names and ranges that cronsim knows."""
    field = re.sub(f"([{WEEKDAYS_JA}])(?:曜日?)?", lambda day: _WEEKDAYS[day[1]], field)
    field = re.sub(rf"(?i)\b{WEEKDAY}s?\b", lambda day: day[0][:3], field)
    # A range may end on Sunday, as in SAT-SUN.
    return re.sub(r"\b(?!SUN|0)(\w+)-(?:SUN|0)\b", r"\1-7", field)


@lru_cache(maxsize=1024)
def runs_every_hour(cron: str) -> bool:
    """Return whether an expression sets a pace, rather than times of day."""
    return all(len(CronSim(x, _ANY_MOMENT).hours) == 24 for x in cron.split(";"))


@lru_cache(maxsize=1024)
def _across_clock_changes(cron: str) -> str:
    """Spell an expression so that daylight saving neither skips nor doubles a run.

    cronsim follows elapsed time if the minute or hour starts with a star, and the wall
    clock otherwise. Elapsed time is right only for what runs in every hour.
    """
    minute, hour, dates = cron.split(maxsplit=2)
    if runs_every_hour(cron):
        return f"{minute} * {dates}"
    return f"{minute.replace('*', '0-59')} {hour.replace('*', '0-23')} {dates}"


@frozen()
class Schedule:
    """A recurrence, with the zone and the calendar that it names."""

    recurrence: Recurrence
    zone: tzinfo
    workdays: Workdays

    def runs_after(self, moment: float) -> Iterator[float]:
        """Yield the runs later than a moment, in order."""
        if start := self.recurrence.start:
            moment = max(moment, self.midnight(date.fromisoformat(start)) - 1)
        crons = self.recurrence.expressions
        if self.recurrence.or_month_end:
            crons = [*crons, *filter(None, map(month_ends_for, crons))]
        each = (self._runs_of(cron, moment) for cron in crons)
        return (run for run, _ in groupby(heapq.merge(*each)))

    def midnight(self, day: date) -> float:
        """Return the moment at which a date begins."""
        return datetime.combine(day, time(), self.zone).timestamp()

    def span(self, first: date, last: date) -> Span:
        """Return the whole of the days from one date to another."""
        return self.midnight(first), self.midnight(last + timedelta(1))

    def _end(self) -> float:
        if not (until := self.recurrence.until):
            return math.inf
        if "T" not in until:
            return self.midnight(date.fromisoformat(until) + timedelta(1))
        return datetime.fromisoformat(until).replace(tzinfo=self.zone).timestamp() + 1

    def _runs_of(self, expression: str, moment: float) -> Iterator[float]:
        cron, end = _across_clock_changes(expression), self._end()
        last = datetime.fromtimestamp(moment, self.zone)
        candidates, refused = CronSim(cron, last), 0
        while refused < _MOST_DATES_REFUSED and (run := next(candidates, None)):
            if run.timestamp() >= end:
                return
            if resumes := self._left_out_until(run):
                if run.year - last.year >= YEARS_AHEAD:
                    return
                refused += 1
                eve = datetime.fromtimestamp(math.ceil(resumes) - 1, self.zone)
                candidates = CronSim(cron, eve)
            # From within a repeated hour, cronsim offers that hour's first pass.
            elif run.timestamp() > moment:
                last, moment, refused = run, run.timestamp(), 0
                yield moment

    def _left_out_until(self, run: datetime) -> float | None:
        """Return where to look on from, if a time that fits the expression is out."""
        rule, day = self.recurrence, run.date()
        for begins, ends in rule.breaks:
            if begins <= run.timestamp() < ends:
                return ends
        if rule.every > 1 and rule.start:
            number = rule.unit.number(day)
            first = rule.unit.number(date.fromisoformat(rule.start))
            if ahead := (first - number) % rule.every:
                return self.midnight(rule.unit.first_day(number + ahead))
        if self.workdays.allows(rule.days, day):
            return None
        return self.midnight(day + timedelta(1))

    def next_after(self, moment: float) -> float | None:
        """Return the first run later than a moment."""
        return next(self.runs_after(moment), None)

    def latest(self, run: float, until: float) -> float:
        """Return the last run up to a moment, searching by halves from a known one."""
        ceiling = until
        while (following := self.next_after(run)) and following <= until:
            middle = (following + ceiling) / 2
            if (probe := self.next_after(middle)) and probe <= until:
                run = probe
            else:
                run, ceiling = following, middle
        return run

    def unknown_year(self, start: float, end: float) -> int | None:
        """Return the first year in a period for which it lacks the holidays."""
        if not self.recurrence.days.needs_country:
            return None
        first, last = (datetime.fromtimestamp(x, self.zone).year for x in (start, end))
        return min(set(range(first, last + 1)) - self.workdays.years, default=None)


def recurrence_of(repeat: Repeat) -> Recurrence:
    """Return a repeat in the form that is stored."""
    return Recurrence(
        repeat.cron,
        Days(repeat.days),
        every=repeat.every,
        unit=Unit(repeat.unit),
        start=repeat.start.isoformat() if repeat.start else None,
        until=repeat.until.isoformat() if repeat.until else None,
        or_month_end=True,
    )
