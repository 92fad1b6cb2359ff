"""Reads a question about one event, whose name is free text."""

from datetime import date
import re
from typing import NamedTuple

from ....assist.grammar.clauses import clauses_of
from ....assist.grammar.sentence import Request, Sentence
from ....people.calendars import chosen_calendars
from ....text.language import comparable
from ....text.patterns import pattern
from ....text.tokens import Token, concepts, fold, kinds_of
from ..calendars import CALENDARS
from . import answers
from .asking import (
    ASKING,
    DAY_WORDS,
    THINGS,
    WHEN,
    WHERE,
    is_wanted,
    to_come,
    what_is_left,
)
from .titles import OF_THE_WORLD, fits

_WHEN_EN = (
    r"^(?:(?:do you know|remind me|tell me) )?(?:whens?|what (?:day|date|time)s?"
    r"|which day|how (?:long|many days) (?:until|till))"
    r"(?: (?:is|are|was|does|do|did))?(?: (?:i|we) have)?(?: (?:the|my|our|next))* "
    r"(.+?)(?: (?:is|start|starts|begin|end|again|happening|scheduled))*$"
)
_THINGS_EN = r"^what .*\b(?:bring|pack|need) (?:for|to|on)(?: the| my| our)? (.+)"
# "Is it raining on the trip" and "is there rain for the trip" name no event.
_WHETHER_EN = (
    r"^(?!.*\b(?:going to|gonna|rain\w*|snow\w*|weather)\b)"
    r"(?:is(?! (?:it|that|he|she) )(?: there)?|do (?:i|we) have)"
    r"(?: (?:the|my|our|an?))? (.+)"
)
_ABOUT_EVENT = ASKING | concepts("WHEN UNTIL WHERE CHANGED")
_COUNTS = pattern(
    "あと(?:何日|なんにち|ど[れの][くぐ]らい|いくつ)|何日後|(?:何回|いくつ)寝|how "
    "(?:many days|long "
    "(?:until|till))"
)
_AROUND = pattern(
    "(?:の(?:ほか|他)|以外)|の(?:(?P<eve>前の?日)|(?P<morrow>次の日|翌日)|日(?=.*(?:ほか|他)|.*予定)|(?:次|あと|後|前)(?:[はに]|って))"
)
_PARTICLES = pattern("(?:っていうの|って|とか|は|が|まで|の|に|何を?|、| )+$")
_MY = pattern("^(?:私|わたし|あたし|僕|ぼく|俺|わし|うち)の(?=..)")
_AN_EVENT = pattern(
    "(?:[会式祭]|参観日?|遠足|面談|旅行|[健検]診|試合|てすと|試験|予約|医者|病院|[眼歯内外鼻膚児人]科|接種|合宿)$"
    r"|\b(?:appointment|meeting|trip|recital|conference|practice|lesson|party)$"
)


def event(
    sentence: Sentence, name: str, days: list[date], *, notes: bool = False
) -> Request:
    """Ask for an event, for the days until it, or for what else is near it."""
    if around := _AROUND.search(sentence.text):
        shift = bool(around["morrow"]) - bool(around["eve"])
        return Request(answers.async_around, name=name, shift=shift)
    counts = bool(_COUNTS.search(sentence.text))
    as_said = comparable(name) in comparable(sentence.utterance.raw)
    return Request(
        answers.async_find,
        name=name,
        days=days,
        notes=notes,
        counts=counts,
        where=bool(WHERE.search(sentence.text)),
        as_said=as_said,
    )


class _Named(NamedTuple):
    """An event in a question, its days, and whether that asks what to bring."""

    name: str
    days: list[Token]
    notes: bool = False


def _event_in_english(sentence: Sentence) -> _Named | None:
    text = sentence.text[sentence.opening() :]
    things = re.search(_THINGS_EN, text)
    asked = things or re.search(_WHEN_EN, text) or re.search(_WHETHER_EN, text)
    if not asked:
        return None
    name = sentence.anew(asked[1])
    days = next(iter(name.endings(0, None, DAY_WORDS | {"ON", "AT"})), [])
    if not days and asked.re.pattern == _WHETHER_EN:
        return None
    end = days[0].start if days else None
    return _Named(name.text[:end].strip(), days, bool(things))


def _event_in_japanese(sentence: Sentence) -> _Named | None:
    text, start = sentence.text, sentence.opening()
    if found := re.search(f"({THINGS})|{WHEN}", text):
        end = found.start()
        if end == start and (pause := sentence.utterance.pause_after(found.end())):
            return _Named(sentence.utterance.spelling(pause, len(text)), [])
        if what_is_left(sentence, text[found.end() :], _ABOUT_EVENT) is None:
            return None
    else:
        # 「遠足って明日だっけ」 asks when it is, too.
        ends = sentence.endings(start, None, DAY_WORDS | {"FILL", "QUESTION", "EXIST"})
        if not (ends and sentence.is_question(ends[0])):
            return None
        end = ends[0][0].start
    days = sentence.beginning(start, end, DAY_WORDS | {"OF", "FILL"})
    while days and days[-1].kind not in ("OF", "FILL"):
        days.pop()
    if not days:
        # In 「明日遠足ある？」, no particle ends the day.
        days = sentence.beginning(start, end, DAY_WORDS)
    if not kinds_of(days) & DAY_WORDS:
        days = []
    if not (found or days or kinds_of(ends[0]) & DAY_WORDS):
        return None
    name = sentence.utterance.spelling(days[-1].end if days else start, end)
    return _Named(_PARTICLES.sub("", name), days, bool(found and found[1]))


def read_event(sentence: Sentence) -> Request | None:
    """Read 「授業参観っていつ？」, where the calendars may know of such a thing."""
    calendars = sentence.household.get(CALENDARS)
    if not (calendars and chosen_calendars(sentence.household)):
        return None
    named = (_event_in_japanese if sentence.japanese else _event_in_english)(sentence)
    if (
        not named
        or OF_THE_WORLD.search(sentence.text)
        or len(comparable(named.name)) < 2
    ):
        return None
    if clauses_of(sentence.utterance.raw)[-1].orders and not is_wanted(sentence):
        return None
    name, tokens, notes = named
    name = _MY.sub("", name)
    if not (
        _AN_EVENT.search(fold(name)) or any(fits(name, x) for x in calendars.titles)
    ):
        return None
    return event(sentence, name, to_come(sentence, tokens), notes=notes)
