"""What someone means by the words that follow a report of danger.

A no leaves a danger untold, so it takes a firm word, or every word must be one of
reassurance. 「何も言わないの」 and 「うそ、どうしよう」 are none.
"""

import unicodedata

from ....text.calls import report_in
from ....text.danger_signs import Weight
from ....text.patterns import pattern
from ....text.tokens import fold

_MARKS = pattern(r"[^\w?]")
_WELL = (
    "大丈夫|だいじょうぶ|平気|無事|元気|(?:何|なん)[でと]もな(?:い|かっ)"
    "|(?:心配|問題|たいしたこと|大したこと|怪我|けが)は?(?:な(?:い|かっ)|いらない?)"
    "|心配しないで|勘違い|(?:間違|まちが)[いえ](?:ちゃっ)?(?!な)|誤報|誤作動|気のせい"
    "|なんちゃって|(?:冗談|うそ|嘘)(?=だよ|です|ごめん)|血[はが]止ま[っり]"
    "|(?:(?:火|煙|におい|匂い|痛み)[はがを]?)?(?:もう)?(?:消[えしせ]|[収治]ま[っり]"
    "|おさま[っり]|治[っり]|なおっ|[良よ]くな[っり]|楽にな[っり]|落ち着[いき]"
    "|起き(?:上が|ら)?れ|立て|見つか[っり]|帰ってき)(?=た|ました)"
    r"|fine|(?<=[a-z])ok(?:ay)?|al+right|better|falsealarm|mistake|kidding|safe"
)
_DO_NOT = (
    "(?:(?:知らせ|連絡[はも]?し|呼ば|言わ|伝え|送ら|そこまでし)(?:ないで|なくて|んで"
    "|んと)|dont(?:tell|call))(?:いて|ください|も?いい|ええ|any(?:one|body)|them)?"
)
_NO = (
    "いいえ|いえ|いや(?![だあー])|ううん|(?:違|ちが)[うい]|いらない|いらん|いりません"
    "|結構|ええわ|いい(?!よ|ね)|(?<=もう)いい|やめ(?:て(?!ー)|とく|る)|きゃんせる"
    "|取り消して?|なし|すとっぷ|no(?:pe|need)?|nevermind|cancel|stop|dont"
)
_MANNERS = (
    "ごめん(?:なさい)?|す[みい]ません|すまん|ありがとう?|ございます|お騒がせし|やっぱり?"
    "|もう|今の|さっきの|ただの|全然|ほんとう?に|本当に|私|わたし|わし|こっち|本人"
    "|(?:みんな|誰|だれ|家族)に?|でした|です|ます|ました|だった|みたい|そう|から|って"
    "|あ[あっー]?|はい|うん|じゃ|[はもだよねわのやでなんたー]|sorry|oh|thanks?|you"
    "|actually|please|now|really|every(?:thing|one)s?|thats?|just|s?hes?|were?|was"
    "|are|all|am|its?|i[ms]?|my|a"
)
# A longer word is tried before a shorter one that begins alike.
_WORD = pattern(
    f"(?P<well>{_WELL})|(?P<do_not>{_DO_NOT})|(?!now)(?P<no>{_NO})|{_MANNERS}"
)
_SOMEONE = pattern(
    r"^\w{0,6}?(?:さん|ちゃん|くん|君|ぱぱ|まま|ばあば|じいじ)(?:は|も(?!う))?"
)
_EXPLAINS = pattern(r"[たるだい]だけ(?!ど|れど|じゃな|で[^しす])|の話|just[a-z]+ing$")
_FIRM_NO = pattern(r"(?i)\W*(?:いいえ|ううん|no[,.!])")
_WORRIES = pattern(
    r"\?|どうしよ|怖|こわ|しっかり|でも|けど|まだ|か[なも]|(?<!じゃ)(?:ない|ません)"
    "[のよん]?(?:です)?$|but|not|wont|cant|isnt"
)
_TELL = pattern(
    "(?:知らせ|連絡し|伝え)て(?!な)|呼んで(?!も|な)|お願い|おねがい|頼む"
    "|(?<!dont)(?:tell|call)(?:them|him|her)"
)
_YES = pattern("はい|うん(?!と)|早く|はやく|急いで|ye[sap]|hurry|quick|ok|please")
_AFTER_ALL = pattern(
    "(?:あ|ごめん|いや|やっぱり?|みんなに|家族に)*(?:(?:知らせ|連絡し)て|(?<=やっぱり)お願い)"
    "(?:ください|ほしい)?|(?:actually|please|do)*tellthem(?:afterall|please)?"
)
# Only an answer to the last question, whichever that was.
_VAGUE = pattern("(?:はい|うん)?(?:大丈夫|平気|元気|間違えた)(?:です|だ)?[よね]?")
_NEWS = pattern(
    "に(?:いる|います|おる)[のよ]?$|(?:息|意識|脈)[はが]|救急車.*(?:呼んだ|呼びま|来)"
    "|病院[にへ]|逃げ[たま]|外に出[たま]|[誰だれ]も[来こ]ない|無事"
    "|^(?:im|iam|were|s?hes)(?:in|on|at)(?:the|my)|isbreathing|ambulanceis"
)


def _folded(words: str) -> str:
    return _MARKS.sub("", fold(unicodedata.normalize("NFKC", words)))


def _kinds(text: str) -> set[str | None]:
    """Return the kinds of word in a reply, or none if it has any other word."""
    found = [*_WORD.finditer(text)]
    is_whole = sum(len(x[0]) for x in found) == len(text)
    return {x.lastgroup for x in found} - {None} if is_whole else set()


def _is_calm(words: str, text: str) -> bool:
    report = report_in(words)
    is_grave = report and report.weight > Weight.MILD
    return not (is_grave or _WORRIES.search(text) or _TELL.search(text))


def is_no(words: str) -> bool:
    """Tell whether a reply says that nobody need be told, or that all is well."""
    text = _folded(words)
    if _kinds(text) or "well" in _kinds(_SOMEONE.sub("", text)):
        return True
    return bool(_FIRM_NO.match(words) or _EXPLAINS.search(text)) and _is_calm(
        words, text
    )


def is_bare_no(words: str) -> bool:
    """Tell whether some words are 「いいえ」 or 「大丈夫」, and nothing more."""
    return _folded(words) in ("いいえ", "ううん", "大丈夫", "大丈夫です", "no")


def is_all_clear(words: str) -> bool:
    """Tell whether some words say so, even with no question before them."""
    text = _folded(words)
    kinds = _kinds(text) or _kinds(_SOMEONE.sub("", text))
    return bool(kinds & {"well", "do_not"}) and not _VAGUE.fullmatch(text)


def is_yes(words: str) -> bool:
    """Tell whether a reply that is no no asks for the family to be told."""
    text = _folded(words)
    refuses = any(x.lastgroup == "do_not" for x in _WORD.finditer(text))
    return not refuses and bool(_YES.match(text) or _TELL.search(text[:12]))


def is_yes_after_all(words: str) -> bool:
    """Tell whether some words take back a no."""
    return bool(_AFTER_ALL.fullmatch(_folded(words)))


def is_news(words: str) -> bool:
    """Tell whether some words say where someone is, or how things stand."""
    text = _folded(words)
    return "?" not in text and bool(_NEWS.search(text))
