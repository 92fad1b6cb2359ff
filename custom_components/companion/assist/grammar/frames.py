"""Sentences made of known words alone, in any order.

A frame names the concepts that it needs and those that it allows. A sentence with any
other concept, or any unknown word, is not ours. The first frame that fits is taken.
"""

from collections.abc import Callable
from datetime import timedelta
from typing import NamedTuple

from . import garbage, managing
from .lexicon import Token, kinds_of, values_of
from .request import IDLE, Request, Sentence, request
from .times import clocks_of, days_of, length_of, when_of

type Build = Callable[[Sentence, list[Token]], Request | None]

_MORNING = timedelta(hours=7)


class Frame(NamedTuple):
    """One of each set of `needs` must be there, and nothing outside `allows`."""

    build: Build
    needs: tuple[frozenset[str], ...]
    allows: frozenset[str]
    changes: bool


def _frame(
    build: Build, needs: str, allows: str = "", *, changes: bool = False
) -> Frame:
    wanted = tuple(frozenset(each.split("|")) for each in needs.split())
    return Frame(build, wanted, IDLE.union(*wanted, allows.split()), changes)


def _plain(ability: str) -> Build:
    return lambda _sentence, _tokens: request(ability)


def _heat(sentence: Sentence, tokens: list[Token]) -> Request:
    kinds, today = kinds_of(tokens), sentence.situation.now.date()
    days = days_of(tokens, today)
    rooms = [
        token.value or sentence.heard.spelling(token.start, token.end)
        for token in tokens
        if token.kind in ("ROOM", "WATCH")
    ]
    peak = kinds & {"PEAK", "WHEN", "WHAT_TIME", "PART"} or (
        days and "NOW" not in kinds
    )
    return request(
        "heat",
        name=rooms[0] if rooms else None,
        indoors=True if "INDOORS" in kinds else False if "OUTSIDE" in kinds else None,
        days_ahead=((days[0] - today).days if days else 0) if peak else None,
        check=bool(kinds & {"CHECK", "REFRESH", "AGAIN"}),
    )


def _hot_room(sentence: Sentence, tokens: list[Token]) -> Request | None:
    # In English that is a question for a thermostat.
    return _heat(sentence, tokens) if sentence.japanese else None


def _faults(_sentence: Sentence, tokens: list[Token]) -> Request:
    return request("faults", name=next(iter(values_of(tokens, "SUBJECT")), None))


def _errand(sentence: Sentence, _tokens: list[Token]) -> Request:
    return request("investigate", question=sentence.heard.raw)


def _acknowledge(sentence: Sentence, tokens: list[Token]) -> Request | None:
    named = kinds_of(tokens) & {"FAULT", "NOTICE", "SERVER", "SUBJECT"}
    if (
        named
        or "acknowledge" in sentence.text
        or sentence.situation.awaits_acknowledgement
    ):
        return request(
            "acknowledge", name=next(iter(values_of(tokens, "SUBJECT")), None)
        )
    return None


def _hush(sentence: Sentence, tokens: list[Token]) -> Request | None:
    kinds, now = kinds_of(tokens), sentence.situation.now
    if not kinds & {"UNTIL", "DAY", "PART", "CLOCK", "NOON", "MIDNIGHT"}:
        return request("hush", length=length_of(tokens))
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0)
    if clocks_of(tokens):
        end = when_of([token for token in tokens if token.kind != "UNTIL"], now)
        return request("hush", length=end - now) if isinstance(end, type(now)) else None
    if "UNTIL" in kinds and values_of(tokens, "PART") not in ([], ["morning"]):
        return None
    # "Until morning", "until tomorrow" and "tonight" all end with the night.
    return request("hush", length=(midnight + _MORNING - now) % timedelta(1))


def _more_time(sentence: Sentence, tokens: list[Token]) -> Request | None:
    return (
        managing.snooze(sentence, tokens) if sentence.situation.just_reminded else None
    )


