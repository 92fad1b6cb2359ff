"""What a collection rule means, whichever way it was spelled."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from enum import StrEnum

from ....runtime.values import frozen

ALL_MONTHS = frozenset(range(1, 13))
EVEN_MONTHS = frozenset(range(2, 13, 2))
ODD_MONTHS = ALL_MONTHS - EVEN_MONTHS
LAST = -1
HIGHEST_NTH = 5
FIRST_YEAR = 1990
LAST_YEAR = 2099
MAX_RULE_LENGTH = 20_000


@frozen()
class Weekly:
    """A weekday of every week; Monday is 0."""

    weekday: int


@frozen()
class Nth:
    """The nth or `LAST` such weekday of a month."""

    weekday: int
    nth: int


@frozen()
class MonthDay:
    """A day of the month, or its `LAST`."""

    day: int


@frozen()
class Series:
    """Every few weeks, counted from a first collection."""

    first: date
    weeks: int

    @property
    def weekday(self) -> int:
        """Return the weekday that the series falls on."""
        return self.first.weekday()


type Cycle = Weekly | Nth | MonthDay | Series
type Cycles = Mapping[Cycle, frozenset[int]]
"""Each cycle with the months in which it holds."""


WEEKEND = frozenset({Weekly(5), Weekly(6)})


def weekdays(cycles: Iterable[Cycle]) -> set[int]:
    """Return the weekdays that the cycles name."""
    return {cycle.weekday for cycle in cycles if not isinstance(cycle, MonthDay)}


@dataclass(frozen=True, slots=True, order=True)
class Span:
    """Consecutive days, both ends included."""

    first: date
    last: date

    def __contains__(self, day: date) -> bool:
        return self.first <= day <= self.last

    def __iter__(self) -> Iterator[date]:
        return (self.first + timedelta(offset) for offset in range(len(self)))

    def __len__(self) -> int:
        return max((self.last - self.first).days + 1, 0)


@dataclass(frozen=True, slots=True, order=True)
class YearlySpan:
    """The same days of every year, as (month, day); it may cross New Year."""

    first: tuple[int, int]
    last: tuple[int, int]

    def __contains__(self, day: date) -> bool:
        key = (day.month, day.day)
        if self.first <= self.last:
            return self.first <= key <= self.last
        return key >= self.first or key <= self.last


class OnHoliday(StrEnum):
    """What becomes of a collection that falls on a public holiday."""

    COLLECT = "collect"
    SKIP = "skip"
    NEXT_DAY = "next_day"
    PREVIOUS_DAY = "previous_day"
    NEXT_WORKDAY = "next_workday"
    PREVIOUS_WORKDAY = "previous_workday"
    NEXT_WEEK = "next_week"
    PREVIOUS_WEEK = "previous_week"
    REST_OF_WEEK = "rest_of_week"
    """A day later, as are the collections after it in that week."""


@frozen(slots=False, kw_only=True)
class Rule:
    """When one category is collected."""

    on: Cycles = field(default_factory=dict)
    off: Cycles = field(default_factory=dict)
    dates: frozenset[date] = frozenset()
    closed: frozenset[Span | YearlySpan] = frozenset()
    unannounced: frozenset[Span] = frozenset()
    on_holiday: OnHoliday = OnHoliday.COLLECT
    start: date | None = None
    end: date | None = None

    @property
    def is_daily(self) -> bool:
        """Tell whether it holds on every day of the week, all year."""
        return all(self.on.get(Weekly(day)) == ALL_MONTHS for day in range(7))

    @property
    def known_until(self) -> date | None:
        """Return the last day that the rule speaks of, if it runs out."""
        if self.end or self.on:
            return self.end
        return max(self.dates, default=None)


@frozen()
class Closure:
    """Days without collection that lie outside a rule, such as New Year."""

    span: Span | YearlySpan
    shifts: bool = False
    """Whether a closed day is left out when the nth weekday is counted."""
