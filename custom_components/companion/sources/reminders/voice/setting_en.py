"""Cutting a reminder out of an English sentence, which begins with its verb."""

from dataclasses import replace
import re
from typing import NamedTuple

from ....assist.grammar.sentence import Request, Sentence, end_of
from ....text.patterns import pattern
from ....text.plans import is_relative
from ....text.times import CLOCKS, LENGTHS, REPEATS, TIMES
from ....text.tokens import Token, kinds_of
from .drafts import DAYS, EVERYONE, EXACT, ME, ON_LINE, RUN, Draft, refined
from .events_ja import with_events_day
from .finding import DEVICE
from .leftovers import guarded
from .remarks_en import apart, times_within, with_remark
from .setting import async_set_draft
from .shapes_en import checked

_NAME = (
    r"(?:(?:my|our|the) )?(?!(?:me|us|to|at|in|on|it|that|every|each|tomorrow|tonight"
    r"|today|next|about|again)\b)[a-z]+"
)
_NAMES = rf"(?:(?:just|only) me|(?:me and )?{_NAME}(?: and (?:me|{_NAME}))?)"
# Only the sure verbs are ours with no time. The last rows also ask for information.
_VERB = pattern(
    rf"\b(?:(?P<sure>remind (?:(?P<reminded>{_NAMES})|me|us)"
    r"|(?:dont|do not) let (?:me|us) forget"
    r"|help (?:me|us) (?:to )?remember|make sure (?:i|we) (?:remember|dont forget)"
    r"|give (?:me|us) a heads up(?= about| .+ before)"
    r"|nudge (?:me|us)(?= about)|be reminded|note to self|jog my memory"
    r"|(?P<noun>(?:(?:set(?: up| me)?|add|create|make|schedule|put(?: in)?|give me"
    r"|send me|(?:i|we) (?:need|want)|id like|(?:can|could) i (?:get|have))"
    r" (?:an? |another )?(?:new |quick )?|^(?:new )?|(?<=[\dm] )|(?<=day )|(?<=days ))"
    r"(?:(?P<adjective>daily|weekly|monthly|yearly|\S+ (?:minute|hour|[ap]m))"
    r" |recurring |repeating )?(?:reminder|(?<=a )nudge)(?: in(?= for))?))"
    rf"|(?P<wake>wake (?:up )?(?:me|us|(?P<woken>{_NAMES}))(?: up)?"
    r"|get (?:me|us) up)"
    r"|(?:tell|ping|nudge|alert|notify|warn|buzz|ask|message|poke|prod|prompt|bug|nag"
    r"|text|call) (?:me|us)|(?P<says>say(?! (?:some|any|that|it|hello|hi\b|good))"
    r"|announce|shout)"
    r"|(?P<mind>(?:dont|do not|mustnt|must not) forget|remember(?= to))(?! to remind"
    r"| (?:i|im|ive|we|were|that|he|she|its)\b)"
    r"|let (?:me|us) know"
    rf"|(?:give|send) (?:me|us) an? (?:nudge|shout|heads up|ping|buzz|poke|prod|alert"
    rf"|notification)|(?:tell|ask|message|nudge|nag|ping|let(?= .+ know\b)"
    rf"|make sure(?= .+ remembers)) (?P<told>{_NAMES})(?: know| remembers)?)\b"
)
_THAT_DAY = pattern(r"(?i) (?:that|the same) (morning|afternoon|evening|night|day)\b")
# Other words for what is already read.
_PLAINER = (
    (
        pattern(
            r"(?i)(?:, (?:let's say|say|maybe|about|like|around)(?: at)?| at (?:like"
            r"|maybe|say)),? (\d+)(?!\d| ?(?:min|hour))"
        ),
        r" at \1",
    ),
    (pattern(r"(?i),? and (?:again|also) (?=at \w+(?: ?[ap]m)?\W*$)"), " and "),
    (pattern(r"(?i)^after ([a-z]+),? (remind .+?)\W*$"), r"\2 after \1"),
    (
        pattern(r"(?i)^((?:\w+ ){1,3}(?:minutes?|hours?) before [^,]+),? (remind \w+)"),
        r"\2 \1",
    ),
    (pattern(r"(?i)\bdon.?t let (\w+) sleep past\b"), r"wake \1 at"),
    (pattern(r"(?i)\bgive (?!me|us)(\w+) a (?:reminder|nudge)"), r"remind \1"),
    (
        pattern(
            r"(?i)(\b(?:let (?:me|us) forget|remind (?:me|us) (?:to|about))"
            r"(?:(?!\d|minute|hour|noon|\bat )[^,.])+)[,.] (?:just )?"
            r"(?:give (?:me|us) a (?:shout|nudge|ping|buzz)|let (?:me|us) know"
            r"|(?:remind|ping|nudge|tell) (?:me|us))(?= (?:in|at|tomorrow|tonight)\b)"
        ),
        r"\1",  # The second verb only brings the time.
    ),
    (pattern(r"(?i) or so\b"), ""),
    (pattern(r"(?i),? (?:but )?only (?=on )"), " "),
)
_EVERYONE = pattern("every(?:one|body)|(?:the )?(?:family|house)")
_PLACE = pattern(r" (?:on|in|via|by) (?:the |my )?([a-z]+)(?: speaker)?\b")
_DONT_FORGET = pattern("(?:dont forget|remember) to $")
_COUNTS_BACK = pattern(
    r" ((?:half an|\S+) (?:minutes?|hours?|days?|weeks?)"
    r" (?:before|early|earlier|ahead))"
    r"(?: (?:its|it is|it starts))? ?$"
)
_FILLER = pattern(r"(?: (?:like|um|uh|maybe|when its(?= \d)))*")
_FOR = pattern(r" for (?:my |our |the )?([a-z]+)\b")
_WHEN_ITS = pattern(r"when its(?= \d)")
_ANOTHER = pattern(r"\band (?:then |again )?(?:at|in) \d")
# "a week from Friday" would pass for a week of runs.
_COUNTS_ON = pattern(r"(?<!for )\b(?:a|one|two|\d+) (?:weeks?|days) from (?!now)")
_LINK = pattern(
    r" ?(?:(?P<link>to|that(?: says)?|about|of|for|saying|called"
    r"|its time (?:to|for))\b ?)?"
)
_TAIL = pattern(
    r"(?: (?:please|thanks?(?: you)?(?: (?:so|very) much| a lot)?|cheers"
    r"|ok|okay|love you|will you|would you(?: mind)?))*$"
)
_WHEN_I = pattern(r"when (?:i|we) (?:get|arrive|come|leave|wake|finish)\b.* to ")
_QUESTION = pattern(r"(?:what|whats|who|how|where|why|which|whens?|if|whether)\b")
_CONDITION = pattern(
    r"(?<!check )(?<!see )(?<!ask )"
    r"\b(?:if|unless|when|whenever|once (?:i|we|it|the)|in case)\b"
)
_GARBAGE_DAYS = pattern(r"\b(?:what|which)\b.*\b(?:trash|garbage|bins?|rubbish)\b")
# In "turn the oven on at five", the time begins at "at".
_NO_START = pattern(
    r"(?:and|of|the(?! (?:day|night|evening) (?:after|before))"
    r"|to|end|now|morning|afternoon|evening|night)\b"
    r"|(?:on|in) (?:at|in|on|to\w+|every|each|this|next|daily)\b"
    r"|from (?!\S+ (?:to|until))"
)
# In "pack for tomorrow", the day belongs to the message.
_BINDS = pattern(r"\b(?:for|by|of|about|than|last|from|to|with|good|the|my|our) $")
_BY_TIMER = pattern(r"\b(?:with|using|via) (?:an? |the )?(?:\w+ ){0,2}timer\b")
_ON_ITS_DAY = pattern(
    r"(?: on)? the (?P<part>morning|afternoon|evening|day) of (?!the \d|\w+ \d)"
    r"(?P<event>.+?)(?= to | at |,|\W*$)"
)
_OF_THE_EVENT = pattern(r"^(?:i|we)(?: have|ve got| got) | (?:is|are|starts)$")


