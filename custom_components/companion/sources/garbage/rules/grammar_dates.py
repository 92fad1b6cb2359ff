"""Second stage: lists and spans of dates, with what they leave out filled in."""

from calendar import monthrange
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from .grammar_numbers import LINK
from .model import HIGHEST_NTH, Span, YearlySpan
from .symbols import NEXT_YEAR, Passage, Stage, Stamp, Symbol, Year, real_date

DATES = Stage()

LEAP_YEAR = 2028
_FISCAL_START = 4
# In a list, a month this soon after December is next year's; a later one is unclear.
_LONGEST_GAP_MONTHS = 4
# Less than a year in all, so that a mistyped weekday fits no other year.
_NEARBY_DAYS = range(-120, 241)


class Dates(NamedTuple):
    """Days and spans; those without a year are `YearlySpan`s."""

    spans: list[Span | YearlySpan]
    every_year: bool


def nearby(month: int, day: int, weekday: int, today: date) -> date | None:
    """Return the date around today that has this month, day and weekday."""
    for year in range(today.year - 1, today.year + 2):
        with suppress(ValueError):
            found = date(year, month, day)
            if found.weekday() == weekday and (found - today).days in _NEARBY_DAYS:
                return found
    return None


@dataclass
class _DateList:
    """Reads a list from left to right, carrying year and month along."""

    phrase: Passage
    spans: list[Span | YearlySpan] = field(default_factory=list)
    heading: Year | None = None
    previous: Stamp | None = None
    extends: bool = False
    turns_year: bool = False

    def read(self, symbol: Symbol, weekday: int | None) -> None:
        match symbol.kind:
            case "YEAR" | "EVERY_YEAR":
                self.heading, self.previous = symbol.value, None
            case "TO" | "FROM" | "TILL":
                self.extends, self.turns_year = True, symbol.value == NEXT_YEAR
            case "NAMED_DAYS":
                self._append(symbol.value)
            case "DATE":
                self._add(self._with_year(symbol.value, weekday), weekday)
            case "NUMBER" | "RANK":
                if not self.previous or symbol.value <= (self.previous.day or 31):
                    raise self.phrase.refusal("rule_unclear")
                self._add(self.previous._replace(day=symbol.value), weekday)

    def _with_year(self, stamp: Stamp, weekday: int | None) -> Stamp:
        if stamp.year is not None:
            return stamp
        if self.heading and (self.heading.fiscal or not self.previous):
            in_next = self.heading.fiscal and stamp.month < _FISCAL_START
            return stamp._replace(year=self.heading.number + in_next)
        if self.previous and self.previous.year:
            gap = stamp.month - self.previous.month
            if gap < 0 and not self.extends and gap + 12 > _LONGEST_GAP_MONTHS:
                raise self.phrase.refusal("rule_needs_year")
            return stamp._replace(
                year=self.previous.year + (gap < 0 or self.turns_year)
            )
        if weekday is None or stamp.day is None:
            return stamp
        if found := nearby(stamp.month, stamp.day, weekday, self.phrase.today):
            return stamp._replace(year=found.year)
        raise self.phrase.refusal("rule_needs_year")

    def _add(self, stamp: Stamp, weekday: int | None) -> None:
        self.previous = stamp
        year = LEAP_YEAR if stamp.year is None else stamp.year
        day = 1 if stamp.day is None else stamp.day
        written = f"{stamp.year or ''}/{stamp.month}/{day}".lstrip("/")
        first = last = real_date(year, stamp.month, day, written)
        if stamp.day is None:
            last = first.replace(day=monthrange(year, stamp.month)[1])
        if stamp.year is None:
            self._append(YearlySpan((first.month, first.day), (last.month, last.day)))
        elif weekday in (None, first.weekday()):
            self._append(Span(first, last))
        else:
            raise self.phrase.refusal("rule_weekday_mismatch")

    def _append(self, span: Span | YearlySpan) -> None:
        if self.extends:
            match self.spans.pop(), span:
                case Span(first), Span(_, last) if first <= last:
                    span = Span(first, last)
                case YearlySpan(opening), YearlySpan(_, closing):
                    span = YearlySpan(opening, closing)
                case _:
                    raise self.phrase.refusal("rule_bad_date")
        self.spans.append(span)
        self.extends = self.turns_year = False


DATES.renames("DAY_NAME", "((?<=DATE)|(?<=NICHI)) OPEN WEEKDAY CLOSE", keep="WEEKDAY")


@DATES.rewrites("(?<=SINCE) WEEKDAY COMMA? DATE")
def _weekday_before_date(phrase: Passage) -> list[Symbol]:
    """From Wednesday, January 6."""
    return [
        phrase.to("DATE", phrase.one("DATE")),
        phrase.to("DAY_NAME", phrase.one("WEEKDAY")),
    ]


DATES.renames(
    "DAY_NAME", "(?<=DATE) OF? WEEKDAY (?= FROM | UNTIL | ORIGIN)", keep="WEEKDAY"
)

