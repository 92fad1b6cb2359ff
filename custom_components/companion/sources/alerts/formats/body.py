"""Decoding a request's body, and telling its format by its shape."""

from collections.abc import Mapping
from contextlib import suppress
from email import message_from_bytes
import re
from typing import Any
from urllib.parse import unquote_to_bytes

import orjson

from ....text.errors import InputError
from ..report import MAX_ALERTS, Body, Dialect, FreeText, Parsed, ReportTooLargeError
from . import chat, monitors, plain, push
from .fields import message_of, text_at

_CHARSET = re.compile(r'charset="?(?!utf-?8)([\w-]{1,40})')
_SHIFT_JIS = re.compile(r"(?:x-)?s(?:hift)?[-_]?jis")
_JSON_OBJECT = re.compile(r'\s*\{\s*["}]')
_JSON_LIST = re.compile(r"\s*\[\s*[\[{]")
# In `message=A & B` the ampersand starts no field, so that body is text.
_FORM = re.compile(r"\w++=[^&]*+(?:&\w++=[^&]*+){0,50}")
_URL_ENCODED = re.compile(r"[\w.~*+-]*+(?:%[\dA-F]{2}[\w.~*+-]*+)++", re.ASCII)

# Slack and Synology, Discord and Uptime Kuma put their usual JSON in one of these.
_WRAPPERS = ("payload", "payload_json", "data")
_ENCODED = re.compile(r"%[\dA-F]{2}")


def parse(body: Body) -> Parsed:
    """Return the reports in a request's body, or raise `InputError`."""
    if "filename" in body.beside:
        # The body is a file that is attached to an ntfy message.
        return push.ntfy({"message": body.beside["filename"], **body.beside})
    data = _content(body.content, body.content_type)
    if isinstance(data, dict):
        return _parse_object(data, body)
    if isinstance(data, list):
        return _parse_list(data, body)
    if body.beside or body.path:
        return push.ntfy({**body.beside, **({"message": data} if data else {})})
    return Parsed(Dialect.TEXT, [FreeText(message_of(data))])


def _content(body: bytes, content_type: str) -> str | dict[str, Any] | list[Any]:
    media_type = content_type.partition(";")[0].strip().lower()
    if media_type == "multipart/form-data":
        return _unwrapped(_multipart_fields(body, content_type))
    text = _decode(body, content_type)
    # `curl -d` labels everything a form, and scripts label JSON and text as each other.
    if _JSON_OBJECT.match(text):
        return _json(text)
    if media_type.endswith("json"):
        if _JSON_LIST.match(text):
            return _json(text)
        with suppress(orjson.JSONDecodeError):
            if isinstance(data := orjson.loads(text), str | list):
                return data
    elif media_type == "application/x-www-form-urlencoded":
        return _form(text, content_type)
    return text


def _form(text: str, content_type: str) -> str | dict[str, Any]:
    name, _, value = text.partition("=")
    if name in _WRAPPERS and _JSON_OBJECT.match(value):
        return _json(value)
    if _FORM.fullmatch(text):
        fields = dict(field.split("=", 1) for field in text.strip().split("&"))
        if not plain.TEXT_FIELDS.isdisjoint(fields) or _ENCODED.search(text):
            return _unwrapped(
                {name: _unquote(x, content_type) for name, x in fields.items()}
            )
    # `curl --data-urlencode` with no field name.
    elif _URL_ENCODED.fullmatch(text):
        return _unquote(text, content_type)
    return text


def _unwrapped(fields: dict[str, str]) -> dict[str, Any]:
    inner = (fields[x] for x in _WRAPPERS if _JSON_OBJECT.match(fields.get(x, "")))
    return next(map(_json, inner), fields)


def _decode(body: bytes, content_type: str) -> str:
    declared = _CHARSET.search(content_type.lower())
    try:
        if not declared:
            # The codec utf-8-sig does the same, several times slower.
            return body.decode().removeprefix("\ufeff")
        charset = declared[1]
        # What Windows calls Shift_JIS also has ①, ㈱ and 髙.
        return body.decode("cp932" if _SHIFT_JIS.fullmatch(charset) else charset)
    except (UnicodeError, LookupError) as err:
        raise InputError("alert_bad_encoding") from err


def _unquote(value: str, content_type: str) -> str:
    """Decode a form's value, unless it was typed and its + and % mean themselves."""
    if " " in value or not value.isascii():
        return value
    return _decode(unquote_to_bytes(value.replace("+", " ")), content_type)


def _multipart_fields(body: bytes, content_type: str) -> dict[str, str]:
    head = f"Content-Type: {content_type}\r\n\r\n".encode(errors="replace")
    try:
        form = message_from_bytes(head + body)
        parts = list(form.walk())[1:]
    except RecursionError as err:
        raise InputError("alert_unknown_format") from err
    return {
        str(part.get_param("name", header="content-disposition")): _decode(
            value, str(part["content-type"])
        )
        for part in parts
        if isinstance(value := part.get_payload(decode=True), bytes)
        and not part.get_filename()
    }


def _json(text: str) -> dict[str, Any]:
    try:
        data: dict[str, Any] = orjson.loads(text)
    except orjson.JSONDecodeError as err:
        raise InputError("alert_bad_json", line=err.lineno, column=err.colno) from err
    return data


def _parse_list(items: list[Any], body: Body) -> Parsed:
    if len(items) > MAX_ALERTS:
        raise ReportTooLargeError("alert_too_many", limit=MAX_ALERTS)
    if not (items and all(isinstance(item, dict) for item in items)):
        return plain.unknown(items)
    reports = [x for item in items for x in _parse_object(item, body).reports]
    return Parsed(Dialect.OTHER, reports)


def _parse_object(data: Mapping[str, Any], body: Body) -> Parsed:
    if len(data) == 1 and isinstance(data.get("message"), str):
        return push.read(data, body) or plain.own(data)
    if parsed := _parse_monitor(data):
        return parsed
    if "message" not in data or isinstance(data["message"], dict | list):
        return chat.read(data) or plain.unknown(data)
    return push.read(data, body) or plain.own(data)


def _parse_monitor(data: Mapping[str, Any]) -> Parsed | None:
    match data:
        case {"source": "healthchecks"}:
            return Parsed(Dialect.HEALTHCHECKS, [monitors.healthchecks(data)])
        case {"alerts": list(alerts)} if monitors.is_alert_group(data):
            return Parsed(Dialect.ALERTMANAGER, monitors.alert_group(alerts))
        case {"message": _}:
            return None
        case {"alerts": str() | None} if len(data) == 1:
            raise InputError("alert_bad_field", field="alerts")
        case {"heartbeat": dict(heartbeat), "monitor": dict(monitor)}:
            said = text_at(data, "msg")
            return Parsed(Dialect.KUMA, monitors.uptime_kuma(heartbeat, monitor, said))
        case {"heartbeat": None, "msg": message}:
            # Uptime Kuma's Test button, and its notices of expiring certificates.
            return Parsed(Dialect.KUMA, [FreeText(message_of(message))])
    return None
