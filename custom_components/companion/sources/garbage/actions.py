"""The garbage actions."""

from dataclasses import replace
from datetime import date, datetime
from typing import TYPE_CHECKING, Any

import probatio

from homeassistant.const import CONF_NAME, CONF_URL
from homeassistant.core import ServiceCall, ServiceResponse, SupportsResponse
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import VolDictType
from homeassistant.util import dt as dt_util

from ...runtime.feature import Action
from ...runtime.household import Household
from ...runtime.late import LateModule
from ...runtime.permissions import Right
from ...runtime.validators import one_of, time_of_day
from ...text.errors import InputError
from .bins import BINS
from .closure import Effect
from .const import (
    CONF_ADD,
    CONF_AREA,
    CONF_CALENDAR,
    CONF_CREDIT,
    CONF_DEADLINE,
    CONF_NIGHT,
    CONF_NOTE,
    CONF_OVERWRITE,
    CONF_RULE,
    CONF_TITLES,
)
from .feeds import FEEDS, feed_address
from .garbage import GARBAGE, Garbage, local_today
from .readers.dates import read_dates
from .reminders import GARBAGE_REMINDERS, Reminder, When
from .retitle import names_in
from .rules.english import shown
from .rules.model import FIRST_YEAR, LAST_YEAR, OnHoliday, Span
from .schedule import Category, unknown_spans
from .watch import note_caller

if TYPE_CHECKING:
    from . import download, followed
else:
    download = LateModule(__package__, "download")
    followed = LateModule(__package__, "followed")

MAX_SPAN_DAYS = 20 * 366
MAX_MATCHES = 50


def _date(value: Any) -> date:
    if isinstance(value, datetime):
        value = dt_util.as_local(value).date()
    text = str(value).strip()
    if (day := read_dates([text]).get(text)) is None:
        raise probatio.Invalid(f"{text[:30]} ∉ {FIRST_YEAR}-01-01…{LAST_YEAR}-12-31")
    return day


def _names(value: Any) -> list[str]:
    parts = cv.ensure_list(value)
    return [name for part in parts for name in names_in(cv.string(part))]


def _span(call: ServiceCall) -> Span:
    span = Span(call.data["start"], call.data["end"])
    if not 0 < len(span) <= MAX_SPAN_DAYS:
        raise InputError("garbage_span", start=span.first, end=span.last)
    return span


def _iso(day: date | None) -> str | None:
    return day.isoformat() if day else None


def _described(garbage: Garbage, category: Category) -> dict[str, Any]:
    habits = {
        CONF_DEADLINE: category.deadline and category.deadline.isoformat(),
        CONF_NIGHT: category.night,
        CONF_NOTE: category.note,
    }
    return {
        "name": category.name,
        "rule": category.text,
        "next": _iso(garbage.next_date(category)),
        "known_until": _iso(category.rule.known_until),
        "colour": category.colour,
        **{key: value for key, value in habits.items() if value},
    }


async def _async_preview(household: Household, call: ServiceCall) -> ServiceResponse:
    garbage = household[GARBAGE]
    rule = await garbage.async_read_rule(call.data[CONF_RULE])
    dates = await garbage.async_preview(rule, _span(call))
    return {
        "rule": shown(rule, household.language),
        "dates": [day.isoformat() for day in dates],
    }


async def _async_set(household: Household, call: ServiceCall) -> ServiceResponse:
    garbage, data = household[GARBAGE], call.data
    category = await garbage.async_set(
        data[CONF_NAME],
        data[CONF_RULE],
        data.get("holidays"),
        **{
            key: data[key]
            for key in (CONF_DEADLINE, CONF_NIGHT, CONF_NOTE)
            if key in data
        },
    )
    return _described(garbage, category)


async def _async_remove(household: Household, call: ServiceCall) -> ServiceResponse:
    return {"name": await household[GARBAGE].async_remove(call.data[CONF_NAME])}


async def _async_list(household: Household, call: ServiceCall) -> ServiceResponse:
    garbage, reminders = household[GARBAGE], household[GARBAGE_REMINDERS]
    settings = {each.value: reminders.setting(each) for each in Reminder}
    return {
        "categories": [_described(garbage, each) for each in garbage.categories],
        "reminders": {
            name: {"time": at.isoformat(), "enabled": enabled}
            for name, (at, enabled) in settings.items()
        },
    }


async def _async_get(household: Household, call: ServiceCall) -> ServiceResponse:
    garbage, span = household[GARBAGE], _span(call)
    days = await garbage.async_between(span)
    return {
        "days": {
            day.isoformat(): [each.name for each in categories]
            for day, categories in days.items()
        },
        "unknown": [
            {"name": each.name, "start": _iso(gap.first), "end": _iso(gap.last)}
            for each in garbage.categories
            for gap in unknown_spans(each.rule, span)
        ],
    }


async def _async_announce(household: Household, call: ServiceCall) -> ServiceResponse:
    reminders = household[GARBAGE_REMINDERS]
    note_caller(household, call.context)
    return {
        "text": await reminders.async_announce(call.data["day"], call.data.get("due"))
    }


async def _async_done(household: Household, call: ServiceCall) -> ServiceResponse:
    reminders = household[GARBAGE_REMINDERS]
    which = (call.data.get(CONF_NAME), call.data.get("date"))
    if call.data["undo"]:
        day, categories = await reminders.async_undo(*which)
    else:
        day, categories = await reminders.async_done(*which, call.context.user_id)
    return {"date": day.isoformat(), "categories": [each.name for each in categories]}


