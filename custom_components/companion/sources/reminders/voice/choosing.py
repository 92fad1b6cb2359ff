"""Which of the reminders that were just named a reply means."""

from collections.abc import Callable, Sequence

from ....assist.grammar.sentence import Sentence
from ....text.patterns import pattern
from ....text.tokens import Token
from ..reminder import Reminder
from .finding import named
from .read_back import MOST_SAID
from .replies import time_in

_THE_ONE = pattern("(?i)の(?:やつ|ほう|方|リマインダー)?$|^the | one$")
_PLACES = (
    pattern("最初|さいしょ|[1一](?:つ|番)[目め]|first"),
    pattern("[2二](?:つ|番)[目め]|second"),
    pattern("[3三](?:つ|番)[目め]|third"),
)
_ALL = pattern("全部|ぜんぶ|両方|りょうほう|どっちも|どちらも|both|all(?: of them)?")

type Fits = Callable[[Reminder, Sequence[Token]], bool]


def is_all(reply: Sentence) -> bool:
    """Tell whether a reply means every one of them."""
    return bool(_ALL.fullmatch(reply.text))


def chosen(reply: Sentence, found: Sequence[Reminder], fits: Fits) -> list[Reminder]:
    """Return those that a reply picks by place, name or time."""
    reply = reply.anew(_THE_ONE.sub("", reply.utterance.raw))
    if is_all(reply):
        return list(found) if len(found) <= MOST_SAID else []
    for each, place in zip(found, _PLACES, strict=False):
        if place.fullmatch(reply.text):
            return [each]
    if time := time_in(reply):
        return [each for each in found if fits(each, time)]
    words = reply.utterance.raw
    # 「薬を…」 begins a sentence of its own.
    picked = named(found, words) if reply.text else []
    return [each for each in picked if len(words) <= len(each.name)]
