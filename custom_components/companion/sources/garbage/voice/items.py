"""Asking which bin a thing goes in: free text, with known words around it."""

from itertools import pairwise

from ....assist.grammar.clauses import clauses_of
from ....assist.grammar.sentence import IDLE, Request, Sentence, end_of
from ....assist.grammar.spotting import spot
from ....text.patterns import pattern
from ....text.tokens import Token, concepts, kinds_of
from . import answers
from .questions import dates_question

_TOPIC = pattern(
    r"ごみ|[捨す]て|処分|分別|ぶんべつ|\b(?:bin|trash|garbage|rubbish|waste|dispose"
    r"|discard|(?:throw|toss)\b.*\b(?:out|away)|recycl\w+|(?:non|un)?burnable)\b"
)
_AROUND = IDLE | concepts(
    "WHAT HOW WHERE WHEN ASK GARBAGE DISPOSE SORTING PUT_OUT GO KIND LATER FROM SAFE "
    "DEFINE LOOSE OUT WANT METHOD ABOUT"
)
_BEGINS_QUESTION = pattern(
    "って|は|を|の|だと|なら|何|なに|なん|ど|いつ|[捨す]て|処分|分別"
)
_WORN = pattern(
    "^(?:この|その|古い|壊れた|割れた|使い終わった|使用済みの?|いらない"
    "|(?:this|these|old|used|broken|empty|dead) )+"
)
# One can throw these away too, but not in a bin.
_FIGURATIVE = pattern(
    "プライド|考え|気持ち|執着|過去|未練|常識|癖|夢|データ|ファイル|メール|file|email"
)
_PRESENTED = pattern(
    "^これ[、は]?(?=..)|が?(?:邪魔|いっぱい|たくさん)$|(?:(?:が|を)?(?:ある|あった|出てきた|壊れた|捨てたい|出したい|処分したい|邪魔な|な)"
    "(?:ん(?:だ|や|です)(?:けど|が)|けど))$"
)
_GOES_ON = pattern("(?:けど|から|ので)$|[んの](?:だ|です)(?:けど|が)")
_NO_ITEM = pattern(
    "おととい|一昨日|先週|年末|年始|年明け|正月|年内|新年|大晦日|大みそか|三が日"
    "|元[日旦]|^(?:did|has|have) |comes? first"
)
_NO_THING = ("これ", "あれ", "うち", "it", "this", "that")
_LONGEST_ITEM = 40


def read_item(sentence: Sentence) -> Request | None:
    """Return the request in 「フライパンは何ゴミ？」."""
    if not _TOPIC.search(sentence.text) or _NO_ITEM.search(sentence.text):
        return None
    before = [] if sentence.japanese else _before(sentence)
    start = max(end_of(before, 0), sentence.opening())
    endings = sentence.endings(start + 1, None, _AROUND)
    if sentence.japanese:
        endings = [
            x for x in endings if _BEGINS_QUESTION.match(sentence.text, x[0].start)
        ]
    after = endings[0] if endings else []
    end = after[0].start if after else len(sentence.text)
    # 「ジュースのペットボトル」 is a bottle.
    if [each.kind for each in after[:2]] == ["OF", "KIND"]:
        return None
    if not _asks_for_a_bin(sentence, before + after):
        return None
    # 明日 is no thing, but かさ only looks like two particles.
    known = kinds_of(sentence.read(start, end) or ()) - IDLE
    item = _PRESENTED.sub("", sentence.utterance.spelling(start, end))
    if len(clauses_of(item)) > 1 or _GOES_ON.search(item):
        return None
    if (known and not known & {"KIND", "STUFF"}) or item in _NO_THING:
        return None
    if kinds_of(spot(sentence.anew(item))) & {"DAY", "WEEKDAY", "DATE", "WEEK"}:
        return None
    # 「プリント捨てたい、資源の日いつ」 has sorted it already.
    if {"KIND", "WHEN"} <= kinds_of(after) and sentence.japanese:
        return dates_question(sentence, after)
    if not 0 < len(item) <= _LONGEST_ITEM or _FIGURATIVE.search(item):
        return None
    return Request(answers.async_item, item=_WORN.sub("", item) or item)


def _before(sentence: Sentence) -> list[Token]:
    """Return the question that leads up to the thing, which may be cardboard."""
    return sentence.beginning(0, None, _AROUND - {"KIND"})


def _asks_for_a_bin(sentence: Sentence, tokens: list[Token]) -> bool:
    kinds = kinds_of(tokens)
    if "SORTING" in kinds or ("DISPOSE" in kinds and kinds & {"HOW", "WHERE", "WHEN"}):
        return True
    # "What bin is it", but not "what is garbage collection in Java".
    skipped = (IDLE - {"IS"}) | {"DEFINE"}
    said = [each.kind for each in tokens if each.kind not in skipped]
    if ("WHAT", "GARBAGE") in pairwise(said):
        return sentence.japanese or bool(
            kinds & {"GO", "PUT_OUT", "DISPOSE", "IS", "FILL"}
        )
    if not sentence.is_question(tokens):
        return False
    # "Does it go in the trash?", or 「燃えるゴミでいい？」
    placed = "GARBAGE" in kinds and kinds & {"GO", "PUT_OUT", "DISPOSE"}
    return bool(
        "KIND" in kinds or placed or (not sentence.japanese and "DISPOSE" in kinds)
    )
