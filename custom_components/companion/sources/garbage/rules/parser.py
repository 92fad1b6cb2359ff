"""Read rule text: all of it, or none of it with the question to answer."""

from datetime import date, timedelta

from ....text.errors import InputError
from .cell import is_cell, may_mean_times_a_month, read_cell
from .grammar_clauses import CLAUSES
from .grammar_dates import DATES
from .grammar_days import DAYS
from .grammar_notes import NOTES
from .grammar_numbers import NUMBERS
from .meaning import meaning
from .model import MAX_RULE_LENGTH, Rule, Series, Span, YearlySpan
from .occurrences import occurrences
from .symbols import Passage, refusal
from .tokeniser import normalise, tokenise

# Every weekday falls on every date within this time.
_CALENDAR_CYCLE = timedelta(days=28 * 366)


def parse_rule(
    text: str, today: date, *, in_file: bool = False, just_typed: bool = False
) -> Rule:
    """Return the rule that the text states.

    In a 5374 file, 月1 is a Monday. Dates that were just typed may lack their year.
    """
    text = _prepared(text)
    if is_cell(text):
        if not in_file and may_mean_times_a_month(text):
            raise refusal("rule_month_or_monday", text)
        return read_cell(text, today)
    phrase = Passage(tokenise(text), text, today, just_typed)
    for stage in (NUMBERS, DATES, DAYS, CLAUSES, NOTES):
        phrase = stage.apply(phrase)
    if not phrase.symbols:
        raise refusal("rule_no_day", text) if text else InputError("rule_empty")
    rule = meaning(phrase)
    if not _ever_collects(rule, today):
        raise refusal("rule_never", text)
    return rule


def parse_yearly_spans(text: str) -> tuple[YearlySpan, ...]:
    """Return the days of every year in text such as 12/29〜1/3、8/13〜15."""
    text = _prepared(text)
    phrase = DATES.apply(NUMBERS.apply(Passage(tokenise(text), text, date.min)))
    spans = [span for dates in phrase.all("DATES") for span in dates.spans]
    only_dates = all(
        symbol.kind in ("DATES", "AND", "COMMA") for symbol in phrase.symbols
    )
    if not (
        spans and only_dates and all(isinstance(span, YearlySpan) for span in spans)
    ):
        raise refusal("garbage_closure", text)
    return tuple(spans)


def _prepared(text: str) -> str:
    if len(text) > MAX_RULE_LENGTH:
        raise InputError("rule_too_long", limit=MAX_RULE_LENGTH)
    return normalise(text)


def _ever_collects(rule: Rule, today: date) -> bool:
    firsts = [cycle.first for cycle in rule.on if isinstance(cycle, Series)]
    first = rule.start or min([today, *firsts, *rule.dates])
    if rule.end and not rule.start:
        first = min(first, rule.end - timedelta(366))
    last = max([first, *firsts, *rule.dates]) + _CALENDAR_CYCLE
    return any(
        occurrences(rule, Span(first, end)) for end in (first + timedelta(62), last)
    )
