"""First stage: decide what each number counts, and what 月 and 日 stand for."""

from collections.abc import Iterator, Sequence

from .model import HIGHEST_NTH, LAST
from .symbols import Passage, Stage, Stamp, Symbol

NUMBERS = Stage()

SEPARATOR = "(AND|COMMA)"
LINK = "(AND|COMMA|TO|FROM|TILL)"
# Repeats are bounded so that a failed match costs no more than a month's days.
_NUMBER_LIST = f"NUMBER ({LINK}? NUMBER){{0,30}}"
_MONDAY = 0
_SUNDAY = 6


def listed(phrase: Passage, *kinds: str, cycle: range | None = None) -> list[int]:
    """Return the numbers of a list, with its ranges filled in."""
    values: list[int] = []
    in_range = False
    for symbol in phrase.symbols:
        if symbol.kind in ("TO", "FROM", "TILL"):
            in_range = True
        elif symbol.kind in kinds:
            if cycle and symbol.value not in cycle:
                raise phrase.refusal("rule_bad_number")
            if not in_range:
                values.append(symbol.value)
            elif cycle:
                steps = (symbol.value - values[-1]) % len(cycle)
                after = values[-1] - cycle.start + 1
                values += [cycle[(after + step) % len(cycle)] for step in range(steps)]
            elif LAST < values[-1] < symbol.value:
                values += range(values[-1] + 1, symbol.value + 1)
            else:
                raise phrase.refusal("rule_bad_number")
            in_range = False
    return values


# A time of day changes no date, unless it narrows an exception or spans a night.
NUMBERS.refuses(
    "rule_unclear",
    "TIME (TOPIC|ONLY)? EXCEPT | WITHOUT (WEEKDAY|HOLIDAY) OF? TIME"
    " | TIME (TO|FROM|TILL) WEEKDAY",
)
NUMBERS.drops("TIME")
NUMBERS.drops("^ (COMMA|AND|TOPIC)+ | (COMMA|AND)+ $")
NUMBERS.renames("COMMA", f"{SEPARATOR}{{2,}}")
NUMBERS.renames("OF", "OF{2,}")


@NUMBERS.rewrites("DAI NUMBER (SLASH NUMBER)+")
def _slashed_ordinals(phrase: Passage) -> Iterator[Symbol]:
    """第1/3 is a list, not 3 January."""
    for symbol in phrase.symbols:
        yield symbol._replace(kind="AND") if symbol.kind == "SLASH" else symbol


NUMBERS.refuses("rule_date_order", "NUMBER SLASH NUMBER SLASH (YEAR|NUMBER)")


@NUMBERS.makes("DATE", "NUMBER SLASH NUMBER (?! NTH)")
def _slashed_date(phrase: Passage) -> Stamp:
    """12/31."""
    month, day = phrase.all("NUMBER")
    return Stamp(None, month, day)


NUMBERS.renames("AND", "SLASH")
NUMBERS.drops("(?<=RANK) DAY")


@NUMBERS.rewrites("BETWEEN (MONTH|WEEKDAY|DATE|NUMBER|RANK|YEAR|OF|COMMA){1,6} AND")
def _between(phrase: Passage) -> list[Symbol]:
    """Between May and October is a range."""
    first, *inside, last = phrase.symbols
    return [first._replace(kind="SINCE"), *inside, last._replace(kind="TO")]


NUMBERS.renames("SINCE", "BETWEEN")


@NUMBERS.rewrites("RANK{2,}")
def _second_last(phrase: Passage) -> Sequence[Symbol]:
    """Refuse "second last Friday", which is no list."""
    if LAST in phrase.all("RANK"):
        raise phrase.refusal("rule_unclear")
    return phrase.symbols


