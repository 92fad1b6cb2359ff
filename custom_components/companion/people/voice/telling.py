"""Cutting a message for someone out of its sentence. One with a time is a reminder."""

from collections.abc import Iterator
import re

from ...assist.grammar.sentence import OPENERS, Request, Sentence, end_of
from ...assist.grammar.utterance import trimmed
from ...text.patterns import pattern
from ...text.times import CLOCKS, LENGTHS, REPEATS, TIMES
from ...text.tokens import kinds_of
from . import answers
from .addressing import (
    ME,
    Addressed,
    addressee_at,
    cut_addressee,
    is_everyone,
    is_me,
    lookup,
    names_at,
)

CUES = "伝|つたえ|知らせ|しらせ|連絡|送って|言っ|いっ[てと]|頼|願|line|らいん|帰|tell|know|ask"

_TE = "(?:て(?:おいて|あげて|やって)?|といて)"
# The first can only be meant for a person, so what comes before it needs no 「って」.
_VERB = pattern(
    f"(?P<sure>(?:伝え|つたえ|(?:伝言|連絡|れんらく)を?し){_TE}|伝言(?:を?お願い)?)"
    f"|(?:言っ|いっ|お?[知し]らせし?|[教]え|おしえ|送っ|おくっ|声を?かけ|りまいんどし"
    f"|(?:line|らいん|めっせーじ|通知|お願い|おねがい)を?し){_TE}|頼ん(?:で(?:おいて)?|どいて)"
)
_REPORTED = pattern("[るた]|い[るたな](?!だ)|ある|ない|ま[すし]")
_LINK = pattern(
    "(?:(?P<quote>って(?:いう|こと)?(?:の?を)?|と(?:いうことを)?)|(?P<so>よう(?:に|にと|にって)?)"
    "|の?ことを?|旨を?)$"
)
_BY = pattern("(?:line|らいん|めっせーじ)で")
_NOW = frozenset({"NOW"})
_STRANGER = pattern(r"([^\Wぁ-ん\d]{1,8}|\w{1,8}?(?:さん|ちゃん|くん))(?:に|へ)")
# 「7時に帰る」 and 「7時に迎えに来て」 would be too late at seven.
_OF_THE_MESSAGE = pattern(
    "(?:[うくぐすつぬぶむるただ]|ない|ません|予定|から|集合|(?:来|き|帰っ|起こし)て|迎え.*)[よねわ]*$"
)
_COMES_HOME = pattern(
    "(?:が|の)?(?:(?:家|うち|いえ)に)?(?:(?:帰|かえ|戻|もど)っ(?:て[き来])?|帰宅し|(?<=に)[着つ]い)"
    "た(?:ら|(?:とき|時)に?)"
)
_ANYONE = pattern("誰か|だれか|(?:some|any)(?:one|body)")
_TO_ME = pattern(f"(?:{ME})に")

_VERB_EN = pattern(
    r"(?:(?P<sure>tell|let|message|text|notify|send a message to)|(?P<asks>ask|remind)) "
)
_LINK_EN = pattern(r" ?(?:know\b)? ?(?:(?P<link>that|to|saying)\b)? ?")
_NOT_A_MESSAGE_EN = pattern(r"(?:an?|about|what|how|why|where|who|when|if|in|out)\b")
_STRANGER_EN = pattern(r"(?!(?:me|us|it|him|her|them|you)\b)([a-z]+)(?= (?:that|know)\b)")
_THEM = pattern(r"(?:him|her|them)\b")
_WHEN_EN = pattern(r" ?\b(?:when|once|as soon as) ")
_HOME_EN = pattern(
    r"(?:s|m| is| am| are| gets?| comes?| arrives?)(?: back)? (?:home|back)\b ?"
)
_PRONOUN = pattern(r"(?:he|she|they)")
_TAIL_EN = pattern(r"(?: (?:please|thanks|thank you|for me))*$")
_TIME = TIMES | {"AT", "OF", "LATER", "ON", "THE", "NEXT", "FROM"}
_TIMED = CLOCKS | LENGTHS | REPEATS


