"""The verbs that ask for a reminder in Japanese, and what may follow them."""

from typing import NamedTuple

from ....assist.grammar.sentence import Sentence, end_of
from ....people.voice.addressing import addressee_at
from ....text.patterns import pattern
from .drafts import RUN
from .time_runs import Span

# 「知らせるようにして」 asks for no more than 「知らせて」.
_SO_THAT = (
    "ように(?:し(?:て|といて|たい)|でき(?:る|ます|ない)|(?:設定|せっと|登録)し(?:て"
    "|といて))"
)
_TE = (
    "(?:て|といて|とって|たって|と(?=くれ)|とけ(?:る|ます|ない)"
    f"|(?:てくれ)?る?{_SO_THAT})"
)
_BEG = (
    "願(?:います|えますか)|お(?:願|ねが)い(?:(?:いた)?します|でき(?:る|ます))?|よろしく?|宜しく|よろ|(?:頼"
    "|たの)(?:む|みます|みました|み|んだ|める|めます|めん|んます)"
)
_GIVE = "ください|下さい|ちょうだい|頂戴|くれ|ほしい|欲しい|もらえ|いただ"
_CAN = "(?:られ|でき)(?:る|ます|ない|ん)"
_DO = f"(?:を?[しす]{_TE}|でき(?:る|ます)|(?=[をが]?(?:{_BEG}|{_GIVE})))"
_MAKE = (
    f"せっと|設定|登録|追加|作成|[入い]れ{_CAN}|作れ(?:る|ます)|(?:[入い]れ|足し|加え|増やし|[作つ]く?っ|[か掛]け|[付つ]け|[出だ]し|鳴らし|流し"
    f"|送っ|[しす]){_TE}|(?:[入い]れ|作り|[か掛]け|し)(?:とき|ておき)?たい|たのむ"
)
_QUOTE = "(?:(?<=って)|(?<=[にと]))"
# 持って and its like end no quotation.
_QUOTED = (
    "(?:(?<=[^持取買作洗切送帰行使払待拾貼も]って)(?<!あさって)|(?<=ように)|(?<=だと"
    "|よと|すと))"
)
_FORGET = "(?:忘|わす)れ"

