"""The one spelling in which a rule is stored and shown."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import groupby
import re

from ....text.names import WEEKDAYS_JA
from .model import (
    ALL_MONTHS,
    EVEN_MONTHS,
    LAST,
    ODD_MONTHS,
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

_DAY_NUMBERS = "([0-9]+日・?)+"
_SEVERAL_MONDAYS = "・[0-9]月$"
_HOLIDAY_NOTES = {
    OnHoliday.SKIP: "休み",
    OnHoliday.NEXT_DAY: "翌日",
    OnHoliday.PREVIOUS_DAY: "前日",
    OnHoliday.NEXT_WORKDAY: "次の平日",
    OnHoliday.PREVIOUS_WORKDAY: "前の平日",
    OnHoliday.NEXT_WEEK: "翌週",
    OnHoliday.PREVIOUS_WEEK: "前週",
    OnHoliday.REST_OF_WEEK: "その週の残りも1日遅れ",
}


def canonical(rule: Rule) -> str:
    """Spell a rule so that it reads back as the same rule."""
    text = "、".join([*_cycles(rule.on, as_dates=True), *_date_list(rule.dates)])
    notes = "、".join(_notes(rule))
    return f"{text}（{notes}）" if notes else text


def _notes(rule: Rule) -> Iterator[str]:
    if rule.start:
        yield f"{_date(rule.start)}から"
    if rule.end:
        yield f"{_date(rule.end)}まで"
    for phrase in _cycles(rule.off):
        # In 第1・3月は休み, 3月 could be March.
        suffix = "曜" if re.search(_SEVERAL_MONDAYS, phrase) else ""
        yield f"{phrase}{suffix}は休み"
    if rule.on_holiday in _HOLIDAY_NOTES:
        yield f"祝日は{_HOLIDAY_NOTES[rule.on_holiday]}"
    for yearly in sorted(s for s in rule.closed if isinstance(s, YearlySpan)):
        yield f"毎年{yearly_span_text(yearly)}は休み"
    if dated := [span for span in rule.closed if isinstance(span, Span)]:
        yield f"{_spans(dated)}は休み"
    if rule.unannounced:
        yield f"{_spans(rule.unannounced)}は未定"


def yearly_span_text(span: YearlySpan) -> str:
    """Spell the days of a yearly span."""
    ends = dict.fromkeys((span.first, span.last))
    return "〜".join(f"{month}月{day}日" for month, day in ends)


def _cycles(cycles: Cycles, *, as_dates: bool = False) -> Iterator[str]:
    by_months: dict[frozenset[int], list[Cycle]] = defaultdict(list)
    for cycle, months in cycles.items():
        by_months[months].append(cycle)
    # What holds all year comes first, so that no month prefix seems to cover it.
    for months in sorted(by_months, key=lambda m: (m != ALL_MONTHS, sorted(m))):
        prefix = "" if months == ALL_MONTHS else f"{_months(months)}の"
        for phrase in _phrases(by_months[months], all_year=not prefix):
            is_date = (
                as_dates and len(months) == 1 and re.fullmatch(_DAY_NUMBERS, phrase)
            )
            yield f"毎年{_months(months)}{phrase}" if is_date else prefix + phrase


def _phrases(cycles: list[Cycle], *, all_year: bool) -> Iterator[str]:
    if weekly := sorted(s.weekday for s in cycles if isinstance(s, Weekly)):
        names = "・".join(WEEKDAYS_JA[weekday] for weekday in weekly)
        yield "毎日" if len(weekly) == len(WEEKDAYS_JA) else f"毎週{names}"
    for weekday, name in enumerate(WEEKDAYS_JA):
        nths = {s.nth for s in cycles if isinstance(s, Nth) and s.weekday == weekday}
        numbered = "・".join(map(str, sorted(nths - {LAST})))
        if LAST in nths:
            # Without 曜, 最終日 would be the last day of the month.
            yield f"第{numbered}・最終{name}曜" if numbered else f"最終{name}曜"
        elif nths:
            yield f"第{numbered}{name}"
    if days := {s.day for s in cycles if isinstance(s, MonthDay)}:
        words = [f"{day}日" for day in sorted(days - {LAST})] + ["末日"] * (
            LAST in days
        )
        yield ("毎月" if all_year else "") + "・".join(words)
    for first, weeks in sorted(
        (s.first, s.weeks) for s in cycles if isinstance(s, Series)
    ):
        every = "隔週" if weeks == 2 else f"{weeks}週ごとの"
        yield f"{_date(first)}から{every}{WEEKDAYS_JA[first.weekday()]}曜"


def _months(months: frozenset[int]) -> str:
    if months in (EVEN_MONTHS, ODD_MONTHS):
        return "偶数月" if months == EVEN_MONTHS else "奇数月"
    consecutive = groupby(enumerate(sorted(months)), key=lambda pair: pair[1] - pair[0])
    runs = [[month for _, month in run] for _, run in consecutive]
    if {1, 12} <= months and len(runs[0]) > 1 and runs[-1][0] >= 10:
        # A winter reads better as one run.
        runs = [*runs[1:-1], runs[-1] + runs[0]]
    words = (f"{r[0]}〜{r[-1]}" if len(r) > 2 else "・".join(map(str, r)) for r in runs)
    return "・".join(words) + "月"


def _date_list(dates: Iterable[date]) -> Iterator[str]:
    for year, in_year in groupby(sorted(dates), key=lambda day: day.year):
        prefix = f"{year}年"
        for month, days in groupby(in_year, key=lambda day: day.month):
            yield f"{prefix}{month}月" + "・".join(f"{day.day}日" for day in days)
            prefix = ""


def _spans(spans: Iterable[Span]) -> str:
    return "・".join(
        "〜".join(map(_date, dict.fromkeys((span.first, span.last))))
        for span in sorted(spans)
    )


def _date(day: date) -> str:
    return f"{day.year}年{day.month}月{day.day}日"
