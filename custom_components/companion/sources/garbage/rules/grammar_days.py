"""Third stage: the days that recur, each phrase as a set of cycles."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from .grammar_dates import nearby
from .grammar_numbers import LINK, SEPARATOR, listed
from .model import (
    ALL_MONTHS,
    HIGHEST_NTH,
    LAST,
    Cycle,
    MonthDay,
    Nth,
    Series,
    Span,
    Weekly,
    YearlySpan,
)
from .symbols import Passage, Stage, Symbol

DAYS = Stage()

_LONGEST_INTERVAL_WEEKS = 52
_WEEKDAY_LIST = f"WEEKDAY ({LINK}? WEEKDAY){{0,13}}"
_GAP = "(OF|COMMA|OPEN|CLOSE|EVERY|COLLECT){0,4}"

DAYS.renames("WEEKDAY", "OPEN WEEKDAY CLOSE", keep="WEEKDAY")
DAYS.renames("INTERVAL", "OPEN INTERVAL CLOSE", keep="INTERVAL")


def _weekdays(phrase: Passage) -> frozenset[int]:
    return frozenset(listed(phrase, "WEEKDAY", cycle=range(7)))


@DAYS.rewrites(
    "WEEKDAY (OPEN NUMBER ((AND|COMMA) NUMBER){0,4} CLOSE"
    " | NUMBER (AND? NUMBER){0,4} (?= $ | OPEN | COMMA | AND WEEKDAY | WEEKDAY))"
)
def _numbers_after_weekday(phrase: Passage) -> Iterator[Symbol]:
    """水（2・4） counts Wednesdays."""
    if not all(1 <= nth <= HIGHEST_NTH for nth in phrase.all("NUMBER")):
        raise phrase.refusal("rule_bad_number")
    yield phrase.symbols[0]
    yield from (
        phrase.to("OPEN"),
        phrase.to("ORDINALS", phrase.all("NUMBER")),
        phrase.to("CLOSE"),
    )


@DAYS.rewrites("(?<= WEEKDAY OPEN) WEEKDAY OF (?= ORDINALS CLOSE)")
def _of_the_month(phrase: Passage) -> Sequence[Symbol]:
    """In 金曜（月の2回目）, 月 is the month."""
    return () if phrase.written(phrase.symbols[0]) == "月" else phrase.symbols


_COUNT_AFTER = "OPEN EVERY_MONTH? OF? ORDINALS ONLY? CLOSE"
_COUNT_LAST = f"OF? EVERY_MONTH? ORDINALS ONLY? (?= $ | OPEN | CLOSE | {SEPARATOR})"
DAYS.refuses(
    "rule_nth_scope",
    f"(?<!ORDINALS) WEEKDAY {LINK}? WEEKDAY ({_COUNT_AFTER} | {_COUNT_LAST})",
)


@DAYS.makes("NTH_DAYS", f"WEEKDAY {_COUNT_LAST}")
@DAYS.makes(
    "NTH_DAYS",
    f"(ORDINALS | OPEN ORDINALS CLOSE) OF? (WEEKDAY | OPEN {_WEEKDAY_LIST} CLOSE)",
)
@DAYS.makes("NTH_DAYS", f"(?<!ORDINALS) WEEKDAY {_COUNT_AFTER}")
@DAYS.makes("NTH_DAYS", f"^ WEEKDAY {SEPARATOR} ORDINALS $")
def _nth_days(phrase: Passage) -> frozenset[Cycle]:
    """第2・4水曜 and 水曜（第2・4）."""
    nths = phrase.one("ORDINALS")
    return frozenset(Nth(weekday, nth) for weekday in _weekdays(phrase) for nth in nths)


DAYS.refuses(
    "rule_nth_scope",
    f"NTH_DAYS {LINK}? WEEKDAY (?! TOPIC? EXCEPT | OPEN? (EVERY_WEEK"
    "|INTERVAL) | TOPIC EVERY_WEEK)"
    " | NTH_DAYS (TO|FROM|TILL) NTH_DAYS",
)


DAYS.refuses("rule_scope", "^ WEEKDAY COMMA WEEKDAY OF MONTHS $")


@DAYS.rewrites(f"SINCE? {_WEEKDAY_LIST} UNTIL?")
def _weekly(phrase: Passage) -> Iterator[Symbol]:
    """月・木 and 月曜から土曜まで."""
    if phrase.has("SINCE", "UNTIL") and not phrase.has("TO", "FROM", "TILL"):
        raise phrase.refusal("rule_unclear")
    # A weekday that is named again after a comma starts a remark about it.
    named = phrase.all("WEEKDAY")
    if phrase.has("COMMA") and len(named) > len(set(named)):
        raise phrase.refusal("rule_scope")
    yield phrase.to("WEEKLY", _weekdays(phrase))


@DAYS.rewrites("WEEKEND_AND")
def _weekend_and_holidays(phrase: Passage) -> list[Symbol]:
    """土日祝 is a list without its separators."""
    return [phrase.to("WEEKLY", phrase.one("WEEKEND_AND")), phrase.to("AND")]


DAYS.renames(
    "WEEKLY",
    "WEEKLY (OF|TOPIC)? DAILY | (DAILY|WORKDAYS) OPEN WEEKLY CLOSE",
    keep="WEEKLY",
)
DAYS.renames("WORKDAYS", "WORKDAYS OF? DAILY | DAILY OPEN WORKDAYS CLOSE")


@DAYS.makes("WEEKLY", "DAILY")
def _daily(_: Passage) -> frozenset[int]:
    return frozenset(range(7))


@DAYS.makes("WEEKLY", "WORKDAYS (?= .{0,9} HOLIDAY)")
def _workdays(_: Passage) -> frozenset[int]:
    """平日 is clear once the rule says what holidays do."""
    return frozenset(range(5))


DAYS.refuses("rule_workdays", "WORKDAYS")

_DAY_NUMBER = f"(NUMBER ({LINK} NUMBER){{0,30}} NICHI | MONTH_DAY)"
_RANKS = f"(RANK|MONTH_DAY) ({LINK}? (RANK|MONTH_DAY)){{0,30}}"


@DAYS.makes(
    "MONTH_DAYS",
    f"(?<=EVERY_MONTH) {_RANKS} (?! {LINK}? NUMBER)"
    f" | {_RANKS} (?= OF? (EVERY_MONTH|MONTHS))"
    f" | {_DAY_NUMBER} ({LINK}? {_DAY_NUMBER}){{0,30}} UNTIL?",
)
def _month_days(phrase: Passage) -> frozenset[Cycle]:
    """10日・25日, 月末, and the 1st and 15th of the month."""
    days = listed(phrase, "NUMBER", "MONTH_DAY", "RANK")
    if not all(day == LAST or 1 <= day <= 31 for day in days):
        raise phrase.refusal("rule_bad_number")
    if phrase.has("UNTIL") and not phrase.has("TO", "FROM"):
        raise phrase.refusal("rule_unclear")
    return frozenset(map(MonthDay, days))


DAYS.refuses("rule_frequency", "EVERY_WEEK OF? MONTH_DAYS (?! TOPIC? EXCEPT)")
DAYS.renames("WEEKLY", "^ WEEKLY TOPIC EVERY_WEEK", keep="WEEKLY")
DAYS.drops("(?<= ^ WEEKLY) AND (?= INTERVAL (?! OF? WEEKLY))")

_ANCHOR = "(START|DATES)"


@DAYS.rewrites(
    f"{_ANCHOR} {_GAP} INTERVAL {_GAP} WEEKLY"
    f" | INTERVAL {_GAP} WEEKLY {_GAP} {_ANCHOR} (?! TOPIC | EXCEPT)"
    f" | (WEEKLY {_GAP})? INTERVAL {_GAP} {_ANCHOR} (?! TOPIC | EXCEPT) (OF? WEEKLY)?"
    f" | {_ANCHOR} {_GAP} (WEEKLY {_GAP})? INTERVAL"
    f" | WEEKLY {_GAP} {_ANCHOR} {_GAP} INTERVAL (?! {_GAP} WEEKLY)"
)
def _series(phrase: Passage) -> Iterator[Symbol]:
    """2027年1月6日から隔週水曜, with its three parts in any order."""
    weeks = phrase.one("INTERVAL")
    if not 1 <= weeks <= _LONGEST_INTERVAL_WEEKS:
        raise phrase.refusal("rule_bad_number")
    anchors = phrase.all("START") or phrase.one("DATES").spans
    anchor, *examples = anchors
    first = _first_collection(phrase, anchor)
    in_step = all(
        span.first == span.last
        and _first_collection(phrase, span) == first + timedelta(weeks=weeks * count)
        for count, span in enumerate(examples, 1)
    )
    if not in_step or len(phrase.all("WEEKLY")) > 1:
        raise phrase.refusal("rule_scope")
    weekdays = phrase.one("WEEKLY") or {first.weekday()}
    if first.weekday() != min(weekdays):
        raise phrase.refusal("rule_weekday_mismatch")
    cycles = (
        Series(first + timedelta(day - first.weekday()), weeks) for day in weekdays
    )
    yield phrase.to("DAYS", frozenset(cycles))
    # Brackets that opened or closed inside the phrase still count outside it.
    depth = len(phrase.all("OPEN")) - len(phrase.all("CLOSE"))
    yield from [phrase.to("OPEN" if depth > 0 else "CLOSE")] * abs(depth)
    if phrase.has("DATES") and anchor.first != anchor.last:
        yield phrase.to("END", anchor)


def _first_collection(phrase: Passage, anchor: Span | YearlySpan) -> date:
    if isinstance(anchor, Span):
        if phrase.has("START") and len(anchor) > 1:
            raise phrase.refusal("rule_needs_anchor")
        return anchor.first
    weekdays = phrase.one("WEEKLY")
    is_day = weekdays and anchor.first == anchor.last
    if is_day and (found := nearby(*anchor.first, min(weekdays), phrase.today)):
        return found
    raise phrase.refusal("rule_needs_year")


@DAYS.rewrites("INTERVAL (OF|COMMA)? OPEN? (WEEKLY|NTH_DAYS) | NTH_DAYS OF? INTERVAL")
def _interval_without_anchor(phrase: Passage) -> Iterator[Symbol]:
    """Towns call 第2・4水曜 隔週, and 1週間ごと needs no first date."""
    weeks = phrase.one("INTERVAL")
    nths = {cycle.nth for cycle in phrase.one("NTH_DAYS") or ()}
    alternate = weeks == 2 and nths in ({1, 3}, {2, 4}, {1, 3, 5})
    if not alternate and (weeks != 1 or nths):
        raise phrase.refusal("rule_needs_anchor")
    yield from (symbol for symbol in phrase.symbols if symbol.kind != "INTERVAL")


@DAYS.rewrites(
    "DATES OF? WEEKLY | (?<!EVERY_WEEK) (?<!EVERY) WEEKLY (OF|COMMA|OPEN)? DATES"
    f" (?= $ | CLOSE | {SEPARATOR})"
)
def _weekday_of_dates(phrase: Passage) -> Sequence[Symbol]:
    """In 2027年1月6日 水曜日 the weekday describes the date, and does not recur."""
    spans, named = phrase.one("DATES").spans, phrase.one("WEEKLY")
    if any(span.first != span.last for span in spans):
        return phrase.symbols
    falls_on = [span.first.weekday() for span in spans if isinstance(span, Span)]
    if phrase.symbols[0].kind == "WEEKLY":
        if len(named) == 1 and named == set(falls_on):
            raise phrase.refusal("rule_unclear")
        return phrase.symbols
    if named != set(falls_on[-1:]):
        raise phrase.refusal("rule_unclear")
    return phrase.symbols[:1]


DAYS.refuses("rule_needs_anchor", "INTERVAL")
DAYS.refuses(
    "rule_frequency",
    "EVERY_MONTH (OF|COMMA)? WEEKLY | WEEKLY (OF"
    "|OPEN)? EVERY_MONTH (?! OF? (NTH_DAYS|MONTH_DAYS))",
)


@DAYS.makes("DAYS", "WEEKLY")
def _weekly_cycles(phrase: Passage) -> frozenset[Cycle]:
    return frozenset(map(Weekly, phrase.one("WEEKLY")))


@DAYS.rewrites("NTH_DAYS (AND? NTH_DAYS)*")
def _nth_cycles(phrase: Passage) -> Iterator[Symbol]:
    """第2水曜・第4水曜 is one phrase, as 第2・4水曜 is."""
    cycles = frozenset().union(*phrase.all("NTH_DAYS"))
    if len({cycle.weekday for cycle in cycles}) == 1:
        yield phrase.to("DAYS", cycles)
        return
    for symbol in phrase.symbols:
        yield symbol._replace(kind="DAYS") if symbol.kind == "NTH_DAYS" else symbol


@DAYS.rewrites("^ MONTH_DAYS $")
def _lone_days(phrase: Passage) -> Iterator[Symbol]:
    """Refuse a bare 1・3日, which may count Sundays as 1・3水 counts Wednesdays."""
    if all(1 <= cycle.day <= HIGHEST_NTH for cycle in phrase.one("MONTH_DAYS")):
        raise phrase.refusal("rule_day_or_sunday")
    yield from phrase.symbols


# Side by side or joined by の, one narrows the other instead of adding to it.
DAYS.refuses(
    "rule_unclear",
    "(DAYS|MONTH_DAYS) OF (EVERY|EVERY_WEEK|OF)* (DAYS|MONTH_DAYS)"
    " | MONTH_DAYS EVERY_WEEK? DAYS | DAYS MONTH_DAYS",
)
DAYS.renames("DAYS", "MONTH_DAYS", keep="MONTH_DAYS")


@DAYS.makes("MONTHS", f"(?<={SEPARATOR}) EVERY_MONTH (?= OF? DAYS (?! TOPIC? EXCEPT))")
def _all_months(_: Passage) -> frozenset[int]:
    """In 偶数月の第2水と毎月第4金, 毎月 ends the reach of 偶数月."""
    return ALL_MONTHS
