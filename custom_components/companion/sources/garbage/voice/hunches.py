"""Questions about garbage with words that no other reader knows."""

from ....assist.caller import Caller
from ....assist.dialogue import ask
from ....assist.grammar.clauses import ELSEWHERE, clauses_of, main_clauses
from ....assist.grammar.hunches import asked_about, asks, inquires
from ....assist.grammar.sentence import Request, Sentence
from ....assist.grammar.spotting import days_asked, has_unknown_kind, spot
from ....assist.grammar.utterance import trimmed
from ....text.language import Phrase
from ....text.patterns import pattern
from ....text.tokens import Token, fold
from ..usual import usual_names, usual_thing_in
from . import answers, reminders
from .questions import (
    STANDING_ORDER,
    categories,
    dates_question,
    is_known,
    names_in,
    with_own_kinds,
)
from .sentences import deadline

_NOT_COLLECTED = pattern(
    "ごみ(?:捨て場の|箱|袋(?:[はをがっ]|どこ)|拾|処理|問題|みたい|屋敷|当番(?:は|って(?!言)))|傘[さ差な無]|るんば|ふぁいる|めーる"
    "|でーた|荷物|宿題|書類|ぷりんと|手紙|はがき|年賀状|くりーにんぐ|ぷらいど|癖|夢|気持ち"
    "|考え|届|買(?![い]?[替換])[うっいえお]|売|(?:誰|だれ)(?!も)|客|[ご夕昼]飯|ごはん|おやつ|料理|提出|減らす|動画|会議|給料(?!日)|何になる|あんけーと|集金|資金|代金|掃除機の|写真|絵本|お話|物語|作[るれっろ]|賞味"
    r"|[出だ]した(?![いらほ方])|[捨す]てた(?![いらほ方])"
    r"|\b(?:who|(?<!which )bags?|file|laptop|much|java|printer|the paper|nearest"
    r"|cent(?:re|er)|package|mail|buy|made|make|stor(?:y|ies)|poem|picture|draw|toy)\b"
)
_GARBAGE = pattern(
    r"(?:何曜日?|[何ど]の日)に[出だ][すせし]|(?:何|なに|なん)[かもを]?[出だ][すさせ]|[日曜]に?出す(?:やつ|もの)|ごみ|収集|回収"
    r"|捨て|すて[るれたら]|分別|処分|\b(?:trash|garbage|rubbish|bins?|recycl\w+|curb|kerb"
    r"|collect\w+|which \w+ goes out|(?:what|which|any|there a) pickups?"
    r"|throw .*(?:out|away)|put (?:\w+ ){0,2}out)\b"
)
_PUT_OUT = pattern(
    "持って[い行]?(?:って(?:くれ|もら)|けば)|引き?取"
    r"|[出だ][すせしさ]|らべる|きゃっぷ|[のじ]日|でいい|いける"
    r"|\b(?:out|day|rid of|pick ?up)\b"
)
_WHICH_BIN = pattern(
    "(?:何|なに|なん|どの|どっち|どれ)の?(?:ごみ|日に|に)|(?:何曜日?|いつ)に?[捨す]て|(?<!ごみ)(?<!ごみは)(?:何曜日?|[何ど]の日)に[出だ]|どう(?:やって)?[捨す]て|[捨す]て方"
    "|分別|でいい|[捨す]て(?:たい|れば|られ|る日)|扱い"
    r"|\b(?:which bin|throw .*(?:out|away))\b"
)
_THIS_THING = pattern(r"^(?:[こそあ]れ|こういうの)|\b(?:does|do i put|is) (?:this|it) ")
_AS_WASTE = pattern(
    "(?:何曜日?|[何ど]の日)に[出だ]|ごみの?(?:収集|回収|出し|捨て|日)|(?:収集|回収)(?:日|の日|車|ある|[はっ])"
    "|(?:何|なに|なん|どの袋|どれ|どっち)[かもを]?.{0,3}(?:[出だ][すせしさ]|持って)|[出だ]す(?:もの|の|日)"
    r"|捨てて|ごみ[にで]出|^ごみ$|ごみ.*(?:いつ|何曜|[来く]る|集め|休み)|\b(?:what|anything)\b.*\bout\b"
    r"|\b(?:trash|garbage|rubbish|bin) (?:day|night|truck|pick ?up|collection)"
)
_WHEN = pattern(
    r"いつ(?![もで])|何[曜日回週]|第[何\d]|最短|一番早|しばらく|次|今度|直近|[のじ]日|[毎隔]週|\d回|週に?\d|先に|同じ日|どっちが(?:先|早)"
    r"|\b(?:when|whens|day|next|first|how (?:long|often))\b"
)
_WHICH_WEEKDAY = pattern("何.?曜")
_ALWAYS = pattern("毎|ごみの日の")
_WHICH = pattern("何|なに|どの|which")
_MAY_I = pattern(
    "ごみ.*(?:[出だ]し|[捨す]て)(?:ても?(?:いい|大丈夫|平気)|ちゃ(?:だめ|いけ))"
)
_BY_WHEN = pattern("何時|^(?!.*なくても).*間に合|what time|too late")
_WANTS = pattern(
    "(?:[のす]日|曜日|予定|一覧)[をは]?(?:全部|ぜんぶ)?$|[曜日]は.*(?:休み|ある|ない)です(?:わね|ね)$"
    "|^(?:[可不]燃|資源|有害|粗大|生|ぷら|燃[えや](?:る|ない|す))?ごみ$|[月週]の?(?:最[初後]の?)?.{1,8}は$|(?:[捨す]て|[出だ]し|処分し)た(?:い(?:な|の|ん[だで].{0,4})?|くて)$"
    r"|\b(?:need|want) to (?:get rid|throw)"
)
_ALL_OF_IT = pattern(
    r"全部|ぜんぶ|一覧|種類ごと|ひと?通り|曜日|すけじゅーる|\b(?:all|whole|schedule)\b"
)
_WHEN_IT_GOES = pattern(
    "(?:いつ|[曜日]).{0,4}(?:[出だ](?:す|せ|したら|して)|[捨す]て[るられ])"
)
_PLAINLY_OURS = pattern(
    "(?:ごみ|紙|[可不]燃|ぷら|資源|[缶瓶]|びん)の(?:日|曜日|予定)|収集日|回収日|[日曜](?:って|は)(?:収集|回収)|(?:いつ|何曜日?に?)[捨す]て(?!た(?![いら]))|[捨す]て(?:られ)?る日|何ごみ"
)
# An animal too, but then it has no weekday of its own.
_PET = pattern("ぺっと(?:(?:って|は|の日)?(?:いつ|何曜|.曜|明日|今日(?!.))|の[回収])")
_RULES = pattern(
    "雨|雪|台風|洗|らべる|きゃっぷ|ふた|蓋|[縛束]|しば(?!らく)|(?<!どの)袋[にではが]|どこ|場所|いくら|料金|申し?込"
    r"|つぶ|潰|はが[さす]|からす|\b(?:rinse|wash|flatten|tie|where)\b"
)
_WHICH_THING = Phrase(ja="何を捨てますか？", en="What are you throwing away?")
_HOLIDAYS = Phrase(
    ja="祝日に収集があるかは、自治体の案内で確認してください。登録されている収集日は、次のとおりです。",
    en="Check your town's guide for holidays. These are the days that I have.",
)
_ASK_THE_TOWN = Phrase(
    ja="私にわかるのは収集日だけです。分け方や出し方は、自治体の案内で確認してください。",
    en="I know only the days. For the rest, check your town's guide.",
)