class _Parts(NamedTuple):
    """The message's stretch, and the time words around it."""

    start: int
    end: int
    time: list[Token]


def read(sentence: Sentence) -> Request | None:
    """Return the request in "remind me to call mum in 20 minutes"."""
    if sentence.japanese or _BY_TIMER.search(sentence.text):
        return None
    for said, plain in _PLAINER:
        if said.search(sentence.utterance.raw):
            sentence = sentence.anew(said.sub(plain, sentence.utterance.raw))
    if same := _THAT_DAY.search(sentence.utterance.raw):
        part = {"day": "", "night": " at night"}.get(same[1], f" in the {same[1]}")
        found = read(sentence.anew(_THAT_DAY.sub(part, same.string)))
        draft = found and found.arguments["draft"]
        if draft and draft.day_in_doubt:
            draft = with_events_day(replace(draft, same_day=True, day_in_doubt=False))
        return draft and Request(async_set_draft, draft=draft)
    if on_its_day := _ON_ITS_DAY.search(sentence.utterance.raw):
        return _on_the_day_of(sentence, on_its_day)
    drafts = (_with_remarks(sentence, verb) for verb in _VERB.finditer(sentence.text))
    draft = next(filter(None, drafts), None)
    if draft is None:
        return None
    return Request(async_set_draft, draft=guarded(checked(draft, sentence), sentence))


