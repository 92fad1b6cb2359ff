"""What a text is about, where that limits what may be said beside it."""

import unicodedata

from ...text.patterns import pattern

_GRAVE = pattern(
    "薬|くすり|クスリ|錠|服用|カプセル|インスリン|注射|点眼|吸入|湿布|血圧|血糖|透析"
    "|病院|通院|入院|手術|救急|発熱|熱が|けが|怪我|倒れ|転倒|転ん|苦し|痛|亡くな|葬|通夜"
    "|煙|火事|火災|火の元|ストーブ|コンロ|ガス|一酸化|漏|地震|津波|台風|避難|警報|注意報"
    "|危険|警戒|熱中症|暑さ指数|水分|侵入|不審|事故|緊急|障害|故障|停止|停電|異常|失敗"
    "|エラー|止まっ|落ちて|ダウン|応答|返事が"
    r"|\b(?:medic|pill|tablet|capsule|dos(?:e|age)|insulin|inhaler|inject|prescri|meds"
    "|eye drops|blood|hospital|ambulance|surgery|fever|injur|fell|fallen|pain|funeral"
    "|died|smoke|fire|stove|heater|gas|monoxide|leak|flood|earthquake|tsunami|typhoon"
    "|evacuat|warning|danger|wbgt|heat ?stroke|drink often|intru|accident|emergenc"
    r"|alarm|fault|outage|fail|error|down\b|offline|stopped|unreachable)|\d ?m[gl]\b"
)
_COLLECTION = pattern(
    r"ゴミ|ごみ|収集|回収|資源|\b(?:garbage|trash|rubbish|recycl|collection|bins?\b)"
)
_OFFICIAL = pattern("警報|注意報|警戒アラート|Warning|Advisory|Stroke Alert")
_FIGURE = pattern(r"[-−]?\d+(?:[.,:/]\d+)*|[〇一二三四五六七八九十百千万半]+")
_NO_FIGURE = pattern("一緒|一息|一休み|一生懸命|一番|十分(?=[にな注気])|万一")


def _even(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower()


def figures(text: str) -> list[str]:
    """Return the numbers in a text, however they are written."""
    return _FIGURE.findall(_NO_FIGURE.sub(" ", _even(text)))


def is_grave(text: str) -> bool:
    """Return whether text speaks of a dose, an illness, a danger or a fault."""
    return _GRAVE.search(_even(text)) is not None


def names_a_warning(text: str) -> bool:
    """Return whether text has the name of an official warning."""
    return _OFFICIAL.search(text) is not None


def is_delicate(text: str) -> bool:
    """Return whether no unread word of a model may stand beside text."""
    return is_grave(text) or _COLLECTION.search(_even(text)) is not None