_ASKING = "ASK EXIST NOT WHAT HOW CHECK ON LATER "
_A_DAY = "DAY|WEEKDAY|DATE|WEEK|MONTH|DAYS|MONTH_END|LENGTH"
_DAYS = _A_DAY.replace("|", " ") + " PART NEXT THIS "
_WASTE = "GARBAGE COLLECT PUT_OUT OUT KIND STUFF DEFINE "
_TOLD = "NOTICE|REMINDER|FAULT"
_DAILY = "GARBAGE COLLECT PART EVE SAME_DAY ALL EVERY REGISTER WHAT_TIME CHANGE AGAIN "
_HEAT = (
    _ASKING + "DAY PART NOW SAFE LEVEL PEAK OUTSIDE INDOORS ROOM WATCH REFRESH AGAIN "
    "WHEN WHAT_TIME STATE HOT TOO_HOT WARMTH STROKE INDEX FAULT UNTIL LAST PUT_OUT OUT"
)
_HEALTH = (
    _ASKING + "NOW ALL STATE SAFE PROBLEM FAULT SERVER SYSTEM SUBJECT LIST INDOORS"
)
_WHICH = _DAYS + "CLOCK NOON MIDNIGHT EVERY LAST NOW ALL REGISTER CHANGE AWHILE "
_LONG = "LENGTH UNIT LATER AWHILE NOW NEXT "
_UNTIL = "UNTIL CLOCK NOON MIDNIGHT PART DAY "

