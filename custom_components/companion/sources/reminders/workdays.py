"""Which days count: plain weekdays, or a country's working days."""

from datetime import date, timedelta
from enum import StrEnum
from typing import Self

from ...runtime.values import frozen

_FRIDAY = 4
# The state names their make-up days a year at a time: a year with none is not known.
_ANNOUNCED_YEARLY = frozenset({"CN"})


class Days(StrEnum):
    """The days on which a recurring job may run."""

    EVERY_DAY = "every_day"
    WEEKDAYS = "weekdays"
    WEEKENDS = "weekends"
    WORKING_DAYS = "working_days"
    REST_DAYS = "rest_days"

    @property
    def needs_country(self) -> bool:
        """Return whether holidays decide them."""
        return self in (Days.WORKING_DAYS, Days.REST_DAYS)


@frozen()
class Workdays:
    """A country's working days. Years that it does not know are Monday to Friday."""

    years: frozenset[int] = frozenset()
    # Weekdays off, and weekend days worked.
    exceptions: frozenset[date] = frozenset()

    @classmethod
    def load(cls, country: str, years: range) -> Self | None:
        """Read a country's calendar, if there is one. This blocks."""
        import holidays  # noqa: PLC0415 - few households need it

        if country not in holidays.list_supported_countries():
            return None
        calendar = holidays.country_holidays(country, years=years)
        announced = (
            calendar.weekend_workdays if country in _ANNOUNCED_YEARLY else calendar
        )
        known = frozenset(day.year for day in announced if day.year in years)
        first, end = date(years.start, 1, 1), date(years.stop, 1, 1)
        days = (first + timedelta(offset) for offset in range((end - first).days))
        exceptions = frozenset(
            day
            for day in days
            if day.year in known and calendar.is_working_day(day) != _is_weekday(day)
        )
        return cls(known, exceptions)

    def allows(self, days: Days, day: date) -> bool:
        """Return whether a date is one of the days."""
        if days is Days.EVERY_DAY:
            return True
        working = _is_weekday(day) != (days.needs_country and day in self.exceptions)
        return working == (days in (Days.WEEKDAYS, Days.WORKING_DAYS))


def _is_weekday(day: date) -> bool:
    return day.weekday() <= _FRIDAY
