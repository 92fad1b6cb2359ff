"""Companion's own fields, and a readable line for a body that is not known."""

from collections.abc import Iterator, Mapping
from itertools import islice
import re
from typing import Any

from ....desk.notice import Level, Status
from ....text.errors import InputError
from ..report import MAX_TEXT_LENGTH, Dialect, FreeText, Parsed
from .fields import choice_at, message_of, name_at, text_at, titled

SECRET_NAME = "pass|secret|token|auth|key|cookie|credential|signature"
_TITLES = ("title", "subject", "name")
_BODIES = ("message", "text", "content", "msg", "body", "summary", "description")
TEXT_FIELDS = frozenset({*_BODIES, "payload"})

_OWN_FIELDS = frozenset({"message", "title", "topic", "status", "level"})
_SECRET = re.compile(SECRET_NAME, re.IGNORECASE)
_STATUSES = {
    **dict.fromkeys(("down", "firing", "triggered"), Status.DOWN),
    **dict.fromkeys(("up", "resolved"), Status.UP),
}
_LEVELS = {
    **dict.fromkeys(("info", "notice", "debug"), Level.INFO),
    **dict.fromkeys(("alert", "warn", "warning", "error"), Level.ALERT),
    **dict.fromkeys(("urgent", "critical", "emergency", "fatal"), Level.URGENT),
}
# They say how it went, which need not be a fault that a later body closes.
_OUTCOMES = frozenset({"ok", "success", "error", "failed", "failure", "warning"})
_DEEPEST = 6
_MOST_VALUES = 30


def own(data: Mapping[str, Any]) -> Parsed:
    """Read `message` and the fields that go with it."""
    message = data["message"]
    if len(data) == 1:
        return Parsed(Dialect.FIELDS, [FreeText(message_of(message))])
    # Senders made for push services put the host's name in the title.
    title = name_at(data, "title")
    text = titled(title, message_of(message or title))
    said, loudness = text_at(data, "status").lower(), text_at(data, "level").lower()
    status, level = _STATUSES.get(said), _LEVELS.get(loudness)
    # With no foreign field, it was written for Companion, and a slip is worth telling.
    strict = data.keys() <= _OWN_FIELDS
    if said and not status:
        if strict and said not in _OUTCOMES:
            choice_at(data, "status", Status)
        text = text if said in text.lower() else f"{text} ({said})"
    if strict and not level:
        choice_at(data, "level", Level)
    report = FreeText(text, name_at(data, "topic") or None, status, level)
    return Parsed(Dialect.FIELDS, [report])


def unknown(data: Mapping[str, Any] | list[Any]) -> Parsed:
    """Return a body's values as a line: its words first, and nothing secret."""
    values = list(islice(_values("", data, _DEEPEST), _MOST_VALUES))
    order = (*_TITLES, *_BODIES, "")
    words = [text for name in order for key, text in values if key.lower() == name]
    rest = ", ".join(f"{key}: {x}" for key, x in values if key.lower() not in order)
    if not (text := "\n".join(dict.fromkeys([*words, rest])).strip()):
        raise InputError("alert_unknown_format")
    return Parsed(Dialect.OTHER, [FreeText(message_of(text[:MAX_TEXT_LENGTH]))])


def _values(key: str, value: Any, depth: int) -> Iterator[tuple[str, str]]:
    if not depth or value is None or _SECRET.search(key):
        return
    if isinstance(value, dict):
        # The words must not fall behind a long run of other fields.
        for name in sorted(value, key=lambda x: x not in _BODIES and x not in _TITLES):
            yield from _values(name, value[name], depth - 1)
    elif isinstance(value, list):
        for each in value:
            yield from _values(key, each, depth - 1)
    elif text := str(value).strip():
        yield key, text
