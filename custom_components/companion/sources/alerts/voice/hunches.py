"""Trouble in the house that a person reports or asks about, in any words."""

from ....assist.caller import Caller
from ....assist.dialogue import confirm
from ....assist.grammar.clauses import clauses_of
from ....assist.grammar.hunches import asks
from ....assist.grammar.sentence import Request, Sentence
from ....assist.grammar.utterance import trimmed
from ....assist.notices.answers import async_faults
from ....people.voice.answers import async_tell
from ....text.language import Phrase
from ....text.patterns import pattern

_WATER = (
    "(?<!鼻)水が?(?:ずっと|ちょろちょろ|少し)?(?:[漏も]れ|止まらな|あふれ|溢れ|びたし|浸し|ぽたぽた|落ちて|垂れ|たれ|噴き)|雨漏り|びしょびしょ"
    r"|\b(?:is|are|s) (?:leaking|overflowing|flooded)|theres a leak"
    r"|a water leak|wont stop running"
)
_POWER = (
    r"停電|電気が(?:全部|急に|ぜんぶ)消え|ぶれーかー.{0,2}落ち"
    r"|power (?:is out|went out|cut)"
)
_BROKEN = (
    "壊れ|こわれ|故障|動かな|つかな|点かな|[効き]かな|冷えな|お湯が?出な|流れな|止まっ(?:た|ちゃ|てる)|抜けな|切れ(?:て(?![るま]す?[かの?？])|た|ちゃ)|[詰つ]まっ|閉まらな|開かな"
    "|つながらな|繋がらな|変な音|異音|調子が?(?:悪|おかし)|おかしい|えらー(?!番号|こーど)"
    r"|\b(?:broken|not working|isnt working|stopped working|wont (?:start|turn on)"
    r"|no hot water|(?:strange|weird|funny) noise)"
)
_KINDS = {"water": pattern(_WATER), "power": pattern(_POWER)}
_APPLIANCE = pattern(
    "[機器庫]|えあこん|[暖冷]房|すとーぶ|ひーたー|こたつ|れんじ|こんろ|お湯|風呂|といれ|水道|排水|どあ|鍵|電気|電球|換気扇"
    "|てれび|ねっと|wi ?-?fi|いんたーほん|家|heater|heating|washer|machine|fridge"
    "|toilet|water"
    "|boiler|dryer|conditioner|internet|house"
)
_A_CHECK = pattern(
    "(?:壊れた$|て(?:い?ない|ません|なかった)|とか|どこか|(?:何|なに|なん)か).{0,8}$"
    "|^(?:is|are|any|has) "
)
_ANYWHERE = pattern(
    "機械|家電|機器|設備|せんさー|でばいす|(?:家|うち)(?:の(?:中|なか|もの|こと|どこ|とらぶ|異常|故障)|で|に)"
    "|^(?:今|いま|ねえ)?(?:どこか|どっか|(?:何|なに|なん)か)|(?:[るたいな]|の)(?:もの|物|ところ|とこ|所|箇所)(?:[はとっがな]|あ)"
    "|けど(?:どこか|どっか)"
    "|とか|の(?:お?知らせ|通知)|anything|any (?:device|appliance|sensor|fault)"
)
_ALL_WELL = pattern(
    "(?:機械|家電|機器|設備|せんさー)(?:類|たち|とか|[はも]|みんな|全部|ちゃんと)*(?:どこ[もか]|もう)?"
    "(?:無事|大丈夫|平気|正常|動いて|問題な|落ちて|止まって|ない$|直っ|なおっ|悪[うくい])"
    "|(?:不具合|故障|障害|とらぶる|えらー)(?:って|は|の件)?(?:もう|まだ)?(?:直っ|なおっ|解決|復旧|続いて)"
    "|(?:故障|異常|障害|えらー)の(?:お?知らせ|通知|連絡)"
    "|(?:ろぼっと|ろぼほん|すぴーかー)(?:[がはも]|って|今日|今朝|朝|から|ずっと|最近|なんか|全然|何も)*"
    "(?:(?:静か|しずか|黙って|(?:喋ら|しゃべら|言わ|鳴ら)な)[いるだなん]*(?:けど|よ?ね))?"
    "(?:ちゃんと)?(?:動いて|生きて|壊れ|故障|正常|大丈夫)"
    "|(?:everything|all the (?:devices|appliances|sensors)) (?:(?:in|at|around) "
    "(?:the house|home) )?(?:still )?working"
)
# These ask with no question mark.
_IF_ANY = pattern(
    "[てっ]たら教え|(?:あったら|あれば|あるなら).*(?:買っ|買う|[替換]え|交換)"
    "|(?:どこか|どっか).{0,6}て(?:る|ない)$|(?:もの|物|ところ|とこ)(?:は|って|とか)?(?:ない|ある)$"
)
_FIRST_STEP = {
    "water": Phrase(
        ja="まず止水栓か水道の元栓を閉めてください。雨漏りなら、下に受けるものを置いてください。",
        en="First shut off the water, at the fixture or the main.",
    ),
    "power": Phrase(
        ja="使っていた電気製品を切ってから、ブレーカーを確かめてください。",
        en="Switch off what was running, and then check the breaker.",
    ),
}
_CANNOT_MEND = Phrase(
    ja="私には、調べたり直したりはできません。",
    en="I cannot look into that or mend it.",
)
_TELL_THEM = Phrase(
    ja="家族に「{words}」と伝えますか？", en="Shall I tell the family “{words}”?"
)
_ONLY_REPORTS = Phrase(
    ja="私にわかるのは、届いた知らせだけです。",
    en="I know only what is reported to me.",
)


