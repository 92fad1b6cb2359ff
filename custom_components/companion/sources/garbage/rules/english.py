"""A rule as an English home reads it. Like the stored text, it reads back the same."""

from calendar import day_name, month_name
from collections.abc import Iterator
from datetime import date
from itertools import product

from ....text.language import Language
from .canonical import canonical
from .model import (
    ALL_MONTHS,
    LAST,
    Cycle,
    Cycles,
    MonthDay,
    Nth,
    OnHoliday,
    Rule,
    Series,
    Span,
    Weekly,
    YearlySpan,
)

_HOLIDAY_NOTES = {
    OnHoliday.SKIP: "no collection on holidays",
    OnHoliday.NEXT_DAY: "next day if a holiday",
    OnHoliday.PREVIOUS_DAY: "previous day if a holiday",
    OnHoliday.NEXT_WORKDAY: "next working day if a holiday",
    OnHoliday.PREVIOUS_WORKDAY: "previous working day if a holiday",
    OnHoliday.NEXT_WEEK: "next week if a holiday",
    OnHoliday.PREVIOUS_WEEK: "previous week if a holiday",
    OnHoliday.REST_OF_WEEK: "one day later in a holiday week",
}


def shown(rule: Rule, language: Language) -> str:
    """Spell a rule in a home's language."""
    if language == "ja":
        return canonical(rule)
    text = "; ".join([*_cycles(rule.on), *_dates(rule.dates)])
    notes = ", ".join(_notes(rule))
    return f"{text} ({notes})" if notes else text


def _dates(dates: frozenset[date]) -> list[str]:
    return [", ".join(map(str, sorted(dates)))] if dates else []


def _notes(rule: Rule) -> Iterator[str]:
    if rule.start:
        yield f"from {rule.start}"
    if rule.end:
        yield f"until {rule.end}"
    for phrase in _cycles(rule.off, months_last=True):
        yield f"no collection {phrase}"
    if rule.on_holiday in _HOLIDAY_NOTES:
        yield _HOLIDAY_NOTES[rule.on_holiday]
    for yearly in sorted(s for s in rule.closed if isinstance(s, YearlySpan)):
        ends = dict.fromkeys((yearly.first, yearly.last))
        days = " to ".join(f"{month_name[month]} {day}" for month, day in ends)
        yield f"no collection every year {days}"
    for span in sorted(s for s in rule.closed if isinstance(s, Span)):
        yield f"no collection {_span(span)}"
    for span in sorted(rule.unannounced):
        yield f"{_span(span)} not announced"


def _span(span: Span) -> str:
    return " to ".join(map(str, dict.fromkeys((span.first, span.last))))


def _listed(words: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), words[-1])))


def _ranks(numbers: set[int]) -> str:
    def rank(number: int) -> str:
        endings = {} if 10 < number < 20 else {1: "st", 2: "nd", 3: "rd"}
        return f"{number}{endings.get(number % 10, 'th')}"

    return _listed(
        [*map(rank, sorted(numbers - {LAST})), *["last"] * (LAST in numbers)]
    )


def _cycles(cycles: Cycles, *, months_last: bool = False) -> Iterator[str]:
    for months in sorted(
        {*cycles.values()}, key=lambda m: (m != ALL_MONTHS, sorted(m))
    ):
        names = _listed([month_name[month] for month in sorted(months)])
        theirs = [each for each in cycles if cycles[each] == months]
        if months == ALL_MONTHS:
            yield from _phrases(theirs)
            continue
        days = sorted(
            x.day for x in theirs if isinstance(x, MonthDay) and x.day != LAST
        )
        for month, day in product(sorted(months), days):
            yield f"every year {month_name[month]} {day}"
        for phrase in _phrases([x for x in theirs if x not in {*map(MonthDay, days)}]):
            yield f"{phrase} in {names}" if months_last else f"in {names} {phrase}"


def _phrases(cycles: list[Cycle]) -> Iterator[str]:
    names = list(day_name)
    if weekly := sorted(s.weekday for s in cycles if isinstance(s, Weekly)):
        every_day = len(weekly) == len(names)
        yield f"every {'day' if every_day else _listed([names[n] for n in weekly])}"
    for weekday, name in enumerate(names):
        nths = {s.nth for s in cycles if isinstance(s, Nth) and s.weekday == weekday}
        if nths:
            yield f"{_ranks(nths)} {name}"
    if days := {s.day for s in cycles if isinstance(s, MonthDay)}:
        yield f"the {_ranks(days)}{' day' * (LAST in days)} of the month"
    series = sorted((s.first, s.weeks) for s in cycles if isinstance(s, Series))
    for first, weeks in series:
        name = names[first.weekday()]
        every = f"other {name}" if weeks == 2 else f"{weeks} weeks on {name}"
        yield f"every {every} from {first}"
