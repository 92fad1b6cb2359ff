"""When quiet is to begin and end, by the request or by the reason for it."""

from datetime import date, datetime, time, timedelta
import re

from ...text.patterns import pattern
from ...text.times import CLOCKS, DATES, LENGTHS, TIMES, days_of, length_of, when_of
from ...text.tokens import Token, kinds_of, values_of
from ..grammar.clauses import clauses_of
from ..grammar.sentence import Request, Sentence
from ..grammar.spotting import spot
from . import answers

_BEGINS = {"noon": 12, "pm": 17, "night": 19}
_ENDS = {"morning": 12, "am": 12, "noon": 13, "pm": 18}
_SMALL_HOURS, _MORNING = time(5), time(7)
_AT_HAND = timedelta(minutes=90)
_DAY = timedelta(1)
_UNDER_WAY = timedelta(hours=3)
_LATER = pattern(
    r"あと(?:.{1,5})?で|(?<!午)後[でに]|のちほど|後ほど|そ[のれ](?:時|とき|間|まで)|\b(?:later|then)\b"
)
# The times of such a reason are not those of the quiet.
_OVER = pattern(
    "(?<!ま)[てで]い?(?:た|ました|ない)|[だか]った|でした|前[にか]|昨[日夜晩]|ゆうべ"
    r"|から.*(?<!ま)[てで]い?る(?!.*(?:まで|間))|[時分半]に起きた|[間分]も|(?i:\b(?:was|were|ago|since)\b)"
)
TIME_WORDS = TIMES | {"FROM", "NOW", "NEXT", "THIS", "LATER"}


def _moment(tokens: list[Token], after: datetime, today: date) -> datetime:
    """Return the first such time after a moment."""
    words = [x for x in tokens if x.kind not in ("FROM", "UNTIL")]
    found = when_of(words, after, today=today if kinds_of(words) & DATES else None)
    return found if isinstance(found, datetime) else after + found


def _days(tokens: list[Token], today: date) -> list[date]:
    """Return the days. The 一日 of 「今日は一日」 is no date and no length."""
    named = [x for x in tokens if x.kind in DATES]
    return days_of([x for x in named if x.kind != "DATE"] or named, today)


def _begins(sentence: Sentence, tokens: list[Token]) -> datetime:
    """Return when a time, a day or a part of one begins, or now if that is at hand."""
    now, kinds = sentence.now, kinds_of(tokens)
    if kinds & CLOCKS or (kinds & LENGTHS and not kinds & DATES):
        return _moment(tokens, now, now.date())
    hour = _BEGINS.get(next(iter(values_of(tokens, "PART")), ""), 0)
    hour = _BEGINS["noon"] if re.search("午後|ごご|afternoon", sentence.text) else hour
    day = next(iter(_days(tokens, now.date())), now.date())
    start = datetime.combine(day, time(hour), now.tzinfo)
    is_tonight = hour == _BEGINS["night"] and now.time() < _SMALL_HOURS
    is_at_hand = day == now.date() and (start - now <= _AT_HAND or is_tonight)
    return now if is_at_hand else max(start, now)


def _ends(tokens: list[Token], start: datetime, today: date) -> datetime | None:
    """Return when the quiet that some time words ask for is to end."""
    kinds, parts = kinds_of(tokens), values_of(tokens, "PART")
    if kinds & CLOCKS:
        return _moment(tokens, start, today)
    if kinds & LENGTHS and not kinds & DATES:
        return start + (length_of(tokens) or answers.HUSH)
    if not kinds & (DATES | {"PART"}):
        return start + answers.HUSH
    day, part = [start.date(), *_days(tokens, today)][-1], parts[-1] if parts else None
    hours = _BEGINS if "UNTIL" in kinds else _ENDS
    if part in hours:
        end = datetime.combine(day, time(hours[part]), start.tzinfo)
        return end if end > start else None
    # "Until morning", "until tomorrow" and "tonight" all end with the night.
    end = datetime.combine(day, _MORNING, start.tzinfo)
    names_the_morning = "UNTIL" in kinds and (part or day <= today + _DAY)
    is_tonight = day == today and part == "night"
    return end if end > start and (names_the_morning or is_tonight) else end + _DAY


