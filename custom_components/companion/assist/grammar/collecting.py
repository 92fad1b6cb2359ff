"""Garbage sentences with free text: a category and its rule, or a thing to throw out."""

import re

from ...errors import InputError
from ...sources.garbage.rules.tokeniser import normalise, tokenise
from .garbage import with_own_kinds
from .heard import trimmed
from .lexicon import kinds_of
from .request import Request, Sentence, request

_WEEKDAY = "(?:[月火水木金土日]|げつ|か|すい|もく|きん|ど|にち)(?:曜|よう)"
_RHYTHM = "毎[週月日年]|まい(?:しゅう|つき)|隔[週月]|かくしゅう|第|だい[0-9いにさよ]|[偶奇]数|最[終後]|月末"
_JA_DAYS = (
    f"(?:{_RHYTHM}|{_WEEKDAY}|[月火水木金土日]と?[月火水木金土]|土日|[週月]に?[0-9一二三]"
    "|[0-9一二三四五六七八九十][0-9一二三四五六七八九十 と/]*[年月日週回番火水木金土])"
)
_JA_DAY_OF = "(?P<day>の?(?:ごみの)?(?:収集|回収|しゅうしゅう|かいしゅう)?(?:曜?日(?!曜)|のひ|び(?=は))?)"
_JA_VERB = (
    "(?:(?:に|で|と|って|として|へ|を|だと|だから|なので|ですので|だよ)?"
    "(?P<verb>変更|へんこう|[変か]えて|[変か]わ(?:った|りました)|登録|とうろく|設定|せってい|せっと"
    "|[覚]えて|おぼえて|[直]して|(?<=に)(?:して|しといて|なった|なりました)|(?<=で)お願い|(?P<adds>追加|入れて)))?"
)
_JA_END = (
    "(?P<end>(?:の日)?(?:して|しといて|おいて|[にと]なりました|になった|ください|下さい|お?願い|します|する|したい|くれる|くれ|ほしい"
    "|もらえ[るま]す?|です|でした|だった|だ|なの|なん|から|で(?:いい|[合あ]ってる)|っけ|かな|か|の|よ|ね)*)$"
)
_JA_NOW_ON = "(?:これから|今後|今度から|うち[のは]|我が家の|新しく)?は?"
_JA_RULES = (
    re.compile(
        f"{_JA_NOW_ON}(?P<name>.+?){_JA_DAY_OF}(?:って|は|を|が|(?P<also>[にも]))?(?:これから|今後)?は?"
        f"(?P<rule>{_JA_DAYS}.*?){_JA_VERB}{_JA_END}"
    ),
    re.compile(
        f"{_JA_NOW_ON}(?P<rule>{_JA_DAYS}.*?)(?<=[曜日び月火水木金土])(?P<reversed>[はをがに])(?P<name>.+?)"
        f"{_JA_DAY_OF}{_JA_VERB}{_JA_END}"
    ),
)
_EN_DAYS = (
    r"(?:every|each|weekly|monthly|fortnightly|biweekly|alternate|twice|once|last|first"
    r"|second|third|fourth|\d\d?(?:st|nd|rd|th)|(?:mon|tues|wednes|thurs|fri|satur|sun)days?)\b"
)
_EN_VERB = (
    "(?:(?P<verb>change|set|move|update|switch|make|register|schedule|remember|note"
    "|(?P<adds>add)) (?:that |up )?)?(?:from now on )?(?:(?:the|our|my|a) )?"
)
_EN_DAY_OF = "(?P<day>(?: collections?| pick ?ups?)?(?: days?| schedule)?)"
_EN_END = "(?P<end>(?: (?:from now on|now|instead|please|thanks|right|isnt it))*)$"
_EN_RULES = (
    re.compile(
        f"{_EN_VERB}(?P<they>they (?:collect|pick up|take) (?:the )?)?(?P<name>.+?){_EN_DAY_OF}"
        "(?: (?:is|are|gets?|will be|has|have|comes?|happens))?(?P<now> now| (?:been )?(?:moved|changed))?"
        "(?P<also> also)?(?P<collected> (?:collected|picked up|(?:go|goes) out))?"
        f"(?: (?:on|to|for|as))?(?: the)? (?P<rule>{_EN_DAYS}.*?){_EN_END}"
    ),
    re.compile(
        f"(?:on )?(?:the )?(?P<rule>{_EN_DAYS}.*?) (?P<reversed>is|are) (?:the |our )?"
        f"(?P<name>.+?){_EN_DAY_OF}{_EN_END}"
    ),
)
_HAS_DAYS = {True: re.compile(_JA_DAYS), False: re.compile(_EN_DAYS)}
_HABIT = re.compile(rf"{_RHYTHM}|every|each|ly\b|days\b|month")
_SEVERAL = re.compile("[とや、・,]|曜.*曜| and |[月火水木金土]{2}")
_ASKS = re.compile("っけ|か(?!ら)|よね|の$|いい|ってる|right|isnt")
# 剪定枝ゴミ is a name, but 明日のゴミ and "take out the trash" are not.
_COINED = re.compile(
    r"[^はをがにでも]{0,11}[^のはをがにでも]ごみ"
    r"|(?!(?:take|put|bring|empty|is|are|does|do|what|which|when|any|no)\b)(?!.*\b(?:the|out|of)\b)"
    r"(?:\w+ ){1,2}(?:waste|garbage|trash|rubbish|recycling|bins?)"
)