async def async_ask_the_town(caller: Caller, dates: Request | None = None) -> str:
    """Say that only the days are known, and give any that were asked about."""
    days = await dates.ability(caller, **dates.arguments) if dates else ""
    return caller.join(_ASK_THE_TOWN(caller.language), days)


async def async_on_holidays(caller: Caller) -> str:
    """Say that holidays are the town's to decide, and which days are stored."""
    return caller.join(_HOLIDAYS(caller.language), await answers.async_rules(caller))


async def async_which_thing(caller: Caller) -> str:
    """Ask what 「これ」 is."""

    def read(reply: Sentence) -> Request | None:
        item = trimmed(reply.utterance.spelling(reply.opening(), len(reply.text)))
        last = clauses_of(reply.utterance.raw)[-1:]
        if not item or any(each.asks or each.orders for each in last):
            return None
        return Request(answers.async_item, item=item.removesuffix("です"))

    return ask(caller, _WHICH_THING(caller.language), read)


def _read(sentence: Sentence) -> Request | None:
    text, raw = sentence.text, sentence.utterance.raw
    if not (
        (inquires(sentence) or _WANTS.search(text)) and categories(sentence.household)
    ):
        return None
    # A remark beside the question may speak of anything.
    asked = fold("".join(x.text for x in main_clauses(raw)))
    tokens = [
        x for x in with_own_kinds(sentence, asked_about(sentence)) if x.kind != "STUFF"
    ]
    names = names_in(sentence, tokens)
    thing = "ペットボトル" if _PET.match(text) else usual_thing_in(raw) or ""
    surely = _PLAINLY_OURS.search(asked) or (
        (names or thing) and _WHEN_IT_GOES.search(asked)
    )
    if ELSEWHERE.search(text) or (_NOT_COLLECTED.search(asked) and not surely):
        return None
    # A bottle is garbage only where the question is when, or whether it goes out.
    scheduled = _WHEN.search(text) or days_asked(tokens, sentence.now.date())
    goes_out = _PUT_OUT.search(asked) or (thing and _WHICH_WEEKDAY.search(asked))
    plainly = _GARBAGE.search(asked if _NOT_COLLECTED.search(text) else text)
    named = names or _PET.match(text)
    if not (plainly or (named and scheduled) or ((names or thing) and goes_out)):
        return None
    if not (names or thing) and has_unknown_kind(sentence, tokens):
        return None
    if STANDING_ORDER.search(text):
        return Request(reminders.async_reminders) if _ALWAYS.search(text) else None
    found = _request(sentence, tokens, names, thing)
    if _RULES.search(asked) and not _WHEN.search(asked.replace("雨の日", "")):
        undated = (answers.async_item, async_ask_the_town)
        dated = found and (names or scheduled) and found.ability not in undated
        return Request(async_ask_the_town, dates=found if dated else None)
    return found


