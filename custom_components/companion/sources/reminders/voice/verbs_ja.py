"""The verbs that ask for a reminder in Japanese, and what may follow them."""

import re

from ....assist.grammar.sentence import Sentence, end_of
from ....text.patterns import pattern
from .drafts import RUN
from .names_ja import addressee_at
from .time_runs import Span

_TE = "(?:て|といて|とって|たって|と(?=くれ))"
_BEG = (
    "お(?:願|ねが)い(?:(?:いた)?します|でき(?:る|ます))?|よろしく?|宜しく|よろ|(?:頼"
    "|たの)(?:む|みます|み|んだ|める|めます|めん|んます)"
)
_GIVE = "ください|下さい|ちょうだい|頂戴|くれ|ほしい|欲しい|もらえ|いただ"
_DO = f"(?:を?し{_TE}|(?=[をが]?(?:{_BEG}|{_GIVE})))"
_MAKE = (
    "せっと|設定|登録|追加|作成|(?:[入い]れ|[作つ]く?っ|[か掛]け|[付つ]け|[出だ]し|鳴らし|流し"
    f"|送っ|し){_TE}|(?:[入い]れ|作り|し)(?:とき|ておき)?たい"
)
_QUOTE = "(?:(?<=って)|(?<=[にと]))"
# 持って and its like end no quotation.
_QUOTED = (
    "(?:(?<=[^持取買作洗切送帰行使払待拾貼も]って)|(?<=ように)|(?<=だと|よと|すと))"
)
_FORGET = "(?:忘|わす)れ"

# Ours even with no time.
_SURE = (
    f"(?P<noun>りまいんだー?|りまいんど|りまいん(?=し))(?:[をでに]|[1一]つ|ひとつ)*"
    f"(?P<make>{_MAKE}|{_BEG})?"
    f"|{_FORGET}(?:そう|ちゃう|る)(?:だから|なので|から|ので)(?:{_BEG})"
    f"|(?:(?:思|おも)い?[出だ]さ[せし]|気[づ付]かせ){_TE}"
    f"|{_FORGET}(?:ない|ん|へん|ぬ)ように?(?:し(?:て|といて|(?:とき|ておき)?たい|なきゃ|ないと)|$)"
)
_RELAY = (
    f"(?:伝|つた)え{_TE}|伝言{_DO}|{_QUOTE}(?:お願いし{_TE}|頼んで|頼んどいて"
    f"|(?P<line>line|らいん)(?:し|で?送っ|入れ){_TE}|(?:送っ|連絡し|めっせーじし){_TE})"
)
# These never ask for information.
_LIKELY = (
    f"(?:お?[知し]らせ|通知|つうち|あらーと|(?:声|こえ)[か掛が]け)(?:を?(?:{_MAKE})|{_DO}|で?$)"
    f"|[知し]らせ{_TE}|(?:あなうんす|放送|合図|催促|さいそく|念押し|注意|ぷっしゅ|案内){_DO}"
    f"|(?:(?:ひと|一)?(?:声|こえ)を?(?:かけ|掛け)|呼びかけ|促し|うながし|(?:[急せ]か|念を押|釘を?[刺さ])し"
    f"|(?:せっ|つっ?)つい|(?:お?尻|おしり|けつ)を?(?:叩|たた)い|はっぱを?かけ){_TE}"
    f"|(?:ひと|一)(?:声|こえ|言|こと)(?:{_DO}|ね?$)"
    f"|{_QUOTED}(?:(?:流し|ながし|[出だ]し|鳴らし|ならし|表示し|[喋言]っ|しゃべっ|話し|読み上げ|叱っ"
    f"|怒っ|おっしゃっ|励まし|応援し){_TE}|叫んで|読んで)"
)
_ASKS = f"(?:[聞訊き]い|尋ね|たずね|確認し|確かめ|ちぇっくし){_TE}"
_PLAIN = (
    f"(?:教|おし)え{_TE}|おせーて|言[っう]{_TE}|ゆ[っう]{_TE}|(?:(?<=って)|(?<=うに)|(?<=と))い[っう]{_TE}"
    "|呼んで|よんで(?<=によんで)"
)
# These count only where there is no other verb.
_KEEP = (
    "(?:覚|おぼ)え(?:て(?:おいて|て|いて)|と(?:いて|って))|(?:めも|記憶)し(?:といて|ておいて)"
    f"|{_FORGET}(?:ないで|んといて|んで|ずに(?:ね|$)|るな|そう|ちゃいそう|がち"
    "|(?:ないように|んように)(?=[ねな]*$)"
    "|(?:ちゃっ)?(?:たら|ると|ちゃ|ては)(?:やば|まず|困|こま|大変|たいへん|いけな|いかん|だめ|あかん|怒られ))"
)
_PLEASE = f"{_BEG}|{_QUOTED}(?:{_MAKE})|登録(?:し{_TE}|$)"
VERB = pattern(
    f"(?P<sure>{_SURE})|(?P<wake>(?:起こ|おこ|起)し{_TE}|もーにんぐこーる)|(?P<relay>{_RELAY})"
    f"|(?P<likely>{_LIKELY})|(?P<asks>{_ASKS})|{_PLAIN}"
    f"|(?P<weak>(?P<keep>{_KEEP})|{_PLEASE})"
)
_REPORTED = pattern(
    "い?[るた](?!のむ|だ|すか)|ある|あった|い?ま[すし]|した(?!い)|され|から|しま[っい]|い?な(?:い|かっ)"
    "|(?:く(?:れ|ださっ)|もらっ|いただい)(?:た(?!ら)|て(?!も?(?:いい|ええ|よ)))|しな[いく]"
    "|(?:くれ|もらわ)な(?:くて|かっ|いで)|ほしくな|[はも]?(?:だめ|いけ[なま]|あかん)|くれる(?:の|ん)"
)
# Whatever politeness follows a verb is in kana, but for these words.
_MANNERS = pattern(
    "(?:[ぁ-んー]|助か|嬉し|有難|下さ|欲し|頂戴?|貰|お?願|頼|宜し|結構|良|幸い|思[うっい]|出来|可能|大丈夫)*"
)
_QUOTES_ON = pattern("って(?!も)")
_AFTER_VERB = RUN | {"ASK", "SET", "REGISTER", "ADD"}