async def _async_change_date(
    household: Household, call: ServiceCall
) -> ServiceResponse:
    garbage, day = household[GARBAGE], call.data["date"]
    category = garbage.find(call.data[CONF_NAME])
    if call.service == "add_garbage_date":
        await garbage.async_change_date(category, add=day)
    else:
        await garbage.async_change_date(category, skip=day, add=call.data.get("to"))
    return _described(garbage, category)


async def _async_set_closure(
    household: Household, call: ServiceCall
) -> ServiceResponse:
    await household[GARBAGE].async_set_closure(
        call.data.get("days"), call.data["effect"]
    )
    return None


async def _async_import(household: Household, call: ServiceCall) -> ServiceResponse:
    data = call.data
    if (CONF_URL in data) == (CONF_CALENDAR in data):
        raise InputError("import_one_source")
    if CONF_CALENDAR in data:
        source = await followed.async_read_calendar(household.hass, data[CONF_CALENDAR])
    else:
        source = await download.async_fetch(
            household.hass, feed_address(data[CONF_URL])
        )
    plan = await household[FEEDS].async_import(
        replace(source, titles=data.get(CONF_TITLES, {})),
        data.get(CONF_AREA),
        overwrite=data[CONF_OVERWRITE],
        add=data[CONF_ADD],
    )
    return {
        "area": plan.data[CONF_AREA],
        "categories": {step.name: step.text for step in plan.steps if step.rule},
        **plan.changed_names(),
        "unread": [cell._asdict() for cell in plan.unread],
        "ignored": [t for t, names in plan.timetable.titles.items() if not names],
        "ended": _iso(plan.timetable.ended(local_today())),
        "items": len(plan.timetable.items),
        "credit": plan.data[CONF_CREDIT],
    }


async def _async_look_up(household: Household, call: ServiceCall) -> ServiceResponse:
    bins = await household[BINS].async_look_up(call.data["item"])
    return {
        "matches": [
            {
                "item": item.name,
                "category": item.category,
                "note": item.note,
                "next": _iso(day),
            }
            for item, _, day in bins[:MAX_MATCHES]
        ],
        "total": len(bins),
    }


_NAME: VolDictType = {probatio.Required(CONF_NAME): cv.string}
_RULE: VolDictType = {probatio.Required(CONF_RULE): cv.string}
_SPAN: VolDictType = {
    probatio.Required("start"): _date,
    probatio.Required("end"): _date,
}
_COLLECTION: VolDictType = {**_NAME, probatio.Required("date"): _date}
_ONLY = SupportsResponse.ONLY

ACTIONS = (
    Action(
        "preview_garbage_rule",
        _async_preview,
        {**_RULE, **_SPAN},
        _ONLY,
        needs=Right.READ,
    ),
    Action(
        "set_garbage",
        _async_set,
        {
            **_NAME,
            **_RULE,
            probatio.Optional("holidays"): one_of(OnHoliday),
            probatio.Optional(CONF_DEADLINE): probatio.Any(None, time_of_day),
            probatio.Optional(CONF_NIGHT): cv.boolean,
            probatio.Optional(CONF_NOTE): cv.string,
        },
        needs=Right.CONTROL,
    ),
    Action("remove_garbage", _async_remove, _NAME, needs=Right.CONTROL),
    Action("list_garbage", _async_list, response=_ONLY, needs=Right.READ),
    Action("get_garbage", _async_get, _SPAN, _ONLY, needs=Right.READ),
    Action(
        "announce_garbage",
        _async_announce,
        {
            probatio.Required("day"): one_of(When),
            probatio.Optional("due"): time_of_day,
        },
        needs=Right.CONTROL,
    ),
    Action(
        "garbage_done",
        _async_done,
        {
            probatio.Optional(CONF_NAME): cv.string,
            probatio.Optional("date"): _date,
            probatio.Optional("undo", default=False): cv.boolean,
        },
        needs=Right.CONTROL,
    ),
    Action("add_garbage_date", _async_change_date, _COLLECTION, needs=Right.CONTROL),
    Action("skip_garbage_date", _async_change_date, _COLLECTION, needs=Right.CONTROL),
    Action(
        "move_garbage_date",
        _async_change_date,
        {**_COLLECTION, probatio.Required("to"): _date},
        needs=Right.CONTROL,
    ),
    Action(
        "set_garbage_closure",
        _async_set_closure,
        {
            probatio.Optional("days"): cv.string,
            probatio.Optional("effect", default="drop"): one_of(Effect),
        },
        SupportsResponse.NONE,
    ),
    Action(
        "import_garbage",
        _async_import,
        {
            probatio.Optional(CONF_URL): cv.string,
            probatio.Optional(CONF_CALENDAR): cv.entity_domain(CONF_CALENDAR),
            probatio.Optional(CONF_TITLES): {cv.string: _names},
            probatio.Optional(CONF_AREA): cv.string,
            probatio.Optional(CONF_OVERWRITE, default=False): cv.boolean,
            probatio.Optional(CONF_ADD, default=False): cv.boolean,
        },
    ),
    Action(
        "lookup_garbage_item",
        _async_look_up,
        {probatio.Required("item"): cv.string},
        _ONLY,
        needs=Right.READ,
    ),
)
