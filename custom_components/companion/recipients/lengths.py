"""How much text a notify service takes, and cutting a longer one to fit."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
import json
import re


def _bytes_sent(text: str) -> int:
    return len(json.dumps(text, ensure_ascii=False).encode())


def _utf16_units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


type _Limit = tuple[int, Callable[[str], int]]

# A push takes 4,096 bytes, with its buttons and the push service's own fields.
_PUSH: _Limit = (3000, _bytes_sent)
_TELEGRAM: _Limit = (4096, _utf16_units)
_LIMITS: dict[str, _Limit] = {
    "discord": (2000, _utf16_units),
    "html5": _PUSH,
    "mobile_app": _PUSH,
    "ntfy": _PUSH,
    "pushover": (1024, len),
    "telegram": _TELEGRAM,
    "telegram_bot": _TELEGRAM,
}

_CUT = "…"
# Where to end, best first: a sentence, then a pause that is beside no figure.
_BREAKS = (
    re.compile(r"[。！？]+[」』）)]*|[.!?．](?=\s)|\n"),
    re.compile(r"(?<!\d)[、，,]|[、，,](?!\d)|(?<=[^\d\s+−-])\s(?!\d)"),
)
# With its sign, and enough of what follows to hold its unit.
_FIGURE = re.compile(r"(?:マイナス|[-−－+▲△¥￥$])?\d(?:\D{0,2}\d)*[^\d\s]{0,6}")


def fitted(text: str, integrations: Iterable[str]) -> str:
    """Return text whole, or as much of it as all of some integrations take."""
    limits = [_LIMITS[each] for each in integrations if each in _LIMITS]

    def too_long(candidate: str) -> bool:
        return any(size(candidate) > most for most, size in limits)

    if not too_long(text):
        return text
    ends = range(1, len(text))
    room = bisect_right(ends, False, key=lambda end: too_long(text[:end] + _CUT))
    return text[: _last_break(text, room)].rstrip() + _CUT


def in_parts(text: str, room: int) -> list[str]:
    """Return all of a text, in parts of at most so many characters."""
    parts = []
    while len(text) > room:
        end = _last_break(text[: 2 * room], room)
        parts.append(text[:end].strip())
        text = text[end:]
    return [*parts, text.strip()]


def _last_break(text: str, room: int) -> int:
    for pattern in _BREAKS:
        ends = [x.end() for x in pattern.finditer(text) if room // 4 < x.end() <= room]
        if ends:
            return ends[-1]
    split = (
        x.start() for x in _FIGURE.finditer(text) if 0 < x.start() < room < x.end()
    )
    return next(split, room)
