"""Whether a stop is for once, for some days or for good."""

from dataclasses import replace
from datetime import timedelta

from homeassistant.util import dt as dt_util

from ....assist import dialogue
from ....assist.caller import Caller
from ....assist.grammar.sentence import Request, Sentence
from ....desk.recipient import local_time
from ....text.patterns import pattern
from ....text.stretches import stretch_of
from ....text.times import CLOCKS, TIMES
from ....text.tokens import Token, kinds_of
from .picking import Reference, date_words, picked
from .replies import amended, time_in, with_time

_DAY = timedelta(1)
_ONLY = pattern(r"(?i)(?:の分)?だけ|\b(?:just|only|for) ")
_NOT_FOR_GOOD = pattern("^(?:あっ?、|いや、)?ずっと(?:じゃ|では)なくて?、?")
_LENGTHS = {
    "skip": pattern(
        "(?:次|つぎ|今回)の?(?:[1一]回|分)?(?:だけ)?(?:お?休み)?|(?:[1一]回|いっかい)(?:だけ)?"
        "|(?:just |only )?(?:once|(?:the )?next (?:one|time)|this (?:once|time))"
    ),
    "pause": pattern(
        "しばらく|当分|とりあえず|一旦|いったん|未定|(?:まだ)?[わ分]から(?:ない|ん)|(?:再開|いい)(?:する|って言う)まで"
        "|for (?:now|a while)|(?:i )?dont know|not sure"
    ),
    "remove": pattern(
        "(?:もう|これから|今後)?(?:ずっと|ずーっと|全部|ぜんぶ|永久に?|完全に?)(?:やめ[るて]|いらない|消して)?"
        "|消して|削除(?:して)?|for good|forever|permanently|always"
    ),
}


def last_day(caller: Caller, reference: Reference) -> list[Token]:
    """Return the end that 「来月からいらない」 puts to a job."""
    today = dt_util.now().date()
    stretch = stretch_of(reference.time, today, japanese=reference.japanese)
    if not stretch.first or stretch.last or stretch.lasting or reference.doubt:
        return []
    found = picked(caller, replace(reference, time=()))
    if kinds_of(stretch.rest) & TIMES or len(found) != 1 or not found[0].recurrence:
        return []
    if not found[0].next or local_time(found[0].next).date() >= stretch.first:
        return []
    until = date_words(stretch.first - _DAY, "UNTIL")
    return until if reference.japanese else until[::-1]


def ask_how_long(caller: Caller, question: str, request: Request) -> str:
    """Ask for once, some days, a while or for good."""
    reference = request.arguments["reference"]
    if reference.doubt != "name":
        reference = replace(reference, doubt=None)
    request = amended(request, reference=reference)
    starts = "FROM" in kinds_of(reference.time)

    def read(reply: Sentence) -> Request | None:
        reply = reply.anew(_NOT_FOR_GOOD.sub("", reply.utterance.raw))
        verb = next((k for k, x in _LENGTHS.items() if x.fullmatch(reply.text)), None)
        if verb is None:
            words = reply.anew(_ONLY.sub("", reply.utterance.raw))
            if reference.time or not (time := time_in(words)):
                return with_time(request, "end", words)
            return amended(request, reference=replace(reference, time=time))
        kept = [x for x in reference.time if x.kind in CLOCKS | {"PART"}]
        if starts and verb == "remove" and last_day(caller, reference):
            return amended(request, verb=verb)
        if starts and not _starts_with_next_run(caller, reference):
            return None
        sure = replace(reference, time=tuple(kept))
        return amended(request, verb=verb, reference=sure)

    return dialogue.ask(caller, question, read)


def _starts_with_next_run(caller: Caller, reference: Reference) -> bool:
    today = dt_util.now().date()
    first = stretch_of(reference.time, today, japanese=reference.japanese).first
    found = picked(caller, replace(reference, time=()))
    return all(local_time(x.next).date() >= (first or today) for x in found if x.next)
