"""Questions about the weather with words that no other reader knows."""

from ....assist.caller import Caller
from ....assist.grammar.clauses import ELSEWHERE, clauses_of
from ....assist.grammar.hunches import asks
from ....assist.grammar.sentence import Request, Sentence
from ....assist.grammar.spotting import spot
from ....text.language import Phrase
from ....text.patterns import pattern
from ....text.tokens import fold
from . import answers
from .sentences import when_in

_TOPICS = {
    "umbrella": (
        r"(?:傘|長靴|かっぱ|れいんこーと).{0,8}(?:[い要][るら]|はい|はか|履|持"
        r"|必要|なし|なくて)|\bumbrellas?\b"
    ),
    "laundry": "干[しすせ]|洗濯物?.{0,8}(?:乾|外)|laundry.*(?:out|dry)",
    "rain": (
        "雨(?![戸漏具樋水女男音宿]|の[日音匂に])|雪(?![だ国見女]|の[日結])"
        "|降[るらりっ]|\\b(?:rain|snow)(?:ing|y)?\\b"
    ),
    "cold": "(?:何|なに)を?着|どんな(?:服|格好)|服装|上着|半[袖ず]|長袖|まふらー|手袋"
    "|こーと(?=[はをい着必、])|厚着|薄着|寒[いくさ]|冷え[る込こま]|凍[るらりっ結]"
    r"|\b(?:cold|chilly|freezing|coat|jacket)\b|what.* wear(?! (?:to|for) )",
    "temperature": (
        r"暑[いく]|気温|(?:外|今日|明日).*何度|何度(?:まで|.{0,3}外)|\b(?:hot"
        r"|warm|temperature)\b.*\b(?:out|to)"
    ),
    "weather": (
        r"天気|てんき|晴れ|^外[は、]?(?:どう|どんな)|(?:散歩|出かけ|外に出|自転車).{0,8}(?:大丈夫|平気"
        r"|日和|でき|いい|行け)|\b(?:weather|forecast|sunny|like outside"
        r"|be dry)\b"
    ),
}
_ABOUT = {topic: pattern(words) for topic, words in _TOPICS.items()}
_UNCOVERED = (
    "台風|雷|花粉|黄砂|紫外線|乾燥(?:して|する)|風.{0,2}強|typhoon|pollen|windy"
)
_UNKNOWN = pattern(_UNCOVERED)
_NOT_THE_FORECAST = pattern(
    "部屋|室|りびんぐ|家の中|風呂|冷蔵|冷凍|えあこん|[暖冷]房|料理|ごみ|[捨す]て|売|買|どこ|誰|旅行|出張|帰省"
    "|去年|平年|いちばん|一番|好き|症|薬|対策|干し[柿芋い]|梅干|梅雨|降り[るたて]|電車|運休|中止|休み|(?:降っ|かっ|だっ|持っ|てっ|行っ)た(?!ら|っけ|ほう|方)"
    "|(?<![ぁ-んァ-ヶー])(?!(?:明日|今日|週末|午[前後]|[朝昼夜外雨]|夕方|..?曜日?|[今来]週))[一-龥]{2,3}(?<![日間])の(?:天気|気温)"
    r"|\b(?:room|bedroom|inside|oven|fridge|water|wheres?|who|buy|was|did)\b"
)
_ABROAD = pattern(
    r"\b(?:in|at) [A-Z](?!\w+day)|(?<![ァ-ヶー])(?!サッカー|ピアノ)[ァ-ヶー]{2,}(?:は"
    r"|って|の)(?:今|[天気寒暑雨雪晴])"
)
_DO_NOT_KNOW = Phrase(
    ja="台風の進路や雷、風、湿度、花粉、紫外線の予報は、ここではわかりません。",
    en="I have no forecast of typhoons, thunder, wind, humidity, pollen or UV.",
)


async def async_not_forecast(caller: Caller, when: answers.When) -> str:
    """Say what the forecast does not cover, and then what it does."""
    known = await answers.async_forecast(caller, "weather", when)
    return caller.join(_DO_NOT_KNOW(caller.language), known)


def _read(sentence: Sentence) -> Request | None:
    text, raw = sentence.text, sentence.utterance.raw
    if not (any(sentence.household.people) and (asks(sentence) or "迷っ" in text)):
        return None
    if ELSEWHERE.search(text) or _NOT_THE_FORECAST.search(text):
        return None
    when = when_in(sentence, spot(sentence))
    if _UNKNOWN.search(text):
        return Request(async_not_forecast, when=when)
    asked = fold("".join(x.text for x in clauses_of(raw) if not x.is_reason))
    topic = next((name for name, said in _ABOUT.items() if said.search(asked)), None)
    if topic is None or _ABROAD.search(raw):
        return None
    return Request(answers.async_forecast, topic=topic, when=when, words=raw)


HUNCHES = {"|".join([*_TOPICS.values(), _UNCOVERED]): _read}
