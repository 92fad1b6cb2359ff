"""Telling a statement from a call, a request or a feeling.

No list holds every way of contradicting a fact, so beside facts a model may state
nothing at all. A Japanese clause shows what it is by its end, an English one by its
start. Patterns match text that is in lower case and hiragana.
"""

from collections.abc import Iterator
import re

from .lexicon import any_of

# A lone word, such as a character's own cry, is too short to state anything.
_LONGEST_CRY = 10
_MOST_WORDS_IN_A_CRY = 2

_CLAUSE = r"[a-z][a-z' -]*|[ぁ-ゖー々\u4e00-\u9fff]+"
_TAIL = (
    r"(?:な?ん|な?の)?(?:だ|です|でした|でございます|でござる|じゃ|や)?(?:って|から|もん)?"
    r"(?:[よねなのわぞぜさーっぁぇぉ]|にゃん?){0,4}$"
)
_REQUESTS = any_of(
    r"""
    [てで] ください(?:ませ)? 下さい ちょうだい なさい ましょう ませ たまえ
    [てで](?:(?:くれ|もらえ)(?:る|るかな|ますか)|ほしい|みる|くれ)
    [おこごそとのぼもろよ]う ように 忘れずに できるかな? ちょっといい ふぁいと どうぞ
    """
)
_FEELINGS = any_of(
    r"""
    知らせ しらせ 連絡 報告 伝言 案内 にゅーす お?願い おねがい 伝え 出番 時間 準備 確認
    心配 しんぱい 大変 たいへん 大事 だいじ 大切 応援 楽しみ たのしみ 残念 びっくり 注意
    うれしい 嬉しい よかった 良かった やった 助かる 困った こまった どきどき わくわく
    よろしく ありがとう おはよう おめでとう おつかれ(?:さま)? お疲れ(?:さま|様)? ごめん
    いってらっしゃい おかえり ただいま おまたせ おーい はい
    えらい すごい 暑い あつい 好き びっくりし(?:た|ちゃった) 教え 言う お話 [しい]いこと
    頼む たのむ 頼んだ おっと 気になる 気づいた どうした(?:のかな)?
    (?:気になる|たい)こと 速報 朗報 至急 緊急 重要 注目 警告 警報 通知 了解 発見 感謝
    見てきた 見てきました 調べた 調べました 見守って 失礼 発表 集合 諸君 [様君殿]
    """
)
_STATES_NOTHING = (
    rf"^(?:ぼく|えっと|えーと|ちょっと|ところで|そうそう)?{_TAIL}"
    rf"|{_REQUESTS}{_TAIL}|{_FEELINGS}"
    r"(?:(?:いた)?します|する|る|ます|ておく|"
    rf"してい?る|しています|があ(?:る|ります)|ございます)?{_TAIL}"
)
_PREDICATE = (
    r"(?:[たるいうくすつむ]|だ|です|[はがもとか]|とき|ころ)"
    r"(?:んだ|って|から|[よねなのわぞぜーっ])*$"
)
_PAST_REASON = r"[ただ](?:んだ)?(?:から|ので|し(?!ま))(?<!だから)."
# A bare noun labels the fact beside it, or passes a verdict on it.
_NOUN = r"[\u4e00-\u9fff]+"

_OPENING = (
    r"(?:(?:so|and|now|just|oh|do) )*"
    + any_of(
        r"""
        please kindly take check look have let let's remember be stay keep get put bring
        drink go come listen make hang enjoy see try give mind hurry could\syou can\syou
        would\syou will\syou thanks? hey hi hello good\snews well\sdone here's here\sis
        a\s(?:quick|little|friendly) quick friendly time\s(?:to|for) your so\syou\sknow
        for\syour wanted\sto letting that's\sall you've\sgot\sthis you\scan\sdo
        i\s(?:hope|wanted|just\swanted|have\s(?:some\w*|news|an\supdate)|thought\syou)
        i'm\s(?:here|with\syou|rooting|(?:so\s|a\s\w+\s)?(?:glad|happy|worried|sorry))
        sorry excuse\sme a\s(?:message|note|reminder) i'll\s(?:keep|let)\syou
        something\sto did\syou\sknow
        """
    )
    + r"\b"
)
_INNER_STATEMENT = r"\b(?:is|are|was|were|has|it's|(?:it|they) \w+(?:ed|s))\b"
_VERB = r"\b(?:i|it|he|she|we|they|that|this|is|are|was|were|\w+ed)\b|'s"

# The only things that may be asked for. Any other request could be bad advice.
_HARMLESS = (
    r"(?:ぼくの話を?|ちょっと|どうぞ|どうか|いつも|ぜひ|[おご])*"
    + any_of(
        """
        聞いて きいて 見て(?:みて)? みて(?:みて)? 気をつけて 気を付けて きをつけて
        がんばって 頑張って がんばろう 忘れないで わすれないで 忘れずに 無理しないで
        確認して 確認 教えて 調べてみて 楽しんで 過ごして ありがとう おはよう
        おめでとう ふぁいと どうぞ いってらっしゃい おかえりなさい
        (?:よい|良い|いい|すてきな|素敵な)一日になりますように
        """
    )
    + r"(?:ください(?:ませ)?|ほしい|くれる(?:とうれしい)?|ございます"
    + rf"|を?お願い(?:いた)?(?:します)?)?{_TAIL}"
)
_ASKS = (
    rf"{_REQUESTS}{_TAIL}|[てで](?:くれ|もらえ|ほし)"
    r"|.[をにも]お?(?:願|ねが|よろしく|頼)|[多少早遅強弱]な?め|[^ぁ-ゖ][けげせべめれろ]よ?$"
)
_ORDER = (
    r"(?:(?:so|and|now|just|oh|do|please|kindly|(?:could|can|would|will) you) )*+"
    r"(?!(?:take (?:care|a look)|have a (?:look|[a-z]+ (?:day|one))|check(?: it)?"
    r"|listen|look|enjoy|see you|don't forget|you might want to check)(?: please)?$)"
)
_NO_ORDER = (
    r"(?:(?:so|and|now|just|oh) )*(?:hey|hi|hello|psst|oh|wow|yay|hooray|thanks?|sorry"
    r"|good|well done|excuse me|here's|here is|heads up|guess what|an?|i|i'm|you've"
    r"|that's|how [a-z]+$|friend|everyone|by the way|for your|so you know|please$)\b"
)


def requests(text: str) -> Iterator[str]:
    """Yield the clauses that ask for something besides attention or care."""
    for clause in map(str.strip, re.findall(_CLAUSE, text)):
        if clause.isascii():
            asks = re.match(_ORDER, clause) and not re.match(_NO_ORDER, clause)
        else:
            asks = re.search(_ASKS, clause) and not re.fullmatch(_HARMLESS, clause)
        if asks:
            yield clause


def statements(text: str) -> Iterator[str]:
    """Yield the clauses that assert something."""
    for clause in map(str.strip, re.findall(_CLAUSE, text)):
        if _english_states(clause) if clause.isascii() else _japanese_states(clause):
            yield clause


def _japanese_states(clause: str) -> bool:
    if re.search(_STATES_NOTHING, clause):
        return bool(re.search(_PAST_REASON, clause))
    return len(clause) > _LONGEST_CRY or bool(
        re.search(_PREDICATE, clause) or re.fullmatch(_NOUN, clause)
    )


def _english_states(clause: str) -> bool:
    if opening := re.match(_OPENING, clause):
        return bool(re.search(_INNER_STATEMENT, clause[opening.end() :]))
    return len(clause.split()) > _MOST_WORDS_IN_A_CRY or bool(re.search(_VERB, clause))
