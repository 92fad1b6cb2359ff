"""Requests about the heat and about notices, from the concepts of a sentence."""

from datetime import datetime, timedelta

from .lexicon import Token, concepts, kinds_of, values_of
from .patterns import pattern
from .sentence import Request, Sentence, request
from .times import clocks_of, days_of, length_of, when_of

_HEATING = pattern(r"\b(?:on|up|down|set|turn|switch|change|working|running|setting)\b")
_FIRST_AID = pattern(
    "熱中症(?:にな(?:った|りました|ってる|っている)|の(?:とき|時)|かも|みたい|っぽい)"
    r"|どう(?:すれば|したら)|\b(?:ha(?:s|ve)|got) (?:heat ?|sun)stroke"
)
_IN_GENERAL = pattern(r"も熱中症にな|\bget (?:heat ?|sun)stroke")
_HERE_AND_NOW = concepts("DAY NOW OUTSIDE ROOM WATCH SAFE LEVEL")
_MORNING = timedelta(hours=7)


def heat(sentence: Sentence, tokens: list[Token]) -> Request:
    """Ask about the heat now, or about a day's peak."""
    kinds, today = kinds_of(tokens), sentence.situation.now.date()
    days = days_of(tokens, today)
    room = next((x for x in tokens if x.kind in ("ROOM", "WATCH")), None)
    peak = kinds & {"PEAK", "WHEN", "WHAT_TIME", "PART"} or (
        days and "NOW" not in kinds
    )
    return request(
        "heat",
        name=room and sentence.heard.spelling(room.start, room.end),
        usual=room and room.value,
        indoors=True if "INDOORS" in kinds else False if "OUTSIDE" in kinds else None,
        days_ahead=((days[0] - today).days if days else 0) if peak else None,
        check=bool(kinds & {"CHECK", "REFRESH", "AGAIN"}),
    )


def stroke(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Ask about the risk of heatstroke, not for first aid or whether dogs get it."""
    if _FIRST_AID.search(sentence.text):
        return None
    if _IN_GENERAL.search(sentence.text) and not kinds_of(tokens) & _HERE_AND_NOW:
        return None
    return heat(sentence, tokens)


def warmth(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Ask about "the heat", unless that is the heating."""
    return None if _HEATING.search(sentence.text) else heat(sentence, tokens)


def hot_room(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Ask whether a watched room is hot."""
    # In English that is a question for a thermostat.
    return heat(sentence, tokens) if sentence.japanese else None


def faults(_sentence: Sentence, tokens: list[Token]) -> Request:
    """Ask for the open faults."""
    return request("faults", name=next(iter(values_of(tokens, "SUBJECT")), None))


def errand(sentence: Sentence, _tokens: list[Token]) -> Request:
    """Have something looked into."""
    return request("investigate", question=sentence.heard.raw)


def acknowledge(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Acknowledge. "Got it" alone is ours only just after a notice."""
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


def hush(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Ask for quiet, for a while or until a time."""
    kinds, now = kinds_of(tokens), sentence.situation.now
    if not kinds & {"UNTIL", "DAY", "PART", "CLOCK", "NOON", "MIDNIGHT"}:
        return request("hush", length=length_of(tokens))
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0)
    if clocks_of(tokens):
        end = when_of([token for token in tokens if token.kind != "UNTIL"], now)
        return request("hush", length=end - now) if isinstance(end, datetime) else None
    if "UNTIL" in kinds and values_of(tokens, "PART") not in ([], ["morning"]):
        return None
    # "Until morning", "until tomorrow" and "tonight" all end with the night.
    return request("hush", length=(midnight + _MORNING - now) % timedelta(1))


def again(_sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Take 「もう一回」 for a repeat, but only with an excuse."""
    return request("repeat") if kinds_of(tokens) & {"MISSED", "WHAT"} else None
