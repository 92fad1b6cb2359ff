"""Requests about the reminders that are already set."""

import re

from ....assist.grammar.sentence import IDLE, Request, Sentence, end_of
from ....assist.grammar.utterance import trimmed
from ....desk.notice import Kind
from ....text.patterns import pattern
from ....text.times import CLOCKS, DATES, clocks_of, days_of, length_of
from ....text.tokens import Token, concepts, kinds_of
from ..reminder import WAITING
from ..reminders import REMINDERS
from . import answers

_VERBS = ("REMOVE", "STOP", "PAUSE", "RESUME", "SNOOZE")
_QUESTIONS = concepts("WHEN WHAT_TIME EXIST ASK WHAT CHECK")
_AROUND = _QUESTIONS | concepts(
    "ON CHANGE ALL AWHILE LENGTH UNIT LATER REGISTER AGAIN NOW PUT_OUT LIST FROM"
).union(_VERBS)
_WHICH = CLOCKS | DATES | concepts("PART EVERY OF LAST")
_NOUN = pattern(
    r"(?P<own>りまいんだー?|りまいんど|\b(?:reminders?|reminding (?:me|us))\b"
    r"|(?<=dont )remind (?:me|us))(?P<link> (?:to|about|for|of|called|that says) )?"
    "|通知|お[知し]らせ"
)
_JAPANESE_LINK = pattern("(?:っていう|という|って|の)$")
_ENGLISH_TAIL = pattern(
    r"(?: (?:please|thanks|for (?:now|me)|back on|again|any ?more|on hold|off"
    r"|for (?:\S+ minutes?|an hour)))*$"
)


def listing(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Ask which reminders there are."""
    kinds = kinds_of(tokens)
    if "REMIND" in kinds and "EXIST" not in kinds:
        return None
    days = days_of(tokens, sentence.now.date())
    soonest = not days and bool(re.search(r"次|つぎ|\bnext\b", sentence.text))
    return Request(answers.async_list, days=days, soonest=soonest)


def snooze(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Have the last reminder come back. Long after one, the word may mean an alarm."""
    if kinds_of(tokens) == {"SNOOZE"} and not sentence.situation.just_told(
        Kind.REMINDER
    ):
        return None
    return Request(answers.async_snooze, delay=length_of(tokens))


def change(
    sentence: Sentence, tokens: list[Token], name: str | None = None
) -> Request | None:
    """Cancel, pause or resume the reminders that a name or a time picks out."""
    kinds = kinds_of(tokens)
    verb = next((verb for verb in _VERBS if verb in kinds), None)
    if verb is None and not {"ON", "CHANGE"} <= kinds:
        return None
    if verb == "SNOOZE":
        return Request(answers.async_snooze, name=name, delay=length_of(tokens))
    if verb == "STOP" and "reminding" in sentence.text:
        verb = "REMOVE"
    if verb != "REMOVE":
        # A pause has no end, and its answer says so.
        tokens = [token for token in tokens if token.kind != "LENGTH"]
    return Request(
        answers.async_change,
        verb=(verb or "RESUME").lower(),
        name=name,
        days=days_of(tokens, sentence.now.date()),
        clocks=clocks_of(tokens),
        pick=_pick(sentence, kinds),
    )


def _is_waiting(sentence: Sentence, name: str, *, whole: bool) -> bool:
    if (reminders := sentence.household.get(REMINDERS)) is None:
        return False
    waiting = reminders.find(*WAITING, limit=answers.MOST_SEARCHED)
    return bool(answers.named(waiting, name, whole=whole))


def _pick(sentence: Sentence, kinds: set[str]) -> str | None:
    if "ALL" in kinds:
        return "all"
    if "LAST" in kinds or "今の" in sentence.text:
        return "newest"
    return "soonest" if "NEXT" in kinds and not kinds & DATES else None


def read_named(sentence: Sentence, *, whole: bool = False) -> Request | None:
    """Return the request in 「薬のリマインダーを消して」.

    With `whole`, only where a reminder has just that message.
    """
    noun = _NOUN.search(sentence.text)
    if noun is None:
        return None
    parts = (_japanese_parts if sentence.japanese else _english_parts)(sentence, noun)
    if parts is None:
        return None
    name, tokens = parts
    certain = noun["own"] and not whole
    if not (name and (certain or _is_waiting(sentence, name, whole=whole))):
        return None
    if sentence.is_question(tokens) or kinds_of(tokens) & _QUESTIONS:
        return Request(answers.async_list, name=name)
    return change(sentence, tokens, name)


def _japanese_parts(
    sentence: Sentence, noun: re.Match[str]
) -> tuple[str, list[Token]] | None:
    """Return the reminder's name, and the concepts on either side of it."""
    start, spelling = sentence.opening(), sentence.utterance.spelling
    if (after := sentence.only(noun.end(), None, _AROUND)) is None:
        # 「リマインダーの薬を消して」, but not 「リマインダーの使い方を教えて」.
        endings = sentence.endings(noun.end() + 2, None, IDLE | _AROUND)
        if start != noun.start() or not endings or not noun["own"]:
            return None
        link = end_of(sentence.beginning(noun.end(), None, ("OF", "FROM")), noun.end())
        name = spelling(link, endings[0][0].start)
        linked = link > noun.end() or not sentence.utterance.is_inflection(link)
        known = linked and _is_waiting(sentence, name, whole=False)
        return (name, endings[0]) if known else None
    before = sentence.beginning(start, noun.start(), _WHICH)
    # 朝の薬 and 朝ごはん are names, and 7時の薬 is a time and a name.
    while before and (before[-1].kind != "OF" or kinds_of(before) <= {"OF", "PART"}):
        before.pop()
    name = spelling(end_of(before, start), noun.start())
    return trimmed(_JAPANESE_LINK.sub("", name)), before + after


def _english_parts(
    sentence: Sentence, noun: re.Match[str]
) -> tuple[str, list[Token]] | None:
    spelling = sentence.utterance.spelling
    if (after := sentence.only(noun.end("own"), None, _AROUND)) is not None:
        before = sentence.beginning(0, noun.start(), IDLE | _AROUND | _WHICH - {"PART"})
        return spelling(end_of(before, 0), noun.start()), before + after
    tail = _ENGLISH_TAIL.search(sentence.text, noun.end())
    leading = sentence.only(0, noun.start(), _AROUND | _WHICH)
    if not (noun["link"] and tail and leading):
        return None
    start = end_of(sentence.beginning(noun.end(), None, ("THE",)), noun.end())
    return spelling(start, tail.start()), leading + (sentence.read(tail.start()) or [])


def more_time(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Take "five more minutes" for a snooze, just after a reminder."""
    return (
        snooze(sentence, tokens)
        if sentence.situation.just_told(Kind.REMINDER)
        else None
    )
