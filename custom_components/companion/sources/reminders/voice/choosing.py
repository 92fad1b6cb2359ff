"""Which of the reminders that were just named a reply means."""

from collections.abc import Callable, Sequence

from ....assist.grammar.sentence import Sentence
from ....text.patterns import pattern
from ....text.tokens import Token
from ..reminder import Reminder
from .finding import named
from .naming import is_only_a_name, naming
from .read_back import MOST_SAID
from .replies import time_in

_THE_ONE = pattern(
    "(?i)の(?:やつ|ほう|方|リマインダー)?$|^the | one$|^(?:そう|うん|はい|ほら)、"
)
_THE_OTHER = pattern(
    "(.+?)(?:じゃない|ではない|以外の?)(?:ほう|方|やつ)?|(?i:not) (.+)"
)
_PLACES = (
    pattern("最初|さいしょ|[1一](?:つ|番)[目め]|first"),
    pattern("[2二](?:つ|番)[目め]|second"),
    pattern("[3三](?:つ|番)[目め]|third"),
    pattern("[4四](?:つ|番)[目め]|fourth"),
    pattern("[5五](?:つ|番)[目め]|fifth"),
)
_LAST = pattern("最後|さいご|last")
_ALL = pattern("全部|ぜんぶ|両方|りょうほう|どっちも|どちらも|both|all(?: of them)?")

type Fits = Callable[[Reminder, Sequence[Token]], bool]


def is_all(reply: Sentence) -> bool:
    """Tell whether a reply means every one of them."""
    return bool(_ALL.fullmatch(reply.text))


def chosen(reply: Sentence, found: Sequence[Reminder], fits: Fits) -> list[Reminder]:
    """Return those that a reply picks by place, name or time."""
    if other := _THE_OTHER.fullmatch(reply.utterance.raw):
        out = chosen(reply.anew(other[1] or other[2]), found, fits)
        return [each for each in found if each not in out] if out else []
    reply = reply.anew(_THE_ONE.sub("", reply.utterance.raw))
    if is_all(reply):
        return list(found) if len(found) <= MOST_SAID else []
    for each, place in zip(found, _PLACES, strict=False):
        if place.fullmatch(reply.text):
            return [each]
    if _LAST.fullmatch(reply.text) and len(found) <= MOST_SAID:
        return [found[-1]]
    if time := time_in(reply):
        return [each for each in found if fits(each, time)]
    words = reply.utterance.raw
    # 「薬を…」 begins a sentence of its own.
    picked = named(found, words) if reply.text else []
    if picked := [each for each in picked if len(words) <= len(each.name)]:
        return picked
    things = naming(reply, found, [(0, len(reply.text))])
    fits_all = len(things) == 1 and is_only_a_name(reply, things[0])
    return things[0].reminders if fits_all else []
