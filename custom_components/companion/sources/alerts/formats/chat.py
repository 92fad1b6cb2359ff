"""Slack's and Discord's messages, as the text that a reader would see."""

from collections.abc import Iterator, Mapping
from html import unescape
import re
from typing import Any

from ..report import MAX_TEXT_LENGTH, Dialect, FreeText, Parsed
from .fields import message_of
from .monitors import truenas

MARKS = {
    "red_circle": "🔴",
    "green_circle": "🟢",
    "large_green_circle": "🟢",
    "white_check_mark": "✅",
    "heavy_check_mark": "✅",
    "x": "❌",
    "warning": "⚠️",
    "rotating_light": "🚨",
}
# The fields that hold words, in the order in which they are shown.
_SHOWN = (
    *("content", "pretext", "title", "text", "description", "fields", "elements"),
    *("blocks", "attachments", "embeds"),
)
_CHAT_FIELDS = frozenset(
    {
        *_SHOWN,
        *("username", "channel", "icon_emoji", "icon_url", "avatar_url", "tts"),
        *("mrkdwn", "link_names", "allowed_mentions", "wait", "flags", "file_url"),
    }
)
_CARDS = frozenset({"blocks", "attachments", "embeds"})
_DEEPEST = 8

_FENCE = re.compile(r"```(?:[a-z]{1,12}(?=\n))?")
_EMPHASIS = re.compile(
    r"(?<![\w*/.])(\*\*?|`)(?![\s.*])([^*`\n]{1,300})(?<!\s)\1(?![\w*])", re.ASCII
)
_LINK = re.compile(
    r"<https?://[^|<>\s]{1,2000}\|([^<>]{1,300})>"
    r"|\[([^\[\]\n]{1,300})\]\(https?://[^()\s]{1,2000}\)"
    r"|<(https?://[^|<>\s]{1,2000})>"
    r"|<(?:![a-z]{1,10}|@[!&]?\w{1,30})>"
)
_EMOJI = re.compile(
    r"(?<![\w:]):([a-z]{1,20}(?:_[a-z]{1,20}){1,5}|x|warning):(?!\w)", re.ASCII
)
# Without its semicolon, the &copy of an address is no entity.
_ENTITY = re.compile(r"&#?\w{1,8};")


def read(data: Mapping[str, Any]) -> Parsed | None:
    """Read an object that has the shape of either dialect."""
    if _CARDS.isdisjoint(data) and not data.keys() <= _CHAT_FIELDS:
        return None
    whole = "\n".join(_lines(data, _DEEPEST))[:MAX_TEXT_LENGTH]
    text = _EMOJI.sub(lambda x: MARKS.get(x[1], ""), without_markup(whole))
    discord = "content" in data or "embeds" in data
    if not discord:
        text = _ENTITY.sub(lambda x: unescape(x[0]), text)
    if not text.strip():
        return None
    text = message_of(text)
    dialect = Dialect.DISCORD if discord else Dialect.SLACK
    return Parsed(dialect, truenas(text) or [FreeText(text)])


def without_markup(text: str) -> str:
    """Return Markdown's words without code fences, emphasis and link targets."""
    text = _LINK.sub(lambda x: x[1] or x[2] or x[3] or "", _FENCE.sub("", text))
    return _EMPHASIS.sub(r"\2", text).strip()


def _lines(part: Any, depth: int) -> list[str]:
    """Return the texts of a message, a card or a block, each once."""
    return list(dict.fromkeys(_texts(part, depth))) if depth else []


def _texts(part: Any, depth: int) -> Iterator[str]:
    if isinstance(part, str) and part.strip():
        yield part.strip()
    elif isinstance(part, list):
        for each in part:
            yield from _lines(each, depth - 1)
    elif isinstance(part, dict) and part.get("type") not in ("actions", "image"):
        if "value" in part:
            label = part.get("title") or part.get("name")
            yield f"{label}: {part['value']}" if label else str(part["value"])
            return
        shown = [x for name in _SHOWN for x in _lines(part.get(name), depth - 1)]
        yield from shown or _lines(part.get("fallback"), depth - 1)
