"""Questions in any words about what is set: 「今夜まだ何か鳴る？」."""

import re

from ....assist.grammar.clauses import clauses_of
from ....assist.grammar.sentence import Request, Sentence
from ....assist.grammar.spotting import days_asked, particulars, spot
from ....assist.grammar.utterance import Utterance
from ....text.patterns import pattern
from ....text.times import CLOCKS, TIMES
from ....text.tokens import Token, kinds_of, values_of
from .answers import async_change
from .drafts import refined
from .finding import DEVICE, OF_A_REPLY, is_held, named, recognisable
from .listing import async_list, async_unchanged
from .naming import blanked, naming
from .picking import Reference

# The ways to speak of a reminder: as set, as repeating, or as what will be said.
_IS_SET = (
    "(?:せっと|設定|登録|お?願い|予約)(?:し|され)(?:て(?:[るたまな]|[あい][るっりまた]|おい)|と[るっい]|た)"
    "|頼ん(?:で(?:[るたまな]|[あい][るっりまた]|おい)|ど[るっい]|だ)|頼みっぱなし|(?<=[時半日曜朝昼夜]に)入れ(?:て(?:[るた]|あ[るっ])|と[いっ])"
    "|[時半]に(?:何|なに|なん)か入れ[たて]"
)
_WILL_TELL = (
    "言われる(?:こと|の)|(?:いつも|毎[日朝晩週回])(?:言|い)ってい?る|鳴(?:る|り|らし|らす|ん|らな|っちゃ)|(?:言[っう]|いっ|教え|知らせし?|起こし|声を?かけ)て"
    "(?:(?:くれる|くださる|もらえる)(?:こと|の|予定|よう|ん|やつ|もの)|もらう|いただく|(?:くれて|くださって|もらって)い?[るた])"
)
_REPEATS = (
    "(?:繰り?|くり)(?:返|かえ)し|定期|(?:止め|止まっ|停止し|休みにし"
    "|休みになっ)て[いあ]?(?:る|っ?たっけ)|停止中|止め(?:た|っぱ)"
)
_NOUN = r"りまいん(?:だー?|どー?)|\breminders?\b"
SPEAKS_OF_THEM = (
    f"{_IS_SET}|{_WILL_TELL}|{_REPEATS}|{_NOUN}|(?<=[時半日曜])のやつ|(?<=[時半])の(?:って|は)(?=何|なに|なん)"
    r"|\b(?:anything|something|whats|what is|got) (?:\w+ )?set\b|\bgo(?:es|ing)? off"
    r"|remind(?:ing)? (?:me|us) (?:about|of)"
)
_SPEAKS_OF_THEM = pattern(SPEAKS_OF_THEM)
# Notices that are yet to come are reminders.
_COMING = pattern(
    "(?:明日|あした|あさって|明後日|来週|週末|今夜|今晩|次|つぎ|このあと|この後|これから|毎[日週朝月]).{0,8}(?:お知らせ|通知)"
    "|[時半]の(?:って|は)?(?:何|なん)のお知らせ|お知らせ.{0,10}(?:何[個件]|いくつ|入って|何時)|何時に.{0,3}(?:起こし|言っ|教え)てくれる"
)
_WHICH = pattern(
    "何|なに|なん(?![でて])|どんな|どれ|どの|いくつ|いつ(?!も)|ある|ない|あっ|あり|残って|全部|ぜんぶ|一覧|ひととおり|一通り|教えて|見せて"
    r"|読[みん]|言ってみ|聞かせ|確認|\b(?:what|whats|which|any|anything|something|read|list|when|whens)\b"
)
_READ_OUT = pattern(
    "(?:読み上げ|読ん|教え|見せ|聞かせ|言っ|挙げ|確認(?:さ?せ|し))[てでた](?![ぁ-ん]*(?:こと|[るた][のん]|っけ))[ぁ-ん]*$"
    "|^(?:read|list|show)"
)
_SETS_ONE = pattern(
    "(?<![言入残])って(?!何|なに|なん|いつ)|ように|(?<!何)[時分半後]に(?!何|なに|鳴|頼)"
)
# All that a question about the whole list is made of.
_OF_THE_LIST = pattern(
    "お?知らせ|通知|[何私今次他全部件個残入用事言教読上見聞確認頼願気分予定一覧通覚忘直近最初間頃時毎曜誰家]|あなた|やつ"
    r"|[a-z0-9 ]"
)
_SOMETHING_ELSE = pattern(
    "ごみ|あらーむ|でき|使|方法|違い|注文|出前|録画|ご飯|ごはん|音|たら|ばいい|ていい|てよい|何[個件]まで|いくつまで|どう[使や頼言すし]|^りまいん.{1,2}(?:って|とは)(?:何|なに|なん)(?:です|なの)?か?$"
    r"|\b(?:are reminders|can i|trash|garbage|how|do not|dont)\b"
)
_ITS_REMINDER = pattern(
    r"頼|忘れてない|覚えて[るくま]|お知らせ|通知|声かけ|やつ|の(?:って|は)|[にて](?:言|い)うの|(?:入っ|入れ|かけ)て[あい]?[るた].{0,3}(?:っけ|かな|よね)|\b(?:remind|set|one)\b"
)
_NOT_THE_TIME = pattern(
    "どこ|どう(?!なって)|誰の|いくら|なんで|なぜ|て(?:も)?いい|ほうが|美味|おいし"
)
_WHEN = pattern(
    r"時間を?確認|いつ(?!も)|何[時日曜]|なんじ|(?:日|あした|時|半).*(?:だっけ|だよね|だった|でしたっけ|で[あ合]って|で[よ良]かった)"
    "|って(?:今日|明日|あした|.曜日?)$|(?:今日|明日|.曜日?)じゃなかった"
    r"|\b(?:whens?|what (?:time|day)|do (?:i|we) have)\b"
)
_ITS_OWN_TIME = pattern(
    r"(?:(?<!だ)(?<!じゃ)(?<!や)(?<![よ良な]か)った|[いし]た|いだ|(?<![くぐるうすつむな])(?<!に変えた)(?<!にした)んだ)(?:の|か|っけ)?$"
    r"|期限|買え|売|[開閉]い?[くまて]|営業|診療|\b(?:open|close)"
)
_UNKNOWN_NAME = pattern(
    "([一-龥ァ-ヶー][一-龥ァ-ヶーぁ-ね]{0,9}?)(?:の(?:こと|件)(?:って|[はもで])?、?|の|って、?)(?:リマイン(?:ダー?|ド)|お知らせ|通知)"
    r"|(?i:(?:reminder|set) (?:for|about) (?:the |my )?([a-z]+(?: [a-z]+)?)\W*$)"
)
_WILL_IT = pattern(
    "(?:言[っう]|教え|知らせ|鳴らし|声を?かけ)て(?:くれ|もらえ|くださ|いただけ)(?:る|い?ます)"
    "(?:(?P<sure>(?:の[?かよね]|ん[だでやじ?]|こと|はず|わ?よね|でしょ|だろ|っけ))|[?か])"
)
_HAS_IT = pattern(
    "(?:になっ|入っ|せっとし|設定し)て[いあ]?るか(?:どうか)?(?:確認し|確かめ|見|教え|調べ)て"
)
_AS_EVER = pattern("ちゃんと|いつも(?:通|どお)り|[日朝晩夜週]も")
# What follows the name of a reminder that is only talked about.
_TALK = pattern(
    "の(?:りまいん(?:だー?|どー?)|お知らせ)(?!.*(?:[0-9]|時|入れて|せっと|設定し|登録し|追加|作|お?願|よろしく|頼|ほしい|欲しい))"
    ".*(?:[るたい]よ?ね?|よ|ね|な|わ|ありがとう?|ます|です)(?<!かな)$"
)
_AFTER_ALL = pattern("[^0-9時]*やっぱ[^0-9時]*(?:言っ|教え|鳴らし)て[ぁ-ん]*")
# 牛乳パック is not 牛乳.
_COMPOUND = pattern("(?!リマイン|セット|アラーム|スタート)[ァ-ヶ]{2}|[代屋局瓶箱袋]")
_NAME_IN_KANA = pattern("(?!いま|つぎ|あの|それ|これ)[ぁ-ん]{3,}(?=って|のやつ)")
_PACES = {
    "paused": pattern("止め|止ま|停止|休み|paused"),
    "once": pattern("単発|[1一]回(?:きり|だけ|限り)|返しじゃな|one off|one time"),
    "month": pattern("月[1一](?![0-9日])|monthly"),
    "any": pattern(f"{_REPEATS}|repeat|recurring"),
}


