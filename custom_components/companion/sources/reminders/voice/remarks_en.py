"""What is said around an English request: "The clinic opens at 9, so remind me…"."""

from dataclasses import replace
import re

from ....assist.grammar.sentence import Sentence, end_of
from ....people.voice.addressing import is_me, names_in
from ....text.patterns import pattern
from ....text.plans import is_relative
from ....text.times import CLOCKS
from ....text.tokens import Token, kinds_of
from .drafts import DAYS, EXACT, RUN, Draft, refined
from .events_ja import with_events_day

_JOINT = pattern(r"(?i)(?:[,.;:!] | [-–—] |—)(?:(?:so|and|but) )?| (?:so|and) ")
_AFTERTHOUGHT = pattern(
    r"(?i)(?:(?:[,.;!?] | [-–—] |—)(?:(?:because|since|as|or|so|otherwise) )?"
    r"(?=(?:i(?! mean)|we|it|its|she|he|they|the|my|our|that's|there)\b)"
    r"| (?:because|cause|since|otherwise|or else|(?:or|so|so that)(?= (?:i|we)\b)) )"
)
_NEED = pattern(
    r"(?i)^(?:(?:oh|ugh|hey|um),? )*(?:i|we)(?:(?: really| just| still)?"
    r"(?: need| have| must|['’]?ve got| have got| got| gotta| should| ought| want)"
    r"(?: to)?(?: remember(?: to)?)?"
    r"|(?:['’]ll| will| always| keep| usually| often| might| never| can['’]?t"
    r"| mustn['’]?t| tend to|['’]m going to| don['’]?t(?: want to)?| probably| just)*"
    r" (?:forget(?:ting)?|forgot|remember)(?: to| about)?)\b ?"
)
_NOTHING = pattern(r"(?i)(?:it|that|this|them|again|otherwise|do (?:it|that|so))?")
_REFERS_BACK = pattern(r"(?i)\b(?:it|them|him|her|one)\b(?!['’])")
_SUPPOSES = pattern(r"(?i)\W*(?:if|unless|when|whenever|once|in case|did|why|how)\b")


def apart(sentence: Sentence, verb: re.Match[str]) -> tuple[str, str]:
    """Return the request that a verb makes, and the remark before or after it."""
    raw = sentence.utterance.raw
    begins, ends = sentence.utterance.raw_span(*verb.span())
    after = _AFTERTHOUGHT.search(raw, ends)
    stop, remark = (after.start(), raw[after.end() :]) if after else (len(raw), "")

    def is_only_time(words: str) -> bool:
        return sentence.anew(words).only(0, None, RUN) is not None

    if is_only_time(raw[:begins]) or _SUPPOSES.match(raw):
        return raw[:stop], remark
    for joint in _JOINT.finditer(raw, 0, begins):
        if is_only_time(raw[joint.end() : begins]):
            return raw[joint.end() : stop], raw[: joint.start()]
    if _NEED.match(raw) and not raw.endswith("to ", 0, begins):
        manners = sentence.endings(0, verb.start(), ("PLEASE", "LEAD"))
        last = manners[0][0].start if manners else verb.start()
        return raw[begins:stop], sentence.utterance.spelling(0, last)
    return raw[:stop], remark


def times_within(sentence: Sentence, start: int, end: int) -> list[Token]:
    """Return the days and times in a stretch of free text."""
    found: list[Token] = []
    telling = (DAYS | CLOCKS) - {"MONTH_END", "NTH"}
    for place in range(start, end):
        if place >= end_of(found, 0) and not sentence.utterance.is_mid_word(place):
            words = [x for x in sentence.words_at(place, end) if kinds_of(x) & telling]
            found += max(words, key=lambda word: word[0].end, default=[])
    return found


def with_remark(draft: Draft, remark: Sentence, closing: list[Token]) -> Draft:
    """Take from a remark what the request lacks. `closing` is the time that ends it."""
    raw = remark.utterance.raw
    timed = kinds_of(draft.time) & (EXACT | {"PART", "EVE"})
    event = refined(remark, times_within(remark, 0, len(remark.text)))
    if not timed and closing:
        raw, event = remark.utterance.spelling(0, closing[0].start), ()
        draft = replace(draft, time=draft.time + refined(remark, closing))
    thing = re.sub(
        r"(?i) (?:is|are|starts)$|[.!]+$"
        r"|,? i (?:always|keep) forget\w*(?: it)?$| (?:today|tomorrow|tonight)\b",
        "",
        _NEED.sub("", raw),
    )
    message = draft.message
    if not _NOTHING.fullmatch(thing) and not draft.wakes:
        if _NOTHING.fullmatch(message):
            message = thing
        elif _REFERS_BACK.search(message):
            message = f"{thing}: {message}"
    named = [x.names for x in names_in(remark) if not is_me(x.names[0])]
    if draft.to in (("her",), ("him",)) and len(named) == 1:
        draft = replace(draft, to=named[0])
    about = f"{draft.about} {raw}".strip() if is_relative(draft.time) else ""
    draft = replace(draft, message=message, event=draft.event + event, about=about)
    return with_events_day(draft) if event else draft
