"""The words around a Japanese reminder that are no part of what it is to say."""

import re

from ....assist.grammar.sentence import OPENERS, Sentence
from ....assist.grammar.utterance import trimmed
from ....text.patterns import pattern
from ....text.tokens import kinds_of

_LONGEST_CHATTER = 16
_I = "(?:私|わたし|あたし|僕|ぼく|俺|わし)"
_HESITATION = (
    "さ[あー]?|ね[えー]?|か?なあ?|ー|あんな|あ[のっー]|う|え[えーっ]+と|そう[だや]?|だから|それで|なので|まあ|なんか|なんて[い言]うの?か?"
    "|その|[そこあ]れ[だや]?|だけ|[おでにはもをの]|な?ん?です|(?:なん|何)(?:だっけ|だった(?:かしら|かな|っけ))"
    "|やば[いっ]?|しまった|いけない|(?:今|いま|さっき)(?:聞い|思い出し|気づい|知っ)た[わよ]?"
)
_POLITENESS = (
    "(?:すまん|すまない|すみません|悪い|わるい|申し訳ない|ごめん|お手数|面倒|気が早い|先の話|急)"
    "(?:です|ん?だ|で)?(?:が|けど)?|よかったら|できたら|お願い(?:します)?|よろしく|頼む[わよ]?|助かる"
    "|ありがとう?|以上|できれば|だいたい|了解|アレクサ|忘れないうちに|最後に|代わりに"
    "|(?:頼みたい|お願いしたい)?(?:こと)?が?ある(?:んだけど|んですが|ん(?:だ|じゃ)が?)?"
)
# How the reminder is to be made or given.
_MANNER = (
    "ちょっと|必ず|絶対に?|ぜったい|ちゃんと|毎回|いつも|一応|念のため|両方|どっちも|それぞれ|順(?:番|々)?に|(?:この|以上|(?<![一-龥ァ-ヶー]))(?:ふた|二|2|みっ|三|3)つ(?:とも)?|声で"
    "|(?<![ァ-ヶー])ピ[ピー]*[ッっ][てと]|そー?っと|もっと|ちょこっと|きちんと|(?:しっか|はっき|こっそ)りと"
    "|忘れずに|(?:もう)?[一1][回度]|また|大きい声で|優しく|やさしく|しつこく|新し[くい]|新規で?|もう(?:一|1)[個つ]|(?:もう|(?<![一-龥ァ-ヶー]))ひとつ|何か|追加で|繰り返しで?"
    f"|(?:タイマー|アラーム|(?:買い物)?リスト)じゃなくて|{_I}に"
)
_CHATTER = pattern(
    f"(?:{_HESITATION}|{_POLITENESS}|{_MANNER}|(?:この|同じ|今の)(?:時間|時刻)に?|始まる|毎[日週月]|あなた(?:から|が)?|時間は?$|これを|とか|(?:今のうちに|先に)?頼ん(?:どく|でおく)|あと|す|いいや?|しよう|しとく|小|^\\d$|^(?:次の?|今回)|そしたら|は?なしで|覚えて(?:おいて|て)ほしいんだけど|大事|重要|{_I})+"
)
# These speak of another reminder, or wonder about the time.
_BESIDE_THE_POINT = pattern(
    ".*(?:とは別[にで]|(?:内緒|ないしょ|秘密)[^、]*|はそのままで(?:いいから)?|に加えて|[時半分]かなあ?)"
    "|(?:いや|うん|そう|えっと)?(?:.曜日?|何?\\d*[時日]半?)(?:だった|だっけ|かな|と思う|ん?だ|けど)+|(?:いや|うん|そう)(?:.曜日?|\\d+時)"
)
_PADDING = pattern(
    "^(?:(?:この|同じ|今の)(?:時間|時刻)に|もう(?:一度|一回)|ちょっと(?:したら|[た経]ったら)?|一応|必ず|絶対|あとで|後で|毎回|でも|(?:す、)?(?:内容|用件|件名|タイトル)は|すまんが|悪いけど|だから|そうそう|(?:そう|の)(?=[^ぁ-ん])"
    f"|{_I}は|(?:忘|わす)れ(?:ずに|ないように|んように)|(?:次|今度)の(?=.+(?:日|ゴミ|ごみ)の$)"
    "|.{1,8}とは別に)、?(?=.)|(?:^|(?<=、))(?:え[えーっ]+と|あのー+)"
    "|(?<=って)、?(?:[^、]{1,4}(?:[よなしさき]く|声で)|一言|ひとこと)$"
    f"|、?(?:{_MANNER}|あとで|後で|(?<=、)(?:時間|時刻|日時)は|(?<=る)件|(?<=[^ぁ-ん])のある|(?<=の)がね?|(?:登録し|セットし|設定し|メモし|覚え)(?:といて|ておいて|て)"
    "|(?:その|それの|同じ|始まる(?=[時と頃こ]))(?:日|時間|時刻|時|とき|頃|ころ)?(?:の|に|になったら|は)?)$"
)
_SLIP = pattern(
    "[おご]?[^ぁ-ん、]+(?:[にをのへ]?、(?:あ、?)?(?:いや|違う|ちがう|間違えた|じゃなかった)|、?じゃなくて)、?(?=[^ぁ-ん、]|[おご])"
)
_ALWAYS = (
    f"(?:{_I}[はも]?|いっ?つも|毎[回度年月週日朝晩]|すぐに?|よく|また|つい|絶対に?|ぜったい|もし|たぶん|きっと|どうせ"
    "|最近は?|近[ご頃]ろ?は?|この[ご頃]ろ?|うっかり|しょっちゅう|どうも|ほんと|本当に|ちょっと|この前|こないだ"
    "|先[週月]も?|[前今]回も?|去年も?|昨日も?|、){0,4}"
)
_FORGETTING = pattern(
    "(?:(?P<stem>飲み|出し|買い|消し|閉め|入れ|切り|払い|取り|やり|かけ|塗り|さし|測り)|(?:の?こと|の)?[をはも]?)"
    f"{_ALWAYS}(?:物|もの|ど)?(?:(?:忘|わす)れ(?!物|もの|ずに.)|覚え(?:られ|て(?:られ|お|て)|と))[^、]*"
)
_PLAIN_FORM = str.maketrans("みしいり", "むすうる")
# These explain the asking, and would be odd to hear.
MOTIVE = pattern(
    "最近|いっ?つも|すぐ|つい|なかなか|毎回|心配|不安|苦手|[年歳](?:の?せい|を?[と取])|ると$|夢中|集中|気づ|うっかり|[寝見]ちゃう|てしまう|がち"
    "|忙し|ばたばた|バタバタ|手が離|遅れ|遅刻|怒られ|困る|言われ|大事|聞かない|続かな|サボ|さぼ|寝坊|結構|構わ|自信|思い出した|覚えて"
    "|^(?:.{0,3}(?:疲れ|つかれ|[腹か]が?[す空減へ][いっ])た|[寒暑眠]い|めんど.*|よいしょ.*|もうこんな.*|[ぁ-ん]{1,2}|[ぁ-ん]{2,4}ね)[ーぁ]*$"
)
# How things are or feel, as against a thing or a deed.
TALK = pattern(
    "(?:[寒暑眠痛重早遅多怖辛悪しなたむるどさつば]い|(?<!あし)た|[ぁ-ん][ーぁ]|[なね][あえ]|[ぁ-ん][ねよだ]|ごめん|ません|[れ労]さま|こそ|しょ|くれる|だで|何度も|話.?変わる|っと|[まで]す"
    "|[てでと]い?る|そう|思う|かも|はず|[^ぁ-ん]が.+[るくう]|(?:が.+[ちじ]ゃっ|があっ|言われ|まし)て[ねさ]?)$|^(?:まだ|こんな|なんて)|^[ぁ-ん]{2,3}(?<=[あーわやれ])$"
)