def _asked_of(sentence: Sentence) -> list[Token]:
    """Return a question's words, less a remark's where it has a time of its own."""
    clauses = clauses_of(sentence.utterance.raw)
    start = len(Utterance("".join(x.text for x in clauses[:-1])).text)
    tokens = spot(sentence)
    own = [each for each in tokens if each.start >= start]
    is_whole = len(clauses) > 1 and clauses[-2].is_aside and particulars(own, "day")
    return own if is_whole else tokens


def listing_for(sentence: Sentence, tokens: list[Token] | None = None) -> Request:
    """Ask for the reminders on the days and at the times that a question names."""
    text, tokens = sentence.text, _asked_of(sentence) if tokens is None else tokens
    days = days_asked(tokens, sentence.now.date())
    at = [x for x in particulars(tokens, "time") if x.kind in CLOCKS | {"PART"}]
    is_range = re.search("以降|から|まで|after|before|until", text)
    paces = (
        []
        if days or kinds_of(at) & CLOCKS
        else [*filter(None, values_of(tokens, "EVERY"))]
    )
    paces += [pace for pace, said in _PACES.items() if said.search(text)]
    return Request(
        async_list,
        days=days,
        at=() if is_range else refined(sentence, at),
        soonest=not days
        and bool(re.search(r"次|つぎ|直近|(?:一番|いちばん)近い|\bnext\b", text)),
        pace=next(iter(paces), None),
        weekday=days == [sentence.now.date()] and "DAY" not in kinds_of(tokens),
    )


