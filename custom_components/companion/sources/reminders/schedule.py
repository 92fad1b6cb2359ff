"""When a recurring job runs. Moments are Unix times.

cronsim is imported where it is used. `ZonesAndHolidays` has loaded it by then.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, time, timedelta, tzinfo
from functools import lru_cache
import re
import unicodedata

from ...desk.notice import MAX_LABEL, check_text
from ...text.errors import InputError
from ...text.names import WEEKDAYS_EN, WEEKDAYS_JA
from .workdays import Days, Workdays

YEARS_AHEAD = 10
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
_LONG_WEEKDAY = r"\b(SUN|MON|TUE|WED|THU|FRI|SAT)(?:S|NES|RS?|UR)?(?:DAY)?\b"
_ANY_MOMENT = datetime.fromisoformat("2000-01-01")


@dataclass(frozen=True, slots=True)
class Recurrence:
    """A five-field cron expression, narrowed to some days."""

    cron: str
    days: Days = Days.EVERY_DAY
    # An IANA name. None follows the home's zone.
    time_zone: str | None = None
    # An ISO 3166 code, for days that need one. None takes the home's when it is set.
    country: str | None = None


@lru_cache(maxsize=1024)
def parse_cron(text: str) -> str:
    """Return an expression in standard form, or raise an error naming its bad field."""
    from cronsim import CronSim, CronSimError  # noqa: PLC0415

    check_text("cron", text, MAX_LABEL)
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
    field = re.sub(_LONG_WEEKDAY, r"\1", field)
    # A range may end on Sunday, as in SAT-SUN.
    return re.sub(r"\b(?!SUN|0)(\w+)-(?:SUN|0)\b", r"\1-7", field)


@lru_cache(maxsize=1024)
def runs_every_hour(cron: str) -> bool:
    """Return whether an expression sets a pace, rather than times of day."""
    from cronsim import CronSim  # noqa: PLC0415

    return len(CronSim(cron, _ANY_MOMENT).hours) == 24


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


@dataclass(frozen=True, slots=True)
class Schedule:
    """A recurrence, with the zone and the calendar that it names."""

    recurrence: Recurrence
    zone: tzinfo
    workdays: Workdays

    def runs_after(self, moment: float) -> Iterator[float]:
        """Yield the runs later than a moment, in order."""
        from cronsim import CronSim  # noqa: PLC0415

        cron, days = _across_clock_changes(self.recurrence.cron), self.recurrence.days
        last = datetime.fromtimestamp(moment, self.zone)
        candidates, refused = CronSim(cron, last), 0
        while refused < _MOST_DATES_REFUSED and (run := next(candidates, None)):
            if not self.workdays.allows(days, run.date()):
                if run.year - last.year >= YEARS_AHEAD:
                    return
                refused += 1
                midnight = datetime.combine(run + timedelta(1), time(), self.zone)
                eve = datetime.fromtimestamp(midnight.timestamp() - 1, self.zone)
                candidates = CronSim(cron, eve)
            # From within a repeated hour, cronsim offers that hour's first pass.
            elif run.timestamp() > moment:
                last, moment, refused = run, run.timestamp(), 0
                yield moment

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
