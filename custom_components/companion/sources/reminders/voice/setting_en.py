"""Cutting a reminder out of an English sentence, which begins with its verb."""

import re

from ....assist.grammar.sentence import Request, Sentence, end_of
from ....text.patterns import pattern
from ....text.times import LENGTHS, REPEATS, TIMES
from ....text.tokens import Token, kinds_of
from .setting import DAYS, EXACT, RUN, Parts, closing_runs, reminder_request

# Only the sure verbs are ours with no time. The last row also asks for information.
_VERB = pattern(
    r"\b(?:(?P<sure>remind (?:me|us)|(?:dont|do not) let (?:me|us) forget"
    r"|help me remember|make sure i (?:remember|dont forget)|be reminded"
    r"|(?P<noun>(?:(?:set(?: up| me)?|add|create|make|schedule|put(?: in)?|give me"
    r"|send me|(?:i|we) (?:need|want)|id like|(?:can|could) i (?:get|have))"
    r" (?:an? |another )?(?:new |quick )?|^(?:new )?)"
    r"(?:(?P<adjective>daily|weekly|monthly|\S+ (?:minute|hour|[ap]m))"
    r" |recurring |repeating )?reminder))"
    r"|(?:tell|ping|nudge|alert|notify|warn|buzz) (?:me|us)|let (?:me|us) know"
    r"|give me a (?:nudge|shout|heads up))\b"
)
_NEED = pattern(r"(?:i|we)(?: need| have| must|ve got| got| gotta| should)\b")
_LINK = pattern(
    r" ?(?:(?P<link>to|that(?: says)?|about|of|for|saying|called"
    r"|its time (?:to|for))\b ?)?"
)
_TAIL = pattern(r"(?: (?:please|thanks|thank you|ok|okay|will you|would you))*$")
_QUESTION = pattern(r"(?:what|whats|who|how|where|why|which|when|if|whether)\b")
# In "turn the oven on at five", the time begins at "at".
_NO_START = pattern(
    r"(?:and|of|the(?! day after)|from|to|end|now|morning|afternoon|evening|night)\b"
    r"|(?:on|in) (?:at|in|on|to\w+|every|each|this|next|daily)\b"
)
# In "pack for tomorrow", the day belongs to the message.
_BINDS = pattern(r"\b(?:for|by|of|about|than|last|from|to|with|good) $")


def read(sentence: Sentence) -> Request | None:
    """Return the request in "remind me to call mum in 20 minutes"."""
    if sentence.japanese or not (verb := _VERB.search(sentence.text)):
        return None
    tail = _TAIL.search(sentence.text, verb.end())
    end = tail.start() if tail else len(sentence.text)
    before = sentence.only(0, verb.start(), RUN)
    if before is None:
        parts = _after_a_need(sentence, verb, end)
    elif sentence.text.startswith(
        ("did ", "do i", "do we", "have "), sentence.opening()
    ):
        return None
    else:
        parts = _parts(sentence, verb, before, end)
    return reminder_request(sentence, parts) if parts else None


def _after_a_need(sentence: Sentence, verb: re.Match[str], end: int) -> Parts | None:
    """Read "I need to call mum at five, remind me"."""
    need = _NEED.match(sentence.text) or _NEED.match(sentence.text, sentence.opening())
    after = sentence.only(verb.end(), end, RUN)
    if not (need and verb["sure"]) or after is None:
        return None
    start = need.end() + 3 * sentence.text.startswith(" to ", need.end())
    asides = sentence.endings(start, verb.start(), ("PLEASE", "LEAD"))
    stop = asides[0][0].start if asides else verb.start()
    last = _closing_run(sentence, start, stop, kinds_of(after), noun=False)
    span = (start, last[0].start if last else stop)
    return Parts(sentence.utterance.spelling(*span), after + last, span)


def _parts(
    sentence: Sentence, verb: re.Match[str], before: list[Token], end: int
) -> Parts | None:
    text, noun = sentence.text, bool(verb["noun"])
    skip = len(" for") if noun and text.startswith(" for ", verb.end()) else 0
    first = sentence.beginning(verb.end() + skip, end, RUN)
    while first and first[-1].kind not in TIMES | {"LATER", "NOW"}:
        first.pop()
    adjective = sentence.read(*verb.span("adjective")) if verb["adjective"] else None
    time = before + (adjective or []) + first
    link = _LINK.match(text, end_of(first, verb.end()))
    start, word = (min(link.end(), end), link["link"]) if link else (end, None)
    last = _closing_run(sentence, start, end, kinds_of(time), noun=noun)
    span = (start, last[0].start if last else end)
    message = sentence.utterance.spelling(*span)
    timed = kinds_of(time + last) & EXACT
    if not timed and (word in ("of", "that") or _QUESTION.match(text, start)):
        return None
    told = not message or word == "to" or (word and (first or word.startswith("its")))
    if not verb["sure"] and not (timed and told):
        return None
    if last and noun:
        message = message.removesuffix(" for")
    return Parts(message, time + last, span if last else (0, 0))


def _closing_run(
    sentence: Sentence, start: int, end: int, known: set[str], *, noun: bool
) -> list[Token]:
    """Return the time words that close a stretch, unless the time is `known`."""
    for run in closing_runs(sentence, start, end):
        place, kinds = run[0].start, kinds_of(run)
        binder = _BINDS.search(sentence.text, start, place)
        if binder and not (noun and binder[0] == "for " and not known & EXACT):
            continue
        if _NO_START.match(sentence.text, place) or run[0].kind == "NTH":
            continue
        complete = known & EXACT and (kinds & EXACT or known & (DAYS | LENGTHS))
        return [] if complete and not kinds & REPEATS else run
    return []
