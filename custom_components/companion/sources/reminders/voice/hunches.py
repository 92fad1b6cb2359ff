"""Requests about reminders with words that no other reader knows."""

from dataclasses import replace
import re

from ....assist.grammar.hunches import states
from ....assist.grammar.sentence import Request, Sentence
from ....assist.grammar.spotting import particulars, spot
from ....text.patterns import pattern
from ....text.times import CLOCKS, DATES
from ....text.tokens import kinds_of
from . import acts, answers, asking, by_parts
from .drafts import refined
from .finding import DEVICE, mentioned, recognisable
from .moving import async_move
from .picking import Reference
from .time_runs import runs_in

_OURS = pattern(
    "りまいん|お?知らせ|通知|(?:言わ|教え|知らせ|声かけ)(?:なく|ない|んで)|remind"
)
_DROPS = (
    "(?:言わ|教え|知らせ|かけ|し)(?:なくて|んで)|[い要]らな|不要|消し|削除|取り消|きゃんせる|やめ|なしに|止め"
    r"|\b(?:drop|cancel|delete|remove|skip|no need|dont need)\b"
)
_MOVES = (
    "[時分半]で(?:お願い)?\\W*$|同じ時間|(?<!から)でいい|に回し|変え|変更|変わ|ずら|早め|遅らせ|[時半分日曜]に(?:して|なった|なりました|しと)"
    r"|\b(?:move|moved|change|changed|reschedule\w*|push)\b"
)
_KEEPS = pattern(
    r"[さめえらし]ないで|(?:削除|きゃんせる|変更)しなくて|そのまま|名前|残し|たら|なら|以外"
    r"|っけ|かな$|\b(?:if|except|keep|dont (?!need)|do not (?!need))"
)
_ONLY = pattern(r"だけ(?!ど)|\b(?:just|only)\b")


def _reference(sentence: Sentence) -> Reference | None:
    """Return the stored reminder that is spoken of, or any if they are."""
    text = sentence.text
    if DEVICE.search(text) or _KEEPS.search(text):
        return None
    name = mentioned(recognisable(sentence), sentence.utterance.raw)
    if not (name or "りまいん" in text or "reminder" in text):
        return None
    return Reference(name=name or None, japanese=sentence.japanese, doubt="name")


def _drop(sentence: Sentence) -> Request | None:
    if not (
        _OURS.search(sentence.text) or re.search("きゃんせる|cancel", sentence.text)
    ):
        return None
    if not (reference := _reference(sentence)):
        return None
    days = particulars(spot(sentence), "day")
    # To skip one day loses little, and is read back.
    once = days and reference.name and _ONLY.search(sentence.text)
    reference = replace(reference, time=tuple(days), doubt=None if once else "name")
    verb = "skip" if once else "stop" if "止め" in sentence.text else "remove"
    return Request(answers.async_change, verb=verb, reference=reference)


def _move(sentence: Sentence) -> Request | None:
    wish = states(sentence) or re.search("くれ|もらえ|[られせ]る", sentence.text)
    if not wish or not (reference := _reference(sentence)):
        return None
    runs = [*runs_in(sentence, 0, len(sentence.text))] if sentence.japanese else []
    said = particulars(spot(sentence), "day", "time")
    to = runs[-1].tokens if runs else said
    if not (kinds_of(to) & (CLOCKS | DATES) or _OURS.search(sentence.text)):
        return None
    if "LENGTH" in kinds_of(said) and not kinds_of(to) & (CLOCKS | DATES):
        return None
    # 「明日の薬」 is one of its runs.
    days = [x for x in said if x.kind in DATES and x not in to]
    once = kinds_of(days) - {"WEEKDAY", "DAYS"} or _ONLY.search(sentence.text)
    if once and not kinds_of(to) & DATES:
        reference = replace(reference, time=tuple(days))
    elif once and _ONLY.search(sentence.text):
        return None
    return Request(async_move, reference=reference, to=refined(sentence, to))


HUNCHES = {
    acts.CUES: by_parts.suspect,
    _DROPS: _drop,
    _MOVES: _move,
    **asking.HUNCHES,
}
