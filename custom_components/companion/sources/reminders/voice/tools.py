"""Reminders as a model's tools."""

from dataclasses import replace
from datetime import time, timedelta
import re
from typing import Any

import probatio

from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util

from ....assist.caller import Caller
from ....assist.grammar.sentence import Request
from ....assist.voice import (
    ADDS,
    REPLACES,
    WEEK_OF_MINUTES,
    Tool,
    optional,
    required,
    whole,
)
from ....desk.notice import Level
from ....runtime.validators import time_of_day
from ....runtime.written_times import typed
from ....text.errors import InputError
from ....text.figures import Clock
from ....text.repeats import Repeat
from ....text.tokens import Token
from ..fields import async_read_when, read_day, read_recurrence
from ..hours import hours_of
from ..reminders import When
from ..schedule import Recurrence, Unit, recurrence_of
from ..workdays import Days
from . import answers
from .audience import UnknownNameError, ask_for, ask_who, by_name, details_for
from .drafts import EVERYONE, ME, Asking, Draft
from .finding import reminders_of
from .listing import async_list
from .moving import async_move
from .picking import date_words
from .setting import async_set, async_set_draft

_REMINDER = "The reminder's message, or a part of it"
_MARKS = {"everyone": EVERYONE, "me": ME}
_TIMES = {"at", "delay", "cron"}
_DEFAULTS = {"days": Days.EVERY_DAY, "every": 1, "level": Level.INFO}


async def _async_when(caller: Caller, fields: dict[str, Any]) -> When | None:
    """Return the time that a model gives. Its cron stands for what a person said."""
    options = caller.household.entry.options
    if fields.keys() & _TIMES == {"at"}:
        plan = typed.parse_plan(fields["at"], dt_util.now(), hours_of(options))
        if isinstance(plan, Repeat):
            return read_recurrence(fields, recurrence_of(plan))
    when = await async_read_when(reminders_of(caller), fields, options)
    if not isinstance(when, Recurrence):
        return when
    if "unit" not in fields and re.search(r"^\S+ \S+ [\dL]", when.cron):
        when = replace(when, unit=Unit.MONTHS)
    elif not fields.keys() & {"unit", "days"} and when.cron.endswith(" * * *"):
        when = replace(when, unit=Unit.DAYS)
    return replace(when, or_month_end=True)


async def _async_set(caller: Caller, message: str, **given: Any) -> str:
    # Models fill in defaults that they do not need.
    fields = {k: v for k, v in given.items() if _DEFAULTS.get(k) != v}
    if "every" not in fields:
        fields.pop("unit", None)
    if "minutes" in fields:
        fields["delay"] = timedelta(minutes=fields.pop("minutes"))
    fields |= {
        k: of(fields[k]) for k, of in (("days", Days), ("unit", Unit)) if k in fields
    }
    to = tuple(_MARKS.get(x, x) for x in fields.pop("to", ()))
    asking = None
    if fields.keys() & {"confirm", "tell"}:
        asking = Asking(fields.pop("confirm", 0), fields.pop("tell", None))
    time, event = typed.plan_words(at := fields.get("at", ""))
    try:
        when = await _async_when(caller, fields)
    except InputError:
        if not time or fields.keys() != {"at"}:
            raise
        when = None
    if when is None:
        if fields.keys() - {"at"}:
            raise InputError("reminder_one_time")
        # What is missing is asked for, just as after a sentence.
        draft = Draft(
            message=message,
            time=tuple(time),
            event=tuple(event),
            japanese=not (at or message).isascii(),
            to=to,
            asking=asking,
        )
        return await async_set_draft(caller, draft)
    try:
        details = details_for(caller, to)
    except UnknownNameError as err:
        return ask_who(caller, err, Request(_async_set, message=message, **given))
    details["level"] = Level(fields.get("level", Level.INFO))
    if asking:
        details["ask"] = ask_for(caller, asking, details["audience"])
    return await async_set(caller, by_name(caller, to, message), [when], **details)


def _words(
    day: str | None = None, at: time | None = None, then: str = ""
) -> list[Token]:
    """Return a date and a time as a Japanese sentence would have them."""
    words = date_words(read_day(day), then) if day else []
    if at:
        words.append(Token("CLOCK", Clock(at.hour, at.minute, True, True), 0, 0))
    return words


async def _async_change(caller: Caller, action: str, name: str, **fields: Any) -> str:
    until = _words(fields.get("until"), then="UNTIL")
    which = _words(fields.get("date"), fields.get("time"), "FROM" if until else "")
    reference = answers.Reference(name=name, time=(*which, *until))
    if action == "move":
        to = _words(fields.get("new_date"), fields.get("new_time"))
        return await async_move(caller, reference, to)
    return await answers.async_change(caller, action, reference)


def _one_of(*values: str) -> probatio.In:
    return probatio.In([str(each) for each in values])


TOOLS = {
    "set_reminder": Tool(
        "Say a message later, once or repeatedly. Give one of at, minutes and cron.",
        _async_set,
        required("message", "What to say")
        | optional(
            "at",
            "A local time, as YYYY-MM-DD HH:MM. Where no hour was said, give the "
            "words, such as 明日の朝 or 毎日寝る前: the household has its own hours, "
            "and the user is asked for what is missing",
        )
        | optional("minutes", "Minutes from now", whole(1, 52 * WEEK_OF_MINUTES))
        | optional("cron", "Five cron fields, in local time; put ; between several")
        | optional("days", "Narrows cron", _one_of(*Days))
        | optional("every", "With cron, one in so many units", whole(1, 366))
        | optional("unit", "What every counts", _one_of(*Unit))
        | optional("start", "A repeat's first date")
        | optional("until", "A repeat's last date")
        | optional(
            "confirm", "Minutes to wait for an answer", whole(1, WEEK_OF_MINUTES)
        )
        | optional("tell", "Who is told if no answer comes: names, or me")
        | optional("level", "info by default", _one_of(*Level))
        | optional(
            "to",
            "People, recipients, me or everyone; by default where it was asked",
            probatio.All(cv.ensure_list, [cv.string]),
        ),
        effect=ADDS,
    ),
    "list_reminders": Tool(
        "The waiting reminders, soonest first.",
        async_list,
        optional("name", _REMINDER),
    ),
    "change_reminder": Tool(
        "Remove, pause, resume or move one reminder, or skip its next run.",
        _async_change,
        required(
            "action", "What to do", _one_of("remove", "pause", "resume", "skip", "move")
        )
        | required("name", _REMINDER)
        | optional("time", "Its HH:MM, where several have that message", time_of_day)
        | optional("date", "The one day that is meant, or the first of a pause")
        | optional("until", "The last day of a pause, as YYYY-MM-DD")
        | optional("new_time", "To move it to this HH:MM", time_of_day)
        | optional("new_date", "To move it to this YYYY-MM-DD"),
        effect=REPLACES,
    ),
    "snooze_reminder": Tool(
        "Have the reminder that was just given, or a named one, come back later.",
        lambda caller, name=None, minutes=None: answers.async_snooze(
            caller, name, minutes and timedelta(minutes=minutes)
        ),
        optional("name", _REMINDER)
        | optional("minutes", "10 by default", whole(1, WEEK_OF_MINUTES)),
        effect=ADDS,
    ),
}
