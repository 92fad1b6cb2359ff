"""The first and last day of an absence, from the words for them."""

from datetime import date, timedelta
from itertools import pairwise

from ...assist.grammar.sentence import Sentence
from ...assist.grammar.spotting import spot
from ...text.numbers import KANJI
from ...text.patterns import pattern
from ...text.times import DATES, TimeError, days_of, length_of
from ...text.tokens import Token, kinds_of, values_of

_TO = pattern(r"(?:to|through|thru)\b")
_EDGE = pattern("(?:の?(?:朝|昼|夜|夕方|午[前後]))?(?:(?P<from>から)|まで)")
_EDGE_EN = pattern(r"\b(?:(?P<from>from)|until|till|through|to(?= the \d| \w+day))\b")
_TO_DAY = pattern(
    r" (?:to |through |until )?(?:the )?(\d\d?)(?:st|nd|rd|th)?\b(?! ?(?:[ap]m|days"
    "|nights))"
)
RETURN = pattern(
    r"(?<=[日曜て])(?:の?(?:夜|夕方|朝|昼))?には?(?=帰|戻)|帰(?:り|るの)[はが](?![朝昼夕夜])"
    r"|\b(?:coming |be )?back\b"
)
_A_WEEK = 7
_NIGHTS = pattern(f"([0-9]{{1,3}}|[{KANJI}])(?:([泊晩])(?:[0-9{KANJI}]+日)?|連休)")
PERIOD = DATES | {"LENGTH", "FROM", "UNTIL", "PART", "NEXT", "THIS", "THE", "ON", "OF"}


def time_at(sentence: Sentence, place: int) -> list[Token]:
    """Return the word for a day or a length at a place, such as 二泊."""
    if nights := _NIGHTS.match(sentence.text, place):
        count = int(nights[1]) if nights[1].isascii() else KANJI.index(nights[1])
        return [Token("LENGTH", timedelta(count + bool(nights[2])), *nights.span())]
    if to := _TO.match(sentence.text, place):
        return [Token("UNTIL", "", *to.span())]
    words = [x for x in sentence.words_at(place) if kinds_of(x) <= PERIOD]
    return max(words, key=lambda word: word[0].end, default=[])


def period_in(sentence: Sentence) -> list[Token]:
    """Return a sentence's days with their から and まで, whatever else it says."""
    text = sentence.text
    found = [x for x in spot(sentence) if x.kind in DATES | {"LENGTH", "NEXT"}]
    for nights in _NIGHTS.finditer(text):
        found = [x for x in found if not nights.start() <= x.start < nights.end()]
        found += time_at(sentence, nights.start())
    found = [x for x in found if x.kind != "LENGTH" or x.value >= timedelta(1)]
    found = [x for x in found if not text.startswith(("中", "じゅう"), x.end)]
    edges = (
        (_EDGE.match(text, x.end) for x in found if x.kind in DATES)
        if sentence.japanese
        else _EDGE_EN.finditer(text)
    )
    for to in _TO_DAY.finditer(text):
        # "August 12 to 15"
        if first := [x for x in found if x.kind == "DATE" and x.end == to.start()]:
            last = first[0].value._replace(day=int(to[1]))
            found = [x for x in found if x.end <= to.start() or x.start >= to.end()]
            ends = (
                Token("UNTIL", "", to.start(), to.start()),
                Token("DATE", last, *to.span(1)),
            )
            return sorted([*found, *ends], key=lambda each: each.start)
    for edge in filter(None, edges):
        found.append(Token("FROM" if edge["from"] else "UNTIL", "", *edge.span()))
    return sorted(dict.fromkeys(found), key=lambda each: each.start)


def stretch_in(sentence: Sentence) -> list[Token]:
    """Return the words for days, with the day of return as the last."""
    period, back = period_in(sentence), RETURN.search(sentence.text)
    if back and "UNTIL" not in kinds_of(period):
        until = Token("UNTIL", "", *back.span())
        period = (
            [*period, until]
            if sentence.japanese
            else sorted([*period, until], key=lambda each: each.start)
        )
    kinds, days = kinds_of(period), [x for x in period if x.kind in DATES]
    if sentence.japanese and "UNTIL" in kinds and "FROM" not in kinds:
        # In 「土曜はお泊まりで日曜までいない」 the first day is the beginning.
        apart = (x for x, y in pairwise(days) if y.start > x.end + 1)
        if first := next(apart, None):
            period.insert(period.index(first) + 1, Token("FROM", "", 0, 0))
    return period


def is_one_stretch(period: list[Token], *, japanese: bool) -> bool:
    """Tell whether it has one beginning and one end at most, and in that order."""
    edges = [each.kind for each in period if each.kind in ("FROM", "UNTIL")]
    in_order = edges in ([], ["FROM"], ["UNTIL"], ["FROM", "UNTIL"])
    days = sum(each.kind in ("DAY", "DATE", "WEEKDAY") for each in period)
    return (in_order or not japanese) and days <= (3 if edges else 2)


def is_some_time_in(period: list[Token]) -> bool:
    """Tell 「来週」, which may be any days of it, from 「来週の月曜から」."""
    kinds = kinds_of(period)
    return kinds & (DATES | {"UNTIL"}) in ({"WEEK"}, {"MONTH"})


def is_within_a_day(sentence: Sentence, period: list[Token]) -> bool:
    """Tell 「明日は夕方まで」 from 「明日の夕方まで」, which begins today."""
    days = [each for each in period if each.kind in DATES]
    if not kinds_of(period) & {"FROM", "UNTIL"}:
        return True
    is_today = days_of(days, sentence.now.date()) == [sentence.now.date()]
    is_topic = len(days) == 1 and sentence.text.startswith("は", days[0].end)
    return is_topic or (is_today and "UNTIL" in kinds_of(period))


def _counted(first: list[Token], rest: list[Token], today: date) -> timedelta | None:
    """Return the length in 「明日から3日」, but none for 「15日から18日」."""
    counted = [x.day for x in values_of(rest, "DATE") if x.month is None]
    if not (counted and (starts := days_of(first, today))):
        return None
    is_date = "DATE" in kinds_of(first) or counted[0] > _A_WEEK
    return None if is_date and counted[0] > starts[0].day else timedelta(counted[0])


def days_in(
    period: list[Token], today: date, *, japanese: bool
) -> tuple[date, date | None]:
    """Return the first day and the last, if that was said."""
    parts: dict[str, list[Token]] = {"": [], "FROM": [], "UNTIL": []}
    current = ""
    for token in period:
        if token.kind in parts and japanese:
            parts[token.kind], parts[""] = parts[""], []
        elif token.kind in parts:
            current = token.kind
        elif token.kind != "LENGTH":
            parts[current].append(token)
    length, bare = length_of(period), parts[""]
    if parts["FROM"] and kinds_of(bare) & DATES and not (parts["UNTIL"] or length):
        length = _counted(parts["FROM"], bare, today)
        parts["UNTIL"] = [] if length else bare
        bare = []
    first = days_of(parts["FROM"] or bare, today)
    start = max(first[0], today) if first else today
    if parts["UNTIL"]:
        from_today = kinds_of(parts["UNTIL"]) & {"DAY", "WEEK", "MONTH"}
        if not (last := days_of(parts["UNTIL"], today if from_today else start)):
            raise TimeError("unclear")
        return start, last[-1]
    if length:
        return start, start + min(length, timedelta(9999)) - timedelta(1)
    if first and (first[-1] - first[0]).days >= len(first):
        raise TimeError("unclear")
    return start, first[-1] if first and not parts["FROM"] else None
