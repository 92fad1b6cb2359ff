"""Questions about garbage with words that no other reader knows."""

import re

from ....assist.caller import Caller
from ....assist.grammar.clauses import ELSEWHERE
from ....assist.grammar.hunches import asks
from ....assist.grammar.sentence import Request, Sentence
from ....assist.grammar.spotting import days_asked, spot
from ....text.language import Phrase
from ....text.patterns import pattern
from . import answers, habits
from .sentences import categories, is_known, names_in, with_own_kinds
from .usual import usual_names, usual_thing_in

_NOT_COLLECTED = pattern(
    "ごみ(?:捨て場の|箱|袋|拾|処理|問題|みたい|屋敷|当番)|るんば|掃除機|ふぁいる|めーる"
    "|でーた|荷物|宿題|書類|ぷりんと|手紙|はがき|くりーにんぐ|ぷらいど|癖|夢|気持ち"
    "|考え|届|買|売|誰|だれ"
    r"|減らす|[出だ]した(?![いらほ方])|[捨す]てた(?![いらほ方])"
    r"|\b(?:who|bags?|file|laptop|full|much|java|package|mail)\b"
)
_GARBAGE = pattern(
    r"(?:何曜日?|[何ど]の日)に[出だ][すせし]|put (?:any|some)thing out|ごみ|収集|回収"
    r"|捨て|すて[るれたら]|分別|処分|\b(?:trash|garbage|rubbish|bins?|recycl\w+"
    r"|collect\w+|throw .*(?:out|away))\b"
)
_PUT_OUT = pattern(
    "持って[い行]?って(?:くれ|もら)|"
    r"[出だ][すせしさ]|らべる|きゃっぷ|[のじ]日|でいい|\b(?:out|day|rid of)\b"
)
_WHICH_BIN = pattern(
    "(?:何|なに|なん|どの|どっち)の?(?:ごみ|日に)|どう(?:やって)?[捨す]て|[捨す]て方"
    "|分別|でいい|[捨す]て(?:たい|れば|られ)"
    r"|\b(?:which bin|throw .*(?:out|away))\b"
)
_HOUSEHOLD_WASTE = pattern(
    "(?:何曜日?|[何ど]の日)に[出だ]|ごみの?(?:収集|回収|出し|捨て)|捨てて|ごみ[にで]出"
)
_WHEN = pattern(r"いつ|何[曜日回]|次|今度|[のじ]日|\b(?:when|whens|day|next)\b")
_WANTS = pattern("言って$|(?:[捨す]て|[出だ]し|処分し)たい(?:な|の|ん[だで].{0,4})?$")
_IS_IT_THEN = pattern(
    "(?:[曜日週]|あした|あさって)(?:だ|で|じゃ|か|$)|ある|あっ|ない|[来く]る"
)
# An animal too, but then it has no weekday of its own.
_PET = pattern("ぺっと(?:って|は|の日)(?:いつ|何曜|.曜|明日|今日)")
_RULES = pattern(
    "雨|雪|台風|洗|らべる|きゃっぷ|ふた|蓋|縛|しば|袋|どこ|場所|いくら|料金|申し?込"
    "|つぶ|潰"
)
_HOLIDAYS = Phrase(
    ja="祝日に収集があるかは、自治体の案内で確認してください。登録されている収集日は、次のとおりです。",
    en="Check your town's guide for holidays. These are the days that I have.",
)
_ASK_THE_TOWN = Phrase(
    ja="私にわかるのは収集日だけです。分け方や出し方は、自治体の案内で確認してください。",
    en="I know only the days. For the rest, check your town's guide.",
)


async def async_ask_the_town(caller: Caller, names: list[str]) -> str:
    """Say that only the days are known, and give those of what was named."""
    days = await answers.async_next(caller, names) if names else ""
    return caller.join(_ASK_THE_TOWN(caller.language), days)


async def async_on_holidays(caller: Caller) -> str:
    """Say that holidays are the town's to decide, and which days are stored."""
    return caller.join(_HOLIDAYS(caller.language), await answers.async_rules(caller))


def _read(sentence: Sentence) -> Request | None:
    text, today = sentence.text, sentence.now.date()
    wants = asks(sentence) or _WANTS.search(text)
    if not (wants and categories(sentence.household)):
        return None
    if _NOT_COLLECTED.search(text) or ELSEWHERE.search(text):
        return None
    tokens = spot(sentence)
    kinds = [x for x in with_own_kinds(sentence, tokens) if x.kind == "KIND"]
    names = names_in(sentence, kinds)
    thing = usual_thing_in(sentence.utterance.raw)
    days = [each for each in days_asked(tokens, today) if each >= today]
    if _PET.match(text) and is_known(sentence, "ペットボトル") and not names:
        names = ["ペットボトル"]
    dated = names and (_WHEN.search(text) or (days and _IS_IT_THEN.search(text)))
    if not (
        _GARBAGE.search(text) or dated or ((names or thing) and _PUT_OUT.search(text))
    ):
        return None
    if _RULES.search(text) and not (
        _WHEN.search(text) and not days and "雨" not in text
    ):
        return Request(async_ask_the_town, names=names)
    if thing and not is_known(sentence, thing) and len(names) <= 1:
        if days and not names and usual_names(thing, categories(sentence.household)):
            names = [thing]
        elif not days:
            return Request(answers.async_item, item=thing)
    if "何時" in text or "間に合" in text:
        return Request(habits.async_deadline, names=names, days=days)
    if days and (
        names or not _WHICH_BIN.search(text) or "何" in text or "どの" in text
    ):
        return Request(answers.async_on, days=days, names=names)
    if names and re.search(r"毎週|隔週|\d回", text):
        return Request(answers.async_rules, names=names)
    if names and (_WHEN.search(text) or _WANTS.search(text)):
        return Request(answers.async_next, names=names)
    ours = _WHICH_BIN.search(text) or _HOUSEHOLD_WASTE.search(text)
    return Request(async_ask_the_town, names=names) if ours else None


def _holidays(sentence: Sentence) -> Request | None:
    dated = days_asked(spot(sentence), sentence.now.date())
    ours = categories(sentence.household) and asks(sentence) and not dated
    elsewhere = _NOT_COLLECTED.search(sentence.text) or ELSEWHERE.search(sentence.text)
    return Request(async_on_holidays) if ours and not elsewhere else None


HUNCHES = {
    "[祝祭]日.*ごみ|ごみ.*[祝祭]日": _holidays,
    "ごみ|収集|回収|[捨す]て|分別|処分|[出だ][すせしさ]|[のじ]日|でいい|らべる|きゃっぷ"
    "|持って[い行]?って(?:くれ|もら)|ぺっと|[可不]燃|燃え|資源|有害|古紙|[缶瓶]|びん"
    "|ぷら|[段ん]ぼーる"
    "|cardboard|plastic|glass|burnable|cans|trash|garbage|rubbish|bin|recycl|collect|rid of|throw| out": _read,
}
