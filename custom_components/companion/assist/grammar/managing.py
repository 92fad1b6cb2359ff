"""Requests about the reminders that are already set."""

import re

from .heard import trimmed
from .lexicon import Token, kinds_of
from .request import IDLE, Request, Sentence, request
from .times import CLOCKS, DATES, TIMES, clocks_of, days_of, length_of

_VERBS = ("REMOVE", "STOP", "PAUSE", "RESUME", "SNOOZE")
_QUESTIONS = ("WHEN", "WHAT_TIME", "EXIST", "ASK", "WHAT", "CHECK")
_AROUND = (
    *_VERBS,
    *_QUESTIONS,
    "ON",
    "CHANGE",
    "ALL",
    "AWHILE",
    "LENGTH",
    "UNIT",
    "LATER",
    "REGISTER",
    "AGAIN",
)
_JA_NOUN = re.compile("(?P<own>りまいんだー?|りまいんど)|通知|お[知し]らせ")
_JA_LINK = re.compile("(?:っていう|という|って|の)$")
_EN_NOUN = re.compile(
    r"\b(?P<own>reminders?|reminding (?:me|us))\b(?P<link> (?:to|about|for|of|called|that says) )?"
)
_EN_TAIL = re.compile(r"(?: (?:please|thanks|for now|for me|back on|again))*$")


def listing(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Ask which reminders there are."""
    kinds = kinds_of(tokens)
    if "REMIND" in kinds and "EXIST" not in kinds:
        return None
    days = days_of(tokens, sentence.situation.now.date())
    soonest = not days and bool(re.search(r"次|つぎ|\bnext\b", sentence.text))
    return request("reminder_list", days=days, soonest=soonest)


def snooze(_sentence: Sentence, tokens: list[Token]) -> Request:
    """Have the reminder that was just given come back."""
    return request("reminder_snooze", delay=length_of(tokens))


def change(
    sentence: Sentence, tokens: list[Token], name: str | None = None
) -> Request | None:
    """Cancel, pause or resume the reminders that a name or a time picks out."""
    kinds = kinds_of(tokens)
    verb = next((verb for verb in _VERBS if verb in kinds), None)
    if verb is None and not {"ON", "CHANGE"} <= kinds:
        return None
    if verb == "SNOOZE":
        return request("reminder_snooze", name=name, delay=length_of(tokens))
    if "LENGTH" in kinds and "LATER" not in kinds and verb != "REMOVE":
        # Nothing would end the pause.
        tokens = [token for token in tokens if token.kind != "LENGTH"]
    return request(
        "reminder_change",
        verb=(verb or "RESUME").lower(),
        name=name,
        days=days_of(tokens, sentence.situation.now.date()),
        clocks=clocks_of(tokens),
        pick=_pick(sentence, kinds),
    )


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
    noun = (_JA_NOUN if sentence.japanese else _EN_NOUN).search(sentence.text)
    if noun is None or (parts := _split(sentence, noun)) is None:
        return None
    name, tokens = parts
    certain = noun["own"] and not whole
    if not (name and (certain or sentence.situation.has_reminder(name, whole=whole))):
        return None
    kinds = kinds_of(tokens)
    if sentence.is_question(tokens) or kinds.intersection(_QUESTIONS):
        return request("reminder_list", name=name)
    return change(sentence, tokens, name)


def _split(sentence: Sentence, noun: re.Match[str]) -> tuple[str, list[Token]] | None:
    """Return the reminder's name, and the concepts on either side of it."""
    text, lexicon = sentence.text, sentence.lexicon
    if not sentence.japanese and noun["link"]:
        before = sentence.only(0, noun.start(), *_AROUND, *TIMES, "LAST")
        tail = _EN_TAIL.search(text, noun.end())
        end = tail.start() if tail else len(text)
        start = _after(lexicon.read_while(text, noun.end(), ("THE",)), noun.end())
        if before is None:
            return None
        return sentence.heard.spelling(start, end), before + (sentence.read(end) or [])
    after = sentence.only(noun.end(), None, *_AROUND)
    if after is None:
        return None
    if sentence.japanese:
        start = sentence.opening()
        before = lexicon.read_while(
            text, start, CLOCKS | DATES | {"PART", "EVERY", "OF", "LAST"}
        )
        # 朝の薬 and 朝ごはん are names, and 7時の薬 is a time and a name.
        while before and not (
            before[-1].kind == "OF" and kinds_of(before) - {"OF", "PART"}
        ):
            before.pop()
        name = sentence.heard.spelling(_after(before, start), noun.start())
        return trimmed(_JA_LINK.sub("", name)), before + after
    before = lexicon.read_while(
        text[: noun.start()],
        0,
        IDLE.union(_AROUND, CLOCKS, {"DAY", "EVERY", "PUT_OUT"}),
    )
    return sentence.heard.spelling(_after(before, 0), noun.start()), before + after


def _after(tokens: list[Token], start: int) -> int:
    return tokens[-1].end if tokens else start
