"""Sentences and tools about garbage."""

from datetime import date, timedelta
from functools import partial

import probatio

from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util

from ....assist.caller import Caller
from ....assist.voice import ADDS, REPLACES, Tool, Voice, optional, required, whole
from ....runtime.validators import time_of_day
from ..reminders import Reminder
from ..rules.tokeniser import tokenise
from . import (
    announcing,
    answers,
    changes,
    dates,
    habits,
    hunches,
    items,
    new_year,
    news,
    questions,
    reminders,
    rules,
    sentences,
    weekdays,
)

_MOST_DAYS = 31
_DATE = probatio.All(cv.date, probatio.Range(date(2000, 1, 1), date(2999, 12, 31)))
_CATEGORY = "A category of garbage, such as 燃えるゴミ or recycling"


async def _async_garbage(
    caller: Caller, date: date | None = None, days: int = 1, name: str | None = None
) -> str:
    names = [name] if name else []
    if date is None and days == 1:
        return await answers.async_next(caller, names)
    first = date or dt_util.now().date()
    return await answers.async_on(
        caller, [first + timedelta(n) for n in range(days)], names
    )


async def _async_change_date(
    caller: Caller, name: str, skip: date | None = None, add: date | None = None
) -> str:
    if skip and add:
        return await dates.async_move(caller, [skip], [name], add)
    if skip:
        return await dates.async_skip(caller, [skip], [name])
    if add:
        return await dates.async_add(caller, [add], name)
    return await answers.async_next(caller, [name])


_TOOLS = {
    "get_garbage": Tool(
        "What garbage is collected on a date, or when a category is next collected.",
        _async_garbage,
        optional("date", "YYYY-MM-DD; leave it out for the next collection", _DATE)
        | optional("days", "How many days from that date", whole(1, _MOST_DAYS))
        | optional("name", _CATEGORY),
    ),
    "list_garbage": Tool(
        "Every garbage category with its days, and the times of the garbage reminders.",
        reminders.async_list,
    ),
    "look_up_garbage_item": Tool(
        "Which garbage category a thing goes in, by the town's own list.",
        answers.async_item,
        required("item", "The thing, in the language of the town's list"),
    ),
    "set_garbage": Tool(
        "Add a garbage category, or replace all of its collection days.",
        changes.async_set_if_sure,
        required("name", _CATEGORY)
        | required("rule", "Its days in words, such as 第2・4水曜 or every Monday"),
        effect=REPLACES,
    ),
    "change_garbage_date": Tool(
        "Call off one collection (skip), add or book one (add), or with both move it.",
        _async_change_date,
        required("name", _CATEGORY)
        | optional("skip", "YYYY-MM-DD", _DATE)
        | optional("add", "YYYY-MM-DD", _DATE),
        effect=REPLACES,
    ),
    "remove_garbage": Tool(
        "Remove a garbage category. It asks the user for a yes, which it hears itself.",
        changes.async_remove_if_sure,
        required("name", _CATEGORY),
        effect=REPLACES,
    ),
    "garbage_done": Tool(
        "Note that today's or tomorrow's garbage has been put out.",
        lambda caller, name=None: reminders.async_done(caller, [name] if name else []),
        optional("name", _CATEGORY),
        effect=ADDS,
    ),
    "set_garbage_reminder": Tool(
        "Move or switch the garbage reminder of the evening before, or of the morning.",
        lambda caller, which, **how: (
            reminders.async_set_reminders if how else reminders.async_reminders
        )(caller, [which], **how),
        required("which", "The reminder", probatio.In([x.value for x in Reminder]))
        | optional("at", "HH:MM on the 24-hour clock", time_of_day)
        | optional("enabled", "False switches it off", cv.boolean),
        effect=REPLACES,
    ),
}

VOICE = Voice(
    __name__,
    topic="garbage days",
    tools=_TOOLS,
    before_frames=(
        news.read_news,
        announcing.read,
        weekdays.read_change,
        rules.read_rule,
        sentences.read_missed,
        questions.read_event_day,
        sentences.read_undo,
        sentences.read_done_by,
    ),
    after_frames=(items.read_item, news.read_day_off),
    cues="何時まで|捨|すて|ぶんべつ|throw|toss|recycl",
    hunches=hunches.HUNCHES,
    claims=hunches.CLAIMS,
    covers=hunches.COVERS,
    names=lambda household: {"KIND": questions.categories(household)},
    nouns=("KIND", "STUFF"),
    vet=announcing.vetted,
    refine=questions.with_own_kinds,
    prepare=partial(tokenise, ""),
    changes=(
        changes.async_set,
        changes.async_remove,
        changes.async_remove_if_sure,
        dates.async_skip,
        dates.async_add,
        dates.async_move,
        dates.async_delay,
        dates.async_set_from,
        habits.async_set_deadline,
        reminders.async_done,
        reminders.async_set_reminders,
    ),
    reads=(
        hunches.async_ask_the_town,
        hunches.async_on_holidays,
        dates.async_ask_if_off,
        habits.async_deadline,
        answers.async_rules,
        changes.async_how_to_set,
        reminders.async_reminders,
        reminders.async_waiting,
        reminders.async_which_reminder,
        reminders.async_not_by_kind,
        new_year.async_new_year,
        answers.async_on,
        answers.async_next,
        answers.async_days_left,
        answers.async_days_off,
        answers.async_last_by,
        answers.async_after,
        answers.async_on_event,
        hunches.async_which_thing,
    ),
    reported=(
        changes.async_set,
        dates.async_skip,
        dates.async_add,
        dates.async_move,
        dates.async_delay,
        dates.async_set_from,
        habits.async_pause,
        habits.async_set_deadline,
        reminders.async_done,
        reminders.async_set_reminders,
    ),
)