_FULL = "((YEAR (OF|TOPIC)? | EVERY_YEAR OF?)? (DATE|NAMED_DAYS) DAY_NAME?)"
_DAY_ONLY = "((NUMBER NICHI? | RANK) DAY_NAME?)"


@DATES.makes(
    "DATES",
    f"{_FULL} ({LINK}? ({_FULL} | {_DAY_ONLY}))* (EVERY_YEAR | OPEN YEAR CLOSE)?",
)
def _dates(phrase: Passage) -> Dates:
    """2027年1月13日・27日、2月10日 and 12/29〜1/3."""
    dates = _DateList(phrase)
    symbols = [symbol for symbol in phrase.symbols if symbol.kind != "NICHI"]
    if symbols[-1].kind == "CLOSE":
        symbols.insert(0, symbols[-2])
    elif year := _closing_year(phrase):
        dates.heading = Year(year)
    for symbol, following in zip(symbols, [*symbols[1:], None], strict=True):
        named = following is not None and following.kind == "DAY_NAME"
        dates.read(symbol, following.value if following and named else None)
    return Dates(dates.spans, phrase.has("EVERY_YEAR"))


def _closing_year(phrase: Passage) -> int | None:
    """Return the year that "Apr 14 and Oct 13, 2027" gives only at its end."""
    stamps: list[Stamp] = phrase.all("DATE")
    if not stamps or phrase.has("YEAR", "EVERY_YEAR", "NAMED_DAYS"):
        return None
    months = [stamp.month for stamp in stamps]
    is_only = not any(stamp.year for stamp in stamps[:-1])
    year = stamps[-1].year
    comes_last = phrase.text.endswith(str(year), 0, phrase.symbols[-1].end)
    return year if is_only and comes_last and months == sorted(months) else None


@DATES.rewrites("^ (FREQUENCY OPEN?)? DATES CLOSE? $")
def _in_this_fiscal_year(phrase: Passage) -> Sequence[Symbol]:
    """Read 1/13、1/27、2/10 from the calendar in use, if no other can be meant."""
    dates, today = phrase.one("DATES"), phrase.today
    days = [
        span.first
        for span in dates.spans
        if isinstance(span, YearlySpan) and span.first == span.last
    ]
    is_list = 1 < len(days) == len(dates.spans) and not dates.every_year
    if not (phrase.just_typed and is_list):
        return phrase.symbols
    # 1/3 2/4 may count weekdays.
    if max(map(max, days)) <= HIGHEST_NTH:
        return phrase.symbols
    year = today.year - (today.month < _FISCAL_START)
    found = [
        real_date(year + (month < _FISCAL_START), month, day, f"{month}/{day}")
        for month, day in days
    ]
    # From January on, next year's calendar may be the one in hand.
    may_be_next = found[0].year < today.year
    if may_be_next or found != sorted(found) or found[-1] < today:
        return phrase.symbols
    dated = Dates([Span(day, day) for day in found], every_year=False)
    return [s._replace(value=dated) if s.kind == "DATES" else s for s in phrase.symbols]


# 年末年始 says nothing until its dates are given.
DATES.renames(
    "DATES",
    "SEASON (OF? DATES | OPEN DATES UNTIL? CLOSE) | DATES (OF? SEASON"
    " | OPEN SEASON CLOSE)",
    keep="DATES",
)
DATES.renames("MONTHS", "SEASON (OF? MONTHS | OPEN MONTHS CLOSE)", keep="MONTHS")


@DATES.rewrites(
    "SEASON TOPIC? EXCEPT (OPEN DATES UNTIL? CLOSE | DATES UNTIL? (?= CLOSE | $))"
)
def _dates_after_closure(phrase: Passage) -> list[Symbol]:
    """年末年始は休み（12/29〜1/3）."""
    return [phrase.to("DATES", phrase.one("DATES")), phrase.to("EXCEPT")]


DATES.refuses("rule_closure_dates", "SEASON")


def _is_one_month(span: Span | YearlySpan) -> bool:
    if isinstance(span, YearlySpan) or span.first.day != 1:
        return False
    return len(span) == monthrange(span.first.year, span.first.month)[1]


@DATES.rewrites(
    "(SINCE|TILL) DATES | ORIGIN TOPIC? DATES FROM? | DATES (FROM ORIGIN?"
    " | ORIGIN | UNTIL | TO (?! MONTHS))"
)
def _bound(phrase: Passage) -> list[Symbol]:
    """2027年1月6日から, until 2027-03-31; a span has both ends already."""
    dates = phrase.one("DATES")
    span = dates.spans[-1]
    if span.first != span.last and not _is_one_month(span):
        return [phrase.to("DATES", dates)]
    if len(dates.spans) > 1:
        raise phrase.refusal("rule_scope")
    return [phrase.to("END" if phrase.has("UNTIL", "TILL") else "START", span)]