def _request(
    sentence: Sentence, tokens: list[Token], names: list[str], thing: str
) -> Request | None:
    text, days = sentence.text, days_asked(tokens, sentence.now.date())
    if _BY_WHEN.search(text):
        return deadline(sentence, tokens)
    if thing and not is_known(sentence, thing):
        if not days and len(names) <= 1 and not (names and _WHEN.search(text)):
            return Request(answers.async_item, item=thing)
        thing = thing if usual_names(thing, categories(sentence.household)) else ""
    dates = dates_question(sentence, tokens, thing)
    if names or thing:
        # 「枕は燃えるゴミでいい？」 is not answered by a date alone.
        sorting = _WHICH_BIN.search(text) and not (
            days or _WHEN.search(text) or _WANTS.search(text)
        )
        return Request(async_ask_the_town, dates=dates) if sorting else dates
    if days:
        sorting = _WHICH_BIN.search(text) and not _WHICH.search(text)
        return Request(async_ask_the_town, dates=dates) if sorting else dates
    if _WHICH_BIN.search(text):
        unnamed = _THIS_THING.search(text)
        return Request(async_which_thing if unnamed else async_ask_the_town)
    if _ALL_OF_IT.search(text):
        return Request(answers.async_rules)
    if _MAY_I.search(text):
        return Request(async_ask_the_town)
    return dates if _AS_WASTE.search(text) else None


def _holidays(sentence: Sentence) -> Request | None:
    dated = days_asked(spot(sentence), sentence.now.date())
    ours = categories(sentence.household) and asks(sentence) and not dated
    elsewhere = _NOT_COLLECTED.search(sentence.text) or ELSEWHERE.search(sentence.text)
    return Request(async_on_holidays) if ours and not elsewhere else None


COVERS = "[置持逃残回目違束袋終別]|前回|ちゃんす|同じ|一緒|正解|どういう決|変(?:わ|更)"
HUNCHES = {
    "[祝祭]日.*ごみ|ごみ.*[祝祭]日": _holidays,
    "ごみ|収集|回収|[捨す]て|分別|処分|[出だ][すせしさ]|[のじ]日|でいい|いける|らべる|きゃっぷ"
    "|持って[い行]?って(?:くれ|もら)|ぺっと|[可不]燃|燃え|資源|有害|古紙|[缶瓶]|びん"
    "|ぷら|[段ん]ぼーる|何曜|第何|[毎隔]週|最[初後]の"
    "|cardboard|plastic|glass|burnable|cans|trash|garbage|rubbish|bin|recycl|collect"
    "|rid of|throw|pickup|bottles|jars|paper| out|[ck][ue]rb": _read,
}
CLAIMS = {
    "ごみ(?:.*(?:(?:どれ|何|なに|どの袋)を?持って|(?:何|なに|なん)[かが]あ)|(?:出し)?の予定)?"
    "|収集|回収|(?:何曜日?|何の日)に[出捨]"
    "|(?:ぷら|[可不]燃|資源|[缶瓶紙]|びん|ぼとる)の日|持って[い行]?ってくれるの": _read
}
