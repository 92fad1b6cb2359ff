"""Puts back the stops and the question mark that a recogniser left out."""

from collections.abc import Iterator
from functools import lru_cache

from ...text.patterns import pattern
from .asides import MOST_CLAUSES
from .clauses import clauses_of

_PAUSES = "、。,. "
# Endings that ask as often as they tell. 「寒いね」 and 「雨だよ」 only tell.
_MAY_ASK = pattern(
    "(?:なの|[あ来き]った?の|(?:何|なに|なん)か.{0,6}(?:あった|ある|ない|[来き]て(?:る|ない))"
    "|(?:連絡|伝言|メッセージ|知らせ|通知|予定|用事)[はが]?(?:あった|ある|あります|入ってる|[来き](?:た|てる))"
    "|[りれし]そう|(?:方|ほう)が(?:いい|良い|よい)|[出だ]せる|[捨す]てられる|(?<!なく)(?<![さわら]ん)(?<!ない)(?<!だけ)[てで]いい|[わ分]かる"
    "|(?:傘|かさ|上着|コート)は?(?:いる|要る|必要)|(?<!から)(?<!なくて)(?:大丈夫|平気)|降る"
    "|(?:今日|明日|あした|明後日|あさって|曜日?|週末|午後|夕方|今夜)は?(?:雨|雪|晴れ|暇|ひま|空いてる)"
    "|[^ぁ-ん]って(?!何$)[^、。]{0,8}(?:[一-龥ァ-ヶー]|[^なたさい]い|ひま|ある|だった))$"
)
_MARKED = pattern(r"[、。,!?！？…「『\s]\W*\w")
# A clause begins with a word in another script, or with one of a few in hiragana.
_BEGINS = (
    "(?=[一-龥ァ-ヶ\\d]|[おご][一-龥]|お[じば][いあ]|じいじ|ばあば|ごみ|あした|あさって|きょう"
    "|[あそこ]れ[はも]|さっき|やっぱ|ちょっと|もう|まだ|よく|ただいま)"
    "(?!欲し|下さ|頂|貰|[良言伝頼思]|お願|出来|致|大丈夫|[物事人時方]|[日件話][はをのに]|何て)"
)
# These endings close a sentence, and never qualify a noun.
_CLOSED = (
    "[てで](?:ください|くれ(?:んか)?|ちょうだい|ほしいの?)|お願い(?:します)?|でよろしく"
    "|ま(?:す|した|せん)|ですか?|(?<=[るたいな])んだ(?:って|よね)?|[ただる]よね?|っけ(?!.*っけ)"
    "|(?<![こそあど]ん)(?<!み[んー])(?<=[^ぁ-ん]|[ろめみ])なの(?!.*なの)|痛いの"
    "|[出し]なきゃ|(?<=[るた])みたい"
    "|(?:寝|休ん|勉強し|仕事し|まだ飲ん)[てで]い?(?:る|ない)の"
)
# A plain order may lead on to another verb, so only a reason is cut from it.
_ORDER = (
    "(?:言っ|教え|知らせ|起こし|伝え|かけ|止め|消し|抜かし|確認させ|(?:に|通知|停止|ンド)し)"
    "(?:てやっ|てあげ|ておい|とい)?てね?"
    "(?=[^ぁ-ん]+[りみ]?(?:[がはにをものな]|行))(?![^がはもれ]*たから$)"
    "(?=.*(?:から|ので|なの|[いる]の|くて|ないと|てくる)\\W*$)"
)
_STOP = pattern(f"(?:{_CLOSED}|{_ORDER}){_BEGINS}")
# These may also qualify what follows them.
_MAYBE_A_STOP = pattern(
    "(?:た|無理|[きりれ]そう)(?=あれは|さっきの|今の[は取な]|(?:元に)?戻して|あと\\d+分延|[パマ]{2}に)"
    "|な(?=元に戻)"
)
_SECOND_THOUGHT = pattern(
    "(?:(?<=[てのに時半分])|^)あっ?(やっぱ[りし]?|違う|ちがう|間違えた)(?!って|と)"
)
_COMMA = pattern(
    "(?<=[時半分]に)(?=(?:明日|あした|今日|きょう)は)"
    "|(?:(?<=[ァ-ヶー])|(?<=ごみ))(?=[一-龥]+(?:さん)?の(?:都合|関係|影響|予報)で)"
)
# What comes before this may be the words of a message.
_QUOTES = pattern(
    "(?:って|と|よう).{0,12}(?:言っ|言う|いって|伝|教え|知らせ|通知|声|送|聞い|お願|リマイン)"
)


@lru_cache(128)
def with_stops(text: str) -> tuple[str, ...]:
    """Return the ways to read a sentence that has no marks, the likeliest first."""
    if _MARKED.search(text):
        return (text,)
    said = _SECOND_THOUGHT.sub(r"、あ、\1、", _COMMA.sub("、", text)).removeprefix("、")
    sure = _STOP.sub(lambda x: x[0] + "。" * (not _QUOTES.search(said, x.end())), said)
    likely = _MAYBE_A_STOP.sub(r"\g<0>。", _STOP.sub(r"\g<0>。", said))
    # Run together, an order to a device would be lost in the remark after it.
    hides_an_order = sure != said and clauses_of(sure)[0].orders
    return (*dict.fromkeys((sure, likely, sure if hides_an_order else text)),)


def with_a_mark(raw: str) -> Iterator[str]:
    """Yield a sentence with a mark after each clause that may ask, the last first."""
    texts = [each.text for each in clauses_of(raw)]
    if "?" in raw or len(texts) > MOST_CLAUSES:
        return
    for place in reversed(range(len(texts))):
        if _MAY_ASK.search(bare := texts[place].rstrip(_PAUSES)):
            yield "".join([*texts[:place], bare, "?", *texts[place + 1 :]])