_THROW = "(?:[捨す]て|処分|分別|ぶんべつ)"
_JA_ITEM = re.compile(
    "(?P<item>.+?)(?:って|は|を|の|だと|なら)*(?:"
    "(?:何|なに|なん|どの|どっちの)の?(?:ごみ(?!箱)|分別|分類)|ごみの(?:分別|種類|区分)"
    f"|(?:どう|どうやって|どのように|どこに|どこへ|いつ|何曜日?に|何の日に|何で){_THROW}"
    f"|[捨す]て(?:方|かた)|(?:処分|分別|ぶんべつ)(?:方法|の仕方|区分)|分別|ごみの?出し方"
    f"|{_THROW}(?:たい|る)(?:んだけど|んですが|けど|には|とき|時|の)は?(?:何ごみ|どうすれば|どうしたら|いつ)"
    "|(?P<guess>(?:燃え(?:る|ない)|燃やす|もえ(?:る|ない)|可燃|不燃|資源|粗大|ぷら)ごみ)(?=.*(?:か|っけ|いい|$))"
    ")(?:る|れば|たら|られる|れる|られます|ます|すれば)?"
)
_EN_ITEM = re.compile(
    r"(?:(?:tell me|do you know) )?(?:"
    r"(?:in )?(?:which|what) (?:kind of |type of )?(?:bin|garbage|trash|rubbish|waste)(?: can| bin| category| day)?"
    r" (?:(?:do|should|can) (?:i|we|you) (?:put|throw|use for)|does|do|should|is for|is|are|for|takes)"
    r"|(?:how|where|when) (?:(?:do|should|can) (?:i|we|you)|to) (?:dispose of|throw (?:away|out)|recycle|discard|(?=throw .* (?:away|out)$)throw)"
    r"|(?:can|do) (?:i|we) recycle|(?:is|are)(?= .* (?:recyclable|(?:non ?)?burnable)(?: \w+)?$)"
    r"|(?:does|do|can)(?= .* go in(?:to)? the (?:\w+ )?(?:trash|garbage|recycling|bin)$)"
    r") (?:(?:an?|the|my|this|these|old|used|broken) )*(?P<item>.+?)"
    r"(?: (?:go|goes|belongs?))?(?: (?:in|into|away|out))?"
    r"(?: (?:recyclable|(?:non ?)?burnable)(?: \w+)?| the (?:\w+ )?(?:trash|garbage|recycling|bin))?(?: please)?$"
)
_ITEM_DRESSING = re.compile(
    "^(?:この|その|古い|壊れた|割れた|使い終わった|使用済みの?|いらない)+"
)
_ITEM_ENDING = ("ASK", "PUT_OUT", "KIND", "GARBAGE", "WHAT", "HOW", "SAFE")