def verbs_in(sentence: Sentence) -> list[re.Match[str]]:
    """Return the verbs outside quotations. A mere お願い gives way to any other."""
    verbs = [
        each
        for each in VERB.finditer(sentence.text)
        if not sentence.utterance.is_quoted(each.start())
    ]
    return [each for each in verbs if not each["weak"]] or verbs[-1:]


def bodies_of(sentence: Sentence, verb: re.Match[str]) -> list[Span] | None:
    """Return what stands before the verb, and anything that was added after it."""
    text, start = sentence.text, sentence.opening()
    if addressee_at(sentence, 0, verb.start()):
        start = 0
    before = (min(start, verb.start()), verb.start())
    pause = sentence.utterance.pause_after(verb.end())
    ending = text[verb.end() : pause]
    if _REPORTED.match(ending) or (_QUOTES_ON.match(ending) and not verb["noun"]):
        return None
    after = sentence.only(verb.end(), None, _AFTER_VERB if verb["sure"] else RUN)
    if after is not None:
        times = [each for each in after if each.kind in RUN - {"OF", "AND", "NOW"}]
        return [before, (times[0].start, times[-1].end)] if times else [before]
    if _MANNERS.fullmatch(
        sentence.utterance.written, verb.end(), pause or len(text)
    ) or (pause and sentence.only(verb.end(), pause, _AFTER_VERB - RUN) is not None):
        return [before, (pause, len(text))] if pause else [before]
    rest = end_of(sentence.beginning(verb.end(), None, ("PLEASE",)), verb.end())
    alone = verb["sure"] and before[0] == before[1]
    return [before, (rest, len(text))] if alone or text.endswith("って") else None