def _on_the_day_of(sentence: Sentence, said: re.Match[str]) -> Request | None:
    """Read "the morning of soccer practice", whose day is in the calendar."""
    part = "" if said["part"] == "day" else f" in the {said['part']}"
    before, after = said.string[: said.start()], said.string[said.end() :]
    if not (found := read(sentence.anew(f"{before}{part}{after}"))):
        return None
    draft, event = found.arguments["draft"], said["event"]
    message = draft.message or event
    draft = replace(draft, message=message, about=event, day_in_doubt=True)
    return Request(async_set_draft, draft=draft)


def _with_remarks(sentence: Sentence, verb: re.Match[str]) -> Draft | None:
    """Read the request by itself, and then what was said around it."""
    asked, said = apart(sentence, verb)
    if not said:
        return _draft(sentence, verb)
    request, remark = sentence.anew(asked), sentence.anew(said)
    closing = _closing_run(remark, 0, len(remark.text), set())
    again = None if " again" in request.text else _VERB.search(request.text)
    if not (again and (draft := _draft(request, again, dated=bool(closing)))):
        return None
    return with_remark(draft, remark, closing)


def _draft(
    sentence: Sentence, verb: re.Match[str], *, dated: bool = False
) -> Draft | None:
    text = sentence.text
    if text.startswith(("did ", "what ", "do i", "do we", "have "), sentence.opening()):
        return None
    tail = _TAIL.search(text, verb.end())
    end = tail.start() if tail else len(text)
    to, start = _addressees(sentence, verb)
    lead = _DONT_FORGET.search(text, 0, verb.start())
    before = sentence.only(0, lead.start() if lead else verb.start(), RUN)
    if before is None and _CONDITION.match(text, sentence.opening()):
        before = _closing_run(sentence, 0, verb.start(), set())
    parts = None if before is None else _parts(sentence, verb, before, start, end)
    if parts is None and dated and before == [] and start >= end and not verb["told"]:
        # "I need to call at five, give me a shout"
        parts = _Parts(end, end, [])
    if parts is None:
        return None
    if back := _COUNTS_BACK.search(text, parts.start, parts.end):
        # "about the dentist an hour before, it's at 3"
        words = sentence.read(*back.span(1)) or []
        parts = _Parts(parts.start, back.start(), words + parts.time)
    time, event = (
        refined(sentence, parts.time),
        times_within(sentence, parts.start, parts.end),
    )
    kinds, others = kinds_of(time), kinds_of(event)
    conditional = bool(_CONDITION.search(_WHEN_ITS.sub("", text))) and not verb[
        0
    ].startswith("ask")
    if conditional and not (
        kinds & (EXACT | {"PART"}) or (verb["sure"] and " to " in text)
    ):
        return None
    message = sentence.utterance.spelling(parts.start, parts.end)
    message = message.strip('"“”')
    about = message if is_relative(time) else ""
    if about and not text.startswith(" to ", parts.start - 4):
        # "an hour before soccer to pack"
        message = message.replace(" to ", ": ", 1)
    if _ANOTHER.search(text, parts.start, parts.end) or _COUNTS_ON.search(text):
        time += (Token("ODD", None, 0, 0),)
    if not is_relative(time) and (
        others & REPEATS or (others & CLOCKS and not kinds & EXACT)
    ):
        time += (Token("ODD", None, 0, 0),) * bool(kinds & EXACT)
    return Draft(
        message=_OF_THE_EVENT.sub("", message.removesuffix(" for")),
        time=time,
        event=refined(sentence, event),
        japanese=False,
        about=about,
        to=to,
        wakes=bool(verb["wake"]),
        day_in_doubt=bool(others & DAYS and not kinds & (DAYS | LENGTHS | {"EVE"}))
        and not re.search(r"\bfor to(?:morrow|day)$", text[: parts.end].rstrip()),
        # "half an hour after piano"
        time_in_doubt=text.endswith(" after ", 0, parts.start),
        conditional=conditional,
        needs_words=bool(verb["sure"]),
    )


