"""ntfy's and Gotify's messages."""

from collections.abc import Mapping
from contextlib import suppress
from email.errors import HeaderParseError
from email.header import decode_header, make_header
from typing import Any

from ....desk.notice import Level
from ..report import Body, Dialect, FreeText, Parsed
from .chat import MARKS, without_markup
from .fields import message_of, text_at, titled

_NTFY_LEVELS = {
    **dict.fromkeys(("1", "2", "min", "low"), Level.INFO),
    **dict.fromkeys(("5", "max", "urgent"), Level.URGENT),
}
# 0 is also "not set". Proxmox sends 9 for any error, which should wake nobody.
_GOTIFY_LEVELS = {**dict.fromkeys("123", Level.INFO), "10": Level.URGENT}
_STATE_TAGS = ("red_circle", "green_circle", "white_check_mark", "heavy_check_mark")


def read(data: Mapping[str, Any], body: Body) -> Parsed | None:
    """Read an object with a `message`, if it is in one of these two dialects."""
    if body.path and body.path.rpartition("/")[2] == "message":
        return _gotify(data)
    if "status" in data or "level" in data:
        return None
    pushed = "priority" in data or "tags" in data or "extras" in data
    if body.beside or body.path == "ntfy" or (pushed and "topic" in data):
        return ntfy({**data, **body.beside})
    return _gotify(data) if pushed else None


def ntfy(data: Mapping[str, Any]) -> Parsed:
    """Read ntfy's fields. Its `topic` is a channel, and not what the alert is about."""
    tags = data.get("tags")
    tags = tags if isinstance(tags, list) else str(tags).replace(" ", "").split(",")
    # ntfy shows these tags as emoji in front.
    marks = [MARKS[tag] for tag in _STATE_TAGS if tag in tags]
    text = " ".join([*marks[:1], _text(data)])
    level = _NTFY_LEVELS.get(text_at(data, "priority").lower())
    return Parsed(Dialect.NTFY, [FreeText(text, level=level)])


def _gotify(data: Mapping[str, Any]) -> Parsed:
    level = _GOTIFY_LEVELS.get(text_at(data, "priority"))
    return Parsed(Dialect.GOTIFY, [FreeText(_text(data), level=level)])


def _text(data: Mapping[str, Any]) -> str:
    title = _decoded(text_at(data, "title"))
    message = _decoded(message_of(data.get("message") or title))
    return message_of(titled(title, without_markup(message)))


def _decoded(text: str) -> str:
    """Return a header's text, which ntfy lets a sender write as RFC 2047 does."""
    if text.startswith("=?"):
        with suppress(HeaderParseError, LookupError, UnicodeError):
            return str(make_header(decode_header(text)))
    return text
