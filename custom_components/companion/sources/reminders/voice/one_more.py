"""「あと8時に水筒も」: another reminder, on the day of the one that was just set."""

from dataclasses import replace
from functools import partial

from ....assist.caller import Caller
from ....assist.dialogue import DIALOGUES, Expected
from ....assist.grammar.sentence import Request, Sentence
from ....assist.grammar.spotting import particulars, spot
from ....text.numbers import ONES
from ....text.patterns import pattern
from ....text.times import CLOCKS, LENGTHS
from ....text.tokens import kinds_of
from .drafts import DAYS, Draft
from .wordless import draft_in

_ALSO = pattern(
    "(?:あっ?、)?(?:あと(?![0-9]+(?:分|時間))は?|それと|それから|ついでに|そのあと|もう(?:ひとつ|一つ|1つ|一個|1個))"
    "[、 ]*(?P<ja>.+?)(?:も?(?:お願い(?:します)?|よろしく|追加(?:して"
    "|で)?)?[ねよ]?[。! ]*)"
    "|(?P<again>.+も.+[時半分]に)(?:入れて|お願い)ね?[。! ]*|(?P<too>.*[時半分]に.+?)"
    "も(?:お願い(?:します)?|よろしく|追加(?:して|で)?)?[ねよ]?[。! ]*"
    r"|(?i:(?:oh,? )?(?:and|also)(?: also| another(?: one)?| one)?,? (?P<en>(?:at|to"
    r"|about) .+))"
)
_AND_THIS = pattern(
    "(?:あっ?、)?(?:あと|それと|ついでに|(?=.*一緒))、?([おご]?[^ぁ-ん、]{1,10})も(?:一緒に)?(?:言って|お願い)?ね?[。!]?"
)
_AN_HOUR = pattern(
    f"(?:like )?((?:{ONES}|ten|eleven|twelve)(?: \\w+)??)(?: is fine| is good| please)?"
)
_SHARED = DAYS | {"FROM", "UNTIL", "NEXT"}


def allow_another(caller: Caller, draft: Draft) -> None:
    """Let the next sentence add a reminder, as well as correct this one."""
    dialogues = caller.household[DIALOGUES]
    if corrections := dialogues.expected(caller.household, caller.asker):
        dialogues.expect(caller, partial(_read, draft, corrections), is_question=False)


def like(first: Draft, other: Draft) -> Draft:
    """Return a draft with the days and the names of an earlier one, if it has none."""
    days = tuple(x for x in first.time if x.kind in _SHARED)
    dated = kinds_of(other.time) & (DAYS | LENGTHS)
    time = other.time if dated else days + other.time
    other = replace(other, about="", day_in_doubt=False) if other.same_day else other
    return replace(other, time=time, to=other.to or first.to)


def _read(first: Draft, corrections: Expected, reply: Sentence) -> Request | None:
    said = _ALSO.fullmatch(reply.utterance.raw)
    words = said and (said["ja"] or said["too"] or said["again"] or said["en"])
    found = draft_in(reply.anew(words)) if words else None
    other: Draft | None = found.arguments.get("draft") if found else None
    too = _AND_THIS.fullmatch(reply.utterance.raw)
    if too and not particulars(spot(reply)):
        both = f"それの内容を「{first.message}、{too[1]}」に変えて"
        return corrections.read(reply.anew(both))
    if not (
        found and other and other.message and kinds_of(other.time) & (CLOCKS | LENGTHS)
    ):
        hour = _AN_HOUR.fullmatch(reply.text)
        return corrections.read(reply.anew(f"make it {hour[1]}") if hour else reply)
    return Request(
        found.ability, draft=like(replace(first, to=()), replace(other, unsure=False))
    )