def says_nothing(words: str) -> bool:
    """Tell whether some words are all hesitation and manners."""
    return not words or (
        len(words) <= _LONGEST_CHATTER and bool(_CHATTER.fullmatch(words))
    )


def without_chatter(sentence: Sentence, words: str) -> str:
    """Return words less their padding, and the phrases that say nothing."""

    def is_idle(phrase: str) -> bool:
        if says_nothing(phrase) or _BESIDE_THE_POINT.fullmatch(phrase):
            return True
        tokens = sentence.anew(phrase).read()
        return bool(tokens) and kinds_of(tokens or ()) <= OPENERS

    phrases = re.findall("[^、。]+[、。]?", re.sub("!+|…+|\\.\\.+", "。", words))
    kept = trimmed("".join(x for x in phrases if not is_idle(trimmed(x))))
    return _SLIP.sub("", _PADDING.sub("", _PADDING.sub("", kept)))


def without_forgetting(words: str) -> str:
    """Return the 薬 of 「薬をいつも忘れちゃう」, and 薬飲む for 「薬飲み忘れる」."""
    if not (found := _FORGETTING.search(words)):
        return words
    stem = found["stem"] or ""
    last = stem[-1:].translate(_PLAIN_FORM)
    verb = stem + "る" if stem.endswith(("め", "れ", "け")) else stem[:-1] + last
    head = re.sub(
        "(?<=[^ぁ-を])が(?=[おご]?[^ぁ-ん、]+$)", "、", words[: found.start()]
    )
    head = re.sub("の$", "を", head) if verb else head
    if re.fullmatch(f"{_ALWAYS}が?", head):
        return words[found.end() :]
    head = re.sub(
        f"^(?:また|いつも|(?:この前|こないだ|先週|前回|昨日)も)(?=.)|、?{_I}[がは]?$",
        "",
        head,
    )
    return head + verb + words[found.end() :]
