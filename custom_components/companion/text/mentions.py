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
    "homeworks?": "宿題",
    "laundry": "洗濯",
    "kerosenes?": "灯油",
    "day (?:service|care|cent(?:er|re))": "デイサービス",
    "rent": "家賃",
    "bank": "銀行",
    "library": "図書館",
    "haircut|hairdressers?|(?:hair |beauty )?salon|hair appointment": "美容院",
    "eye ?drops?": "目薬",
    "blood pressure|bp": "血圧",
    "water bottles?|thermos|flask": "水筒",
    "lunch ?box(?:es)?|bento|packed lunch": "弁当",
    "watering|plants": "水やり",
    "dog": "犬",
    "cat": "猫",
    "bath": "風呂",
    "shopping|groceries": "買い物",
    "school run|pick ?up": "迎え",
    "parcel|package|delivery": "宅配",
    "umbrella": "傘",
    "(?:gym|pe) (?:clothes|kit|uniform|bag)": "体操服",
    "(?:class|school|classroom) (?:visit|observation)|open (?:day|class)": "参観",
    "(?:field|school) trip": "遠足",
    "(?:business|work) trip": "出張",
    "care manager": "ケアマネ",
    "sports day": "運動会",
    "insulin": "インスリン",
    "vaccinations?|vaccines?": "予防接種",
    "lock(?:ing)?[ -]?up": "戸締まり",
    "indoor shoes": "上履き",
    "dry[ -]clean(?:ing|ers?)": "クリーニング",
    "birthday": "誕生日",
}
# These round off a title, and are too common to stand for one elsewhere.
_LESSER = {
    "電話": pattern(r"\b(?:phone )?call\b"),
    "本": pattern(r"\bbooks?\b"),
    "振込": pattern(r"\b(?:payment|transfer)\b"),
    "練習": pattern(r"\bpractice\b"),
}
_ENGLISH = pattern(rf"(?i)\b(?:{'|'.join(f'({each})' for each in _JAPANESE)})\b")
_IN_ORDER = [*_JAPANESE.values()]


def japanese_for(said: str) -> list[str]:
    """Return the Japanese for the everyday things that some English words name."""
    return [_IN_ORDER[(x.lastindex or 0) - 1] for x in _ENGLISH.finditer(said)]


def glosses(said: str) -> list[tuple[str, tuple[int, int]]]:
    """Return the Japanese for each English word that has some, with its place."""
    things = [(japanese_for(x[0])[0], x.span()) for x in _ENGLISH.finditer(said)]
    return things + [
        (word, x.span()) for word, each in _LESSER.items() for x in each.finditer(said)
    ]


def likeness(said: str, title: str) -> int:
    """Return how many letters of a title some words have, more if they have it all."""
    if len(whole := comparable(title)) > 1 and whole in comparable(said):
        return len(whole) + _WHOLE
    words = [re.sub("(?<=..)日$", "", x) for x in _WORD.findall(said.lower())]
    telling = [x for x in words if not _COMMON.fullmatch(x)] + japanese_for(said)
    return sum(len(each) for each in telling if each in title.lower())
