"""Cutting a message for someone out of an English sentence."""

import re

from ...assist.dialogue import async_call_off
from ...assist.grammar.sentence import Request, Sentence, end_of
from ...assist.grammar.utterance import trimmed
from ...text.patterns import pattern
from ...text.times import TIMES
from ...text.tokens import kinds_of
from .addressing import (
    Addressed,
    addressee_at,
    is_me,
    lookup,
    names_at,
)
from .telling import TIME_WORDS, TIMED, arrival_request, message_request, starts

CUES = (
    r"\b(?:tell|know|ask|message|text|notify|home|back|say|pass|send"
    r"|inform|ping|note)\b"
)

_VERB = pattern(
    "(?:(?P<sure>(?:leave an? )?(?:message|note) for|tell|let|"
    "message|text|ping|notify|inform|pass (?:it |this )?(?:on"
    "|along) to"
    "|(?:pass|give|get) an? (?:message|note) (?:on )?to"
    r"|send(?: an? (?:message|text|note) to)?)|ask|remind) "
)
_LINK = pattern(
    r" ?(?:(?:know|a (?:message|text|note))\b)? ?(?:(?P<link>that|to|saying|and "
    r"(?:say|tell (?:him|her|them))(?: that)?)\b)? ?"
)
_NOT_A_MESSAGE = pattern(
    r"(?:an?|about|what|how|why|where|who|when|if|in|out)\b"
    r"|(?:the|to(?:day|morrow)s) \w+(?: forecast| please)?$"
)
_AND_ANOTHER = pattern(r" and ((?:his |her |my |the )?(?!say|tell|ask|let)\w+)")
_A_QUESTION = pattern(r"(?:what|how|why|where|who|when|if|whether)\b")
_STRANGER = pattern(r"(?!(?:me|us|it|him|her|them|you)\b)([a-z]+)\b")
_TELLS = pattern(r" (?:that|know|i|im|ill|we|were)\b")
_THEM = pattern(r"(?:him|her|them)\b")
_WHEN = pattern(r" ?\b(?:when|once|as soon as) ")
_HOME = pattern(
    r"(?:(?:s|m| is| am| are| gets?| comes?| arrives?)(?: back)? "
    r"(?:home|back|in(?! \w))"
    r"| returns?)(?: from \w+)?\b ?"
)
_PRONOUN = pattern(r"(?:he|she|they)")
_TAIL = pattern(r"(?: (?:please|thanks|thank you|for me))*$")
_SLIP = pattern("(?: (?:no|wait|sorry|actually|i mean|make that|oops))+(?= )")
_LET_KNOW = pattern(
    r"(?i)(?P<words>.{4,}?)[,.;!] ?(?:so |and |please |(?:can|could) you )*"
    r"(?:let (?P<who>[\w ]{2,30}?) know|tell (?P<whom>[\w ]{2,30}?))(?: that"
    r"| please| for me)*\W*"
)
_SAY_TO = pattern(
    "(?i)(?:please )?say (?!something|anything"
    r"|an? )(?P<words>.+) to (?P<who>[\w ]{2,30}?)(?: for me| please)*\W*"
)
_THEIR_VERB = pattern(
    r"\b(?:he|she|they)(['’]s(?= (?:got|had|done|left|\w+e[nd])\b)()|['’]\w+| \w+)"
)
_THIRD_PERSON = pattern("(?:(?<=sh|ch|ss|go|do)e)?(?<!s)s$")
_WITH_YOU = {
    "'s": "'re",
    " is": " are",
    " was": " were",
    " has": " have",
}
_NEVER_MIND = pattern(r"\b(?:uh|um|oh|actually|no|to) (?:never ?mind|forget it)$")
_MAY_SAY_WHEN = pattern(
    r"\b(?:when|once|after|before|if) (?:s?hes?|they)\b(?! can)"
    r"|\b(?:birthday|morning|luck|night) (?:tomorrow|tonight|on \w+day|at \d+)$"
)
_ENDS_IN_A_TIME = pattern(r"(?i), (?:at|in) \d[^,]*$|\b(?:every|each) \w+(?: at .+)?$")
_IS_SUBJECT = pattern(
    r" (?!that\b|to\b|know\b|i\b|im\b|ill\b|ive\b|we|its\b|the |my |dinner)"
)
_NOT = pattern(" not(?= )")
_ANYONE = pattern("(?:some|any)(?:one|body)")


def read(sentence: Sentence) -> Request | None:
    """Return the request in "tell Dad that I am late"."""
    if sentence.japanese:
        return None
    found = (_read(sentence, x) for x in starts(sentence))
    request = next(filter(None, found), None) or _turned_round(sentence)
    is_off = request and _NEVER_MIND.search(sentence.text)
    return Request(async_call_off) if is_off else request


def _turned_round(sentence: Sentence) -> Request | None:
    """Read "I'm late, let Mom know" and "say hello to Dad"."""
    raw = sentence.utterance.raw
    ways = (each.fullmatch(raw) for each in (_LET_KNOW, _SAY_TO))
    if not (said := next(filter(None, ways), None)):
        return None
    parts = said.groupdict()
    who = sentence.anew(parts.get("who") or parts["whom"])
    to = addressee_at(who, 0)
    if not to or to.end < len(who.text) or any(map(is_me, to.names)):
        return None
    return message_request(sentence, to.names, trimmed(said["words"]), None)