def hush(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Ask for quiet, from now or from the time that is said."""
    kinds, now = [each.kind for each in tokens], sentence.now
    start = now
    if "EVERY" in kinds:
        return None
    if "FROM" in kinds:
        cut = kinds.index("FROM")
        if not sentence.japanese:
            ends = (n for n, x in enumerate(kinds) if x in LENGTHS | {"UNTIL"})
            cut = next((n for n in ends if n > cut), len(kinds))
        start, rest = _begins(sentence, tokens[:cut]), tokens[cut:]
        if kinds_of(rest) & (TIMES - {"FROM"}) or kinds_of(tokens) & (CLOCKS | LENGTHS):
            tokens = rest
    elif "UNTIL" not in kinds:
        if kinds_of(tokens) & CLOCKS:
            return None
        start = _begins(sentence, [x for x in tokens if x.kind not in LENGTHS])
    elif len(days := _days(tokens[: kinds.index("UNTIL")], now.date())) == 1:
        # 「明日は9時まで」 leaves today alone, unlike 「明日の9時まで」.
        day = next(each for each in reversed(tokens) if each.kind in DATES)
        if days[0] > now.date() and sentence.text.startswith("は", day.end):
            start = datetime.combine(days[0], time(), now.tzinfo)
    if not (end := _ends(tokens, start, now.date())) or end <= start:
        return None
    later = {"start": start} if start > now else {}
    return Request(answers.async_hush, length=end - start, **later)


def hush_as(sentence: Sentence, *, is_reason: bool) -> Request | None:
    """Ask for quiet at some words' times. A reason's event may have begun already."""
    tokens, now = _times(sentence), sentence.now
    kinds = [each.kind for each in tokens]
    if is_reason and "FROM" in kinds and sentence.japanese and not DATES & {*kinds}:
        cut = kinds.index("FROM")
        began = CLOCKS & {*kinds[:cut]} and _moment(
            tokens[:cut], now - _UNDER_WAY, now.date()
        )
        end = began and began <= now and _ends(tokens[cut:], began, now.date())
        if end and end > now:
            return Request(answers.async_hush, length=end - now)
    return hush(sentence, tokens)


def _times(sentence: Sentence) -> list[Token]:
    """Return the time words, less the から of 「会議だから」."""
    found: list[Token] = []
    for each in spot(sentence):
        follows = bool(found) and found[-1].end >= each.start
        is_a_nap = each.kind == "PART" and sentence.text.startswith("寝", each.end)
        if (
            each.kind in TIME_WORDS
            and not is_a_nap
            and (follows or each.kind != "FROM" or not sentence.japanese)
        ):
            found.append(each)
    return found


def _reasons(sentence: Sentence, own: Sentence) -> Sentence:
    """Return the other clauses, but for those that tell of what is over."""
    others = (
        x.text
        for x in clauses_of(sentence.utterance.raw)
        if x.text.strip() not in own.utterance.raw and not _OVER.search(x.text)
    )
    return sentence.anew("".join(others))


def with_its_reasons(sentence: Sentence, own: Sentence) -> Sentence | None:
    """Put the 「3時から」 of 「3時から会議だから」 to a request. None is a doubt."""
    reasons = _reasons(sentence, own)
    theirs, its = _times(reasons), kinds_of(_times(own))
    kinds, today = kinds_of(theirs), sentence.now.date()
    is_timed = its & (CLOCKS | LENGTHS | DATES | {"PART"})
    if its & (DATES | {"FROM"}) or re.search("今から|right now", own.text):
        return own
    if _LATER.search(own.text) and not (is_timed or kinds & {"FROM", "UNTIL"}):
        clocks = [x for x in theirs if x.kind in CLOCKS]
        if len(clocks) == 1 and "それまで" in own.text:
            return _spelled(reasons, theirs, "まで")
        return None
    is_ahead = any(x > today for x in _days(theirs, today))
    if "FROM" in kinds and (kinds & CLOCKS or is_ahead):
        start = theirs[: [x.kind for x in theirs].index("FROM") + 1]
        if not is_timed:
            return reasons
        return _spelled(reasons, start, own.utterance.raw) if own.japanese else None
    if is_timed:
        # 「明日は休みだから9時まで」, or 「2時に会議だから1時間」
        hours = {x.value for x in theirs if x.kind in CLOCKS}
        others = hours - {x.value for x in _times(own) if x.kind in CLOCKS}
        may_begin = others and "UNTIL" not in kinds
        return None if may_begin or (is_ahead and its & CLOCKS) else own
    if kinds & (LENGTHS | {"UNTIL"}) and not _LATER.search(reasons.text):
        return reasons
    return None if is_ahead or kinds & (CLOCKS | LENGTHS) else own


def _spelled(sentence: Sentence, tokens: list[Token], then: str) -> Sentence:
    said = sentence.utterance.written[tokens[0].start : tokens[-1].end]
    return sentence.anew(said + then)
