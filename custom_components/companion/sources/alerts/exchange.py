"""What senders put beside a body, and the answer that each dialect's senders expect."""

from collections.abc import Sequence
from http import HTTPStatus
import time
from typing import Any

from aiohttp import hdrs, web

from homeassistant.helpers.json import json_bytes
from homeassistant.util import dt as dt_util

from ...desk.notice import Notice
from .report import Body, Dialect

_FIELDS = ("message", "title", "priority", "tags", "filename")
_HEADERS = {prefix + name: name for name in _FIELDS for prefix in ("", "x-")} | {
    "m": "message",
    "t": "title",
    "p": "priority",
    "prio": "priority",
    "tag": "tags",
    "ta": "tags",
}
# Synology's webhooks call the message `text`.
_QUERY = _HEADERS | {"text": "message"}


def body_of(request: web.Request, content: bytes, path: str) -> Body:
    """Return a request's body, with the fields in its headers and its query."""
    headers = request.headers
    beside = {
        field: value
        for name, value in headers.items()
        # Browsers and proxies send a Priority of their own, such as "u=1".
        if (field := _HEADERS.get(name.lower())) and not value.startswith("u=")
    }
    if request.query_string:
        beside |= {
            _QUERY[x]: value for x, value in request.query.items() if x in _QUERY
        }
    return Body(content, headers.get(hdrs.CONTENT_TYPE, ""), path, beside)


def answer(
    request: web.Request, path: str, dialect: Dialect, notices: Sequence[Notice]
) -> web.Response:
    """Return the answer to give once a body is on disk."""
    fields: dict[str, Any] = {"recorded": len(notices)}
    text = notices[0].text if notices else ""
    if path.startswith("webapi/"):
        # Synology Chat.
        fields["success"] = True
    elif dialect is Dialect.SLACK:
        return web.Response(text="ok")
    elif dialect is Dialect.DISCORD:
        if request.query.get("wait", "").lower() != "true":
            return web.Response(status=HTTPStatus.NO_CONTENT)
        fields |= {"id": str(time.time_ns()), "content": text}
    elif dialect is Dialect.GOTIFY:
        date = dt_util.now().isoformat()
        fields |= {"id": int(time.time()), "appid": 1, "message": text, "date": date}
    elif dialect is Dialect.NTFY:
        fields |= {
            "id": f"{time.time_ns():x}"[-12:],
            "time": int(time.time()),
            "event": "message",
            "topic": path.partition("/")[0],
            "message": text,
        }
    return web.Response(body=json_bytes(fields), content_type="application/json")
