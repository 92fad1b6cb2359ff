"""Whether some words speak of a thing that the household has given a title."""

import re

from .language import comparable
from .patterns import pattern

_WORD = pattern("[一-龥々]{2,}|[ァ-ヶー]{3,}|[a-z]{4,}")
_COMMON = pattern("予約|予定|時間|準備|用意|appointment|with|next")
_WHOLE = 100
# What a family keeps in Japanese, and one of them may ask about in English.
_JAPANESE = {
    "dentist|dental": "歯医者",
    "doctor|hospital|clinic": "病院",
    "medicines?|medication|meds|pills?": "薬",
    "milk": "牛乳",
    "piano": "ピアノ",
    "soccer|football": "サッカー",
    "baseball": "野球",
    "swimming": "スイミング",
    "ballet": "バレエ",
    "cram school": "塾",
    "homework": "宿題",
    "laundry": "洗濯",
    "rent": "家賃",
    "bank": "銀行",
    "library": "図書館",
    "haircut|hairdresser": "美容院",
    "(?:gym|pe) (?:clothes|kit|uniform)": "体操服",
    "(?:class|school|classroom) (?:visit|observation)|open (?:day|class)": "参観",
    "(?:field|school) trip": "遠足",
    "sports day": "運動会",
    "birthday": "誕生日",
}
_ENGLISH = pattern(rf"(?i)\b(?:{'|'.join(f'({each})' for each in _JAPANESE)})\b")
_IN_ORDER = [*_JAPANESE.values()]


def japanese_for(said: str) -> list[str]:
    """Return the Japanese for the everyday things that some English words name."""
    return [_IN_ORDER[(x.lastindex or 0) - 1] for x in _ENGLISH.finditer(said)]


def likeness(said: str, title: str) -> int:
    """Return how many letters of a title some words have, more if they have it all."""
    if len(whole := comparable(title)) > 1 and whole in comparable(said):
        return len(whole) + _WHOLE
    words = [re.sub("(?<=..)日$", "", x) for x in _WORD.findall(said.lower())]
    telling = [x for x in words if not _COMMON.fullmatch(x)] + japanese_for(said)
    return sum(len(each) for each in telling if each in title.lower())