FRAMES = (
    _frame(garbage.done, "GARBAGE|KIND IS_OUT|DONE", _WASTE + "DAY PART NOW LAST ALL ACK"),
    _frame(garbage.is_out, "GARBAGE|KIND OUT", _WASTE + "DAY PART NOW ALL"),
    _frame(garbage.switch, f"GARBAGE {_TOLD} STOP|REMOVE|PAUSE|RESUME|ON|MUTE", _DAILY, changes=True),
    _frame(garbage.switch, "PART|EVE|SAME_DAY NOTICE STOP|RESUME|ON", _DAILY, changes=True),
    _frame(garbage.retime, f"GARBAGE|EVE|SAME_DAY {_TOLD} CLOCK|NOON", _DAILY + "FROM", changes=True),
    _frame(garbage.retime, "PART NOTICE CLOCK", _DAILY, changes=True),
    _frame(garbage.one_kind_off, f"KIND {_TOLD} STOP|REMOVE|PAUSE", _DAILY, changes=True),
    _frame(_plain("garbage_reminders"), f"GARBAGE {_TOLD}", _ASKING + _DAILY + "WHEN STOP RESUME CLOCK NOW"),
    _frame(garbage.remove, "KIND|GARBAGE REMOVE", "STUFF COLLECT REGISTER LIST FROM ALL", changes=True),
    _frame(garbage.on_days, f"GARBAGE|COLLECT|KIND {_A_DAY}", _ASKING + _WASTE + _DAYS + "LIST WHEN SAFE"),
    _frame(garbage.on_days, f"PUT_OUT WHAT|EXIST {_A_DAY}", _ASKING + _WASTE + _DAYS),
    _frame(garbage.on_days, "GARBAGE PART", _ASKING + _WASTE),
    _frame(garbage.next_dates, "KIND WHEN|NEXT|LIST|COLLECT|ASK|QUESTION", _ASKING + _WASTE + "REGISTER"),
    _frame(garbage.next_dates, "STUFF GARBAGE|COLLECT|PUT_OUT WHEN|NEXT|ASK", _ASKING + _WASTE),
    _frame(_plain("garbage_list"), "GARBAGE|COLLECT LIST|REGISTER|ALL", _ASKING + "WHEN PUT_OUT NOW INDOORS"),
    _frame(garbage.overview, "GARBAGE|COLLECT WHEN|NEXT|ASK|WHAT|QUESTION", _ASKING + _WASTE),
    _frame(_heat, "INDEX", _HEAT),
    _frame(_heat, "STROKE SAFE|LEVEL|PEAK|DAY|NOW|CHECK|REFRESH|STATE|FAULT|ROOM|WATCH|INDOORS|OUTSIDE|QUESTION", _HEAT),
    _frame(_heat, "WARMTH SAFE|LEVEL|PEAK|HOW|CHECK|REFRESH|ASK|STATE", _HEAT.replace(" ON ", " ")),
    _frame(_heat, "TOO_HOT OUTSIDE|PUT_OUT|WATCH|ROOM|DAY|EXIST", _HEAT),
    _frame(_heat, "HOT SAFE|PEAK", _HEAT),
    _frame(_hot_room, "HOT WATCH", "NOT EXIST NOW INDOORS"),
    _frame(_hush, "NOTICE|FAULT STOP|PAUSE|MUTE|SNOOZE LENGTH|UNIT|AWHILE|UNTIL", _LONG + _UNTIL + "ALL CHANGE", changes=True),
    _frame(_hush, "NOTICE MUTE|PAUSE", "ALL", changes=True),
    _frame(_hush, "QUIET", _LONG + _UNTIL, changes=True),
    _frame(_plain("unhush"), "UNHUSH", "NOW AGAIN", changes=True),
    _frame(_plain("unhush"), "NOTICE RESUME", "NOW AGAIN ALL", changes=True),
    _frame(managing.snooze, "SNOOZE", _LONG + "REMINDER LAST THIS AGAIN ANEW", changes=True),
    _frame(managing.snooze, "AGAIN|ANEW LENGTH|UNIT LATER", "ASK TELL SAY REMIND REMINDER NOTICE LAST", changes=True),
    _frame(_more_time, "LENGTH", "LATER CHANGE ASK", changes=True),
    _frame(managing.change, "REMINDER REMOVE|STOP|PAUSE|RESUME|ON", _WHICH + "PUT_OUT", changes=True),
    _frame(managing.listing, "REMINDER|REMIND WHAT|LIST|ASK|EXIST|CHECK|WHEN|NEXT|QUESTION|ALL|WHAT_TIME|HOW", _ASKING + _DAYS + "NOW REGISTER CHANGE"),
    _frame(managing.listing, "REMINDER", _DAYS + "NOW"),
    _frame(_acknowledge, "ACK", "FAULT NOTICE SERVER SUBJECT PROBLEM ALL LAST THIS NOW DONE STATE", changes=True),
    _frame(_plain("repeat"), "AGAIN SAY|ASK|PLEASE|NOTICE", "LAST NOW NOTICE WHAT FAULT REMINDER"),
    _frame(_plain("repeat"), "LAST NOTICE", "WHAT ASK SAY"),
    _frame(_plain("missed"), "MISSED", _ASKING + "NOTICE FAULT REMINDER AWAY DAY PART"),
    _frame(_plain("missed"), "AWAY WHAT|EXIST|NOTICE", _ASKING + "FAULT"),
    _frame(_plain("missed"), "NOTICE EXIST|ASK|NEW|LIST|WHAT|QUESTION|CHECK", _ASKING + "DAY LAST REFRESH"),
    _frame(_errand, "SERVER CHECK", _HEALTH),
    _frame(_errand, "SUBJECT|SYSTEM CHECK STATE|FAULT", _HEALTH),
    _frame(_faults, "SERVER STATE|SAFE|PROBLEM|FAULT|HOW", _HEALTH.replace(" ON ", " ")),
    _frame(_faults, "SUBJECT|SYSTEM STATE|SAFE|PROBLEM|FAULT", _HEALTH.replace(" ON ", " ")),
    _frame(_faults, "FAULT EXIST|LIST|ASK|STATE|CHECK|QUESTION", _HEALTH),
)  # fmt: skip


def read_frame(sentence: Sentence) -> Request | None:
    """Return the request in a sentence that has no free text."""
    if not (tokens := sentence.read(0)):
        return None
    tokens = garbage.with_own_kinds(sentence, tokens)
    kinds = kinds_of(tokens)
    if question := sentence.is_question(tokens):
        kinds.add("QUESTION")
    for build, needs, allows, changes in FRAMES:
        fits = kinds <= allows and all(kinds & each for each in needs)
        if fits and not (changes and question) and (found := build(sentence, tokens)):
            return found
    return None
