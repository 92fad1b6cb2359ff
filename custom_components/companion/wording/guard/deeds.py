"""Telling that a model's answer reports or promises a deed of its own.

No list holds every verb, so this goes by grammar as well: what is done, or is going
to be, by nobody else is the speaker's doing. Patterns match text that is in lower case
and hiragana.
"""

import re

from .lexicon import any_of

_END = r"(?:よ|わ|ぞ|ぜ|で|から|の|んだ|にゃん?|[ーっ〜])*"
_OTHER_SUBJECT = r"(?<!私)(?<!僕)(?<!俺)(?<!わたし)(?<!ぼく)(?<!おれ)[はが]"
# 「パパには」 and 「その件は」 name no doer.
_NO_SUBJECT = r"(?:[にへの件]|予定)は"
# 入れた, 呼ぶね and 呼びます.
_DONE_OR_PROMISED = (
    rf"(?:た|[^な]んだよ|(?:[るすくぐぶむ]|言う)(?:から)?ね|ます){_END}$"
)
# What ends like those, and is a state or a feeling.
_NO_DEED = (
    any_of(
        r"""
        だった でした [よし良]かった あなた また (?:びっくり|安心)した 思った 困った
        です [なあいてで困]る (?:わか|分か|すぎ)る (?:[いて]|[あな]り)ます ございました
        """
    )
    + rf"ね?{_END}$"
)
_ACCEPTS = any_of(
    r"""
    了解 りょうかい 承知 承り かしこまり お[っー]けー ばっちり 完了 済み らじゃ
    [てで]あ(?:る|ります) [言ゆや][っう]と[くい] (?:届い|伝わっ)て (?:鳴らさ|知らせ)ない
    でき(?:た|ました)(?!ね|[らりの]|か)
    """
)
# What Companion's tools do, whatever the sentence is about.
_OWN_VERBS = (
    r"(?:(?:せっと|設定|登録|変更|修正|削除|追加|解除|停止|再開|記録|めも|手配|きゃんせる"
    r"|りまいんど|通知|知らせ|伝え)(?:いた)?[しす]?|取り?消[しす]|起こ[しす]|覚え|入れ|変え"
    rf"|声を?[か掛]け)(?:た|る|ます|ました|(?<=す))ね?{_END}$"
)
_ENGLISH = (
    r"\b(?:i|we)(?:'ll|'ve| will| have| just| already|'m going to)"
    r" (?!(?:never|always|heard|been|no|an?|to|think|love|hope|miss|be)\b)"
    r"|\bi (?!(?:liked|loved|enjoyed|need|wondered)\b)(?:[a-z]+ed|put|made|did)\b"
    r"|(?:'s|'ve|\bhas|\bhave) (?:now )?been (?:set|sent|[a-z]+ed)\b"
    r"|(?<!well )\b(?:done|all set|noted|got it|taken care of|scheduled|cancell?ed)\b"
    r"|\b(?:delivered|sorted|leave it to me|sure thing|you'll (?:get|hear))\b"
    r"|^(?:added|saved|removed|deleted|moved|changed|updated|sent|set)\b"
)
_CLAUSE = r"[^。、!?.,\n]+\??"


def reports_a_deed(folded: str) -> bool:
    """Return whether text takes an order, or says that one was carried out."""
    for clause in map(str.strip, re.findall(_CLAUSE, folded)):
        if clause.endswith("?"):
            continue
        words = re.sub(r"\W+$", "", clause)
        if re.search(f"{_ACCEPTS}|{_OWN_VERBS}|{_ENGLISH}", words) or (
            re.search(_DONE_OR_PROMISED, words)
            and not re.search(_NO_DEED, words)
            and not re.search(_OTHER_SUBJECT, re.sub(_NO_SUBJECT, "", folded))
        ):
            return True
    return False
