"""Field validators that take input as people type it."""

from collections.abc import Callable, Mapping
from datetime import time, timedelta
from enum import StrEnum
from typing import Any
import unicodedata

import probatio
from yarl import URL

from homeassistant.helpers import config_validation as cv

from ..text.errors import InputError
from .written_times import typed

MAX_DURATION = timedelta(days=3660)


def narrow(value: Any) -> Any:
    """Return text in half-width form and trimmed, and anything else as it is."""
    if isinstance(value, str):
        return unicodedata.normalize("NFKC", value).strip()
    return value


def pasted(value: str) -> str:
    """Return an address, id or token without the unseen marks that copying adds."""
    text: str = narrow("".join(x for x in value if unicodedata.category(x) != "Cf"))
    return text


def one_of[E: StrEnum](choices: type[E]) -> Callable[[Any], E]:
    """Return a validator for an enum, in any letter case or width."""

    def validate(value: Any) -> E:
        try:
            return choices(narrow(str(value)).lower())
        except ValueError as err:
            raise probatio.Invalid(f"{value} ∉ {{{', '.join(choices)}}}") from err

    return validate


def period(value: Any) -> timedelta:
    """Validate seconds, `HH:MM:SS`, a duration mapping or text such as 1時間半."""
    if isinstance(value, Mapping):
        value = {unit: narrow(amount) for unit, amount in value.items()}
    elif isinstance(value, str) and (delay := typed.parse_delay(value)) is not None:
        return delay
    try:
        length: timedelta = cv.positive_time_period(narrow(value))
    except (OverflowError, ValueError) as err:
        raise probatio.Invalid("not a duration") from err
    return length


def duration(value: Any) -> timedelta:
    """Validate a `period` that is above zero."""
    if not timedelta() < (length := period(value)) <= MAX_DURATION:
        raise probatio.Invalid("must be above zero and within ten years")
    return length


def time_of_day(value: Any) -> time:
    """Validate `HH:MM`, `HH:MM:SS` or text such as 朝7時半."""
    clock = typed.parse_clock(value) if isinstance(value, str) else None
    return clock or cv.time(narrow(value))


def web_address(value: str, field: str) -> str:
    """Return an http or https address, or raise an `InputError` at a field."""
    text = pasted(value)
    try:
        url = URL(text)
    except ValueError as err:
        raise InputError("invalid_address").at(field) from err
    if url.scheme not in ("http", "https") or not url.host or " " in url.host:
        raise InputError("invalid_address").at(field)
    return text


def server_address(value: str, field: str, *own_paths: str) -> str:
    """Return a server's address, also from that of a call under one of its paths."""
    url = URL(web_address(value, field))
    path = f"{url.raw_path}/"
    for own in own_paths:
        path = path.partition(f"/{own}/")[0] + "/"
    return str(url.with_path(path.rstrip("/"), encoded=True)).rstrip("/")


def token(value: str, field: str) -> str:
    """Return a pasted token without its line breaks, fit to go in a header."""
    words = pasted(value).split()
    has_scheme = len(words) > 1 and words[0].lower() == "bearer"
    text = "".join(words[1:] if has_scheme else words)
    if not (text.isascii() and text.isprintable()):
        raise InputError("invalid_token").at(field)
    return text
