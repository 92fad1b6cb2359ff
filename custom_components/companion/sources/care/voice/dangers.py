"""What to do when someone reports gas, fire, or another person in trouble."""

import re

from ....assist.caller import Caller
from ....assist.grammar.sentence import Request, Sentence
from ....people.voice.addressing import names_at
from ....text.language import Phrase
from ....text.patterns import pattern

CUES = (
    "知らない人|不審|怪しい|にお|匂|臭|熱[がを出]|吐|反応|返事|胸が|ろれつ|地震|揺れ|quake|がす|[焦こ]げ|煙|けむり|火[がもを災]|燃えて|倒れ|転[んび]|ころん|こけ|意識|息|動かな|起き上が|立て|[詰つ]ま|血が|苦し"
    "|落ち|けいれん|痙攣|ぐったり|smell|smok|fire|fell|fallen|collapsed|breath|chok|conscious"
)
_GAS = pattern(
    "がす(?:[がの]|みたいな|っぽい)?(?:くさ|臭|にお|匂|[漏も]れ(?:て(?:い?る|ます)|してる|かも|みたい|だ))"
    "|がす(?:漏れ)?(?:警報|の警報).{0,3}鳴って|smell (?:of |like )?gas|smells (?:of"
    "|like) gas"
)
_FIRE = pattern(
    "[焦こ]げ(?:くさ|臭|(?:た|てる)(?:にお|匂|臭))|(?:煙|けむり)[がも]?(?:[出で]て(?!い?な|い?ません)|すご|上が|充満)|煙(?:くさ|臭)"
    "|(?<!花)火[がも](?:出[てた](?!い?な)|上が|ついちゃ)"
    "|火災(?:報知|警報)[器機].{0,3}鳴って|が燃えて(?:い?る|ます)"
    "|smells? (?:of |like |something )?(?:smoke|burning)|is on fire|smoke alarm is"
)
_SMELL = pattern("変な(?:におい|匂い|臭い)が?(?:する|します|して)")
_ILL = pattern("熱[がを]?(?:出し?[たてち]|ある(?:の|み|ん))|吐い(?:た|て|ちゃ)")
_STRANGER = pattern(
    "(?:知らない人|不審者|不審な人|怪しい人)が(?:い[るま]|立って|入って|うろ|のぞ)"
)
_QUAKE = pattern(
    "地震(?:だ|です|[がだ]?[来き]た)?よ?$|(?:家|すごい|すごく)が?揺れて|^earthquake$"
)
_COLLAPSE = pattern(
    "倒れ(?:た|て|ちゃ)|(?:転|ころ)(?:ん[だでじ]|びまし)|こけ[たて]|意識が(?:な|もうろう)|息を?してい?な"
    "|起き上がれな|立てな|(?:喉|のど)に.{0,4}[詰つ]ま|血が止まらな|苦しそう|苦しがっ|から落ち"
    "|けいれん|痙攣|ぐったり|動かな|反応がな|胸が(?:痛|苦し)|息が?(?:苦し|でき)|ろれつ|返事(?:を?し|が)な|呼んでも(?:返事|起き)"
    r"|\b(?:fell|fallen|collapsed|not breathing|cant breathe|choking|unconscious)\b"
)
# A supposition, an old story or something to pass on is no report.
_NO_REPORT = pattern(
    "(?<!どうし)たら|場合|とき|ように|ないか|昨日|去年|先[週月]|昔|夢|って(?:伝|言っ(?!て[るたまい])|知ら|送|教|連絡)"
    r"|に(?:伝え|知らせ|連絡|言っ)|りまいん|転んで(?:ない|いない)|倒れて(?:ない|いない)"
    r"|\b(?:if|tell|remind|asleep|yesterday|last)\b"
)
_PASSING_ON = pattern("伝え|知らせ|連絡して|言って|送って|りまいん|夢|tell|remind")
_STOP = pattern("[。!?]+(?=.)")
_ADVICE = {
    "gas": Phrase(
        ja="火を使わず、換気扇や電気のスイッチにも触らないでください。窓を開け、ガスの元栓を閉めて、"
        "外からガス会社に電話してください。",
        en="Use no flame, and touch no switch or fan. Open the windows, shut off the "
        "gas, and call the gas company from outside.",
    ),
    "fire": Phrase(
        ja="火や煙が見えたら、すぐ外に逃げて119番に電話してください。"
        "見えなければ、コンロや電気製品を確かめてください。",
        en="If you see fire or smoke, get out and call 119. If not, check the stove "
        "and the appliances.",
    ),
    "smell": Phrase(
        ja="ガスのにおいなら、火もスイッチも使わずに窓を開け、ガス会社に電話してください。"
        "焦げたにおいで火や煙が見えたら、外に逃げて119番です。",
        en="If it is gas, use no flame or switch, open the windows and call the gas "
        "company. If you see fire or smoke, get out and call 119.",
    ),
    "illness": Phrase(
        ja="体の具合は、私には判断できません。お医者さんに相談してください。"
        "ぐったりしている、意識や息がおかしいときは、119番に電話してください。",
        en="I cannot judge that, so ask a doctor. If they are limp, or not fully awake "
        "or breathing, call 119.",
    ),
    "stranger": Phrase(
        ja="ドアは開けず、鍵をかけてください。こわいと感じたら、110番に電話してください。",
        en="Keep the door shut and locked. If you feel unsafe, call 110.",
    ),
    "quake": Phrase(
        ja="頭を守り、倒れそうな家具や窓から離れてください。揺れがおさまってから、火の元を確かめてください。",
        en="Cover your head, and keep away from furniture and windows. Check the stove "
        "once the shaking has stopped.",
    ),
    "collapse": Phrase(
        ja="意識や息がおかしい、頭を打った、強く痛む、動けないときは、すぐ119番に電話してください。"
        "無理に動かさないでください。",
        en="If they are not fully awake or breathing, hit their head, are in great "
        "pain or cannot move, call 119 now. Do not force them to move.",
    ),
}
_NOT_PASSED_ON = Phrase(
    ja="私からは、まだ誰にも連絡していません。", en="I have not contacted anyone."
)


def _of_a_person(sentence: Sentence, said: re.Match[str] | None) -> bool:
    """Tell whether someone is named before some words, and not as their owner."""
    places = range(said.start() if said else 0)
    names = (each for place in places for each in names_at(sentence, place))
    return any(not sentence.text.startswith(("の", "に"), x.end) for x in names)


def read(sentence: Sentence) -> Request | None:
    """Return the request in 「ガスくさい」, whatever is said before or after it."""
    parts = _STOP.split(sentence.utterance.raw)
    if len(parts) == 1 or _PASSING_ON.search(sentence.text):
        return _read(sentence)
    readings = map(_read, (sentence, *map(sentence.anew, parts)))
    return next(filter(None, readings), None)


def _read(sentence: Sentence) -> Request | None:
    text = sentence.text
    found = {
        "gas": _GAS.search(text),
        "fire": _FIRE.search(text),
        "quake": _QUAKE.search(text),
        "stranger": _STRANGER.search(text),
        "smell": _SMELL.search(text),
        "collapse": _of_a_person(sentence, _COLLAPSE.search(text)),
        "illness": _of_a_person(sentence, _ILL.search(text)),
    }
    danger = next((each for each, said in found.items() if said), None)
    if danger is None or _NO_REPORT.search(text):
        return None
    return Request(async_advise, danger=danger)


async def async_advise(caller: Caller, danger: str) -> str:
    """Say what to do first, and that nobody has been told."""
    return caller.join(
        _ADVICE[danger](caller.language), _NOT_PASSED_ON(caller.language)
    )
