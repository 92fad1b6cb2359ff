"""What a free text is about, and whether it tells of trouble.

Folding rests on this, where a wrong guess repeats a line.
"""

import re

_TROUBLE = (
    r"\b(?:fail(?:ed|ures?|ing|s)?|errors?|down|offline|unreachable|unresponsive|full"
    r"|timeout|timed out|refused|lost|stopped|stalled|stuck|crash(?:ed)?|dead|critical"
    r"|warn(?:ing)?|fatal|fault|problem|degraded|expired|missing|late|broken|ng"
    r"|unhealthy|unavailable|disconnected|denied|exceeded|alarm)\b"
    r"|失敗|エラー|異常|障害|故障|停止|ダウン|オフライン|タイムアウト|切断|不足|超過|警告|警報"
    r"|応答(?:なし|が?ありません|しません)|停電|止ま|切れ"
)
_FINE = (
    r"\b(?:ok(?:ay)?|success(?:ful(?:ly)?)?|succeeded|passed|completed?|finished|done"
    r"|up|online|back|recovered|restored|resolved|cleared|fixed|normal|healthy|good"
    r"|fine|resumed|(?:re)?started|running|(?:re)?connected"
    r"|(?:no|without) (?:errors?|failures?|problems?|faults?))\b"
    r"|(?:異常|エラー|問題|障害)[はも]?(?:なし|無し|ありません)"
    r"|成功|完了|正常|復旧|復帰|回復|復電|解消|解除|再開|オンライン|戻り|直り|[✅🟢✔⭕]"
)
# Where one may begin, so that they are not all tried at every letter.
_START = r"(?![\d\sぁ-ん]|\B[a-z])"
_STATE = re.compile(rf"{_START}(?:(?P<fine>{_FINE})|{_TROUBLE}|[❌🔴])", re.ASCII)
# "0 errors" is no trouble.
_NONE = re.compile(r"(?<![\d.,])0(?![\d.:])(?:件| (?:err|fail))|(?:s|ed)[:=] ?0\b")
# The first run of one script is the head of a name: 玄関 in 玄関ドアが開きました.
_WORD = re.compile(
    r"\b(?!(?:the|an?|all|is|are|was|has|to|now|info|notice|alert|status|everything)\b)"
    r"[a-z_][a-z_\d]*|[ァ-ヶー]{2,}|[一-龥々]{1,2}",
    re.ASCII,
)
_NUMBERED = re.compile(r"(?<![a-z_])[a-z_]*+\d[a-z_\d.]*+", re.ASCII)
_CODE = re.compile(r"(?:code|status|exit|errno|rc|http|コード) \d+")
_NO_MACHINE = re.compile(
    r"door|window|leak|flood|smoke|\b(?:gas|fire|wet|water|motion|gate|(?:un)?lock)"
    r"|ドア|扉|窓|玄関|[施解]錠|鍵|漏|[浸冠]水|水位|煙|ガス|火[災事]|人感|侵入|転倒",
    re.ASCII | re.IGNORECASE,
)
_RECOVERY = re.compile("復[旧帰電]|回復|解消|recovered|restored|resolved|is back")
_LOOKED_AT = 200


def subject_of(gist: str) -> str:
    """Return a text's first noun, with the numbered names before its state."""
    parts = _STATE.sub("\n", gist[:_LOOKED_AT]).split("\n")
    for part in parts:
        word, numbered = _WORD.search(part), _NUMBERED.findall(_CODE.sub("", part))
        if word or numbered:
            return " ".join([word[0] if word else "", *numbered])
    return ""


def is_trouble(folded: str) -> bool:
    """Return whether a text plainly says that something is wrong, and no more."""
    head = folded[:_LOOKED_AT]
    fine = _STATE.findall(head)
    return bool(fine) and not any(fine) and not _NONE.search(head)


def names_trouble(folded: str) -> bool:
    """Return whether any of a text's words says that something is wrong."""
    return not all(_STATE.findall(folded)) and not _NONE.search(folded)


def without_states(folded: str) -> str:
    """Return a text without its words for trouble and for all being well."""
    return _STATE.sub(" ", folded)


def is_recovery(folded: str) -> bool:
    """Return whether a text says that something has come back."""
    return bool(_RECOVERY.search(folded, 0, _LOOKED_AT))


def is_machine(text: str) -> bool:
    """Return whether a text may be a machine's status: no door, leak or smoke."""
    return not _NO_MACHINE.search(text.replace("indows", ""), 0, _LOOKED_AT)