def _name_in(sentence: Sentence) -> str | None:
    things = naming(sentence, recognisable(sentence), [(0, len(sentence.text))])
    if len(things) != 1 or not things[0].is_telling:
        return None
    goes_on = _COMPOUND.match(sentence.utterance.written, end := things[0].spans[-1][1])
    is_another = goes_on and sentence.utterance.pause_after(end) != end
    return None if is_another else things[0].word


def _about(sentence: Sentence, name: str) -> Request:
    """Ask about a name, narrowed by the 朝 of 「朝の薬」."""
    text = sentence.text
    at = [
        x
        for x in spot(sentence)
        if x.kind == "PART" and text[x.end : x.end + 1] == "の"
    ]
    return Request(async_list, name=name, at=refined(sentence, at))


def read_if_it_comes(sentence: Sentence) -> Request | None:
    """Keep 「薬、明日もちゃんと言ってくれる？」 from setting a second one."""
    if _HAS_IT.search(sentence.text) and (name := _name_in(sentence)):
        return Request(async_list, name=name)
    if not (asked := _WILL_IT.search(sentence.utterance.raw)):
        return None
    as_ever = _AS_EVER.search(sentence.text) and not CLOCKS & kinds_of(spot(sentence))
    name = _name_in(sentence) if asked["sure"] or as_ever else None
    if name:
        return Request(async_list, name=name)
    return read(sentence) if asked["sure"] else None


def read_talk(sentence: Sentence) -> Request | None:
    """Keep a remark about a reminder from setting another."""
    if _AFTER_ALL.fullmatch(sentence.text):
        return if_paused(sentence)
    return as_it_stands(sentence) if _TALK.search(sentence.text) else None


def as_it_stands(sentence: Sentence) -> Request | None:
    """Answer any other words about a named reminder with how it stands."""
    if DEVICE.search(sentence.text) or not (name := _name_in(sentence)):
        return None
    if OF_A_REPLY.search(sentence.text):
        return None
    return if_paused(sentence) or Request(async_unchanged, name=name)


