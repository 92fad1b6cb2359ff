"""A household's collections: its rules, its closures and its own changes."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date, time, timedelta
from functools import lru_cache
from typing import NamedTuple, override

from ...runtime.values import frozen
from .rules.model import FIRST_YEAR, LAST_YEAR, Closure, Rule, Span
from .rules.occurrences import occurrences

_ONE_DAY = timedelta(1)
_YEARS_AHEAD = 8
_SEAM = timedelta(7)
_KEPT_PAST = timedelta(31)
_ALL_TIME = Span(date.min, date.max)


@frozen(kw_only=True)
class Category:
    """One kind of garbage."""

    id: str
    name: str
    rule: Rule
    text: str
    """The rule in canonical form."""
    colour: str
    note: str | None = None
    always_open: bool = False
    """It can be taken somewhere on any day, so it has no collections."""
    deadline: time | None = None
    """By when it must be out."""
    night: bool = False
    """It goes out on the night of its day, and not in the morning."""

    @property
    def one_off(self) -> bool:
        """Tell whether it has no rule, but only the dates that were booked."""
        return not (self.rule.on or self.rule.dates)

    @override
    def __hash__(self) -> int:
        return hash(self.id)


class Changes(NamedTuple):
    """The single dates that a household has added to a category or taken from it."""

    added: frozenset[date] = frozenset()
    skipped: frozenset[date] = frozenset()


class Day(NamedTuple):
    """What goes out on a day, and the categories for which that is not known."""

    collected: Sequence[Category]
    unknown: Sequence[Category]


# A change to one category makes a new schedule, in which the others are as they were.
@lru_cache(maxsize=512)
def _usual_dates(
    category: Category,
    year: int,
    holidays: frozenset[date],
    closures: tuple[Closure, ...],
) -> list[date]:
    if category.always_open:
        return []
    span = Span(date(year, 1, 1), date(year, 12, 31))
    return occurrences(category.rule, span, holidays, closures)


class Schedule:
    """The collections as they stand. Each year is worked out once."""

    def __init__(
        self,
        categories: Sequence[Category],
        changes: Mapping[str, Changes],
        holidays: frozenset[date],
        closures: Sequence[Closure],
    ) -> None:
        self.categories = categories
        self._changes = changes
        self._holidays = holidays
        self._closures = tuple(closures)
        self._dates: dict[tuple[str, int], list[date]] = {}
        self._days: dict[int, dict[date, list[Category]]] = {}
        self._on: dict[date, Day] = {}
        self._next: dict[tuple[str, date], date | None] = {}
        self._may_be_unknown = [
            each for each in categories if unknown_spans(each.rule, _ALL_TIME)
        ]

    def _changes_of(self, category: Category) -> Changes:
        return self._changes.get(category.id, Changes())

    def _dates_in(self, category: Category, year: int) -> list[date]:
        if (category.id, year) not in self._dates:
            dates = _usual_dates(category, year, self._holidays, self._closures)
            added, skipped = self._changes_of(category)
            if added or skipped:
                dates = sorted(
                    {*dates, *(d for d in added if d.year == year)} - skipped
                )
            self._dates[category.id, year] = dates
        return self._dates[category.id, year]

    def _days_in(self, year: int) -> dict[date, list[Category]]:
        if year not in self._days:
            days = defaultdict(list)
            for category in self.categories:
                for day in self._dates_in(category, year):
                    days[day].append(category)
            self._days[year] = dict(sorted(days.items()))
        return self._days[year]

    def between(self, span: Span) -> dict[date, list[Category]]:
        """Return each collection day of a span, in order, with its categories."""
        first, last = span.first, span.last
        return {
            day: categories
            for year in range(
                max(first.year, FIRST_YEAR), min(last.year, LAST_YEAR) + 1
            )
            for day, categories in self._days_in(year).items()
            if first <= day <= last
        }

    def on(self, day: date) -> Day:
        """Return what goes out on a day."""
        if day not in self._on:
            self._on[day] = self._work_out(day)
        return self._on[day]

    def _work_out(self, day: date) -> Day:
        in_range = FIRST_YEAR <= day.year <= LAST_YEAR
        collected = [
            category
            for category in self.categories
            if in_range and day in self._dates_in(category, day.year)
        ]
        unknown = [
            category
            for category in self._may_be_unknown
            if category not in collected
            and day not in self._changes_of(category).skipped
            and unknown_spans(category.rule, Span(day, day))
        ]
        return Day(collected, unknown)

    def upcoming(self, category: Category, first: date) -> Iterator[date]:
        """Yield a category's known dates from a day on."""
        for year in range(first.year, min(first.year + _YEARS_AHEAD, LAST_YEAR + 1)):
            dates = self._dates_in(category, year)
            yield from dates[bisect_left(dates, first) :]

    def next_date(self, category: Category, first: date) -> date | None:
        """Return a category's first known date from a day on."""
        if (key := (category.id, first)) not in self._next:
            self._next[key] = next(self.upcoming(category, first), None)
        return self._next[key]

    def is_named(self, category: Category, day: date) -> bool:
        """Tell whether the town or the household gave this very date."""
        return day in category.rule.dates or day in self._changes_of(category).added


def unknown_spans(rule: Rule, within: Span) -> list[Span]:
    """Return the parts of a span of which a rule knows nothing."""
    gaps = list(rule.unannounced)
    if rule.start:
        gaps.append(Span(date.min, rule.start - _ONE_DAY))
    if until := rule.known_until:
        gaps.append(Span(until + _ONE_DAY, date.max))
    clipped = (Span(max(g.first, within.first), min(g.last, within.last)) for g in gaps)
    return sorted(span for span in clipped if span)


def carried_over(old: Rule, new: Rule, today: date, until: date) -> Rule:
    """Keep the old dates up to a day, when a town publishes the next period early."""
    since = today - _KEPT_PAST
    if (
        old.on
        or new.on
        or not (old.end and new.start)
        or min(old.end, new.start) <= since
    ):
        return new
    kept = Span(max(since, old.start or since), new.start - _ONE_DAY)
    if not kept:
        return new
    # A list of dates ends with its last collection, some days before the next's first.
    seamless = new.start - old.end <= _SEAM
    known = Span(kept.first, min(kept.last, old.end)) if seamless else kept
    return replace(
        new,
        start=kept.first,
        dates=new.dates
        | {day for day in old.dates if day in kept and day <= max(until, today)},
        unannounced=new.unannounced | set(unknown_spans(old, known)),
    )