def read(sentence: Sentence) -> Request | None:
    """Return the request in 「パパに今日遅くなるって伝えて」 or "tell Dad I am late"."""
    read_from = _read_ja if sentence.japanese else _read_en
    return next(filter(None, (read_from(sentence, x) for x in starts(sentence))), None)


def starts(sentence: Sentence) -> Iterator[int]:
    """Yield where it may begin, since a name such as ロボホン is also a way to call."""
    yield 0
    for each in sentence.beginning(0, None, OPENERS | _NOW):
        yield each.end + sentence.text.startswith(" ", each.end)


def _request(
    sentence: Sentence, to: tuple[str, ...], message: str, awaited: tuple[str, ...] | None
) -> Request | None:
    """Leave a household that has no people to its own agent, as far as it names any."""
    known = all(lookup(sentence, each) or is_everyone(each) for each in to)
    if not any(sentence.household.people) and (awaited is not None or not known):
        return None
    if awaited is None:
        return Request(answers.async_tell, to=to, message=message)
    return Request(answers.async_tell, to=to, message=message, when_home=awaited)


def _read_ja(sentence: Sentence, start: int) -> Request | None:
    text = sentence.text
    awaited, start = _homecoming(sentence, start)
    for verb in reversed(list(_VERB.finditer(text, start))):
        if _REPORTED.match(text, verb.end()):
            continue
        closes = sentence.only(verb.end(), None, ()) is not None
        to = _addressee(sentence, start, verb, strangers=awaited is None)
        if to and to.start == start and to.end == verb.start() and not closes:
            # 「ママにLINEして、ご飯炊いたよって」
            span = (verb.end(), len(text))
        elif not closes:
            continue
        elif to:
            span = (to.end, verb.start()) if to.start == start else (start, to.start)
        else:
            span = (start, verb.start())
        return _request_ja(sentence, verb, to, span, awaited)
    return None


def _request_ja(
    sentence: Sentence,
    verb: re.Match[str],
    to: Addressed | None,
    span: tuple[int, int],
    awaited: tuple[str, ...] | None,
) -> Request | None:
    start, end = span
    if by := _BY.match(sentence.text, start):
        start = by.end()
    elif (by := _BY.search(sentence.text, start, end)) and by.end() == end:
        end = by.start()
    if awaited and _TO_ME.fullmatch(sentence.text, start, end):
        start = end
    spelled = sentence.utterance.spelling(start, end)
    link = _LINK.search(spelled)
    message = trimmed(spelled[: link.start()] if link and not link["so"] else spelled)
    message = message.removesuffix("って") if link and link["so"] else message
    if awaited is not None and not message and not to:
        return _arrival(sentence, awaited)
    quoted = link or sentence.utterance.raw.count("「")
    if not (quoted or verb["sure"]) or not (to or awaited is not None):
        return None
    if awaited is None and _is_timed(sentence, start, end, message):
        return None
    return _request(sentence, to.names if to else awaited or (), message, awaited)


def _arrival(sentence: Sentence, awaited: tuple[str, ...]) -> Request | None:
    if not any(sentence.household.people) or any(map(is_me, awaited)):
        return None
    return Request(answers.async_tell_of_arrival, names=awaited)


def _homecoming(sentence: Sentence, start: int) -> tuple[tuple[str, ...] | None, int]:
    """Return whose return 「パパが帰ってきたら」 awaits, and where the rest begins."""
    text = sentence.text
    subjects = [(x.names, x.end) for x in names_at(sentence, start)]
    if anyone := _ANYONE.match(text, start):
        subjects.append(((), anyone.end()))
    subjects.append((("私",), start))
    if 0 < (particle := text.find("が", start) - start) <= 8:
        name = sentence.utterance.spelling(start, start + particle)
        subjects.append(((name,), start + particle))
    for names, end in subjects:
        if comes := _COMES_HOME.match(text, end):
            return names, comes.end()
    # 「パパに、帰ったらお風呂洗ってって伝えて」 is passed on now, as it stands.
    return None, start


