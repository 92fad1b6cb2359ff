"""A rule as JSON, which loads far faster than its text can be parsed."""

from datetime import date
from typing import Any

from .model import (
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


def pack(rule: Rule) -> dict[str, Any]:
    """Return a rule as JSON values, with its dates as ordinals."""
    return {
        "on": _pack_cycles(rule.on),
        "off": _pack_cycles(rule.off),
        "dates": sorted(day.toordinal() for day in rule.dates),
        "closed": [_pack_span(span) for span in rule.closed],
        "unannounced": [_pack_span(span) for span in rule.unannounced],
        "on_holiday": rule.on_holiday.value,
        "period": [day and day.toordinal() for day in (rule.start, rule.end)],
    }


def unpack(packed: dict[str, Any]) -> Rule:
    """Return the rule that `pack` was given."""
    start, end = (day and date.fromordinal(day) for day in packed["period"])
    return Rule(
        on={_cycle(cycle): frozenset(months) for cycle, months in packed["on"]},
        off={_cycle(cycle): frozenset(months) for cycle, months in packed["off"]},
        dates=frozenset(map(date.fromordinal, packed["dates"])),
        closed=frozenset(
            YearlySpan(tuple(first), tuple(last))
            if isinstance(first, list)
            else _span(first, last)
            for first, last in packed["closed"]
        ),
        unannounced=frozenset(_span(*ends) for ends in packed["unannounced"]),
        on_holiday=OnHoliday(packed["on_holiday"]),
        start=start,
        end=end,
    )


def _pack_cycles(cycles: Cycles) -> list[Any]:
    return [[_pack_cycle(cycle), sorted(months)] for cycle, months in cycles.items()]


def _pack_cycle(cycle: Cycle) -> list[Any]:
    match cycle:
        case Weekly(weekday):
            return ["weekly", weekday]
        case Nth(weekday, nth):
            return ["nth", weekday, nth]
        case MonthDay(day):
            return ["day", day]
        case Series(first, weeks):
            return ["series", first.toordinal(), weeks]


def _cycle(packed: list[Any]) -> Cycle:
    match packed:
        case ["weekly", weekday]:
            return Weekly(weekday)
        case ["nth", weekday, nth]:
            return Nth(weekday, nth)
        case ["day", day]:
            return MonthDay(day)
        case ["series", first, weeks]:
            return Series(date.fromordinal(first), weeks)
    raise ValueError(packed)


def _pack_span(span: Span | YearlySpan) -> list[Any]:
    if isinstance(span, YearlySpan):
        return [list(span.first), list(span.last)]
    return [span.first.toordinal(), span.last.toordinal()]


def _span(first: int, last: int) -> Span:
    return Span(date.fromordinal(first), date.fromordinal(last))
