"""Taking checked values out of a body's fields."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from ....desk.notice import check_text
from ....text.errors import InputError
from ..report import MAX_TEXT_LENGTH, ReportTooLargeError
from ..text import tidy

MAX_NAME_LENGTH = 255


def titled(title: str, message: str) -> str:
    """Return a message under its title, or the one that holds the other."""
    if title in message:
        return message
    return title if message in title else f"{title}\n{message}"


def message_of(value: Any) -> str:
    """Return a message tidied, or refuse one that is empty or too long."""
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


def text_at(data: Mapping[str, Any], field: str) -> str:
    """Return a field that may be missing, null, text or a number."""
    if (value := data.get(field)) is None:
        return ""
    if isinstance(value, str):
        return tidy(value)[:MAX_TEXT_LENGTH]
    if isinstance(value, dict | list):
        raise InputError("alert_bad_field", field=field)
    return str(value)


def name_at(data: Mapping[str, Any], field: str, *, required: bool = False) -> str:
    """Return a field that is a short name."""
    if len(name := text_at(data, field)) > MAX_NAME_LENGTH:
        raise InputError("alert_too_long", field=field, limit=MAX_NAME_LENGTH)
    if required and not name:
        raise InputError("alert_bad_field", field=field)
    return name


def strings_at(data: Mapping[str, Any], field: str) -> dict[str, str]:
    """Return the entries of an optional object, without the empty ones."""
    if not (entries := data.get(field)):
        return {}
    if not isinstance(entries, dict):
        raise InputError("alert_bad_field", field=field)
    return {name: text for name in entries if (text := text_at(entries, name))}


def choice_at[T: StrEnum](
    data: Mapping[str, Any], field: str, kind: type[T]
) -> T | None:
    """Return a field that is one of an enum's values, or is missing."""
    if not (value := text_at(data, field)):
        return None
    try:
        return kind(value.lower())
    except ValueError as err:
        choices = ", ".join(kind)
        raise InputError("alert_bad_choice", field=field, choices=choices) from err
