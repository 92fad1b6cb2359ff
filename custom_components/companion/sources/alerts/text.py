"""Reading names in an alert's text, and cutting it to a length that can be spoken."""

import re

_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x3000: 0x20}
_WIDE = re.compile("[\u3000\uff01-\uff5e]")

_SURE_STATE_WORDS = (
    "down|up|ok|is|has|was|not|no|back|offline|online|unreachable|unresponsive|dead"
    "|alive|recovered|restored|resolved|still|unavailable|stopped|lost"
)
# These can follow a count, as in "nas1 3 missed checks".
_STATE_WORDS = (
    f"{_SURE_STATE_WORDS}|failed|failure|error|missed|timeout|timed|ping|last|https?"
    "|tcp|icmp|ssh|cpu|disk|connection"
)
_JAPANESE_STATE = "応答|停止|復帰|復旧|回復|ダウン|オフライン|オンライン|異常|障害|正常"
_NAME = re.compile(
    rf"""
    [「『"'`*]*+
    (?P<name>
        # A Latin name ends where Japanese begins: nas1が応答しません.
        (?:(?=(?P<capital>[a-z]?[A-Z])?)
           [A-Za-z0-9_/](?:[\w./@-]|:(?=\d))*+(?![ァ-ヶ]|号|番|階)
           # It has more words where it plainly ends after them: Living Room Pi,
           # proxmox node2, nas 2. In "nas1 eth0 link lost" it has one.
           (?:(?:[ ](?!(?i:{_STATE_WORDS})\b)
                 (?:(?(capital)[A-Z][\w-]*+|(?!))|(?!x\d)[a-z-]++\d[\w-]*+|\d++)
              ){{1,5}}
              (?=$|[:,](?!\d)|[(、」』"'`*がはの]
               | [ ](?:$|[(がはの—-]|{_JAPANESE_STATE}|(?i:{_SURE_STATE_WORDS})\b))
           )?
        )
      | (?:(?!{_JAPANESE_STATE}|[がは](?![ぁ-ん]))[^\s:,、。!?()\[\]「」『』"'`*])++
    )
    """,
    re.VERBOSE | re.ASCII | re.MULTILINE,
)
_LEAD_IN = re.compile(r"[^\w\[/]*+(?:\[(?P<tag>[^\]\n]{1,64})\])?[^\w/]*+")
_NAME_LENGTH = 80
_TAG = re.compile(r"\[[^\[\]]*\]")

_CLAUSE = re.compile(r"(?:[^\n。、,.!?！？;()（）…]|[.,](?=\w))+")
_BREAK = re.compile(r"[\n。！？]|[.!?](?=\s)")
_SOFT_BREAK = re.compile(r"[、，\s]")
_UNFINISHED_FIGURE = re.compile(r"[\d.,:/]{1,20}[A-Za-z日時間分]{0,4}$")
_TERMINAL_CODE = re.compile(r"\x1b\[[\d;]{0,20}[A-Za-z]|[\x00-\x08\x0e-\x1f]")


def tidy(text: str) -> str:
    """Return a text trimmed, with plain line ends and none of a terminal's codes."""
    return (
        _TERMINAL_CODE.sub("", text).replace("\r\n", "\n").replace("\r", "\n").strip()
    )


def narrow(text: str) -> str:
    """Return the text with full-width ASCII narrowed, every position unchanged."""
    return text.translate(_NARROW) if _WIDE.search(text) else text


def has_words(text: str) -> bool:
    """Return whether a text holds more than symbols and [tags]."""
    return any(char.isalnum() for char in _TAG.sub("", narrow(text)))


def leading_name(text: str) -> tuple[str, str]:
    """Split a text into the name that it starts with, and the rest."""
    text = text.lstrip()
    if found := _NAME.match(narrow(text[:_NAME_LENGTH])):
        return found["name"].rstrip("."), text[found.end() :].lstrip("」』\"'`*")
    return "", text


def opening_names(text: str) -> list[str]:
    """Return what a text may be about: a leading [tag], and the first name."""
    lead_in = _LEAD_IN.match(text[: 2 * _NAME_LENGTH])
    assert lead_in  # Every part of the pattern is optional.
    name, _ = leading_name(text[lead_in.end() :])
    return [each for each in (lead_in["tag"], name) if each]


def key_clauses(text: str) -> list[str]:
    """Return a text's first clause, and each later one that holds a figure."""
    clauses = [each for clause in _CLAUSE.findall(text) if (each := clause.strip())]
    return clauses[:1] + [each for each in clauses[1:] if re.search(r"\d", each)]


def shorten(text: str, limit: int) -> str:
    """Return the text whole, or cut at the last break that fits, never in a figure."""
    if len(text) <= limit:
        return text
    head = text[:limit]
    for pattern in (_BREAK, _SOFT_BREAK):
        if ends := [found.end() for found in pattern.finditer(head, limit // 3)]:
            return head[: ends[-1]].rstrip() + "…"
    return _UNFINISHED_FIGURE.sub("", head) + "…"
