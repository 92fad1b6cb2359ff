"""The days and hours that a question about the weather is about."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from ....assist.grammar.sentence import Sentence
from ....assist.grammar.spotting import days_asked
from ....text.patterns import pattern
from ....text.times import clocks_of, hint_in, length_of
from ....text.tokens import Token, kinds_of, values_of
from ..outlook import HOUR
from ..rain import Span

_WAS = pattern(r"[っし]た|\b(?:was|did)\b")
_UNTIL = pattern(r"^(?!.*から).*[時半方朝夜晩昼]まで|\b(?:until|till)\b")
_OVERNIGHT = pattern(
    r"一晩|ひと晩|熱帯夜|寝苦し|寝てい?る間|(?:開けて|なしで)寝|\bovernight\b"
)
_THE_WEEK = pattern(
    r"週間(?:天気|予報)|この先|向こう|[1一]週間|数日|\b(?:few|coming) days|week ahead"
)
_ALL_DAY = pattern("[1一]日(?:中|じゅう|ずっと)")
_NOT_THEN = pattern("(?:の天気)?(?:じゃ|では|や)なくて?")
_THAN = pattern(r"より|比べ|くらべ|\bthan\b")
_HOURS = {"morning": (5, 10), "am": (6, 12), "noon": (10, 15), "pm": (12, 19)}
_BY_WORD = {"午前中": (6, 12), "夕方": (15, 19), "昼から": (12, 19), "昼過ぎ": (12, 15)}
_NIGHT = (18, 30)
_WEEK = 7


class When(NamedTuple):
    """Some hours, or else whole days. With neither, it is the hours ahead."""

    days: Sequence[date] = ()
    span: Span | None = None


def week_from(day: date) -> When:
    """Return seven days."""
    return When([day + timedelta(each) for each in range(_WEEK)])


def when_in(sentence: Sentence, tokens: list[Token]) -> When:
    """Return the days that are named, and any hours within them."""
    now, kinds, text = sentence.now, kinds_of(tokens), sentence.text
    today = now.date()
    tokens = [x for x in tokens if not _NOT_THEN.match(text, x.end)]
    if _THE_WEEK.search(text) and "LATER" not in kinds:
        return week_from(today)
    days = days_asked([x for x in tokens if not _ALL_DAY.match(text, x.start)], today)
    if _THAN.search(text) and days:
        days = [day for day in days if day >= today] or [today]
    length = length_of(tokens)
    hours = _hours(sentence, tokens)
    present = "NOW" in kinds and not (hours or kinds & {"LATER", "FROM"})
    if not days and (length or (present and "から" not in text)):
        # 「2時間後」 is a moment, and 「2時間くらい」 all of it.
        start = now + length if length and "LATER" in kinds else now
        return When(span=Span(start, now + (length or timedelta()) + HOUR))
    if not hours or len(days) > 1:
        return When(days)
    spans = [
        Span(midnight + start, midnight + end)
        for day in days or (today, today + timedelta(days=1))
        for midnight in [datetime.combine(day, time(), now.tzinfo)]
        for start, end in hours
    ]
    span = next((x for x in spans if x.end > now), spans[0])
    if span.end <= now and "CLOCK" not in kinds and not _WAS.search(text):
        # 「今朝は寒いね、今日何度？」
        return When(days)
    # 「夜まで天気もつ？」 is about all the hours until then.
    until = _UNTIL.search(text) and span.start - now < timedelta(1)
    return When(span=Span(now, span.end) if until else span)


def _hours(
    sentence: Sentence, tokens: list[Token]
) -> list[tuple[timedelta, timedelta]]:
    """Return each stretch after midnight that may be meant."""
    clocks = [each for each in tokens if each.kind == "CLOCK"]
    if len(clocks) > 1:
        # 「3時から5時まで」
        first = clocks_of([x for x in tokens if x.start <= clocks[0].start])
        last = clocks_of(clocks[-1:])
        ends = ((a, min((b for b in last if b > a), default=a + HOUR)) for a in first)
        return list(ends)
    if times := clocks_of(tokens, hint_in(sentence.text.replace("帰り", "帰る"))):
        return [(each, each + HOUR) for each in times]
    parts = values_of(tokens, "PART") or ["night"] * bool(
        _OVERNIGHT.search(sentence.text)
    )
    bounds = [_HOURS.get(each, _NIGHT) for each in parts]
    if len(parts) == 1:
        bounds = [x for word, x in _BY_WORD.items() if word in sentence.text] or bounds
    if not bounds:
        return []
    # 「今夜から朝まで」 ends on the next day.
    start, end = bounds[0][0], bounds[-1][1]
    return [(start * HOUR, (end + 24 * (end <= start)) * HOUR)]