def _read(sentence: Sentence, start: int) -> Request | None:
    text = sentence.text
    tail = _TAIL.search(text)
    end = tail.start() if tail else len(text)
    awaited = None
    if first := _homecoming(sentence, start):
        awaited, start = first.names, first.end
    if not (verb := _VERB.match(text, start)):
        return None
    if not (to := _addressee(sentence, verb.end(), awaited)):
        return None
    link = _LINK.match(text, to.end)
    start = link.end() if link else to.end
    for when in () if first else _WHEN.finditer(text, to.end):
        if (last := _homecoming(sentence, when.start())) and last.end >= end:
            awaited, end = to.names if last.names == ("",) else last.names, last.start
    if awaited is not None and start >= end and all(map(is_me, to.names)):
        return arrival_request(sentence, awaited)
    linked = link and link["link"]
    if awaited is None and (
        any(map(is_me, to.names))
        or verb[0] == "remind "
        or (
            verb[0] == "send "
            and not text.startswith((" a message", " a text", " a note"), to.end)
        )
        or _is_timed(sentence, start, end)
        or sentence.text.startswith(("except ", "but "), start)
    ):
        return _for_later(sentence, verb[0], to, end)
    if verb[0] == "ask " and _A_QUESTION.match(text, start) and awaited is None:
        question = _put_to_them(sentence.utterance.spelling(start, end))
        return message_request(sentence, to.names, question, None)
    if (verb[0] == "let ") != text.startswith(" know", to.end) or not (
        linked or (verb["sure"] and not _NOT_A_MESSAGE.match(text, start))
    ):
        return None
    # In "tell Dad thanks", the courtesy is the message.
    is_thanks = start >= end and text.endswith((" thanks", " thank you"))
    message = sentence.utterance.spelling(start, len(text) if is_thanks else end)
    # "…when he wakes up" and "…tomorrow" may say when to tell him.
    is_sure = linked == "to" or not _MAY_SAY_WHEN.search(text, start, end)
    is_sure &= awaited is not None or not _ENDS_IN_A_TIME.search(sentence.utterance.raw)
    return message_request(sentence, to.names, message, awaited, is_sure=is_sure)


def _for_later(
    sentence: Sentence, verb: str, to: Addressed, end: int
) -> Request | None:
    """Read "message for Dad at 6: …" and "ask Dad at 6 if…" as reminders."""
    if not (verb.endswith((" for ", "ask ")) and _is_timed(sentence, to.end, end)):
        return None
    spelling = sentence.utterance.spelling
    start = end_of(sentence.beginning(to.end, end, TIME_WORDS), to.end)
    words = spelling(start, end).strip()
    if verb == "ask ":
        if not _A_QUESTION.match(words):
            return None
        # An "if" would be taken for a condition.
        words = _put_to_them(re.sub("^if ", "whether ", words))
    return sentence.understood(f'remind {spelling(to.start, start)} "{words}"')


def _put_to_them(question: str) -> str:
    """Turn "if she needs milk" into "I'd like to know if you need milk"."""

    def you(said: re.Match[str]) -> str:
        verb = "'ve" if said[2] is not None else said[1].replace("’", "'")
        return "you" + _WITH_YOU.get(verb, _THIRD_PERSON.sub("", verb))

    return f"I'd like to know {_THEIR_VERB.sub(you, question, 1)}"


def _addressee(
    sentence: Sentence, place: int, awaited: tuple[str, ...] | None
) -> Addressed | None:
    if awaited is not None and (them := _THEM.match(sentence.text, place)):
        return Addressed(awaited, place, them.end())
    if known := addressee_at(sentence, place):
        if other := _AND_ANOTHER.match(sentence.text, known.end):
            name = sentence.utterance.spelling(*other.span(1))
            return Addressed((*known.names, name), place, other.end())
        denied = _NOT.match(sentence.text, known.end)
        if right := denied and addressee_at(sentence, denied.end()):
            return known._replace(end=right.end)
        slip = _SLIP.match(sentence.text, known.end)
        meant = addressee_at(sentence, slip.end()) if slip else None
        # In "tell Dad, sorry, Mom is late", she is who it is about.
        about = meant and _IS_SUBJECT.match(sentence.text, meant.end)
        return meant if meant and not (about or any(map(is_me, meant.names))) else known
    if stranger := _STRANGER.match(sentence.text, place):
        name = sentence.utterance.spelling(*stranger.span())
        if _TELLS.match(sentence.text, stranger.end()) or lookup(sentence, name):
            return Addressed((name,), *stranger.span())
    return None


def _homecoming(sentence: Sentence, place: int) -> Addressed | None:
    """Return "when Dad gets home", with an empty name for "he" or "she"."""
    text = sentence.text
    if not (when := _WHEN.match(text, place)):
        return None
    subjects = [(x.names, x.end) for x in names_at(sentence, when.end())]
    for words, names in ((_ANYONE, ()), (_PRONOUN, ("",))):
        if found := words.match(text, when.end()):
            subjects.append((names, found.end()))
    for said, end in subjects:
        if home := _HOME.match(text, end):
            return Addressed(said, place, home.end())
    return None


def _is_timed(sentence: Sentence, start: int, end: int) -> bool:
    """Tell "tell Dad at six to call" from "tell Dad to call at six", which goes now."""
    opening = sentence.beginning(start, end, TIME_WORDS)
    after = end_of(opening, start)
    is_linked = sentence.text.startswith((" that ", " to "), after)
    return bool(kinds_of(opening) & (TIMES if is_linked else TIMED)) and after < end
