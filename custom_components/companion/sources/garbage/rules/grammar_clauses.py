"""Fourth stage: what the text says about its days, months, dates and holidays."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from .grammar_dates import Dates
from .grammar_numbers import SEPARATOR
from .model import (
    ALL_MONTHS,
    WEEKEND,
    Cycle,
    MonthDay,
    OnHoliday,
    Span,
    Weekly,
    YearlySpan,
    weekdays,
)
from .occurrences import SHIFT_DAYS
from .symbols import MAY_ADD, SUBTRACTS, Passage, Stage, Symbol, real_date

CLAUSES = Stage()

_LONGEST_CLOSURE_DAYS = 62
_HALF_YEAR = 6
_RUNS_ON = ("除き", "除いて", "除いた", "以外")


class Scoped(NamedTuple):
    """Days in some months. Whatever is left out comes from the rest of the rule."""

    months: frozenset[int] | None
    cycles: frozenset[Cycle]
    nths: list[int] | None = None
    only: bool = False


# A rule cannot hold a note that is true only at times, such as 祝日の月曜は休み,
# 1月の祝日は休み or 2027年4月から木曜は休み; its halves would say something else.
CLAUSES.refuses(
    "rule_scope",
    "(HOLIDAY|DATES) (OF|TOPIC)? (EVERY_WEEK|EVERY_MONTH)? (DAYS|ORDINALS)"
    " (TOPIC|ONLY)? COLLECT? EXCEPT"
    " | MONTHS OF? HOLIDAY | HOLIDAY OF MONTHS"
    " | (EXCEPT|SHIFT) (COMMA|OPEN){0,2} MONTHS ONLY (?= CLOSE | $)"
    " | WITHOUT (HOLIDAY|DAYS) WITHOUT"
    " | (?<=.) (START|END) (OF|TOPIC)? (DAYS|ORDINALS|MONTHS|HOLIDAY) (TOPIC|ONLY)?"
    " COLLECT? (EXCEPT|SHIFT)"
    " | (?<=.) (START|END) TOPIC? HOLIDAY | MONTHS ONLY HOLIDAY"
    " | (OPEN|COMMA) OF MONTHS COMMA? (WITHOUT|SHIFT|IF)",
)
# In 水曜は休み、木曜も the last is more likely left out than added.
CLAUSES.refuses(
    "rule_scope",
    "(EXCEPT|SHIFT) (COMMA|OPEN)* (DATES|DAYS|HOLIDAY) ALSO (?! COLLECT | EXCEPT)",
)


@CLAUSES.rewrites(
    "EXCEPT (OF|COMMA)? (HOLIDAY|DAYS|ORDINALS|MONTHS|DATES) TOPIC? (EXCEPT|SHIFT)"
)
def _narrowed_exception(phrase: Passage) -> Sequence[Symbol]:
    """Refuse 元日以外の祝日は休み, but not two notes."""
    first, second, *_ = phrase.symbols
    runs_on = phrase.written(first).endswith(_RUNS_ON) or (
        first.end == second.start and second.kind != "COMMA"
    )
    if first.value == SUBTRACTS and runs_on:
        raise phrase.refusal("rule_scope")
    return phrase.symbols


@CLAUSES.rewrites("MONTHS TOPIC DAYS COLLECT")
def _special_collection(phrase: Passage) -> Sequence[Symbol]:
    """Refuse 8月は土曜あり, which may add Saturdays or replace the usual days."""
    if phrase.one("COLLECT") == MAY_ADD:
        raise phrase.refusal("rule_scope")
    return phrase.symbols


CLAUSES.refuses("rule_holiday", "HOLIDAY OF SHIFT")
CLAUSES.drops("OF | EVERY_MONTH | EVERY_YEAR (?= MONTHS | FREQUENCY) | EVERY")
CLAUSES.drops("(?<!TOPIC) EVERY_WEEK | EVERY_WEEK (?= COMMA? DAYS)")
CLAUSES.drops("OPEN CLOSE | ^ COLLECT TOPIC?")
CLAUSES.drops("(?<=TOPIC) COMMA | (?<=COLLECT) TOPIC (?= HOLIDAY)")
CLAUSES.drops(f"(?<=FREQUENCY) {SEPARATOR}")
CLAUSES.renames(
    "WITHOUT", "(?<=OPEN) EXCEPT TOPIC? (?= DATES | HOLIDAY | MONTHS)", keep="EXCEPT"
)


@CLAUSES.rewrites("^ DAYS EXCEPT $")
def _other_weekdays(phrase: Passage) -> Sequence[Symbol]:
    """土日以外."""
    week = frozenset(map(Weekly, range(7)))
    if phrase.text.endswith("以外") and (days := phrase.one("DAYS")) <= WEEKEND:
        return [phrase.to("DAYS", week - days)]
    return phrase.symbols


@CLAUSES.rewrites("^ DAYS (OPEN|COMMA) DAYS (?= HOLIDAY TOPIC)")
def _restated_days(phrase: Passage) -> Sequence[Symbol]:
    """毎週月曜（月曜が祝日の場合は…）."""
    days, restated = phrase.all("DAYS")
    is_same = restated in (days, set(map(Weekly, weekdays(days))))
    return phrase.symbols[:2] if is_same else phrase.symbols


@CLAUSES.rewrites(
    "^ DAYS (OPEN|COMMA) HOLIDAY TOPIC SHIFT? DAYS (?= COLLECT | MOVE | CLOSE | $)"
)
def _shift_by_name(phrase: Passage) -> Sequence[Symbol]:
    """毎週月曜（祝日の場合は火曜）, and 第2木曜（祝日は翌週の木曜）."""
    days, instead = phrase.all("DAYS")
    by_week = phrase.one("SHIFT") in (OnHoliday.NEXT_WEEK, OnHoliday.PREVIOUS_WEEK)
    if by_week and instead == set(map(Weekly, weekdays(days))):
        return phrase.symbols[:-1]
    next_days = {Weekly((weekday + 1) % 7) for weekday in weekdays(days)}
    if instead != next_days or phrase.one("SHIFT") not in (None, OnHoliday.NEXT_DAY):
        raise phrase.refusal("rule_holiday")
    return [*phrase.symbols[:4], phrase.to("SHIFT", OnHoliday.NEXT_DAY)]


@CLAUSES.makes(
    "HOLIDAY_MOVED",
    "IF? HOLIDAY (TOPIC|COMMA|ARROW)? COLLECT? MOVE? SHIFT (MOVE|COLLECT){0,2}"
    " | MOVE? SHIFT IF? HOLIDAY",
)
def _holiday_shift(phrase: Passage) -> OnHoliday:
    """祝日の場合は翌日に振替, and next day if a holiday."""
    return OnHoliday(phrase.one("SHIFT"))


@CLAUSES.makes(
    "HOLIDAY_KEPT",
    "HOLIDAY (TOPIC? ALSO COLLECT* | TOPIC? COLLECT+) (?! EXCEPT | MOVE)"
    " | COLLECT? INCLUDING HOLIDAY | HOLIDAY INCLUDING",
)
def _holiday_collected(_: Passage) -> OnHoliday:
    """祝日も収集."""
    return OnHoliday.COLLECT


CLAUSES.renames("ADDED", "(?<= EXCEPT (COMMA|OPEN)) DATES COLLECT", keep="DATES")
CLAUSES.drops("COLLECT")


@CLAUSES.rewrites(
    "DATES (TOPIC|ARROW|MOVE) (DATES|SHIFT) MOVE? | DATES (TOPIC? (DATES|DAYS)) MOVE"
)
def _move(phrase: Passage) -> Iterator[Symbol]:
    """2027年1月1日は1月8日に変更."""
    source, *target = phrase.all("DATES")
    match source.spans:
        case [Span(first, last) as span] if first == last:
            day = _destination(phrase, first, target)
        case _:
            raise phrase.refusal("rule_needs_year")
    yield phrase.to("CLOSED", [span])
    yield phrase.to("ADDED", Dates([Span(day, day)], every_year=False))


def _destination(phrase: Passage, source: date, target: list[Dates]) -> date:
    match (
        target[0].spans if target else list(phrase.one("DAYS") or phrase.all("SHIFT"))
    ):
        case [Span(first, last)] if first == last:
            return first
        case [YearlySpan((month, day) as first, last)] if first == last:
            years = (source.month - month + _HALF_YEAR) // 12
            return real_date(source.year + years, month, day, f"{month}/{day}")
        case [MonthDay(day)] if abs(day - source.day) < 15:
            return real_date(source.year, source.month, day, phrase.text)
        case [OnHoliday() as shift] if "workday" not in shift:
            return source + timedelta(SHIFT_DAYS[shift])
    raise phrase.refusal("rule_unclear")


CLAUSES.renames("NOT_ANNOUNCED", "DATES TOPIC? UNANNOUNCED", keep="DATES")


@CLAUSES.makes("MONTHS", "MONTHS EXCEPT (?= TOPIC? DAYS (?! TOPIC? EXCEPT))")
def _other_than(phrase: Passage) -> frozenset[int]:
    """1月以外は第1水曜."""
    return ALL_MONTHS.difference(phrase.one("MONTHS"))


_IN_MONTHS = "((?<!DAYS) MONTHS (TOPIC|ONLY)?)?"
_ITEM = f"({_IN_MONTHS} (DAYS|ORDINALS) | MONTHS | DATES | HOLIDAY)"
_ENGLISH_ITEM = "(DAYS MONTHS? | MONTHS | DATES | IF? HOLIDAY)"

# In （偶数月、祝日を除く） the months may be kept or left out.
CLAUSES.refuses("rule_scope", "MONTHS COMMA (DATES|HOLIDAY|ORDINALS) TOPIC? EXCEPT")
# In "except holidays, also Wednesday" the last may be left out or added.
CLAUSES.refuses("rule_scope", f"WITHOUT ({_ENGLISH_ITEM} {SEPARATOR}?){{1,20}} ALSO")


@CLAUSES.rewrites(
    f"((DATES|HOLIDAY) COMMA? | {_ITEM} AND){{0,20}} {_ITEM} (TOPIC|ALSO"
    "|ONLY)? EXCEPT (TOPIC (?=DAYS))?"
    f" | WITHOUT {_ENGLISH_ITEM} (AND {_ENGLISH_ITEM} | COMMA (DATES|HOLIDAY))*"
)
def _exceptions(phrase: Passage) -> Iterator[Symbol]:
    """祝日・12/29〜1/3は休み, and except holidays."""
    for word in phrase.symbols:
        if word.kind in ("EXCEPT", "WITHOUT") and word.value == SUBTRACTS:
            yield phrase.to("BUT", phrase.written(word))
    item: list[Symbol] = []
    for symbol in phrase.symbols:
        if symbol.kind in ("DAYS", "ORDINALS", "MONTHS"):
            item.append(symbol)
        elif symbol.kind == "HOLIDAY":
            yield phrase.to("HOLIDAY_SKIPPED", OnHoliday.SKIP)
        elif symbol.kind == "DATES":
            spans = symbol.value.spans
            is_long = any(
                isinstance(s, Span) and len(s) > _LONGEST_CLOSURE_DAYS for s in spans
            )
            if is_long and phrase.has("COMMA"):
                raise phrase.refusal("rule_scope")
            yield phrase.to("CLOSED", spans)
        elif symbol.kind == "AND" and item:
            yield _left_out(phrase.part(item))
            item = []
    if item:
        yield _left_out(phrase.part(item))


def _left_out(item: Passage) -> Symbol:
    if not item.has("DAYS", "ORDINALS"):
        return item.to("OFF_MONTHS", ALL_MONTHS - item.one("MONTHS"))
    cycles = item.one("DAYS") or frozenset()
    return item.to("OFF", Scoped(item.one("MONTHS"), cycles, item.one("ORDINALS")))


CLAUSES.refuses("rule_holiday", "HOLIDAY")
CLAUSES.refuses("rule_scope", "^ DAYS MONTHS DAYS")
CLAUSES.renames("LIMIT", "(?<=DAYS) OPEN ONLY? MONTHS ONLY? CLOSE", keep="MONTHS")
CLAUSES.renames(
    "MONTHS",
    "OPEN MONTHS CLOSE (?= DAYS) | ^ MONTHS (AND|COMMA) (?= DAYS)",
    keep="MONTHS",
)


@CLAUSES.rewrites("(?<= DAYS OPEN) DAYS MONTHS (?=CLOSE)")
def _days_before_months(phrase: Passage) -> list[Symbol]:
    """First Monday (second Monday in January)."""
    days, months = phrase.symbols
    return [months, phrase.to("TOPIC"), days]


@CLAUSES.rewrites("MONTHS (TOPIC|ONLY) FREQUENCY OPEN? DAYS CLOSE?")
def _frequency_in_months(phrase: Passage) -> Iterator[Symbol]:
    """7〜9月は週2回（月・木）."""
    yield phrase.to("FREQUENCY", phrase.one("FREQUENCY"))
    yield from (
        s for s in phrase.symbols if s.kind in ("MONTHS", "TOPIC", "ONLY", "DAYS")
    )


@CLAUSES.rewrites(
    f"(MONTHS|OTHER_MONTHS) (ONLY? TOPIC? DAYS ({SEPARATOR}? DAYS)*"
    " | (ONLY TOPIC?|TOPIC) (ORDINALS|EVERY_WEEK))"
    " (ONLY|ALSO|MOVE)?"
)
def _in_months(phrase: Passage) -> Iterator[Symbol]:
    """偶数月の第2水 adds days, 1月は第2月曜 replaces them, and …も adds again."""
    groups = phrase.all("DAYS")
    weekly = [isinstance(next(iter(group)), Weekly) for group in groups]
    if len(set(weekly)) > 1 and (phrase.has("COMMA") or not weekly[0]):
        raise phrase.refusal("rule_scope")
    scoped = Scoped(
        phrase.one("MONTHS"),
        frozenset().union(*groups),
        phrase.one("ORDINALS"),
        only=phrase.symbols[1].kind == "ONLY",
    )
    if phrase.has("ALSO", "OTHER_MONTHS"):
        yield phrase.to("EXTRA", scoped)
    else:
        yield phrase.to(
            "INSTEAD" if phrase.has("TOPIC", "ONLY", "MOVE") else "SCOPED", scoped
        )


CLAUSES.refuses("rule_needs_year", "MONTHS (FROM|TO)")
CLAUSES.refuses("rule_scope", f"AND MONTHS | COMMA MONTHS {SEPARATOR} DAYS")
CLAUSES.renames("LIMIT", "ONLY? MONTHS ONLY?", keep="MONTHS")


@CLAUSES.makes("EXTRA", "DAYS ALSO | ALSO DAYS")
def _also(phrase: Passage) -> Scoped:
    """木曜も."""
    return Scoped(ALL_MONTHS, phrase.one("DAYS"))


CLAUSES.renames(
    "ADDED", "DATES (TOPIC ALSO? | ALSO) (?! DAYS) | ALSO DATES", keep="DATES"
)
CLAUSES.renames("DAYS", "^ (DAYS ONLY | ONLY DAYS)", keep="DAYS")
CLAUSES.renames("DATES", "^ DATES ONLY $", keep="DATES")
CLAUSES.drops("((?<=START)|(?<=END)) TOPIC")