def _addressees(sentence: Sentence, verb: re.Match[str]) -> tuple[tuple[str, ...], int]:
    """Return whom it is for, and where the words after them begin."""
    desk, names, end = sentence.household.desk, [], verb.end()
    said = verb["reminded"] or verb["woken"] or verb["told"]
    for each in said.split(" and ") if said else ():
        bare = re.sub("^(?:my|our|the) ", "", each)
        if each.split()[-1] == "me":
            names.append(ME)
        else:
            names.append(EVERYONE if _EVERYONE.fullmatch(each) else bare)
    if (place := _PLACE.match(sentence.text, end)) and (
        place[1] == "line" or desk.named(place[1])
    ):
        names.append(place[1] if desk.named(place[1]) else ON_LINE)
        end = place.end()
    elif (
        verb["noun"]
        and (whom := _FOR.match(sentence.text, end))
        and desk.named(whom[1])
    ):
        names.append(whom[1])
        end = whom.end()
    filler = _FILLER.match(sentence.text, end)
    return tuple(names), filler.end() if filler else end


def _parts(
    sentence: Sentence, verb: re.Match[str], before: list[Token], start: int, end: int
) -> _Parts | None:
    text, noun = sentence.text, bool(verb["noun"])
    skip = len(" for") if noun and text.startswith(" for ", start) else 0
    first = sentence.beginning(start + skip, end, RUN)
    while first and first[-1].kind not in TIMES | {"LATER", "NOW", "EVE"}:
        first.pop()
    adjective = sentence.read(*verb.span("adjective")) if verb["adjective"] else None
    time = before + (adjective or []) + first
    link = _LINK.match(text, end_of(first, start))
    start, word = (min(link.end(), end), link["link"]) if link else (end, None)
    # In "tell mum to call me at five", the time is the message's.
    last = (
        []
        if verb["told"] and not verb[0].endswith("remembers")
        else _closing_run(sentence, start, end, kinds_of(time), noun=noun)
    )
    if is_relative(time) and "EVE" in kinds_of(time):
        last = []
    stop = last[0].start if last else end
    timed = kinds_of(time + last) & (EXACT | {"PART"})
    asks = _QUESTION.match(text, start) and not _WHEN_I.match(text, start)
    if not timed and (word in ("of", "that") or asks):
        return None
    empty = not text[start:stop].strip()
    told = empty or word == "to" or (word and (first or word.startswith("its")))
    told = (
        told
        or ((verb["told"] or verb["says"]) and not _QUESTION.match(text, start))
        or verb["mind"]
        or (is_relative(time) and not verb[0].startswith("tell"))
        or (word == "about" and not verb[0].startswith("tell"))
        or _CONDITION.match(text, start)
    )
    if not verb["sure"] and not ((timed or (verb["wake"] and time)) and told):
        return None
    if verb["mind"] and DEVICE.search(text):
        return None
    if _GARBAGE_DAYS.search(text, start) or (
        (verb["told"] or verb["says"] or verb["mind"]) and empty
    ):
        return None
    return _Parts(start, stop, time + last)


def _closing_run(
    sentence: Sentence, start: int, end: int, known: set[str], *, noun: bool = False
) -> list[Token]:
    """Return the time words that close a stretch, unless the time is `known`."""
    for run in sentence.endings(start, end, RUN):
        place, kinds = run[0].start, kinds_of(run)
        binder = _BINDS.search(sentence.text, start, place)
        if binder and not (noun and binder[0] == "for " and not known & EXACT):
            continue
        if (
            not kinds & (TIMES | {"EVE"})
            or _NO_START.match(sentence.text, place)
            or run[0].kind == "NTH"
        ):
            continue
        bounds = sentence.text.startswith(
            ("for ", "until", "till", "starting", "except"), place
        )
        if bounds and (known | kinds) & (REPEATS | {"DAYS"}):
            return run
        if sentence.text.startswith("for ", place) and not noun:
            continue
        if sentence.text.startswith("by ", place) and known & DAYS:
            return []
        complete = known & EXACT and (kinds & EXACT or known & (DAYS | LENGTHS))
        counts_back = "ODD" in known and known & LENGTHS
        return [] if complete and not (kinds & REPEATS or counts_back) else run
    return []