@NUMBERS.makes(
    "DATE",
    "(MONTH (NUMBER|RANK) (?! (AND RANK)* WEEKDAY) | (NUMBER"
    "|RANK) OF? MONTH (?! AND MONTH))"
    " (COMMA? YEAR)?",
)
def _english_date(phrase: Passage) -> Stamp:
    """January 6, 2027 and 6th of January."""
    year = phrase.one("YEAR")
    return Stamp(
        year and year.number, phrase.one("MONTH"), phrase.one("NUMBER", "RANK")
    )


@NUMBERS.rewrites(
    "(?<!EVERY_MONTH) EVERY RANK WEEKDAY (?! OF | AND RANK | EVERY_MONTH)"
)
def _every_second(phrase: Passage) -> Iterator[Symbol]:
    """Refuse "every second Friday", which may as well mean every other one."""
    if phrase.one("RANK") not in (1, LAST):
        raise phrase.refusal("rule_interval")
    yield from phrase.symbols


NUMBERS.refuses(
    "rule_month_or_monday", "DAI NUMBER (AND NUMBER){1,4} TSUKI (TOPIC|ONLY)"
)

_RANK_LIST = f"RANK ({LINK}? RANK){{0,5}}"


@NUMBERS.rewrites(f"WEEKDAY COMMA {_RANK_LIST} (?= OF? (EVERY_MONTH|MONTHS|MONTH))")
def _ranks_after_comma(phrase: Passage) -> Sequence[Symbol]:
    """In "Thursdays, 1st and 3rd of the month" the numbers may be dates."""
    if max(phrase.all("RANK")) <= HIGHEST_NTH:
        raise phrase.refusal("rule_unclear")
    return phrase.symbols


@NUMBERS.makes(
    "ORDINALS",
    f"{_RANK_LIST} (?= WEEKDAY) | (?<= WEEKDAY OPEN) {_RANK_LIST} (?= CLOSE)",
)
@NUMBERS.makes(
    "ORDINALS",
    f"(DAI NUMBER NTH? | ORDINAL | {_NUMBER_LIST} NTH)"
    f" ({LINK}? (DAI NUMBER NTH? | ORDINAL | NUMBER (?! TSUKI (TOPIC|ONLY|TO"
    f"|FROM)) NTH?)){{0,9}}"
    " UNTIL?",
)
def _ordinals(phrase: Passage) -> list[int]:
    """第2・4, 1回目と3回目, 第2と最終, 2nd and 4th."""
    nths = listed(phrase, "NUMBER", "ORDINAL", "RANK")
    if not all(nth == LAST or 1 <= nth <= HIGHEST_NTH for nth in nths):
        raise phrase.refusal("rule_bad_number")
    if phrase.has("UNTIL") and not phrase.has("TO", "FROM"):
        raise phrase.refusal("rule_unclear")
    return nths


@NUMBERS.rewrites(
    f"{_NUMBER_LIST} TSUKI {SEPARATOR} {_NUMBER_LIST} WEEKDAY"
    f" | ({_NUMBER_LIST} WEEKDAY {SEPARATOR})+ {_NUMBER_LIST} TSUKI (?= $"
    f" | OPEN | {SEPARATOR} NUMBER WEEKDAY)"
)
def _compact_monday(phrase: Passage) -> Iterator[Symbol]:
    """In 2月・4木, 月 is Monday like its neighbour."""
    for symbol in phrase.symbols:
        is_monday = symbol.kind == "TSUKI"
        yield symbol._replace(kind="WEEKDAY", value=_MONDAY) if is_monday else symbol


NUMBERS.refuses("rule_month_or_monday", "NUMBER TSUKI NUMBER WEEKDAY")


@NUMBERS.rewrites(f"NUMBER TSUKI NUMBER (NICHI | (?= ({LINK} NUMBER){{1,30}} NICHI))")
def _japanese_date(phrase: Passage) -> Iterator[Symbol]:
    """1月6日, and the start of 1月6・20日."""
    month, day = phrase.all("NUMBER")
    yield phrase.to("DATE", Stamp(None, month, day))


