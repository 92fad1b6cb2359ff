"""Last stage: which clause may follow a note.

Whatever follows 祝日は休み in the same brackets may speak of the rule or of that note,
and a rule cannot hold a note that is true only at times. So each kind of note lists
the clauses that stand on their own after it, and everything else is refused.
"""

from collections.abc import Sequence

from .model import Weekly, YearlySpan
from .symbols import Passage, Stage, Symbol

NOTES = Stage()

_GAP = "(AND|COMMA|OPEN|FREQUENCY)*+"
_HOLIDAY = "HOLIDAY_KEPT|HOLIDAY_SKIPPED|HOLIDAY_MOVED"
_LEFT_OUT = "OFF|OFF_MONTHS|CLOSED"
# Days follow in 祝日を除く火曜; `meaning` refuses a note between two lots of days.
_ALWAYS = f"CLOSE|$|{_HOLIDAY}|{_LEFT_OUT}|NOT_ANNOUNCED|ADDED|DAYS|SCOPED"

_MAY_FOLLOW = {
    "HOLIDAY_KEPT": "EXTRA | INSTEAD | BUT CLOSED",
    "OFF_MONTHS|CLOSED": "INSTEAD",
    "HOLIDAY_SKIPPED|HOLIDAY_MOVED|OFF": "$",
    "EXTRA|INSTEAD": f"EXTRA | INSTEAD | BUT ({_HOLIDAY}|CLOSED)",
}


@NOTES.rewrites(
    f"BUT ({_HOLIDAY}|{_LEFT_OUT})+ ((AND|COMMA|OPEN)* BUT ({_HOLIDAY}|{_LEFT_OUT})+)+"
)
def _parallel_exceptions(phrase: Passage) -> Sequence[Symbol]:
    """祝日を除く、第5を除く is a list; after ただし or "except" it is not."""
    opens = {phrase.written(s) for s in phrase.symbols if s.kind == "OPEN"}
    if opens - {"※"} or any(word.isascii() for word in phrase.all("BUT")):
        return phrase.symbols
    first, *rest = phrase.symbols
    return [first, *(symbol for symbol in rest if symbol.kind != "BUT")]


for _note, _followers in _MAY_FOLLOW.items():
    NOTES.refuses("rule_scope", f"({_note}) {_GAP} (?! {_ALWAYS} | {_followers}) .")

NOTES.drops("BUT")
# 7〜9月のみ祝日は休み, 1月を除く祝日も収集 and 2027年4月から木曜も qualify what
# follows, and 祝日を除く月曜と第2木曜 may hold for one lot of days or both.
NOTES.refuses(
    "rule_scope",
    f"(?<=OPEN) LIMIT ({_HOLIDAY}|OFF) | OFF_MONTHS HOLIDAY_KEPT"
    f" | (?<=.) (START|END|DATES) {_GAP} EXTRA"
    f" | ^ ({_HOLIDAY}|{_LEFT_OUT})+ DAYS {_GAP} DAYS",
)


@NOTES.rewrites(f"HOLIDAY_MOVED {_GAP} OFF")
def _weekday_after_shift(phrase: Passage) -> Sequence[Symbol]:
    """In 祝日は翌日、木曜は休み, Thursday may be off only when it is a holiday."""
    if any(isinstance(cycle, Weekly) for cycle in phrase.one("OFF").cycles):
        raise phrase.refusal("rule_scope")
    return phrase.symbols


@NOTES.rewrites(f"(HOLIDAY_SKIPPED|HOLIDAY_MOVED|{_LEFT_OUT}) .* ADDED")
def _added_after_exception(phrase: Passage) -> Sequence[Symbol]:
    """Only a date with its year wins over an exception; 毎年12/30は収集 would not."""
    for dates in phrase.all("ADDED"):
        if (
            any(isinstance(span, YearlySpan) for span in dates.spans)
            and dates.every_year
        ):
            raise phrase.refusal("rule_scope")
    return phrase.symbols


NOTES.renames("ON_HOLIDAY", _HOLIDAY, keep=_HOLIDAY.replace("|", " "))
NOTES.renames("LIMIT", "OFF_MONTHS", keep="OFF_MONTHS")
