"""Requests about the heat, from the concepts of a sentence."""

from typing import TYPE_CHECKING

from ....assist.grammar.sentence import Request, Sentence
from ....text.patterns import pattern
from ....text.times import days_of
from ....text.tokens import Token, concepts, kinds_of, values_of
from ..const import PLACE, ROOM
from ..heat import HEAT
from . import answers

if TYPE_CHECKING:
    from ..watch import Watch

_HEATING = pattern(r"\b(?:on|up|down|set|turn|switch|change|working|running|setting)\b")
_FIRST_AID = pattern(
    "熱中症(?:にな(?:った|りました|ってる|っている)|の(?:とき|時)|かも|みたい|っぽい)"
    r"|どう(?:すれば|したら)|\b(?:ha(?:s|ve)|got) (?:heat ?|sun)stroke"
)
_IN_GENERAL = pattern(r"も熱中症にな|\bget (?:heat ?|sun)stroke")
_HOT = pattern(r"暑|あつ|\bhot\b")
_FEELS = pattern("[暑寒冷]|あつ|さむ|too (?:hot|cold|warm)")
# The WBGT at which care is called for.
_WARM = 25
_HERE_AND_NOW = concepts("DAY NOW LATER OUTSIDE ROOM WATCH SAFE LEVEL WARNING")


def heat(sentence: Sentence, tokens: list[Token]) -> Request:
    """Ask about the heat now, or about a day's peak."""
    kinds, today = kinds_of(tokens), sentence.now.date()
    days = days_of(tokens, today)
    room = next((x for x in tokens if x.kind in ("ROOM", "WATCH")), None)
    peak = kinds & {"PEAK", "WHEN", "WHAT_TIME", "PART"} or (
        days and "NOW" not in kinds
    )
    return Request(
        answers.async_heat,
        name=room and sentence.utterance.spelling(room.start, room.end),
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


def cold(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Ask 「寒い？」 of what is watched. Without the question, it is a remark."""
    if not (_watched(sentence) and sentence.japanese):
        return None
    if not sentence.is_question(tokens):
        return None
    about = heat(sentence, tokens).arguments
    return Request(answers.async_temperature, name=about["name"], usual=about["usual"])


def _watches(sentence: Sentence) -> list[Watch]:
    return [x for each in sentence.household.all(HEAT) for x in each.watches]


def _watched(sentence: Sentence) -> list[str]:
    """Return the names of the places and rooms, the paused ones too."""
    paused = sentence.household.paused_names(PLACE, ROOM)
    return [each.name for each in _watches(sentence)] + paused


def risk(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Ask whether the heat is a danger, which the heating's is not."""
    return warmth(sentence, tokens) if _watched(sentence) else None


def outing(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Take 「散歩に行っても大丈夫？」 to be about the heat, while it is hot."""
    hot = any(
        x.now and not x.indoors and x.now.wbgt >= _WARM for x in _watches(sentence)
    )
    return heat(sentence, tokens) if hot else None


def rooms(sentence: Sentence, _tokens: list[Token]) -> Request | None:
    """Ask how warm each watched room is."""
    paused = sentence.household.paused_names(ROOM)
    if not (paused or any(each.indoors for each in _watches(sentence))):
        return None
    return Request(answers.async_temperature, name=None, usual=None)


def their_room(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Ask about a watched room. Its bare temperature is a question for Assist's own."""
    people = sentence.household.people
    owners = [people.named(each) for each in values_of(tokens, "PERSON")]
    theirs = [
        each
        for each in _watched(sentence)
        if any(name in each for who in owners if who for name in who.names)
    ]
    about = heat(sentence, tokens).arguments
    name = theirs[0] if theirs else about["name"]
    if not (name and _watched(sentence)) or about["days_ahead"]:
        return None
    personal = theirs or any(x in name for who in people for x in who.names)
    if not (personal or _FEELS.search(sentence.text)):
        return None
    ability = (
        answers.async_heat if _HOT.search(sentence.text) else answers.async_temperature
    )
    return Request(ability, name=name, usual=about["usual"])