def read_rule(sentence: Sentence) -> Request | None:
    """Return the request in 「燃えるゴミは毎週月曜と木曜」."""
    if not _HAS_DAYS[sentence.japanese].search(sentence.text):
        return None
    start = sentence.opening()
    for pattern in _JA_RULES if sentence.japanese else _EN_RULES:
        if (match := pattern.match(sentence.text, start)) and (
            found := _rule_request(sentence, match)
        ):
            return found
    return None


def _rule_request(sentence: Sentence, match: re.Match[str]) -> Request | None:
    said = {key for key, value in match.groupdict().items() if value}
    named = _category(sentence, match, said)
    if named is None:
        return None
    name, usual = named
    rule = sentence.heard.spelling(*match.span("rule"))
    rule = re.sub("(?<=[週月のとは])[、,](?<![、・と週]月[、,])(?<!^月[、,])", "", rule)
    habit = bool(_HABIT.search(match["rule"]))
    if not _is_rule(rule) and not (habit and "ごみは" in sentence.text):
        return None
    asked = _ASKS.search(match["end"]) or sentence.heard.raw.endswith("?")
    if asked and "verb" not in said:
        return request("garbage_next", names=[name]) if name and habit else None
    if not (name or habit or "verb" in said):
        return None
    plain = not said & {"reversed", "also", "adds"} and "も" not in match["rule"][-1:]
    firm = plain and bool(habit or said & {"verb", "now"} or _SEVERAL.search(rule))
    return request("garbage_set", name=name, rule=rule, usual=usual, firm=firm)


def _category(
    sentence: Sentence, match: re.Match[str], said: set[str]
) -> tuple[str, str] | None:
    """Return the name, which is empty for plain "garbage", and its usual words."""
    name = sentence.heard.spelling(*match.span("name"))
    collected = said & {"collected", "they"} or re.search(
        "[収回ごしか]|coll|pick|day", match["day"]
    )
    if tokens := sentence.only(*match.span("name"), "KIND", "STUFF", "GARBAGE"):
        kinds = kinds_of(with_own_kinds(sentence, tokens))
        if tokens[0].kind == "IS" or not (
            kinds & {"KIND", "GARBAGE"}
            or ("STUFF" in kinds and (collected or match["day"]))
        ):
            return None
        usual = [each.value for each in tokens if each.kind in ("KIND", "STUFF")]
        if not usual and not sentence.japanese:
            return (name, "") if not sentence.situation.categories else ("", "")
        return (name if usual else "", "・".join(usual))
    if sentence.read(*match.span("name")) is not None:
        return None
    if _COINED.fullmatch(match["name"]) or re.search("収集日|ごみの", match["day"]):
        return name, ""
    return None


def _is_rule(text: str) -> bool:
    """Tell whether every word belongs in a rule, even in one that will be refused."""
    try:
        tokenise(normalise(text))
    except InputError as err:
        return err.key != "rule_unknown_word"
    return True


def read_item(sentence: Sentence) -> Request | None:
    """Return the request in 「フライパンは何ゴミ？」."""
    if sentence.japanese and not re.search(
        "ごみ|[捨す]て|処分|分別|ぶんべつ", sentence.text
    ):
        return None
    pattern = _JA_ITEM if sentence.japanese else _EN_ITEM
    if not (match := pattern.match(sentence.text, sentence.opening())):
        return None
    ending = sentence.only(match.end(), None, *_ITEM_ENDING)
    known = sentence.read(*match.span("item"))
    if ending is None or (known and not kinds_of(known) & {"KIND", "STUFF"}):
        return None
    if match.groupdict().get("guess") and not sentence.is_question(ending):
        return None
    # ピアノ ends in a particle only once it is folded.
    end = match.end("item")
    end += sentence.heard.spelling(end, end + 1) in ("ノ", "ハ")
    item = sentence.heard.spelling(match.start("item"), end)
    return request("garbage_item", item=trimmed(_ITEM_DRESSING.sub("", item)) or item)
