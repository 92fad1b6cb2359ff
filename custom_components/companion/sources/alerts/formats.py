"""The bodies that monitors post, told apart by their shape."""

from collections.abc import Mapping
from email import message_from_bytes
from enum import StrEnum
import re
from typing import Any
from urllib.parse import unquote_to_bytes

import orjson

from ...desk.notice import Level, Status, check_text
from ...text.errors import InputError
from .report import (
    MAX_ALERTS,
    MAX_TEXT_LENGTH,
    FreeText,
    MonitorEvent,
    Report,
    ReportTooLargeError,
)
from .text import tidy

MAX_NAME_LENGTH = 255

_CHARSET = re.compile(r'charset="?(?!utf-?8)([\w-]{1,40})')
_SHIFT_JIS = re.compile(r"(?:x-)?s(?:hift)?[-_]?jis")
_JSON_OBJECT = re.compile(r'\s*\{\s*["}]')
# In `message=A & B` the ampersand starts no field, so that body is text.
_FORM = re.compile(r"\w++=[^&]*+(?:&\w++=[^&]*+){0,20}")
_URL_ENCODED = re.compile(r"[\w.~*+-]*+(?:%[\dA-F]{2}[\w.~*+-]*+)++", re.ASCII)

_KUMA_STATUSES = {0: Status.DOWN, 1: Status.UP, 2: None, 3: None}
_GROUP_STATUSES = {"firing": Status.DOWN, "resolved": Status.UP}
_SEVERITIES = {
    **dict.fromkeys(("critical", "emergency", "fatal", "page", "urgent"), Level.URGENT),
    **dict.fromkeys(("info", "none"), Level.INFO),
}
_HOST_LABELS = ("instance", "host", "hostname", "nodename", "node")
_PART_LABELS = ("mountpoint", "device", "container", "name")


def parse(body: bytes, content_type: str) -> list[Report]:
    """Return the reports in a request's body, or raise `InputError`."""
    media_type = content_type.partition(";")[0].strip().lower()
    if media_type == "multipart/form-data":
        fields = _multipart_fields(body, content_type)
        # Uptime Kuma's form-data option puts its usual JSON in this field.
        return _parse_object(_json(fields["data"]) if "data" in fields else fields)
    text = _decode(body, content_type)
    # `curl -d` labels everything a form, and scripts label JSON as text.
    if media_type.endswith("json") or _JSON_OBJECT.match(text):
        return _parse_object(_json(text))
    if media_type == "application/x-www-form-urlencoded":
        if _FORM.fullmatch(text):
            fields = dict(field.split("=", 1) for field in text.strip().split("&"))
            if "message" in fields:
                return _parse_object(
                    {name: _unquote(x, content_type) for name, x in fields.items()}
                )
        # `curl --data-urlencode` with no field name.
        elif _URL_ENCODED.fullmatch(text):
            text = _unquote(text, content_type)
    return [FreeText(_message(text))]


def _decode(body: bytes, content_type: str) -> str:
    declared = _CHARSET.search(content_type.lower())
    charset = declared[1] if declared else "utf-8-sig"
    try:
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
    }


def _json(text: str) -> Any:
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError as err:
        raise InputError("alert_bad_json", line=err.lineno, column=err.colno) from err


def _parse_object(data: Any) -> list[Report]:
    match data:
        case {"source": "healthchecks"}:
            return [_healthchecks(data)]
        case {"alerts": list(alerts)}:
            return _alert_group(alerts)
        case {"message": _}:
            return [_plain(data)]
        case {"alerts": _}:
            raise InputError("alert_bad_field", field="alerts")
        case {"heartbeat": dict(heartbeat), "monitor": dict(monitor)}:
            return _uptime_kuma(heartbeat, monitor, _text(data, "msg"))
        case {"heartbeat": None, "msg": message}:
            # Uptime Kuma's Test button, and its notices of expiring certificates.
            return [FreeText(_message(message))]
    raise InputError("alert_unknown_format")


def _plain(data: Mapping[str, Any]) -> FreeText:
    message = _message(data["message"])
    # Senders made for push services put the host's name here.
    if (title := _name(data, "title")) not in message:
        message = f"{title}\n{message}"
    return FreeText(
        message,
        _name(data, "topic") or None,
        _choice(data, "status", Status),
        _choice(data, "level", Level),
    )