def if_paused(sentence: Sentence) -> Request | None:
    """Offer to resume a paused reminder that is named, lest it stay silent."""
    if not any(map(is_held, recognisable(sentence))):
        return None
    name = None if DEVICE.search(sentence.text) else _name_in(sentence)
    found = named(recognisable(sentence), name) if name else []
    if not (paused := frozenset(each.id for each in found if is_held(each))):
        return None
    reference = Reference(name=name, among=paused, doubt="name")
    return Request(async_change, verb="resume", reference=reference)


def _is_put(sentence: Sentence) -> bool:
    """Tell whether it asks, or asks to have something read out, and no more."""
    if DEVICE.search(sentence.text.removeprefix("list ")) or OF_A_REPLY.search(
        sentence.text
    ):
        return False
    *others, last = clauses_of(sentence.utterance.raw)
    if any(x.orders and not x.text.rstrip("、 ").endswith("って") for x in others):
        return False
    if _READ_OUT.search(sentence.text):
        return not _SETS_ONE.search(sentence.text)
    return not last.orders and any(x.asks for x in (*others, last))


def _unknown_words(sentence: Sentence) -> str:
    """Return the nouns of a question that are not about the list itself."""
    text = sentence.text
    known = [x.span() for x in _SPEAKS_OF_THEM.finditer(text)]
    known += [(x.start, x.end) for x in spot(sentence) if x.kind in TIMES]
    known += [x.span() for x in _OF_THE_LIST.finditer(text)]
    rest = blanked(sentence.utterance.written, known)
    in_kana = _NAME_IN_KANA.match(rest)
    return in_kana[0] if in_kana else re.sub("[ぁ-んー ]", "", rest)


def read(sentence: Sentence) -> Request | None:
    """Read a question that can only be about what is set."""
    text = sentence.text
    if not (_SPEAKS_OF_THEM.search(text) or _COMING.search(text)):
        return None
    if _SOMETHING_ELSE.search(text) or not _WHICH.search(text) or not _is_put(sentence):
        return None
    is_english_name = not sentence.japanese and not re.match(
        r"(?:what|do|have|is|any|which|list|read|show)\b.*\b(?:anything set"
        r"|remind me (?:about|of)"
        r"|reminders)\b",
        text,
    )
    if is_english_name or _unknown_words(sentence) or _name_in(sentence):
        return None
    return listing_for(sentence)


def suspect(sentence: Sentence) -> Request | None:
    """Take a question that names a reminder, or speaks of them, for one about that."""
    text = sentence.text
    if not _is_put(sentence):
        return None
    speaks = _SPEAKS_OF_THEM.search(text) or _COMING.search(text)
    if speaks and "以外" in text:
        return listing_for(sentence)
    if name := _name_in(sentence):
        when = _WHEN.search(text) and not _ITS_OWN_TIME.search(text)
        about = (speaks or _ITS_REMINDER.search(text)) and not _NOT_THE_TIME.search(
            text
        )
        return _about(sentence, name) if about or when else None
    if not speaks or _SOMETHING_ELSE.search(text):
        return None
    said = _UNKNOWN_NAME.search(sentence.utterance.raw)
    is_ours = re.search(f"{_NOUN}|に鳴るの", text) or not _unknown_words(sentence)
    if is_ours and any(each.search(text) for each in _PACES.values()):
        return listing_for(sentence)
    if said and not particulars(spot(sentence.anew(name := said[1] or said[2]))):
        return Request(async_list, name=name)
    return (
        listing_for(sentence)
        if is_ours and (_WHICH.search(text) or "頼" in text)
        else None
    )


HUNCHES = {
    f"時間を?確認|いつ|何[時日曜]|なんじ|って[今明あ]|って.曜|だっけ|だよね|だった|かった|頼|忘れて|覚えて|でしたっけ|お知らせ|通知|やつ|のって|入[っれ]て|{SPEAKS_OF_THEM}"
    r"|\b(?:whens?|what (?:time|day)|do (?:i|we) have|set|remind)\b": suspect
}
LAST_HUNCHES = {
    "の(?:りまいん|お知らせ|通知|声かけ)| reminder": as_it_stands,
    "また|再び|始|はじめ|続け|すたーと|つけて|もう[1一][回度]|(?:鳴ら|言わ|くれ)な|解い|からお?願|からよろしく"
    r"|\b(?:again|start|back)\b": if_paused,
}