@NUMBERS.rewrites(
    "(?<= YEAR NUMBER TSUKI) OF? MONTH_DAY (?= UNTIL)"
    " | (?<= TSUKI (TO|FROM) NUMBER TSUKI) MONTH_DAY"
)
def _to_end_of_month(phrase: Passage) -> Sequence[Symbol]:
    """2027年3月末まで is 2027年3月まで, and 12月〜2月末 is 12月〜2月."""
    return () if phrase.one("MONTH_DAY") == LAST else phrase.symbols


NUMBERS.refuses("rule_unclear", "(TO|FROM) NUMBER TSUKI MONTH_DAY")
NUMBERS.refuses(
    "rule_needs_year", f"YEAR NUMBER TSUKI {SEPARATOR} {_NUMBER_LIST} TSUKI"
)


@NUMBERS.rewrites("YEAR NUMBER TSUKI ((TO|FROM) NUMBER TSUKI)? | MONTH YEAR")
def _month_of_year(phrase: Passage) -> Iterator[Symbol]:
    """2027年4月, and 2027年4月〜9月."""
    yield phrase.to("YEAR", phrase.one("YEAR"))
    for index, month in enumerate(phrase.all("NUMBER", "MONTH")):
        if index:
            yield phrase.to("TO", phrase.one("TO"))
        yield phrase.to("DATE", Stamp(None, month, None))


_MONTH_ITEM = f"({_NUMBER_LIST} TSUKI | MONTH)"


@NUMBERS.rewrites(f"SINCE? {_MONTH_ITEM} ({LINK}? {_MONTH_ITEM}){{0,11}} UNTIL?")
def _months(phrase: Passage) -> Iterator[Symbol]:
    """5・11月, 12月〜3月, April to November."""
    months = listed(phrase, "NUMBER", "MONTH", cycle=range(1, 13))
    is_range = phrase.has("TO", "FROM", "TILL")
    if phrase.has("SINCE", "UNTIL") and not is_range:
        raise phrase.refusal("rule_needs_year")
    if len(set(months)) < len(months):
        yield from _two_month_lists(phrase)
        return
    may_be_mondays = phrase.has("TSUKI") and max(months) <= HIGHEST_NTH and not is_range
    yield phrase.to("FEW_MONTHS" if may_be_mondays else "MONTHS", frozenset(months))


def _two_month_lists(phrase: Passage) -> Iterator[Symbol]:
    """In 4〜11月、8月は休み the last month belongs to what follows."""
    kinds = [symbol.kind for symbol in phrase.symbols]
    if kinds.count("COMMA") != 1:
        raise phrase.refusal("rule_scope")
    comma = kinds.index("COMMA")
    yield from _months(phrase.part(phrase.symbols[:comma]))
    yield phrase.symbols[comma]
    yield from _months(phrase.part(phrase.symbols[comma + 1 :]))


NUMBERS.refuses("rule_unclear", "WEEKDAY OF (NICHI|TSUKI)")
NUMBERS.refuses(
    "rule_month_or_monday",
    f"(?<!OF) FEW_MONTHS $ | ^ FEW_MONTHS {SEPARATOR} | TSUKI NUMBER",
)
NUMBERS.renames("MONTHS", "FEW_MONTHS", keep="FEW_MONTHS")


@NUMBERS.makes("WEEKDAY", "TSUKI")
def _monday(_: Passage) -> int:
    return _MONDAY


@NUMBERS.makes("WEEKDAY", "(?<!NUMBER) NICHI")
def _sunday(_: Passage) -> int:
    return _SUNDAY


NUMBERS.makes("ORDINALS", f"(?<!TO) {_NUMBER_LIST} (?= WEEKDAY)")(_ordinals)
NUMBERS.makes("ORDINALS", f"^ {_NUMBER_LIST} (?= OPEN WEEKDAY CLOSE)")(_ordinals)
