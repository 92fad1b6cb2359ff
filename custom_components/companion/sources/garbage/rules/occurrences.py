"""The dates on which a rule collects."""

from calendar import monthrange
from collections.abc import Container, Iterator, Sequence
from datetime import date, timedelta

from .model import (
    LAST,
    Closure,
    Cycle,
    Cycles,
    MonthDay,
    OnHoliday,
    Rule,
    Series,
    Span,
    Weekly,
    YearlySpan,
)

SHIFT_DAYS = {
    OnHoliday.NEXT_DAY: 1,
    OnHoliday.PREVIOUS_DAY: -1,
    OnHoliday.NEXT_WORKDAY: 1,
    OnHoliday.PREVIOUS_WORKDAY: -1,
    OnHoliday.REST_OF_WEEK: 1,
    OnHoliday.NEXT_WEEK: 7,
    OnHoliday.PREVIOUS_WEEK: -7,
}
_TO_WORKDAY = (OnHoliday.NEXT_WORKDAY, OnHoliday.PREVIOUS_WORKDAY)
# No run of holidays and weekends moves a collection further than this.
_LONGEST_SHIFT = timedelta(21)
_SATURDAY = 5


def occurrences(
    rule: Rule,
    within: Span,
    holidays: Container[date] = (),
    closures: Sequence[Closure] = (),
) -> list[date]:
    """Return a rule's dates in order. Dates that it lists win over closures."""
    wide = Span(within.first - _LONGEST_SHIFT, within.last + _LONGEST_SHIFT)
    closed = list(rule.closed)
    if rule.on:
        usual = _cycle_dates(rule.on, wide, [c.span for c in closures if c.shifts])
        closed += [closure.span for closure in closures]
    else:
        usual = {day for day in rule.dates if day in wide}
    usual -= _cycle_dates(rule.off, wide, ())

    valid = Span(rule.start or date.min, rule.end or date.max)
    gaps = [*closed, *rule.unannounced]

    def still_open(days: set[date]) -> set[date]:
        for gap in gaps:
            days = {day for day in days if day not in gap}
        return {day for day in days if day in valid}

    found = still_open(usual)
    if rule.on_holiday is not OnHoliday.COLLECT:
        affected = {day for day in found if _is_hit(day, rule.on_holiday, holidays)}
        found -= affected
        if rule.on_holiday is not OnHoliday.SKIP:
            found |= still_open(
                {_moved(d, rule.on_holiday, holidays) for d in affected}
            )
    if rule.on:
        found |= rule.dates
    return sorted(day for day in found if day in within)


def _is_hit(day: date, policy: OnHoliday, holidays: Container[date]) -> bool:
    if policy is not OnHoliday.REST_OF_WEEK:
        return day in holidays
    # A holiday at the weekend holds no round up.
    week = (day - timedelta(back) for back in range(day.weekday() + 1))
    return any(
        each in holidays
        and each.weekday() < _SATURDAY
        and not _stands_for_saturday(each, holidays)
        for each in week
    )


def _stands_for_saturday(holiday: date, holidays: Container[date]) -> bool:
    """Tell whether a Friday is a day off only for the fixed holiday after it."""
    after = holiday + timedelta(1)
    return (
        after.weekday() == _SATURDAY
        and after in holidays
        and after.replace(year=after.year - 1) in holidays
        and holiday.replace(year=holiday.year - 1) not in holidays
    )


def _moved(day: date, policy: OnHoliday, holidays: Container[date]) -> date:
    step = timedelta(SHIFT_DAYS[policy])
    day += step
    if policy is OnHoliday.REST_OF_WEEK and day in holidays:
        while day in holidays or day.weekday() > _SATURDAY:
            day += step
    while policy in _TO_WORKDAY and (day.weekday() >= _SATURDAY or day in holidays):
        day += step
    return day


def _cycle_dates(
    cycles: Cycles, within: Span, uncounted: Sequence[Span | YearlySpan]
) -> set[date]:
    """Return the dates of the cycles in every month that the span touches."""
    return {
        day
        for cycle, months in cycles.items()
        for year, month in _months(within)
        if month in months
        for day in _in_month(cycle, year, month, uncounted)
    }


def _months(span: Span) -> Iterator[tuple[int, int]]:
    first, last = (day.year * 12 + day.month - 1 for day in (span.first, span.last))
    return ((index // 12, index % 12 + 1) for index in range(first, last + 1))


def _in_month(
    cycle: Cycle, year: int, month: int, uncounted: Sequence[Span | YearlySpan]
) -> list[date]:
    first_weekday, length = monthrange(year, month)
    if isinstance(cycle, MonthDay):
        number = length if cycle.day == LAST else cycle.day
        return [date(year, month, number)] if number <= length else []
    first = 1 + (cycle.weekday - first_weekday) % 7
    days = [date(year, month, number) for number in range(first, length + 1, 7)]
    if isinstance(cycle, Weekly):
        return days
    if isinstance(cycle, Series):
        return [
            day
            for day in days
            if day >= cycle.first and (day - cycle.first).days % (7 * cycle.weeks) == 0
        ]
    if cycle.nth == LAST:
        return days[-1:]
    counted = [day for day in days if not any(day in span for span in uncounted)]
    return counted[cycle.nth - 1 : cycle.nth]
