"""Sentences and tools about reminders."""

from datetime import timedelta
from functools import partial
from typing import Any

import probatio

from ....assist.caller import Caller
from ....assist.voice import (
    ADDS,
    REPLACES,
    WEEK_OF_MINUTES,
    Tool,
    Voice,
    optional,
    required,
    whole,
)
from ....runtime.validators import time_of_day
from ....text.errors import InputError
from ..fields import async_read_when
from ..reminders import REMINDERS
from ..workdays import Days
from . import answers, managing, setting_en, setting_ja

_REMINDER = "The reminder's message, or a part of it"


async def _async_set_reminder(caller: Caller, message: str, **fields: Any) -> str:
    if "minutes" in fields:
        fields["delay"] = timedelta(minutes=fields.pop("minutes"))
    if "days" in fields:
        fields["days"] = Days(fields["days"])
    if (when := await async_read_when(caller.household[REMINDERS], fields)) is None:
        raise InputError("reminder_one_time")
    return await answers.async_set(caller, message, when)


async def _async_change_reminder(
    caller: Caller, action: str, name: str, time: Any = None
) -> str:
    clocks = [timedelta(hours=time.hour, minutes=time.minute)] if time else []
    return await answers.async_change(caller, action, name, clocks=clocks)


_TOOLS = {
    "set_reminder": Tool(
        "Say a message later, once or repeatedly. Give one of at, minutes and cron.",
        _async_set_reminder,
        required("message", "What to say")
        | optional("at", "A local time, as YYYY-MM-DD HH:MM")
        | optional("minutes", "Minutes from now", whole(1, 52 * WEEK_OF_MINUTES))
        | optional("cron", "Five cron fields, in local time")
        | optional("days", "Narrows cron", probatio.In([x.value for x in Days])),
        effect=ADDS,
    ),
    "list_reminders": Tool(
        "The waiting reminders, soonest first.",
        answers.async_list,
        optional("name", _REMINDER),
    ),
    "change_reminder": Tool(
        "Remove, pause or resume one reminder.",
        _async_change_reminder,
        required("action", "What to do", probatio.In(["remove", "pause", "resume"]))
        | required("name", _REMINDER)
        | optional("time", "Its HH:MM, where several have that message", time_of_day),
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

VOICE = Voice(
    __name__,
    topic="reminders",
    tools=_TOOLS,
    # A message may be about anything, garbage among the rest.
    priority=1,
    before_frames=(partial(managing.read_named, whole=True),),
    after_frames=(managing.read_named, setting_ja.read, setting_en.read),
    cues="声|こえ|[出だ]させ|remind|remember|forget",
    changes=(answers.async_change, answers.async_snooze),
    self_contained=(answers.async_snooze, answers.async_list),
)
