"""The fields that say what a reminder is, and when it fires."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date, datetime, timedelta, tzinfo
from typing import Any, cast

import probatio

from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import VolDictType
from homeassistant.util import dt as dt_util

from ...desk.actions import NAMES
from ...desk.answers import ASK_FIELDS, read_ask
from ...desk.desk import Desk
from ...desk.notice import Ask, Level
from ...runtime.validators import MAX_DURATION, narrow, one_of, period
from ...runtime.written_times import typed
from ...text.errors import InputError
from .hours import hours_of
from .reminder import IfMissed
from .reminders import Details, Reminders, When
from .schedule import Recurrence, Unit
from .workdays import Days


def _or_blank(validator: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """Let a field be empty, as a template or a form leaves the ones not in use."""
    return lambda value: None if narrow(value) in (None, "") else validator(value)


_DELAY = probatio.All(period, probatio.Range(max=MAX_DURATION))
_CLEARABLE = probatio.Maybe(probatio.All(cv.string, str.strip))

CRON = probatio.All(cv.ensure_list, [cv.string], "; ".join)

RECURRENCE_FIELDS: VolDictType = {
    probatio.Optional("time_zone"): _CLEARABLE,
    probatio.Optional("days"): one_of(Days),
    probatio.Optional("country"): _CLEARABLE,
    probatio.Optional("every"): probatio.All(
        probatio.Coerce(int), probatio.Range(1, 366)
    ),
    probatio.Optional("unit"): one_of(Unit),
    probatio.Optional("start"): _CLEARABLE,
    probatio.Optional("until"): _CLEARABLE,
}
REMINDER_FIELDS: VolDictType = {
    probatio.Optional("at"): _or_blank(cv.string),
    probatio.Optional("delay"): _or_blank(_DELAY),
    probatio.Optional("cron"): _or_blank(CRON),
    **RECURRENCE_FIELDS,
    probatio.Optional("title"): _CLEARABLE,
    probatio.Optional("recipients"): NAMES,
    **ASK_FIELDS,
    probatio.Optional("owner"): _CLEARABLE,
    probatio.Optional("level"): one_of(Level),
    probatio.Optional("temporary"): cv.boolean,
    probatio.Optional("grace"): probatio.All(_DELAY, timedelta.total_seconds),
    probatio.Optional("if_missed"): one_of(IfMissed),
    probatio.Optional("agent"): _CLEARABLE,
}


def read_details(
    desk: Desk, data: Mapping[str, Any], ask: Ask | None = None
) -> Details:
    """Return the details that the fields give. An empty one is cleared."""
    details = {k: data[k] for k in ("level", "temporary", "if_missed") if k in data}
    if "grace" in data:
        details["own_grace"] = data["grace"]
    details |= {k: data[k] or None for k in ("title", "owner", "agent") if k in data}
    if owner := details.get("owner"):
        (details["owner"],) = desk.find_recipients([owner])
    if "recipients" in data:
        details["audience"] = desk.find_recipients(data["recipients"])
    details["ask"] = read_ask(desk, data, ask)
    return cast(Details, details)


def read_recurrence(data: Mapping[str, Any], base: Recurrence) -> Recurrence:
    """Return a recurrence with the parts that the fields give replaced."""
    parts = ("cron", "time_zone", "days", "country", "every", "unit")
    given: dict[str, Any] = {part: data[part] for part in parts if part in data}
    given["cron"] = given.get("cron") or base.cron
    # A cron that is written anew means just what it says.
    given["or_month_end"] = base.or_month_end and given["cron"] == base.cron
    if "start" in data:
        given["start"] = read_day(data["start"]).isoformat() if data["start"] else None
    if "until" in data:
        given["until"] = _read_end(data["until"]) if data["until"] else None
    return replace(base, **given)


def read_day(text: str) -> date:
    """Return the date in a field."""
    today = dt_util.now().date()
    if abs((day := typed.parse_day(text, today)) - today) > MAX_DURATION:
        raise InputError("reminder_too_far")
    return day


def _read_end(text: str) -> str:
    """Return a last date or, where it has a time of day, a last local time."""
    now = dt_util.now()
    try:
        end = typed.parse_time(text, dt_util.get_default_time_zone(), now)
    except InputError:
        return read_day(text).isoformat()
    if abs(end if isinstance(end, timedelta) else end - now) > MAX_DURATION:
        raise InputError("reminder_too_far")
    end = now + end if isinstance(end, timedelta) else dt_util.as_local(end)
    return end.replace(tzinfo=None).isoformat(timespec="seconds")


async def async_read_when(
    reminders: Reminders,
    data: Mapping[str, Any],
    options: Mapping[str, Any],
    current: Recurrence | None = None,
) -> When | None:
    """Return the time that the fields give, if any. They may amend a recurrence."""
    given = {key for key in ("at", "delay", "cron") if data.get(key) is not None}
    if len(given) > 1:
        raise InputError("reminder_one_time")
    if "cron" in given:
        return read_recurrence(data, current or Recurrence(data["cron"]))
    if current and not given:
        amended = read_recurrence(data, current)
        return None if amended == current else amended
    if data.get("days", Days.EVERY_DAY) is not Days.EVERY_DAY or data.get("country"):
        raise InputError("reminder_days_need_cron")
    if data.get("every", 1) > 1 or data.get("start") or data.get("until"):
        raise InputError("reminder_span_needs_cron")
    zone = await reminders.async_zone(data.get("time_zone"))
    if "at" in given:
        return _read_at(data["at"], zone, options)
    return data.get("delay")


def _read_at(text: str, zone: tzinfo, options: Mapping[str, Any]) -> When:
    """Return a time as it is written, or as it is said: 明日の朝, 15時の30分前."""
    try:
        return typed.parse_time(text, zone, dt_util.utcnow())
    except InputError:
        plan = typed.parse_plan(text, dt_util.now(zone), hours_of(options))
        if not isinstance(plan, datetime):
            raise
        return plan
