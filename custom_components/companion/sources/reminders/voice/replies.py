"""Putting the word that answers a question into the request that lacked it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ....assist.grammar.clauses import clauses_of
from ....assist.grammar.sentence import Request, Sentence
from ....assist.grammar.spotting import particulars, spot
from ....people.voice.addressing import is_everyone, is_me, names_at, names_in
from ....text.patterns import pattern
from ....text.times import CLOCKS, DATES, LENGTHS, TIMES
from ....text.tokens import Token, kinds_of, values_of
from .calendar_events import how_often
from .drafts import DAYS, EVERYONE, HERE, ME, ON_LINE, RUN, refined

_OF_THE_DAY = CLOCKS | {"PART"}
_NO_END = pattern("ずっと|決め?ま?っ?てな|わからな|止めるまで|forever|no end|until i")
_SECOND_THOUGHT = pattern(r"\d+時半?[ぁ-ん]{0,3}、(?:いや|やっぱり?)、?(?=\d+時)")
_HOW_OFTEN = pattern(
    "[ぁ-ん毎回週度次今1一]+"
    "|(?:every|each|always|just|only|the|next|this|time|week|one|once| )+"
)
_ADDS = pattern(r"\?|[^ぁ-ん]も\W*$")
_AROUND_A_TIME = pattern(
    "^(?:じゃあ?|ほな|まあ|だいたい|とりあえず|できれば|いつも(?:の|どおり|通り)|これからは?|今度からは?|今後は)+"
    "|^.{1,8}の(?:あと|後|前)の(?=.*時)"
    "|(?:あたり|前後)?(?:[にで](?:変えて|変更|ずらして|し(?:て|と|よ|ま)|する|お願|頼|よろしく|言って|教えて|知らせて|いい|ええ|大丈夫)"
    "(?!くれ[てた])"
    r"|の(?:間違|まちが)い|[だや]った|でした|が(?:いい|ええ)|かな|かしら|かの|だ[なねよ]|じゃ[なの]?(?![くあ]))[ぁ-んー]*\W*$"
    r"|(?i:^(?:(?:lets|say|maybe|how about|make it|i guess|probably|to) )+"
    r"|,? (?:is|would be) (?:fine|good)\W*$|,? (?:i guess|i think|from now on)\W*$)"
)


def amended(request: Request, **changes: Any) -> Request:
    """Return a request with other arguments."""
    return Request(request.ability, **request.arguments | changes)


def time_in(reply: Sentence) -> tuple[Token, ...]:
    """Return the time words of a reply that has nothing else."""
    if reply.text.isdecimal():
        reply = reply.anew(f"{reply.text}時" if reply.japanese else f"at {reply.text}")
    tokens = reply.only(0, None, RUN) or []
    is_time = kinds_of(tokens) & TIMES and not reply.is_question(tokens)
    return refined(reply, tokens) if is_time else ()


def _time_among_words(reply: Sentence) -> tuple[Token, ...]:
    """Return the time in 「そうねえ、ご飯のあと、8時ごろかしら」."""
    clauses = clauses_of(_SECOND_THOUGHT.sub("", reply.utterance.raw))
    cores = (reply.anew(_AROUND_A_TIME.sub("", each.text)) for each in clauses)
    times = [time_in(each) if each.text else () for each in cores]
    for clause, time in zip(clauses, times, strict=True):
        # The hour in 「10時には寝るから、9時半に」 is that of something else.
        sorts = (
            ("day",) if clause.is_reason or "あと、" in clause.text else ("day", "time")
        )
        tells_more = particulars(spot(reply.anew(clause.text)), *sorts)
        if not time and (clause.orders or tells_more or _ADDS.search(clause.text)):
            return ()
    found = [each for each in times if each]
    if sum(bool(kinds_of(each) & CLOCKS) for each in found) > 1:
        return ()
    return tuple(token for each in found for token in each)


def _merged(
    old: Sequence[Token], new: Sequence[Token], wanted: str, *, japanese: bool
) -> tuple[Token, ...]:
    """Return the time words with the new ones, which replace those of their sort."""
    kinds, old = kinds_of(new), [each for each in old if each.kind != "OPEN"]
    if wanted == "end":
        old = [each for each in old if each.kind != "UNTIL"]
        until = [] if kinds & (LENGTHS | {"UNTIL"}) else [Token("UNTIL", "", 0, 0)]
        return (*old, *new, *until) if japanese else (*old, *until, *new)
    if wanted == "when" and kinds & (DAYS | LENGTHS):
        hours = [each for each in old if each.kind in _OF_THE_DAY]
        keeps_the_hour = kinds & TIMES <= {"DAY", "DATE", "WEEKDAY", "WEEK"}
        return (*new, *hours) if keeps_the_hour else tuple(new)
    gone = set(kinds & {"PART", "EVERY"})
    if kinds & CLOCKS:
        gone |= CLOCKS
        # That settles 「3時か4時に」.
        if len(values_of(old, "CLOCK")) > 1:
            old = [x for x in old if (x.kind, x.value) != ("ODD", None)]
    if kinds & DATES:
        # 来週 and 毎月 stay beside the day that they lacked.
        gone |= DATES - ({"WEEK", "MONTH"} if wanted in ("weekday", "date") else set())
    kept = [each for each in old if each.kind not in gone]
    # Days come before times, and a part of the day before its hour.
    later = (
        n
        for n, x in enumerate(kept)
        if x.kind in _OF_THE_DAY - {"PART"} or (x.kind == "PART" and not kinds & CLOCKS)
    )
    place = next(later, len(kept))
    return (*kept[:place], *new, *kept[place:])


def with_time(request: Request, wanted: str, reply: Sentence) -> Request | None:
    """Return a request with the time or the day that a reply gives."""
    if reply.text.isdecimal() and reply.japanese and wanted in ("date", "day", "end"):
        reply = reply.anew(f"{reply.text}日")
    if (
        wanted == "end"
        and (draft := request.arguments.get("draft"))
        and _NO_END.match(reply.text)
    ):
        time = tuple(each for each in draft.time if each.kind != "UNTIL")
        return amended(request, draft=replace(draft, time=time))
    if not (new := time_in(reply) or _time_among_words(reply)):
        return None
    given = request.arguments

    def merged(old: Sequence[Token]) -> tuple[Token, ...]:
        return _merged(old, new, wanted, japanese=reply.japanese)

    if draft := given.get("draft"):
        if wanted == "event":
            return amended(request, draft=replace(draft, event=merged(draft.event)))
        doubt = draft.day_in_doubt and not kinds_of(new) & DAYS
        # 「5時に、パパにね」
        whom = next(
            (x for x in names_in(reply) if reply.text[x.end :] in ("", "に")), None
        )
        to = tuple(map(_marked, whom.names)) if whom else draft.to
        draft = replace(draft, time=merged(draft.time), day_in_doubt=doubt, to=to)
        return amended(request, draft=draft)
    if "to" in given:
        return amended(request, to=merged(given["to"]), by=None)
    reference = given["reference"]
    return amended(request, reference=replace(reference, time=merged(reference.time)))


def with_how_often(request: Request, reply: Sentence) -> Request | None:
    """Return a request for every such day, or only the next, as a reply has it."""
    each_time, draft = how_often(reply.text), request.arguments["draft"]
    if each_time is None or not _HOW_OFTEN.fullmatch(reply.text):
        return None
    return amended(request, draft=replace(draft, each_time=each_time))


def _marked(name: str) -> str:
    return EVERYONE if is_everyone(name) else ME if is_me(name) else name


def with_names(request: Request, reply: Sentence) -> Request | None:
    """Return a request for those whom a reply names, and those who were known."""
    said = next((x.names for x in names_at(reply, 0) if x.end == len(reply.text)), ())
    if reply.text in ("ここ", "here"):
        said = (HERE,)
    if not said:
        return None
    desk, draft = reply.household.desk, request.arguments.get("draft")
    known = [
        name
        for name in (draft.to if draft else request.arguments["to"])
        if (name == ON_LINE and HERE not in said)
        or ((found := desk.named(name)) and desk.reached(desk.within_earshot([found])))
    ]
    names = [*map(_marked, said)]
    if draft is None:
        return amended(request, to=(*known, *names))
    return amended(request, draft=replace(draft, to=(*known, *names)))