async def async_trouble(caller: Caller, kind: str | None, words: str) -> str:
    """Give the first step, if there is one, and offer to tell the family."""
    step = _FIRST_STEP[kind](caller.language) if kind else ""
    offer = _TELL_THEM(caller.language, words=words)
    question = caller.join(step, _CANNOT_MEND(caller.language), offer)
    return confirm(
        caller, question, Request(async_tell, to=["everyone"], message=words)
    )


async def async_as_far_as_known(caller: Caller) -> str:
    """Say the open faults, without letting none pass for all being well."""
    return caller.join(_ONLY_REPORTS(caller.language), await async_faults(caller))


def _trouble(sentence: Sentence) -> Request | None:
    text = sentence.text
    kind = next((name for name, said in _KINDS.items() if said.search(text)), None)
    if not (any(sentence.household.people) and (kind or _APPLIANCE.search(text))):
        return None
    if any(each.orders for each in clauses_of(sentence.utterance.raw)[-1:]):
        return None
    if "どこで" in text:
        return None
    if asks(sentence) and _A_CHECK.search(text):
        return Request(async_as_far_as_known)
    return Request(async_trouble, kind=kind, words=trimmed(sentence.utterance.raw))


def _noticed(sentence: Sentence) -> Request | None:
    wonders = asks(sentence) or "鳴って" in sentence.text
    ours = any(sentence.household.people) and wonders
    return Request(async_as_far_as_known) if ours else None


def _any_trouble(sentence: Sentence) -> Request | None:
    """Answer 「具合の悪い機械はありませんか」, which names no one thing."""
    wonders = asks(sentence) or _IF_ANY.search(sentence.text)
    ours = any(sentence.household.people) and wonders
    return Request(async_faults) if ours and _ANYWHERE.search(sentence.text) else None


def read_all_well(sentence: Sentence) -> Request | None:
    """Read 「機械みんな無事？」 before it passes for a question about people."""
    asked = _ALL_WELL.search(sentence.text) and asks(sentence)
    return Request(async_faults) if asked else None


HUNCHES = {
    "(?:具合|調子)[のが]?(?:悪|わる|おかし)|壊れ|こわれ|故障|不具合|不調|異常|とらぶ|えらー|おかし[いな]|動いて(?:い?ない|へん)"
    "|止まって(?:い?る|たり)|電池[がの]?(?:切れ|少な|減っ|なくな)|修理|broken|faults?"
    "|not working|acting up|out of order"
    "|needs? (?:fixing|attention|repair)": _any_trouble,
    f"{_WATER}|{_POWER}|{_BROKEN}": _trouble,
    "(?:鳴って|音がし|音がす).*(?:何|なに|なん)|か鳴って|鳴って(?:た|なかった)"
    "|anything (?:break|go wrong)|beeping|any (?:problems?|trouble"
    "|issues)|(?:何|なに|なん)の音|の音.{0,3}(?:何|なに|なん)|(?:何|なに|なん)[かが]鳴"
    "|直ってない(?:もの|の|とこ)|(?:困った|おかしな|変な)こと.{0,4}(?:起き|あ[るっ]|な[いか])"
    "|(?:家|うち).{0,10}(?:大丈夫|異常|問題|無事|変わり|困った)"
    "|what.* th(?:at|e|is) .*(?:beep|noise)"
    "|(?:wrong|problems?|ok|okay|all right) .*(?:house|home)": _noticed,
}