# Ours even with no time.
_SURE = (
    f"(?P<noun>りまいんだー?|りまいんど|りまいん(?=し))(?:[をでに]|って(?=作)|もう(?=[1一ひ])|[1一][つ個件]|ひとつ)*"
    f"(?P<make>{_MAKE}|{_BEG}|(?<=ってりまいんど)飛ばして)?"
    f"|{_FORGET}(?:そう|ちゃう|る)(?:だから|なので|から|ので)(?:{_BEG})"
    f"|(?:(?:思|おも)い?[出だ]さ[せし]|気[づ付]かせ){_TE}|思い出したい|{_FORGET}たくない"
    f"|(?:{_FORGET}(?:たら困る|ちゃいけない|てはいけない|そうな)|覚え(?:てお|と)いてほしい)(?=(?:こと|用事|もの)がある)"
    f"|{_FORGET}(?:ない|ん|へん|ぬ)ように?(?:し(?:て|といて|(?:とき|ておき)?たい|なきゃ|ないと)|$)"
)
_RELAY = (
    f"(?:伝|つた)え{_TE}|伝言{_DO}|{_QUOTE}(?:お願いし{_TE}|頼んで|頼んどいて"
    f"|(?P<line>line|らいん)(?:し|で?送っ|入れ){_TE}|(?:送っ|連絡し|めっせーじし){_TE})"
)
# These never ask for information.
_LIKELY = (
    f"(?:お?[知し]らせ|通知|つうち|あらーと|お?(?:声|こえ)[か掛が]け)(?:を?(?:{_MAKE})|{_DO}|[でを]?$)"
    f"|[知し]らせ(?:{_TE}|{_CAN}|ること$)|(?<=前には)知っ(?:とき|ておき)たい"
    f"|(?:あなうんす|放送|合図|催促|さいそく|念押し|注意|ぷっしゅ|案内){_DO}"
    f"|(?:(?:ひと|一)?(?:声|こえ)を?(?:かけ|掛け)|呼びかけ|促し|うながし|(?<=を)(?:勧|すす)め|(?:[急せ]か|念を押|釘を?[刺さ])し"
    f"|(?:せっ|[つ突]っ?)つい|突い|(?:お?尻|おしり|けつ)を?(?:叩|たた)い|はっぱを?かけ){_TE}"
    f"|(?:ひと|一)(?:声|こえ|言|こと)(?:{_DO}|ね?$)"
    f"|{_QUOTED}(?:(?:流し|ながし|[出だ]し|鳴らし|ならし|表示し|[喋言]っ|しゃべっ|話し|読み上げ|叱っ"
    f"|怒っ|おっしゃっ|励まし|応援し){_TE}|叫んで|読んで|(?:出|鳴|流れ)る{_SO_THAT}|鳴らせ(?:る|ます))"
)
_ASKS = f"(?:[聞訊き]い|尋ね|たずね|確認し|確認させ|確かめ|ちぇっくし){_TE}"
_PLAIN = (
    f"(?:教|おし)え{_TE}|おせーて|言[っう]{_TE}|ゆ[っう]{_TE}|(?:(?<=って)|(?<=うに)|(?<=と))い[っう]{_TE}"
    "|(?<=[時半分]に|って)言え(?:る|ます)|呼んで|よんで(?<=によんで)"
)
# These count only where there is no other verb.
_KEEP = (
    "(?:覚|おぼ)え(?:て(?:おいて|て|いて)|と(?:いて|って))|(?:めも|記憶)し(?:といて|ておいて)"
    f"|{_FORGET}(?:ないで|んといて|んで|ずに(?:ね|$)|るな|そう|ちゃいそう"
    "|(?:ないように|んように)(?=[ねな]*$)"
    "|(?:ちゃっ)?(?:たら|ると|ちゃ|ては)(?:やば|まず|困|こま|大変|たいへん|いけな|いかん|だめ|あかん|怒られ))"
)
_ADD = f"(?:登録|追加)(?:{_DO}|で?$)|(?:足し|加え){_TE}"
_PLEASE = (
    f"{_BEG}|(?:(?<=[^ぁ-ん持取買作洗切送帰行使払待拾貼言]って)|(?<=さいって))$"
    "|(?<=[^ぁ-ん])を?させて"
)
# 「お風呂入れて」 is for the house, so these need something quoted.
_PUT = (
    f"{_QUOTED}(?!(?<=ように)[しす])(?:{_MAKE})|(?:[入い]れ|(?:せっと|設定)し)(?:{_TE}"
    f"|{_CAN})|(?<=[時半分]で)せっと$|(?:[入い]れ|作り)たい"
)
VERB = pattern(
    f"(?P<sure>{_SURE})|(?P<wake>(?:起こ|おこ|起)し{_TE}|もーにんぐこーる"
    f"|(?<=[時半分])起きで?(?:{_BEG}))|(?P<relay>{_RELAY})"
    f"|(?P<likely>{_LIKELY})|(?P<asks>{_ASKS})|{_PLAIN}"
    f"|(?P<weak>(?P<keep>{_KEEP})|(?P<adds>{_ADD})|{_PLEASE}|(?P<unknown>{_PUT}))"
)
# What follows a quotation or a time, and ends a request, may be any verb at all.
_ANY_VERB = pattern(
    f"(?:{_QUOTED}|(?<=[るすくむう]よう)|(?<=[時半分後]に))"
    "(?:[^ぁ-ん\\d]{1,4}[ぁ-ん]{0,4}?|[ぁ-ん]{1,4}?)(?:て|んで|[せれけ]る(?=かな?$))(?=[ぁ-ん下欲頂]*$)"
)
_FOR_OTHERS = pattern(
    "[るくすうむたいだ]って$|^して|検索|調べ|書い|再生|注文|予約|訳|送|めーる|電話|^つけ|消し|止め|変え|録|歌|計|測|にし"
)
_REPORTED = pattern(
    "い?[るた](?!のむ|だ|すか)|ある|あった|い?ま[すし]|した(?!い)|され|から|しま[っい]|い?な(?:い|かっ)"
    "|(?:く(?:れ|ださっ)|もらっ|いただい)(?:た(?!ら)|て(?!も?(?:いい|ええ|よ)))|しな[いく]"
    "|(?:くれ|もらわ)な(?:くて|かっ|いで)|(?:ほ|欲)し(?:くな|かった)|も?(?:いい|よい|ええ)|[はも]?(?:だめ|いけ[なま]|あかん)|くれる(?:の|ん)"
)
# Whatever politeness follows a verb is in kana, but for these words.
_MANNERS = pattern(
    "(?:[ぁ-んー]|助か|嬉し|有難|下さ|欲し|頂戴?|貰|願|頼|宜し|結構|良|幸い|思[うっい]|出来|可能|大丈夫)*+"
)
_PREAMBLE = pattern("(?:こと|用事|もの)がある[ぁ-ん]*")
# 「言ってくれるよね」 asks whether it is set.
_CHECKS = pattern(
    "(?:る|ます)(?:わ|の|んだ|んです)?(?:よね|っけ|でしょう?|はず.*|(?:こと|もの|やつ).*|んだ|のね)$"
)
_QUOTES_ON = pattern("って(?!も)")
_AFTER_VERB = RUN | {"ASK", "SET", "REGISTER", "ADD"}