def _uptime_kuma(
    heartbeat: Mapping[str, Any], monitor: Mapping[str, Any], message: str
) -> list[Report]:
    code = heartbeat.get("status")
    if not isinstance(code, int) or code not in _KUMA_STATUSES:
        raise InputError("alert_bad_choice", field="status", choices="0, 1, 2, 3")
    if (status := _KUMA_STATUSES[code]) is None:
        return []
    name = _name(monitor, "name", required=True)
    detail = _text(heartbeat, "msg")
    event = MonitorEvent(
        id=f"kuma:{_name(monitor, 'id') or name}",
        status=status,
        # Not the whole body: `monitor` can hold the passwords of what it watches.
        original=message or f"{name} {detail}",
        subject=name,
        detail=detail,
        hosts=(name, _text(monitor, "hostname"), _text(monitor, "url")),
    )
    return [event]


def _alert_group(alerts: list[Any]) -> list[Report]:
    """Read Alertmanager's body, of which Grafana's is a superset."""
    if len(alerts) > MAX_ALERTS:
        raise ReportTooLargeError("alert_too_many", limit=MAX_ALERTS)
    return [_grouped_alert(alert) for alert in alerts]


def _grouped_alert(alert: Any) -> MonitorEvent:
    if not isinstance(alert, dict):
        raise InputError("alert_bad_field", field="alerts")
    if (status := _GROUP_STATUSES.get(_text(alert, "status").lower())) is None:
        choices = ", ".join(_GROUP_STATUSES)
        raise InputError("alert_bad_choice", field="status", choices=choices)
    labels, notes = _strings(alert, "labels"), _strings(alert, "annotations")
    hosts = tuple(labels[name] for name in _HOST_LABELS if name in labels)
    parts = [labels[name] for name in _PART_LABELS if name in labels]
    labelled = ", ".join(f"{name}={value}" for name, value in sorted(labels.items()))
    values = _strings(alert, "values")
    details = dict.fromkeys(
        notes[name] for name in ("summary", "description", "message") if name in notes
    )
    if not labels:
        raise InputError("alert_bad_field", field="labels")
    return MonitorEvent(
        id=f"alert:{_name(alert, 'fingerprint') or labelled}",
        status=status,
        original="\n".join(
            [labelled, *(f"{key}: {text}" for key, text in (notes | values).items())]
        )[:MAX_TEXT_LENGTH],
        subject=" ".join([*hosts[:1], *parts[:1]]),
        condition=labels.get("alertname", labelled),
        detail="\n".join(details)[:MAX_TEXT_LENGTH],
        level=_SEVERITIES.get(labels.get("severity", "").lower(), Level.ALERT),
        hosts=hosts,
    )


def _healthchecks(data: Mapping[str, Any]) -> MonitorEvent:
    slug = _name(data, "slug")
    name = _name(data, "name") or _name(data, "slug", required=True)
    if (status := _choice(data, "status", Status)) is None:
        raise InputError("alert_bad_field", field="status")
    return MonitorEvent(
        # A slug keeps only ASCII, so Japanese names often share one.
        id=f"healthchecks:{slug}:{name}",
        status=status,
        original=f"{name}: {status} {_name(data, 'at')}".strip(),
        subject=name,
        hosts=(name, slug),
    )


def _message(value: Any) -> str:
    if not isinstance(value, str):
        raise InputError("alert_bad_field", field="message")
    if len(value) > MAX_TEXT_LENGTH:
        raise ReportTooLargeError(
            "alert_too_long", field="message", limit=MAX_TEXT_LENGTH
        )
    check_text("message", value, MAX_TEXT_LENGTH)
    if not (message := tidy(value)):
        raise InputError("empty_message")
    return message


def _text(data: Mapping[str, Any], field: str) -> str:
    """Return a field that may be missing, null, text or a number."""
    if (value := data.get(field)) is None:
        return ""
    if isinstance(value, dict | list):
        raise InputError("alert_bad_field", field=field)
    return tidy(str(value))[:MAX_TEXT_LENGTH]


def _name(data: Mapping[str, Any], field: str, *, required: bool = False) -> str:
    if len(name := _text(data, field)) > MAX_NAME_LENGTH:
        raise InputError("alert_too_long", field=field, limit=MAX_NAME_LENGTH)
    if required and not name:
        raise InputError("alert_bad_field", field=field)
    return name


def _strings(data: Mapping[str, Any], field: str) -> dict[str, str]:
    """Return the entries of an optional object, without the empty ones."""
    if not isinstance(entries := data.get(field) or {}, dict):
        raise InputError("alert_bad_field", field=field)
    return {name: text for name in entries if (text := _text(entries, name))}


def _choice[T: StrEnum](data: Mapping[str, Any], field: str, kind: type[T]) -> T | None:
    if not (value := _text(data, field)):
        return None
    try:
        return kind(value.lower())
    except ValueError as err:
        choices = ", ".join(kind)
        raise InputError("alert_bad_choice", field=field, choices=choices) from err
