"""Tidying an alert's text, and cutting it to a length that can be spoken."""

from hashlib import blake2s
import re

_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x3000: 0x20}
_WIDE = re.compile("[\u3000\uff01-\uff5e]+")

_TAG = re.compile(r"\[[^\[\]]*\]")
_CLAUSE = re.compile(r"(?:[^\n。、,.!?！？;()（）…]++|[.,](?=\w))+")
DIGIT = re.compile(r"\d")
_BREAKS = re.compile(r"[\n。！？]|[.!?](?=\s)"), re.compile(r"[、，\s]")
_UNFINISHED_FIGURE = r"[\d.,:/]{1,20}[A-Za-z日時間分]{0,4}$"
_TERMINAL_CODE = r"\x1b\[[\d;]{0,20}[A-Za-z]|[\x00-\x08\x0e-\x1f]"


def tidy(text: str) -> str:
    """Return a text trimmed, with plain line ends and none of a terminal's codes."""
    if text.isprintable():
        return text.strip()
    plain = re.sub(_TERMINAL_CODE, "", text)
    return plain.replace("\r\n", "\n").replace("\r", "\n").strip()


def narrow(text: str) -> str:
    """Return the text with full-width ASCII narrowed, every position unchanged."""
    return (
        text if text.isascii() else _WIDE.sub(lambda x: x[0].translate(_NARROW), text)
    )


def has_words(text: str) -> bool:
    """Return whether a text holds more than symbols and [tags]."""
    return any(map(str.isalnum, _TAG.sub("", narrow(text))))


def key_clauses(text: str) -> list[str]:
    """Return a text's first clause, and each later one that holds a figure."""
    clauses = [each for clause in _CLAUSE.findall(text) if (each := clause.strip())]
    return clauses[:1] + list(filter(DIGIT.search, clauses[1:]))


def shorten(text: str, limit: int) -> str:
    """Return the text whole, or cut at the last break that fits, never in a figure."""
    if len(text) <= limit:
        return text
    head = text[:limit]
    for pattern in _BREAKS:
        if ends := [found.end() for found in pattern.finditer(head, limit // 3)]:
            return head[: ends[-1]].rstrip() + "…"
    return re.sub(_UNFINISHED_FIGURE, "", head) + "…"


def digest_of(text: str) -> str:
    """Return a short name for a text of any length."""
    return blake2s(text.encode(), digest_size=12).hexdigest()