class Verb(NamedTuple):
    """A verb, its stretch of the text, and which of the groups above it is in."""

    said: str
    start: int
    end: int
    sure: bool = False
    noun: bool = False
    make: bool = False
    wake: bool = False
    relay: bool = False
    line: bool = False
    likely: bool = False
    asks: bool = False
    weak: bool = False
    keep: bool = False
    adds: bool = False
    # It is ours only for what it quotes.
    unknown: bool = False


def verbs_in(sentence: Sentence) -> list[Verb]:
    """Return the verbs outside quotations. A mere お願い gives way to any other."""
    verbs = [
        Verb(x[0], *x.span(), **{k: v is not None for k, v in x.groupdict().items()})
        for x in VERB.finditer(sentence.text)
        if not sentence.utterance.is_quoted(x.start())
    ]
    quotes = (
        verbs
        and sentence.text.endswith("って", 0, verbs[-1].start)
        and verbs[-1].unknown
    )
    if not quotes and (strong := [each for each in verbs if not each.weak]):
        return strong
    if verbs:
        # In 「…って入れておいて、よろしく」 the last word only closes it.
        known = [each for each in verbs if not each.unknown]
        puts = [
            x for x in verbs if x.adds or sentence.text.endswith("って", 0, x.start)
        ]
        return (puts or known or verbs)[-1:]
    if not (found := _ANY_VERB.search(sentence.text)) or _FOR_OTHERS.search(found[0]):
        return []
    return [Verb(found[0], *found.span(), weak=True, unknown=True)]


def bodies_of(sentence: Sentence, verb: Verb) -> list[Span] | None:
    """Return what stands before the verb, and anything that was added after it."""
    text, start = sentence.text, sentence.opening()
    if addressee_at(sentence, 0):
        start = 0
    before = (min(start, verb.start), verb.start)
    pause = sentence.utterance.pause_after(verb.end)
    ending = text[verb.end : pause]
    if _PREAMBLE.fullmatch(ending):
        return [before]
    if _CHECKS.search(ending):
        return None
    if _REPORTED.match(ending) or (_QUOTES_ON.match(ending) and not verb.noun):
        return None
    after = sentence.only(verb.end, None, _AFTER_VERB if verb.sure else RUN)
    if after is not None:
        times = [each for each in after if each.kind in RUN - {"OF", "AND", "NOW"}]
        return [before, (times[0].start, times[-1].end)] if times else [before]
    # 「水筒のリマインダー、毎朝助かってるよ」 is about one.
    if verb.noun and not verb.make and text.endswith("の", 0, verb.start):
        return None
    if _MANNERS.fullmatch(sentence.utterance.written, verb.end, pause or len(text)) or (
        pause and sentence.only(verb.end, pause, _AFTER_VERB - RUN) is not None
    ):
        return [before, (pause, len(text))] if pause else [before]
    rest = end_of(sentence.beginning(verb.end, None, ("PLEASE",)), verb.end)
    alone = verb.sure and before[0] == before[1]
    return [before, (rest, len(text))] if alone or text.endswith("って") else None
