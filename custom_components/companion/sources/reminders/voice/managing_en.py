"""Cutting a stored reminder's name out of an English sentence."""

import re

from ....assist.grammar.sentence import IDLE, Request, Sentence, end_of
from ....text.patterns import pattern
from ....text.times import CLOCKS, TIMES
from ....text.tokens import Token, kinds_of
from .changes import (
    AROUND,
    QUESTIONS,
    WHICH,
    Parts,
    pick_of,
    question_or_change,
    reference_to,
    request_of,
)
from .finding import DEVICE, named, recognisable
from .rewording import async_reword

_NOUN = pattern(
    r"(?P<own>\b(?:reminders?|reminding (?:me|us))\b"
    r"|(?:(?<=dont )|(?<=no need to )|(?<=dont need to )|(?<=dont have to ))"
    r"remind (?:me|us))(?P<link> (?:to|about|for|of|called|that says) )?|(?<= )one\b"
)
_WISH = pattern(r"(?: (?:for|to|by|back))+$")
_VERB = pattern(
    r"\b(?:skip|cancel|move|push|reschedule|change|pause|resume|postpone|no) (?=\w)"
)
_RENAME = pattern(
    r"(?i)(?:(rename)|change) (?:the |my )?(.+?)(?: reminder)? to (?(1)"
    r"|say )(.+?)[.!]?$"
)


def read_named(sentence: Sentence, *, whole: bool = False) -> Request | None:
    """Return the request in "cancel the bank reminder".

    With `whole`, only where a reminder has just that message.
    """
    if sentence.japanese or not (noun := _NOUN.search(sentence.text)):
        return None
    if (parts := _parts(sentence, noun)) is None:
        return None
    if not parts.name:
        before, after = kinds_of(parts.before), kinds_of(parts.after)
        picks = before & (CLOCKS | {"LAST"}) and after & TIMES and not after & QUESTIONS
        if whole or not picks:
            return None
        return request_of(
            sentence, parts._replace(name=None), pick_of(sentence, before)
        )
    certain = noun["own"] and not whole
    if not (certain or named(recognisable(sentence), parts.name, whole=whole)):
        return None
    return question_or_change(sentence, parts)


def _parts(sentence: Sentence, noun: re.Match[str]) -> Parts | None:
    spelling = sentence.utterance.spelling
    end = noun.end("own") if noun["own"] else noun.end()
    if (after := sentence.only(end, None, AROUND | {"ALSO"})) is not None:
        before = sentence.beginning(0, noun.start(), IDLE | AROUND | {"LAST"})
        whole = (
            before and before[-1].kind == "PART" and before[-1].end + 1 < noun.start()
        )
        if whole and named(
            recognisable(sentence), spelling(before[-1].start, noun.start())
        ):
            before.pop()
        name = spelling(end_of(before, 0), noun.start())
        return None if "," in name or " so " in name else Parts(name, before, after)
    leading = sentence.only(0, noun.start(), AROUND | WHICH)
    return (
        _name_from(sentence, noun.end(), leading) if noun["link"] and leading else None
    )


def _name_from(sentence: Sentence, start: int, leading: list[Token]) -> Parts:
    start = end_of(sentence.beginning(start, None, ("THE",)), start)
    tails = sentence.endings(start + 1, None, IDLE | AROUND - QUESTIONS - {"PUT_OUT"})
    tail = next(
        (x for x in tails if kinds_of(x) - IDLE or x[0].kind in ("PLEASE", "LEAD")), []
    )
    name = sentence.utterance.spelling(
        start, tail[0].start if tail else len(sentence.text)
    )
    return Parts(_WISH.sub("", name), leading, tail)


def read_bare_name(sentence: Sentence) -> Request | None:
    """Read "skip piano tomorrow" and "rename the bank reminder to pay the rent"."""
    if sentence.japanese:
        return None
    if "rename " in sentence.text or " to say " in sentence.text:
        said = _RENAME.search(sentence.utterance.raw)
        old, new = (x.strip('"“”') for x in (said.group(2, 3) if said else ("", "")))
        if old and named(recognisable(sentence), old):
            reference = reference_to(sentence, Parts(old, [], []), (), None)
            return Request(async_reword, reference=reference, message=new)
    if not (verb := _VERB.search(sentence.text)) or DEVICE.search(sentence.text):
        return None
    if sentence.only(0, verb.end(), AROUND) is None:
        return None
    leading = sentence.beginning(0, None, IDLE | AROUND - {"PUT_OUT", "CHECK"})
    parts = _name_from(sentence, end_of(leading, 0), leading)
    if not (parts.name and named(recognisable(sentence), parts.name)):
        return None
    dated = kinds_of(parts.before + parts.after) & (TIMES | {"SKIP"})
    return question_or_change(sentence, parts._replace(doubt=None if dated else "name"))