def _addressee(
    sentence: Sentence, start: int, verb: re.Match[str], *, strangers: bool
) -> Addressed | None:
    """Return the addressee that opens the sentence, or that comes just before its verb."""
    if opening := addressee_at(sentence, start):
        return opening
    place = start
    while found := cut_addressee(sentence, place, verb.start()):
        if found.end == verb.start():
            return found
        place = found.end
    unknown = _STRANGER.match(sentence.text, start) if strangers else None
    katakana = pattern("[ァ-ヶー]+(?=に|へ)").match(
        sentence.utterance.spelling(start, verb.start())
    )
    end = unknown.end(1) if unknown else start + katakana.end() if katakana else 0
    if not (end and strangers and verb["sure"]) or sentence.read(start, end):
        return None
    return Addressed((sentence.utterance.spelling(start, end),), start, end + 1)


def _is_timed(sentence: Sentence, start: int, end: int, message: str) -> bool:
    """Tell whether a time beside the message says when to pass it on."""
    if any(kinds_of(run) & TIMES for run in sentence.endings(start, end, _TIME)):
        last = sentence.utterance.spelling(start, end)
        if last == message or last.endswith("に"):
            return True
    run = sentence.beginning(start, end, _TIME)
    kinds = kinds_of(run)
    at = any(x.kind == "AT" for x in run) and not kinds & {"ODD", "UNTIL", "FROM"}
    return bool(kinds & _TIMED and at and not _OF_THE_MESSAGE.search(message))


def _read_en(sentence: Sentence, start: int) -> Request | None:
    text = sentence.text
    tail = _TAIL_EN.search(text)
    end = tail.start() if tail else len(text)
    awaited = None
    if first := _homecoming_en(sentence, start):
        awaited, start = first.names, first.end
    if not (verb := _VERB_EN.match(text, start)):
        return None
    if not (to := _addressee_en(sentence, verb.end(), awaited)):
        return None
    link = _LINK_EN.match(text, to.end)
    start = link.end() if link else to.end
    for when in () if first else _WHEN_EN.finditer(text, to.end):
        if (last := _homecoming_en(sentence, when.start())) and last.end >= end:
            awaited, end = to.names if last.names == ("",) else last.names, last.start
    if awaited is not None and start >= end and all(map(is_me, to.names)):
        return _arrival(sentence, awaited)
    linked = link and link["link"]
    if awaited is None and (
        any(map(is_me, to.names))
        or verb[0] == "remind "
        or _is_timed_en(sentence, start, end, asks=linked == "to")
    ):
        return None
    if (verb[0] == "let ") != text.startswith(" know", to.end) or not (
        linked or (verb["sure"] and not _NOT_A_MESSAGE_EN.match(text, start))
    ):
        return None
    message = sentence.utterance.spelling(start, end)
    return _request(sentence, to.names, message, awaited)


def _addressee_en(
    sentence: Sentence, place: int, awaited: tuple[str, ...] | None
) -> Addressed | None:
    if awaited is not None and (them := _THEM.match(sentence.text, place)):
        return Addressed(awaited, place, them.end())
    if known := addressee_at(sentence, place):
        return known
    if stranger := _STRANGER_EN.match(sentence.text, place):
        name = sentence.utterance.spelling(*stranger.span())
        return Addressed((name,), *stranger.span())
    return None


def _homecoming_en(sentence: Sentence, place: int) -> Addressed | None:
    """Return "when Dad gets home", with an empty name for "he" or "she"."""
    text = sentence.text
    if not (when := _WHEN_EN.match(text, place)):
        return None
    subjects = [(x.names, x.end) for x in names_at(sentence, when.end())]
    for words, names in ((_ANYONE, ()), (_PRONOUN, ("",))):
        if found := words.match(text, when.end()):
            subjects.append((names, found.end()))
    for said, end in subjects:
        if home := _HOME_EN.match(text, end):
            return Addressed(said, place, home.end())
    return None


def _is_timed_en(sentence: Sentence, start: int, end: int, *, asks: bool) -> bool:
    """Tell "tell Dad to buy milk at six" from "tell Dad I am home at six"."""
    opening = sentence.beginning(start, end, _TIME)
    if kinds_of(opening) & _TIMED and end_of(opening, start) < end:
        return True
    closing = sentence.endings(start, end, _TIME) if asks else []
    return any(kinds_of(run) & _TIMED and "ODD" not in kinds_of(run) for run in closing)
